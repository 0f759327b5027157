# locales/en/label.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

button-start = Starten
button-resume = Fortsetzen
button-not-now = Jetzt nicht
button-stop-reminders = Erinnerungen stoppen
button-withdraw = Zurückziehen
button-delete-my-data = Meine Daten löschen
button-delete-everything = Ja, alles löschen
button-keep-my-data = Meine Daten behalten
button-approve = Genehmigen
button-reject = Ablehnen
button-request-changes = Änderungen anfordern
button-evidence = Nachweise
button-reopen = Wieder öffnen
button-repost = Neu posten
button-fields-to-change = Zu ändernde Felder
button-write-the-note = Hinweis schreiben
button-more = Mehr
button-previous = Vorige Seite
button-next = Nächste Seite
button-start-form = Starten: { $title }
button-resume-form = Fortsetzen: { $title }
button-see-reference = { $reference } ansehen
button-withdraw-reference = { $reference } zurückziehen
button-repost-reference = { $reference } neu posten

typed-forms = formulare, meine formulare
typed-start = starten:, starten, starte, beginnen, fortsetzen:, fortsetzen, wechseln zu, wechsle zu
typed-not-now = nein, später, spaeter, nicht jetzt, abbrechen
typed-stop-reminders = stopp, aufhören, bitte aufhören, nicht mehr erinnern, bitte nicht mehr erinnern, erinnere mich nicht mehr daran
typed-reminder-refusals = keine, nicht, stopp, stoppen, stoppe, schluss, abstellen
typed-reminder-stems = erinnerungen
typed-reminder-delays = jetzt, später, spaeter

typed-before-due = fällig, fällig:, bis, am, vor
typed-due-fillers = der, des, die, zum
typed-this-week = diese woche, ende woche, ende dieser woche
typed-next-week = nächste woche, ende nächster woche
typed-this-month = diesen monat, monatsende, ende monats, ende dieses monats
typed-next-month = nächsten monat, ende nächsten monats
