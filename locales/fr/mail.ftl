# locales/en/mail.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

mail-subject-invitation = Un formulaire pour vous : { $title }
mail-subject-reminder = Rappel : { $title }
mail-subject-decision = Du nouveau pour { $title } ({ $reference })
mail-subject-question = Une question sur { $title } ({ $reference })
mail-question = L’équipe de validation a une question sur { $title }, à laquelle vous pouvez répondre sur votre page :
mail-link = Ce lien ouvre votre page. Toute personne qui l’a peut voir vos réponses : gardez donc ce message pour vous.
