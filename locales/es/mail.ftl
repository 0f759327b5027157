# locales/en/mail.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

mail-subject-invitation = Un formulario para ti: { $title }
mail-subject-reminder = Recordatorio: { $title }
mail-subject-decision = Novedades sobre { $title } ({ $reference })
mail-subject-question = Una pregunta sobre { $title } ({ $reference })
mail-question = El equipo de revisión tiene una pregunta sobre { $title }, que puedes responder en tu página:
mail-link = Este enlace abre tu página. Cualquiera que lo tenga puede ver tus respuestas, así que no compartas este mensaje.
