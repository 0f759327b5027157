# locales/en/tools.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

button-ask = Poser une question
button-reply = Répondre
button-note = Note
button-read-notes = Lire les notes
button-approve-with-note = Approuver avec une note
button-record = Dossier

dialog-ask-title = Poser une question
dialog-ask-label = Votre question (la personne la lira)
dialog-reply-title = Répondre
dialog-reply-label = Votre réponse (pour l’équipe de validation)
dialog-note-title = Note
dialog-note-label = Votre note (non montrée à la personne)

ask-question = L’équipe de validation a une question sur votre formulaire { $title } ({ $reference }) : { $question }
ask-type-or-press = Écrivez votre réponse ici, ou appuyez sur { button-reply }. Elle est transmise telle quelle à l’équipe de validation, et ne change rien à votre formulaire.
ask-press = Appuyez sur { button-reply }. Votre réponse est transmise telle quelle à l’équipe de validation, et ne change rien à votre formulaire.
ask-reply-sent = Merci. J’ai transmis votre réponse.
ask-no-reply-awaited = Cette question n’attend plus de réponse.
ask-no-words = Le texte était vide, je n’ai donc rien fait.
ask-sent = Je pose votre question sur { $reference }, et je transmettrai la réponse.
ask-has-left = Je ne peux pas poser la question : la personne n’est plus membre.
ask-posted = { $reviewer } a posé une question sur { $reference } : { $question }
ask-replied =
    Question posée à { $person } sur { $reference } : { $question }
    Sa réponse : { $reply }

note-saved = Votre note sur { $reference } est dans son journal. Elle n’est pas montrée à la personne.
note-posted = { $reviewer } a ajouté une note à { $reference }.
note-heading = Les notes sur { $reference } :
note-line = Note de { $reviewer } : { $note }
record-attached = Voici le dossier imprimable de { $reference }.

queue-age-hours =
    en attente depuis { $hours ->
        [0] moins d’une heure
        [one] { $hours } heure
       *[other] { $hours } heures
    }
queue-age-days =
    en attente depuis { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
queue-total = { $title } : { $total } en attente au total.
queue-nudge = { $title } de { $person } ({ $reference }) attend une décision depuis trois jours.

anonymous-person = la personne
anonymous-help = Quelqu’un a des difficultés avec { $title } ({ $reference }) et demande à parler à une personne. Le formulaire est anonyme : utilisez { button-ask } pour prendre contact.

access-owners = Cette action est réservée aux admins et, pour un formulaire, à ses propriétaires. Vos formulaires sont dans /myforms.
access-auditors = Cette action est réservée aux admins et, pour un formulaire, à ses propriétaires et à son équipe d’audit. Vos formulaires sont dans /myforms.
access-reviewers = Cette action est réservée aux admins et, pour un formulaire, à ses propriétaires et à ses équipes d’audit et de validation. Vos formulaires sont dans /myforms.

keep-heading =
    { $forms ->
        [one] Ce dossier doit être conservé, comme son formulaire l’indiquait, je ne peux donc pas le supprimer :
       *[other] Ces dossiers doivent être conservés, comme leurs formulaires l’indiquaient, je ne peux donc pas les supprimer :
    }
keep-line = • { $title } ({ $reference }), jusqu’au { $day }

evidence-given-by = ↳ fourni par { $person } au lancement du formulaire
evidence-given-by-operator = ↳ fourni par la personne qui gère le bot, au lancement du formulaire
evidence-given-by-api = ↳ fourni par l’API au lancement du formulaire
evidence-given-by-link = ↳ tiré du lien suivi, que n’importe qui peut écrire

command-find = Chercher des envois par formulaire, personne, mots ou statut
command-show = Afficher un envoi, avec ses questions et ses notes
parameter-text = Mots à chercher dans le nom et les réponses (sauf les réponses privées)
