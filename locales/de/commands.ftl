# locales/en/commands.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

command-form = Formulare verwalten (für Admins, Verantwortliche, Audit und Prüfteam)
command-my-forms = Deine Formulare starten, fortsetzen, ansehen, zurückziehen oder löschen
command-start = Personen einladen
command-status = Sehen, wer wie weit ist
command-cancel = Das Formular einer Person abbrechen
command-list = Die Formulare auflisten
command-panel = Eine Schaltfläche zum Starten in diesem Kanal posten
command-publish = Ein Formular oder eine neue Version hinzufügen
command-get = Die Datei eines Formulars herunterladen
command-preview = Ein Formular selbst ausprobieren
command-close = Verhindern, dass ein Formular gestartet wird
command-open = Ein geschlossenes Formular wieder freigeben
command-export = Die Einsendungen eines Formulars herunterladen
command-table = Einen privaten Link zur Tabelle der Einsendungen eines Formulars erhalten
command-audit = Das Protokoll eines Gesprächs lesen
command-stats = Sehen, wie ein Formular läuft
command-erase = Alles zu einer Person oder ein einzelnes Gespräch löschen
command-retry = Fehlgeschlagene Zustellungen erneut versuchen

parameter-form = Welches Formular
parameter-user = Welche Person
parameter-role = Alle mit dieser Rolle
parameter-due = Die Frist, etwa 2027-01-04
parameter-file = Die YAML-Datei des Formulars
parameter-format = Der Dateityp
parameter-export-status = Nur Einsendungen mit diesem Status
parameter-since = Nur Einsendungen ab diesem Tag, etwa 2027-01-04
parameter-until = Nur Einsendungen bis einschließlich zu diesem Tag
parameter-files = Die hochgeladenen Dateien hinzufügen, in einer ZIP-Datei
parameter-rows = Eine wiederholte Gruppe, um für jeden Eintrag eine Zeile zu erhalten
parameter-id = Die Referenz, etwa 7K3F9Q
