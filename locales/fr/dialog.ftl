# locales/en/dialog.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

dialog-private-title = Répondre en privé
dialog-private-label = Votre réponse
dialog-reject-title = Refuser
dialog-reject-label = Motif (la personne le lira)
dialog-return-title = Faire corriger
dialog-return-label = Que doit modifier la personne ?
