# locales/en/notice.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

notice-members-only = Ich bin nur für die Mitglieder der Organisation da, die mich betreibt.
notice-admins-only = Das können nur Admins. Deine eigenen Formulare findest du unter /myforms, oder schick mir das Wort „Formulare“ als Direktnachricht.
notice-not-yours = Diese Schaltfläche gehört zum Formular einer anderen Person. Deine findest du unter /myforms, oder schick mir das Wort „Formulare“ als Direktnachricht.
notice-no-such-interview = Ich habe kein Formular mit dieser Referenz.
notice-no-such-form = Es gibt kein Formular namens „{ $words }“. Es gibt diese: { $known }.
notice-no-forms-yet = Es gibt kein Formular namens „{ $words }“ und auch noch kein anderes.
notice-erased = Dieses Formular wurde gelöscht.
notice-nothing-changed = Alles klar, es hat sich nichts geändert.
notice-too-fast = Das ist mehr, als ich auf einmal schaffe, daher habe ich deine letzten Nachrichten nicht gelesen. Bitte warte eine Minute und schick sie noch einmal. Alles davor ist gespeichert.
notice-too-long = Das ist mehr als meine Grenze von { $limit } Zeichen, daher habe ich es nicht gelesen. Kannst du es kürzen?
notice-incomplete-command = Diesen Befehl kenne ich nicht, oder es fehlt ein Teil. Es wurde nichts geändert.
notice-bug = In Intake ist ein Fehler aufgetreten; Einzelheiten stehen im Protokoll.
notice-wrong-queue = Der Auftrag steht in der falschen Warteschlange.
notice-no-roles = Diese Plattform hat keine Rollen.
notice-no-webhook = INTAKE_WEBHOOK_URL ist nicht mehr gesetzt.
notice-not-connected =
    Intake ist nicht mit { $platform ->
        [slack] Slack
       *[discord] Discord
    } verbunden.
notice-request-failed = Das hat nicht geklappt, und es wurde nichts geändert: { $why }
notice-message-set-aside = Entschuldige, ich konnte deine letzte Nachricht nicht verarbeiten. Deine bisherigen Antworten sind gespeichert, und die Admins können den Fehler sehen. Du kannst die Nachricht noch einmal schicken.
notice-interview-damaged = Entschuldige, was ich von deinem Formular { $reference } gespeichert hatte, ist nicht mehr lesbar. Daher habe ich deine letzte Nachricht nicht verwendet. Falls du das Formular noch nicht abgesendet hattest, musst du es neu beginnen.

notice-own-submission = Du kannst dein eigenes Formular nicht prüfen.
notice-superseded = Es wurde eine neuere Fassung abgesendet; nutze die Schaltflächen dort.
notice-nothing-said = Es wurde nichts geändert: Die Person braucht eine kurze Begründung.
notice-not-possible = Das geht bei diesem Formular nicht. Es wurde nichts geändert.
notice-not-submitted = Dieses Formular wurde noch nicht abgesendet. Es wurde nichts geändert.
notice-waiting-for-review = Dieses Formular wartet auf Prüfung. Es wurde nichts geändert.
notice-withdrawn = Dieses Formular wurde zurückgezogen. Es wurde nichts geändert.
notice-cancelled = Dieses Formular wurde abgebrochen. Es wurde nichts geändert.
notice-already-decided-by =
    { $person } hat { $status ->
        [approved] dieses Formular schon genehmigt
        [rejected] dieses Formular schon abgelehnt
       *[returned] schon Änderungen an diesem Formular angefordert
    }. Es wurde nichts geändert.
notice-already-decided =
    Jemand hat { $status ->
        [approved] dieses Formular schon genehmigt
        [rejected] dieses Formular schon abgelehnt
       *[returned] schon Änderungen an diesem Formular angefordert
    }. Es wurde nichts geändert.

notice-sticker = Sticker kann ich nicht lesen, nur das, was du schreibst.
notice-voice = Sprachnachrichten kann ich nicht abhören. Kannst du es schreiben?
notice-paste-lost = Ich konnte den langen Text, den du eingefügt hast, nicht abrufen. Daher ist von dieser Nachricht nichts gespeichert. Kannst du sie noch einmal schicken?
notice-too-many-files =
    Das ist zu viel für eine Nachricht, daher habe ich { $names } nicht angenommen. { $count ->
        [one] Bitte schick die Datei einzeln.
       *[other] Bitte schick die Dateien in einer weiteren Nachricht.
    }
notice-files-without-a-form = Ich habe { $names } nicht angenommen, weil du gerade kein Formular ausgefüllt hast.
notice-offer-lost = Entschuldige, ich habe { $name } nicht mehr. Bitte schick die Datei noch einmal.
notice-edit-of-another-form = Ich habe diese Bearbeitung nicht übernommen. Die Nachricht gehörte zu { $title }, und du bist gerade in einem anderen Formular. Um die Antwort zu ändern, setz { $title } fort und bearbeite die Nachricht noch einmal.
notice-edit-of-a-finished-form = Ich habe diese Bearbeitung nicht übernommen. Die Nachricht gehörte zu { $title }, und dort sind keine Änderungen mehr möglich.

notice-restored = Entschuldige, meine Daten wurden auf einen früheren Stand zurückgesetzt, daher ist der letzte Teil unseres Gesprächs verloren. Was du danach geschickt hast, ist nicht gespeichert. Falls du seitdem ein Formular abgesendet oder deine Daten gelöscht hast, mach das bitte noch einmal.
notice-post-put-back = { $status } Meine Daten wurden aus einer Sicherung wiederhergestellt, daher sind alle seitdem hier getroffenen Entscheidungen verloren.
notice-post-waiting = Wartet auf Prüfung.
notice-stray-posts = ⚠ Meine Daten wurden aus einer Sicherung wiederhergestellt, und einige meiner Nachrichten hier sind neuer als sie. Was darin steht, gilt nicht mehr. Admins können sie entfernen.
notice-lost-submissions =
    { $count ->
        [one] Diese Einsendung ist verloren und muss
       *[other] Diese Einsendungen sind verloren und müssen
    } erneut abgesendet werden: { $references }.
notice-remove-stray-posts = Diese Beiträge entfernen
notice-removing-stray-posts = Ich entferne die Beiträge in diesem Kanal, die neuer sind als die Sicherung.
