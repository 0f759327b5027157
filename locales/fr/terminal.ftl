# locales/en/terminal.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

terminal-review-post = ── Ce que verrait l’équipe de validation ──
terminal-saved = Enregistré. Relancez la même commande pour continuer.
terminal-not-text = Cette ligne n’est pas du texte UTF-8, je ne l’ai donc pas lue.
terminal-not-saved = L’enregistrement a échoué ; la ligne ci-dessus dit pourquoi. Les réponses précédentes sont intactes.
terminal-how-to = Écrivez une réponse, un mot affiché entre [crochets], ou « aide ». Ctrl-D enregistre et quitte.
terminal-older-version = Ce brouillon garde les questions avec lesquelles il a commencé. Pour le formulaire actuel, écrivez « annuler » et relancez la commande.
terminal-give-a-path = Écrivez le chemin du fichier, ou déposez le fichier sur cette fenêtre.
terminal-no-such-file = Il n’y a aucun fichier à cet emplacement.
terminal-type-privately = Écrivez simplement votre réponse ici.
terminal-pick-several = Écrivez tout ce qui s’applique, en séparant par des virgules.
