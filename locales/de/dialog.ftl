# locales/en/dialog.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

dialog-private-title = Vertraulich antworten
dialog-private-label = Deine Antwort
dialog-reject-title = Ablehnen
dialog-reject-label = Grund (die Person wird ihn lesen)
dialog-return-title = Änderungen anfordern
dialog-return-label = Was soll die Person ändern?
