# locales/en/interview.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

interview-reviewers = notre équipe de validation
interview-greeting = Bonjour { $name } !
interview-greeting-nameless = Bonjour !
interview-invited = { $admin } vous demande de remplir { $title } : { $length }.
interview-self-started = Voici le formulaire { $title } : { $length }.
interview-length =
    { $count ->
        [one] { $count } question
       *[other] { $count } questions
    }
interview-length-roughly =
    { $count ->
        [one] environ { $count } question
       *[other] environ { $count } questions
    }
interview-readers-with-model = Vos réponses seront lues par { $team }, et un modèle d’IA m’aide à comprendre vos messages. Vous pouvez répondre à plusieurs questions à la fois, tout modifier en le disant, ou vous arrêter et revenir plus tard.
interview-readers-without-model = Vos réponses seront lues par { $team }, et aucun modèle d’IA n’est utilisé. Vous pouvez répondre à plusieurs questions à la fois, tout modifier en le disant, ou vous arrêter et revenir plus tard.
interview-has-private = Certaines questions sont privées : attendez que je les pose avant d’y répondre.
interview-languages = Langues : { $languages }. Écrivez « langue » pour en changer.
interview-language-set = ✓ Langue : { $language }
interview-anonymous = Ce formulaire est anonyme : les personnes qui le lisent voient une référence à la place de votre nom. La personne qui gère ce bot pourrait tout de même vous identifier dans sa base de données, et ce que vous écrivez peut révéler qui vous êtes.
interview-mandatory = Vous devez remplir ce formulaire : il ne peut donc être ni annulé ni retiré.
interview-kept-for = Une fois envoyées, vos réponses sont conservées pendant { $period }, même si vous demandez la suppression de vos données.
interview-period =
    { $unit ->
        [years]
            { $count ->
                [one] { $count } an
               *[other] { $count } ans
            }
        [months] { $count } mois
        [weeks]
            { $count ->
                [one] { $count } semaine
               *[other] { $count } semaines
            }
        [hours]
            { $count ->
                [one] { $count } heure
               *[other] { $count } heures
            }
       *[days]
            { $count ->
                [one] { $count } jour
               *[other] { $count } jours
            }
    }
interview-given-fixed = Déjà défini pour vous :
interview-given = Déjà rempli. Écrivez « modifier » en cas d’erreur :
interview-part-done = Merci. Votre partie est terminée.
interview-sent-unreviewed = Envoyé. Votre référence est { $reference }.
interview-recap = Reprenons { $title }. Réponses : { $done } sur { $total }.
interview-progress = { $title }. Réponses : { $done } sur { $total }.
interview-sent-back =
    { $team } a demandé des modifications dans { $title } :
    « { $note } »
interview-sent = Envoyé à { $team }. Votre référence est { $reference }.
interview-changes-sent = Modifications envoyées à { $team }. Votre référence est { $reference }.
interview-cancelled = Le formulaire { $title } est annulé.
interview-withdrawn = Le formulaire { $title } est retiré.
interview-closed =
    { $status ->
        [approved] Le formulaire { $title } ({ $reference }) a été approuvé.
        [rejected] Le formulaire { $title } ({ $reference }) a été refusé.
        [cancelled] Le formulaire { $title } ({ $reference }) a été annulé.
        [final] Le formulaire { $title } ({ $reference }) est envoyé.
       *[submitted] Le formulaire { $title } ({ $reference }) est envoyé, et je vous informerai de toute décision. D’ici là, vous pouvez le retirer.
    }
interview-closed-unchanged =
    { $status ->
        [approved] Le formulaire { $title } ({ $reference }) a été approuvé.
        [rejected] Le formulaire { $title } ({ $reference }) a été refusé.
        [cancelled] Le formulaire { $title } ({ $reference }) a été annulé, donc rien n’a changé.
       *[submitted] Le formulaire { $title } ({ $reference }) est déjà envoyé, donc rien n’a changé.
    }
interview-closed-edit =
    { $status ->
        [approved] J’ai vu votre modification, mais le formulaire { $title } ({ $reference }) a été approuvé.
        [rejected] J’ai vu votre modification, mais le formulaire { $title } ({ $reference }) a été refusé.
        [cancelled] J’ai vu votre modification, mais le formulaire { $title } ({ $reference }) a été annulé, donc rien n’a changé.
       *[submitted] J’ai vu votre modification, mais le formulaire { $title } ({ $reference }) est déjà envoyé, donc rien n’a changé.
    }
interview-see-forms = Écrivez « formulaires » pour voir vos formulaires.

interview-tick = ✓ { $field } : { $new }
interview-tick-changed = ✓ { $field } : { $old } → { $new }
interview-skipped = sans réponse
interview-interpreted = { $line } (interprété à partir de « { $quote } »)
interview-answer = { $field } : { $value }
interview-removed = ✓ Supprimé : { $entry }
interview-no-explanation = Le formulaire n’en dit pas plus sur { $field }, mais vous pouvez demander à { $team }. Écrivez « humain » pour parler à une personne.
interview-cannot-answer = Je ne connais que ce formulaire, mais vous pouvez demander à { $team }. Écrivez « humain » pour parler à une personne.
interview-help =
    Répondez avec vos mots, ou écrivez :
    retour – la question précédente
    passer – laisser de côté une question facultative
    modifier – choisir une réponse à modifier, ou dites « modifier e-mail : … »
    statut – vos réponses jusqu’ici
    envoyer – vérifier et envoyer le formulaire
    annuler – abandonner le formulaire
    formulaires – vos autres formulaires
    humain – parler à une personne
    Pour donner l’un de ces mots comme réponse, mettez-le entre guillemets droits : "aide".
interview-person-asked = J’ai signalé à { $team } que vous souhaitez l’aide d’une personne. Vos réponses sont enregistrées : vous pouvez attendre ou continuer.
interview-ready = Quand vous voulez :
interview-submit-or-change = Choisissez Envoyer pour transmettre les réponses ci-dessus, ou Modifier pour en corriger une.
interview-postponed = Nous reviendrons sur { $field }.
interview-message-postponed = Nous reviendrons sur ce message.
interview-unchanged = J’ai déjà cette réponse pour { $field }.
interview-type-it-here = Écrivez votre réponse ici, et je la traiterai comme privée.
interview-file-kept = Je garde { $name }, au cas où le formulaire le demanderait.

question-numbered = { $question } ({ $number } sur { $total })
question-current = Votre réponse : { $value }
question-private = Cette réponse est privée : aucun modèle d’IA ne la voit, et elle est masquée dans les canaux de l’équipe.
question-attach =
    { $count ->
        [one] Un fichier : jusqu’à { $size }.
       *[other] Un ou plusieurs fichiers : jusqu’à { $size } chacun.
    }
question-attach-types =
    { $count ->
        [one] Un fichier : { $types }, jusqu’à { $size }.
       *[other] Un ou plusieurs fichiers : { $types }, jusqu’à { $size } chacun.
    }
question-language = Quelle langue préférez-vous ?
question-rating-end = { $value } = { $label }
interview-rating-out-of = { $value } sur { $max }
question-ranking = Choisissez-les un par un, du premier au dernier, ou écrivez leurs noms ou leurs numéros dans cet ordre.
question-ranking-next = Jusqu’ici : { $placed }. Et ensuite ?
question-person = Écrivez son nom ou son adresse e-mail, ou mentionnez cette personne.
question-person-by-name = Écrivez son nom complet.
question-previous = Voici ce que vous avez répondu la dernière fois.
interview-previous-answer =
    { $question }
    → { $value }
interview-as-last-time = comme la dernière fois
question-previous-still-right = Tout est-il toujours exact ?
question-page = Page { $number } sur { $pages }. Vous pouvez aussi écrire la réponse.
question-picked = Vos choix jusqu’ici : { $options }
question-suggestion = Vous avez dit « { $quote } ». Dois-je noter { $value } ?
question-did-you-mean = { $field } : vouliez-vous dire { $value } ?
question-partial = { $field } : de « { $quote } », je ne peux garder que { $value }. Cela vous convient-il ?
question-reading = Je n’ai peut-être pas tout compris. Est-ce exact ?
question-reading-change = { $field } : { $old } → { $new }
question-use-file = Utiliser { $name } pour { $field } ?
question-add-file = Ajouter { $name } à { $field } ?
question-which = { $field } : voulez-vous dire { $values } ?
question-wrong-weekday = { $field } : vous avez écrit « { $quote } », mais cette date est le { $date }. De quel jour s’agit-il ?
question-replace = Modifier { $field } : { $old } → { $new } ?
question-doubt-name = Votre nom contient { $name }, mais { $value } contient { $typed }.
question-doubt-typo = { $value } contient peut-être une faute de frappe.
question-doubt-weekday = Le jour de la semaine ne correspond pas à la date.
question-doubt-fix = Vouliez-vous dire { $fix } ?
question-doubt-keep = Garder { $value } pour { $field } ?
question-add-another =
    { $count ->
        [0] { $group } : ajouter un élément ?
       *[other] { $group } : vous en avez indiqué { $count }. Ajouter un autre élément ?
    }
question-place = Vous avez envoyé « { $message } » avant l’arrivée de ma question. Où dois-je le placer ?
question-place-reply = Vous avez envoyé « { $message } » en réponse à un message précédent. Où dois-je le placer ?
question-more-waiting = { $question } (encore { $waiting } ensuite)
question-cancel = Annuler { $title } ? Vous ne pourrez pas reprendre ce formulaire.
question-what-to-change = Que souhaitez-vous modifier ?
question-summary = Voici le récapitulatif. Tout est-il exact ?

button-yes = Oui
button-no = Non
button-neither = Aucun de ces choix
button-keep-mine = Garder ma réponse
button-use-as-typed = Utiliser tel quel
button-discard = Écarter
button-skip = Passer
button-later = Plus tard
button-back = Retour
button-done = Terminé
button-more-options = Plus de choix
button-private = Répondre en privé
button-agree = J’accepte
button-submit = Envoyer
button-change = Modifier
button-nothing-changed = Aucun changement
menu-pick-person = Choisissez une personne
button-use = Utiliser { $value }
button-add-to = Ajouter à { $field }
button-use-for = Utiliser pour { $field }
button-add-entry = Ajouter { $group }
button-remove-entry = Supprimer { $entry }
menu-pick-one = Choisissez une réponse
menu-pick-any = Choisissez tout ce qui s’applique
numbered-entry = { $name } { $number }

refusal-empty-file = Ce fichier est vide.
refusal-empty = Cela semble vide.
refusal-not-whole = Il me faut un nombre entier.
refusal-missing-date = Il me faut la date en plus de l’heure.
refusal-missing-time = Il me faut l’heure en plus de la date.
refusal-incomplete-ranking = Il me faut chaque choix une fois, dans votre ordre.
refusal-no-such-date = Cette date n’existe pas dans le calendrier.
refusal-currency = Il me faut le montant en { $currency }.
refusal-unit = Cette unité ne convient pas à cette question.
refusal-before = Au plus tôt : { $bound }.
refusal-after = Au plus tard : { $bound }.
refusal-below = Le minimum est de { $bound }.
refusal-above = Le maximum est de { $bound }.
refusal-too-short =
    Il me faut au moins { $count ->
        [one] { $count } caractère
       *[other] { $count } caractères
    }.
refusal-too-long =
    C’est trop long : { $count ->
        [one] { $count } caractère
       *[other] { $count } caractères
    } au maximum.
refusal-pattern = Ce n’est pas le format demandé par le formulaire.
refusal-exclusive = Il n’est pas possible de combiner { $option } avec un autre choix.
refusal-file-type = Je ne peux pas accepter ce type de fichier.
refusal-file-size = Ce fichier dépasse { $size }.
refusal-too-many-files =
    { $count ->
        [one] Je ne peux accepter qu’un seul fichier ici.
       *[other] Je peux accepter au plus { $count } fichiers ici.
    }
refusal-not-understood =
    { $kind ->
        [integer] Je n’y ai pas trouvé de nombre entier.
        [number] Je n’y ai pas trouvé de nombre.
        [money] Je n’y ai pas trouvé de montant.
        [boolean] Il me faut un oui ou un non.
        [choice] Cela ne fait pas partie des choix.
        [multi_choice] Cela ne fait pas partie des choix.
        [date] Je n’y ai pas reconnu de date.
        [time] Je n’y ai pas reconnu d’heure.
        [datetime] Je n’y ai pas reconnu une date et une heure.
        [ranking] Il me faut chaque choix une fois, dans votre ordre.
        [person] Je n’ai trouvé aucune personne correspondante qui puisse être choisie ici.
        [email] Cela ne ressemble pas à une adresse e-mail.
        [phone] Cela ne ressemble pas à un numéro de téléphone.
        [url] Cela ne ressemble pas à une adresse web.
        [country] Je ne connais pas ce pays.
        [iban] Cet IBAN n’est pas valide.
        [consent] Seul « J’accepte » compte ici.
        [file] Il me faut un fichier ici.
       *[text] Je n’ai pas compris.
    }
size-megabytes = { $count } Mo
size-kilobytes = { $count } Ko
size-bytes =
    { $count ->
        [one] { $count } octet
       *[other] { $count } octets
    }
refusal-about = { $field } : { $reason }
refusal-with-example = { $reason } Par exemple : { $example }
refusal-stuck-required = Un souci ? Choisissez Plus tard, et nous y reviendrons après les autres questions. Ou écrivez « humain » pour parler à une personne.
refusal-stuck-optional = Un souci ? Vous pouvez passer cette question, ou écrire « humain » pour parler à une personne.
refusal-required = Cette question est obligatoire, je ne peux donc pas la passer.
refusal-consent-needed = C’est votre choix, mais le formulaire ne peut pas être envoyé sans cela. Écrivez « annuler » pour en rester là.
refusal-nothing-else = C’est la seule question que je peux poser pour l’instant. Vous pouvez y revenir à tout moment, ou écrire « humain » pour parler à une personne.
refusal-nothing-to-skip = Il n’y a rien à passer ici.
refusal-nothing-before = Il n’y a rien avant cette question.
refusal-nothing-to-change = Vous n’avez encore répondu à rien.
refusal-not-applicable = Compte tenu de vos autres réponses, { $field } ne s’applique pas.
refusal-too-many-entries = Le formulaire en accepte { $count } au maximum.
refusal-not-finished =
    Pas tout à fait : il reste { $count ->
        [one] { $count } question
       *[other] { $count } questions
    }.
refusal-unsure = Je ne sais pas quelle partie est la réponse. Envoyez seulement la réponse, ou choisissez « Utiliser tel quel ».
refusal-not-an-option-but-other = Cela ne fait pas partie des choix. Choisissez-en un, ou utilisez votre texte tel quel pour « Autre ».
refusal-fixed = Cette réponse a été définie pour vous, je ne peux donc pas la modifier. Écrivez « humain » si elle est fausse.
refusal-mandatory = Vous devez remplir ce formulaire, je ne peux donc pas l’annuler. Vous pouvez faire une pause et revenir plus tard, ou écrire « humain » pour parler à une personne.
refusal-consent-needed-mandatory = C’est votre choix, mais le formulaire ne peut pas être envoyé sans cela. Écrivez « humain » pour parler à une personne.
refusal-too-many-people = Beaucoup de personnes correspondent. Veuillez écrire un nom plus complet.
refusal-forwarded = Ce message a été transféré, je ne l’ai donc pas pris comme votre réponse.
refusal-not-followed = Je n’ai pas compris, donc rien n’a changé. Écrivez « aide » pour voir ce que je sais faire.
refusal-nothing-changed = Je n’ai rien modifié.
refusal-pick-something = Choisissez d’abord au moins une réponse.
refusal-stale = Ce bouton vient d’un message précédent, donc rien n’a changé. Voici où nous en sommes.
refusal-came-early = Vous avez envoyé « { $message } » avant l’arrivée de ma question, je ne l’ai donc pas utilisé.
refusal-earlier-reply = Vous avez envoyé « { $message } » en réponse à un message précédent, je ne l’ai donc pas utilisé.
refusal-edit-not-read = Je n’ai pas pu utiliser votre modification, donc { $field } ne change pas.
refusal-file-unwanted = Je n’ai pas besoin de { $name } pour l’instant : ce fichier ne fait donc pas partie de vos réponses.
refusal-file-too-large = Le fichier { $name } est trop volumineux, il ne fait donc pas partie de vos réponses.
refusal-file-lost = Je n’ai pas pu télécharger { $name }. Veuillez le renvoyer.
