## Mail to somebody who answers on a web page

mail-subject-invitation = Un formulaire pour vous : { $title }
mail-subject-reminder = Rappel : { $title }
mail-subject-decision = Du nouveau sur { $title } ({ $reference })
mail-subject-question = Une question sur { $title } ({ $reference })
mail-question = L’équipe de validation a une question sur { $title }, à laquelle vous pouvez répondre sur votre page :
mail-link = Ce lien ouvre votre page. Toute personne qui l’a peut voir vos réponses : gardez donc ce message pour vous.
