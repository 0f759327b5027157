# locales/en/slack.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

slack-pick = Auswählen
slack-confirm-picks = Auswahl übernehmen
slack-send = Senden
slack-close = Abbrechen
slack-publish-title = Formular veröffentlichen
slack-publish-label = Die YAML-Datei des Formulars
slack-nothing-picked = Wähle mindestens eine Option aus der Liste und drück dann auf „{ slack-confirm-picks }“.
slack-modal-failed = Slack hat den Dialog nicht geöffnet. Bitte versuch es noch einmal.
slack-files-in-dm =
    { $count ->
        [one] Die Datei ist
       *[other] Die Dateien sind
    } in deinen Direktnachrichten mit mir.

slack-help = Für deine eigenen Formulare schreib /myforms, oder schick mir das Wort „Formulare“ als Direktnachricht. Admins können schreiben:
slack-help-line = { $usage }: { $purpose }
slack-takes-form = FORMULAR
slack-takes-person = @Person
slack-takes-people = @Person @Gruppe

slack-unknown-verb = /form { $verb } gibt es nicht.
slack-no-form = Welches Formular? /form list zeigt die Namen.
slack-missing = Da fehlt etwas. { $help }.
slack-not-one-person = Nenne genau eine Person, mit einer @Erwähnung oder ihrer Mitglieds-ID.
slack-not-a-mention = { $name } ist weder eine Person noch eine Benutzergruppe. Tippe @ und wähle aus der Liste von Slack.
slack-extra-word = „{ $word }“ habe ich nicht erwartet. Setz einen Namen mit Leerzeichen in Anführungszeichen.
slack-extra-mention = Dieser Befehl nimmt keine @Erwähnung an.

slack-no-roles = Slack hat keine Rollen zu vergeben, daher hat { $role } dort keine Bedeutung
slack-timed-out = Slack hat nicht geantwortet (Zeitüberschreitung)
slack-connection-failed = Slack hat nicht geantwortet (Verbindung fehlgeschlagen)
slack-unreadable-response = Slack hat nicht geantwortet (Antwort nicht lesbar)
slack-failing = Slack hat nicht geantwortet ({ $code })
slack-not-in-channel = der Bot ist nicht in diesem Kanal; füge ihn mit /invite hinzu ({ $code })
slack-channel-gone = diesen Kanal gibt es nicht mehr, oder er ist privat und der Bot ist nicht darin ({ $code })
slack-channel-archived = dieser Kanal ist archiviert ({ $code })
slack-message-gone = diese Nachricht gibt es nicht mehr ({ $code })
slack-no-such-group = diese Benutzergruppe gibt es nicht ({ $code })
slack-needs-paid-plan = Benutzergruppen brauchen einen kostenpflichtigen Slack-Plan ({ $code })
slack-missing-scope = der App fehlt eine Berechtigung; `intake doctor` nennt sie ({ $code })
slack-missing-email-scope = die Suche nach E-Mail-Adresse braucht die Berechtigung users:read.email; füge sie der App hinzu und installiere die App neu
slack-bad-token = Slack akzeptiert SLACK_BOT_TOKEN nicht mehr ({ $code })
slack-foreign-address = diese Adresse gehört nicht zu Slack ({ $code })
slack-sign-in-page = Slack hat statt der Datei seine Anmeldeseite geschickt; die App braucht die Berechtigung files:read ({ $code })
slack-refused = Slack hat abgelehnt ({ $code })
