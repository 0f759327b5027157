# locales/en/review.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

review-preview = Aperçu de la publication de validation
review-heading =
    { $revision ->
        [1] { $title } (version { $version }) de { $person }
       *[other] { $title } (version { $version }) de { $person }, révision { $revision }
    }
review-language =
    Rempli { $language ->
        [en] en anglais
        [es] en espagnol
        [fr] en français
        [de] en allemand
        [pt] en portugais
       *[other] dans la langue « { $language } »
    }.
review-footer = Référence { $reference } · empreinte d’audit { $hash }
review-answer = { $name } : { $value }
review-answer-interpreted = { $name } (⚠ interprété) : { $value }
review-answer-doubted = { $name } (⚠ gardé malgré un doute) : { $value }
review-answer-interpreted-and-doubted = { $name } (⚠ interprété, gardé malgré un doute) : { $value }
review-masked-files =
    { $mask } ({ $files ->
        [one] un fichier
       *[other] { $files } fichiers
    }, à ouvrir dans Sources)
review-no-answer = (sans réponse)
review-unchanged = La personne a gardé toutes ses réponses telles quelles.
review-unchanged-in-sight = Aucune des réponses affichées ici n’a changé.
review-follow-ups-left-out = Les questions qui dépendent d’une réponse privée n’apparaissent pas ici. Sources les montre aux admins et aux personnes désignées pour la validation.
review-reposted = Republié pour { $reviewer }.

review-failed-value = ⚠ Impossible de calculer { $name }. { $why }
review-failed-condition = ⚠ Impossible de déterminer si { $name } s’applique. { $why }
review-failed-rule = ⚠ Impossible de vérifier une règle de { $name }. { $why }
review-why-currencies = Les montants sont dans des devises différentes.
review-why-out-of-range = Un résultat est hors limites, ou provient d’une division par zéro.
review-why-wrong-type = Les valeurs sont de types incompatibles.
review-why-too-much = Le calcul est trop lourd.

review-step-by = { $step } par { $person }
review-step-approved = Approuvé
review-step-rejected = Refusé
review-step-returned = Modifications demandées
review-step-reopened = Rouvert
review-step-cancelled = Annulé
review-step-submitted = Envoyé
review-step-withdrawn = Retiré
review-step-waiting = En attente de validation
review-later-revision = Modifié dans la révision { $revision }, plus bas : { $stamp }

review-rejected-because = { $reviewer } a refusé { $reference } : { $reason }
review-returned-fields = { $reviewer } a demandé de modifier { $fields } dans { $reference } : { $note }
review-returned = { $reviewer } a demandé des modifications dans { $reference } : { $note }
review-awaiting-changes = La décision pourra être prise une fois les modifications envoyées. Pour clore sans les attendre, les admins peuvent utiliser /form cancel.
review-erased = Le formulaire { $title } { $reference } a été supprimé sur demande, et sa publication retirée.
review-expired = Le formulaire { $title } { $reference } a été supprimé au terme de sa durée de conservation, et sa publication retirée.
review-role-not-given = ⚠ Je n’ai pas pu donner le rôle { $role } à { $person } : { $why }
review-role-not-taken = ⚠ Je n’ai pas pu retirer le rôle { $role } à { $person } : { $why }
review-role-if-back = Si cette personne revient, rouvrez ce formulaire et approuvez-le de nouveau.
review-role-by-hand = Veuillez le faire à la main.

review-help-preview = Aperçu de ce qui serait dit dans le canal de validation
review-help = { $person } a des difficultés avec { $title } ({ $reference }) et demande à parler à quelqu’un. Merci de prendre contact.
review-help-question = La personne en est à la question « { $name } ».
review-help-private-question = La personne en est à une question privée.
review-help-summary = La personne en est au récapitulatif de ses réponses.
review-help-words = Son message : « { $words } »

review-outcome-approved = Votre formulaire { $title } ({ $reference }) a été approuvé.
review-outcome-rejected = Votre formulaire { $title } ({ $reference }) a été refusé. Le motif : { $reason }
review-outcome-returned = Votre formulaire { $title } ({ $reference }) nécessite quelques modifications : { $note }
review-outcome-reopened = Votre formulaire { $title } ({ $reference }) a été rouvert : la décision est annulée, et il est de nouveau en attente de validation.
review-reason = Le motif : { $reason }
review-changes-asked = Les modifications demandées : { $note }

review-done =
    Vous avez { $status ->
        [approved] approuvé
        [rejected] refusé
        [returned] renvoyé pour correction
       *[submitted] rouvert
    } { $reference }.
review-telling = Je préviens { $person }.
review-cannot-tell = Je ne peux pas prévenir { $person }, qui n’est plus membre.
review-not-a-reviewer = Seule l’équipe de validation de ce formulaire peut le faire.
review-not-decided = Ce formulaire est seulement lu ; il n’est ni approuvé ni refusé.
review-unknown-post = Je n’ai aucune trace de cet envoi, donc rien n’a été modifié. Cela arrive quand la base de données est restaurée depuis une sauvegarde antérieure à la publication. Demandez à la personne de renvoyer le formulaire. Les admins peuvent retirer la publication : cherchez mon message sur la restauration dans ce canal.
review-nothing-to-return = Ce formulaire n’a aucun champ à faire corriger.
review-pick-fields = Quelles réponses la personne doit-elle modifier ? Choisissez-en jusqu’à { $max }, puis écrivez une note.
review-picked = Vos choix jusqu’ici ({ $max } au maximum) : { $fields }.
review-nothing-waits = Rien n’attend votre validation.
review-which-to-repost = Lequel dois-je republier ?
review-never-posted = Ce formulaire n’a jamais eu de publication dans le canal de validation.
review-reposting = Je republie { $reference } dans { $channel }.

evidence-heading = Les mots à l’origine de chaque réponse dans { $title } ({ $reference }) de { $person } :
evidence-masked-files =
    { $mask } ({ $files ->
        [one] un fichier
       *[other] { $files } fichiers
    })
evidence-computed = { $answer } (calculé)
evidence-uploaded = ↳ fichier joint
evidence-same-words = ↳ écrit en ces termes
evidence-typed = ↳ a écrit « { $words } »
evidence-tapped = ↳ a appuyé sur « { $words } »
evidence-quoted = ↳ cité par le modèle à partir de « { $words } »
evidence-interpreted = ↳ interprété par le modèle à partir de « { $words } »
evidence-whole-message = ↳ le message entier : « { $words } »
evidence-same-message = ↳ le message entier figure sous { $name }
evidence-file-not-attached = ↳ { $file } n’est pas joint ici ; la personne qui gère le bot peut l’obtenir avec : intake export { $form } --files DIR
evidence-file-missing = ↳ ⚠ { $file } est manquant : il n’a jamais été enregistré. Pour l’obtenir, utilisez { button-request-changes }.
evidence-revealed = Des réponses privées sont affichées ici. Le journal d’audit note que vous les avez vues.
evidence-not-revealed = Les réponses privées ne sont montrées qu’aux admins et aux personnes désignées pour valider le formulaire.
