# locales/en/dialog.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

dialog-private-title = Responder em privado
dialog-private-label = Sua resposta
dialog-reject-title = Recusar
dialog-reject-label = Motivo (a pessoa vai ler)
dialog-return-title = Pedir alterações
dialog-return-label = O que a pessoa deve alterar?
