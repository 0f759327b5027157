# locales/en/web.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

web-hint-words = Répondez avec vos mots.
web-hint-change = Modifiez vos réponses à tout moment.
web-hint-submit = Vérifiez tout avant d’envoyer.
web-carry-on = Reprendre
web-start-again = Recommencer
web-closed = Ce formulaire n’accepte pas de réponses pour le moment.

web-conversation = Conversation
web-you = Vous :
web-your-reply = Votre réponse
web-type = Écrivez votre réponse
web-or-type = Ou écrivez votre réponse
web-or-write = Ou écrivez un message
web-send = Répondre
web-continue = Continuer
web-private = Réponse privée
web-drop = Déposez un fichier ici, ou choisissez-en un
web-upload = Joindre
web-change = Modifier : { $field }

web-answers = Vos réponses
web-open-answers = Réponses
web-progress = Réponses : { $done } sur { $total }
web-close = Fermer

web-submitted = Merci
web-keep-link = Gardez l’adresse de cette page. Toute réponse ou demande de modification apparaîtra ici.
web-approved = Approuvé
web-rejected = Non approuvé
web-reference = Votre référence est { $reference }.
web-withdraw = Oui, le retirer
web-withdraw-text = Le retrait met fin à la validation, et cette page cessera de fonctionner. L’équipe conserve les réponses que vous avez envoyées. Pour les effacer aussi, supprimez plutôt vos données.
web-erase = Supprimer vos données ?
web-erase-text = Vos réponses, messages et fichiers pour ce formulaire seront supprimés, et cette page cessera de fonctionner. S’il est en attente de validation, il sera retiré. Cette action est irréversible.
web-erased = Vos données sont supprimées
web-erased-text = Il ne reste qu’une trace de l’existence de ce formulaire, sans aucune de vos réponses.

web-not-found = Il n’y a rien ici
web-not-found-text = Vérifiez l’adresse, ou demandez à la personne qui vous l’a envoyée.
web-dead-link = Ce lien ne fonctionne pas
web-dead-link-text = Il a peut-être expiré, ou son formulaire a été annulé ou supprimé. Vérifiez que vous avez l’adresse complète, ou demandez-en une nouvelle.
web-one-moment = Un instant
web-not-sent = L’envoi n’a pas eu lieu
web-malformed = La lecture a échoué, donc rien n’a changé. Veuillez réessayer.
web-nothing-picked = Cochez d’abord au moins une case.
web-stale = La conversation avait avancé, peut-être dans un autre onglet, donc cela n’a pas été envoyé. Voici où elle en est.
web-too-long = Ce message est trop long, il n’a donc pas été envoyé. Veuillez le raccourcir.
web-file-too-large = C’est plus que ce qui peut être joint ici. Envoyez un fichier plus petit, ou moins de fichiers à la fois.
web-too-fast = Cela fait beaucoup en peu de temps. Rien n’est perdu : patientez un peu, puis réessayez.
web-unavailable = Un problème est survenu de notre côté. Vos réponses sont enregistrées : veuillez réessayer dans un instant.
web-retrying = La connexion est perdue. Nouvelle tentative…
web-offline = L’envoi a échoué. Vos réponses sont enregistrées : vérifiez votre connexion, puis réessayez.

web-go-on-at =
    Ce formulaire se remplit sur sa propre page. Ce lien n’est que pour vous :
    { $link }
web-visitor = quelqu’un sur le web
web-unverified = Rempli sur le web sans connexion à un compte : le nom n’est donc pas vérifié.
web-help = { $person } n’arrive pas à avancer dans { $title } ({ $reference }) et demande à parler à quelqu’un. Cette personne répond sur le web. Utilisez { button-ask } pour la joindre.
