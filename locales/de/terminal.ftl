# locales/en/terminal.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

terminal-review-post = ── Was das Prüfteam sehen würde ──
terminal-saved = Gespeichert. Führe denselben Befehl aus, um weiterzumachen.
terminal-not-text = Diese Zeile ist kein UTF-8-Text, daher habe ich sie nicht gelesen.
terminal-not-saved = Das ließ sich nicht speichern; die Zeile darüber sagt, warum. Frühere Antworten sind sicher.
terminal-how-to = Schreib eine Antwort, ein Wort in [Klammern] oder „Hilfe“. Strg-D speichert und beendet.
terminal-older-version = Dieser Entwurf behält die Fragen, mit denen er begonnen hat. Für das aktuelle Formular schreib „abbrechen“ und führe den Befehl erneut aus.
terminal-give-a-path = Gib den Pfad der Datei ein, oder zieh die Datei in dieses Fenster.
terminal-no-such-file = Unter diesem Pfad gibt es keine Datei.
terminal-type-privately = Schreib es einfach hier.
terminal-pick-several = Schreib alles, was zutrifft, durch Kommas getrennt.
