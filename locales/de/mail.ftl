# locales/en/mail.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

mail-subject-invitation = Ein Formular für dich: { $title }
mail-subject-reminder = Erinnerung: { $title }
mail-subject-decision = Neues zu { $title } ({ $reference })
mail-subject-question = Eine Frage zu { $title } ({ $reference })
mail-question = Das Prüfteam hat eine Frage zu { $title }, die du auf deiner Seite beantworten kannst:
mail-link = Dieser Link öffnet deine Seite. Wer ihn hat, kann deine Antworten sehen, also behalte diese Nachricht für dich.
