## Mail to somebody who answers on a web page

mail-subject-invitation = A form for you: { $title }
mail-subject-reminder = Reminder: { $title }
mail-subject-decision = An update on { $title } ({ $reference })
mail-subject-question = A question about { $title } ({ $reference })
mail-question = A reviewer has a question about { $title }, which you can answer on your page:
mail-link = This link opens your page. Anybody who has it can see your answers, so keep this message to yourself.
