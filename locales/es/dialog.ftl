# locales/en/dialog.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

dialog-private-title = Responder en privado
dialog-private-label = Tu respuesta
dialog-reject-title = Rechazar
dialog-reject-label = Motivo (la persona lo leerá)
dialog-return-title = Pedir cambios
dialog-return-label = ¿Qué debe cambiar la persona?
