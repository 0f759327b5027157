# locales/en/review.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

review-preview = Vorschau des Prüfbeitrags
review-heading =
    { $revision ->
        [1] { $title } (Version { $version }) von { $person }
       *[other] { $title } (Version { $version }) von { $person }, Fassung { $revision }
    }
review-language =
    Beantwortet { $language ->
        [en] auf Englisch
        [es] auf Spanisch
        [fr] auf Französisch
        [de] auf Deutsch
        [pt] auf Portugiesisch
       *[other] in der Sprache „{ $language }“
    }.
review-footer = Referenz { $reference } · Audit-Hash { $hash }
review-answer = { $name }: { $value }
review-answer-interpreted = { $name } (⚠ interpretiert): { $value }
review-answer-doubted = { $name } (⚠ trotz Zweifel behalten): { $value }
review-answer-interpreted-and-doubted = { $name } (⚠ interpretiert, trotz Zweifel behalten): { $value }
review-masked-files =
    { $mask } ({ $files ->
        [one] eine Datei
       *[other] { $files } Dateien
    }, zu öffnen unter „Nachweise“)
review-no-answer = (keine Angabe)
review-unchanged = Die Person hat alle Antworten unverändert gelassen.
review-unchanged-in-sight = Keine der hier gezeigten Antworten hat sich geändert.
review-follow-ups-left-out = Fragen, die von einer vertraulichen Antwort abhängen, fehlen hier. „Nachweise“ zeigt sie Admins und den benannten Prüfenden.
review-reposted = Für { $reviewer } neu gepostet.

review-failed-value = ⚠ { $name } ließ sich nicht berechnen. { $why }
review-failed-condition = ⚠ Ob { $name } zutrifft, ließ sich nicht ermitteln. { $why }
review-failed-rule = ⚠ Eine Regel für { $name } ließ sich nicht prüfen. { $why }
review-why-currencies = Die Beträge haben verschiedene Währungen.
review-why-out-of-range = Ein Ergebnis liegt außerhalb des gültigen Bereichs oder stammt aus einer Division durch null.
review-why-wrong-type = Die Arten der Werte passen nicht zusammen.
review-why-too-much = Die Berechnung ist zu umfangreich.

review-step-by = { $step } von { $person }
review-step-approved = Genehmigt
review-step-rejected = Abgelehnt
review-step-returned = Änderungen angefordert
review-step-reopened = Wieder geöffnet
review-step-cancelled = Abgebrochen
review-step-submitted = Abgesendet
review-step-withdrawn = Zurückgezogen
review-step-waiting = Wartet auf Prüfung
review-later-revision = Geändert in Fassung { $revision }, siehe unten: { $stamp }

review-rejected-because = { $reviewer } hat { $reference } abgelehnt: { $reason }
review-returned-fields = { $reviewer } hat Änderungen an { $fields } in { $reference } angefordert: { $note }
review-returned = { $reviewer } hat Änderungen in { $reference } angefordert: { $note }
review-awaiting-changes = Entschieden werden kann, sobald die Änderungen da sind. Um es ohne sie zu beenden, können Admins /form cancel nutzen.
review-erased = { $title } { $reference } wurde auf Wunsch gelöscht und der Beitrag entfernt.
review-expired = { $title } { $reference } wurde nach Ablauf der Speicherfrist gelöscht und der Beitrag entfernt.
review-role-not-given = ⚠ Ich konnte die Rolle { $role } nicht an { $person } vergeben: { $why }
review-role-not-taken = ⚠ Ich konnte { $person } die Rolle { $role } nicht entziehen: { $why }
review-role-if-back = Falls die Person zurückkommt, öffne das Formular wieder und genehmige es erneut.
review-role-by-hand = Bitte erledige das von Hand.

review-help-preview = Vorschau dessen, was im Prüfkanal stehen würde
review-help = { $person } kommt bei { $title } ({ $reference }) nicht weiter und möchte mit jemandem sprechen. Bitte nimm Kontakt auf.
review-help-question = Die Person ist bei der Frage „{ $name }“.
review-help-private-question = Die Person ist bei einer vertraulichen Frage.
review-help-summary = Die Person ist bei der Übersicht ihrer Antworten.
review-help-words = Die Nachricht dazu: „{ $words }“

review-outcome-approved = Dein Formular { $title } ({ $reference }) wurde genehmigt.
review-outcome-rejected = Dein Formular { $title } ({ $reference }) wurde abgelehnt. Der Grund: { $reason }
review-outcome-returned = Dein Formular { $title } ({ $reference }) braucht ein paar Änderungen: { $note }
review-outcome-reopened = Dein Formular { $title } ({ $reference }) wurde wieder geöffnet: Die Entscheidung ist zurückgenommen, und es wartet erneut auf Prüfung.
review-reason = Der Grund: { $reason }
review-changes-asked = Die angeforderten Änderungen: { $note }

review-done =
    { $reference } wurde { $status ->
        [approved] genehmigt
        [rejected] abgelehnt
        [returned] zurückgegeben
       *[submitted] wieder geöffnet
    }.
review-telling = Ich benachrichtige { $person }.
review-cannot-tell = Ich kann { $person } nicht benachrichtigen: Die Person ist kein Mitglied mehr.
review-not-a-reviewer = Das kann nur das Prüfteam dieses Formulars.
review-not-decided = Dieses Formular wird nur gelesen, nicht genehmigt oder abgelehnt.
review-unknown-post = Diese Einsendung kenne ich nicht, daher wurde nichts geändert. Das passiert, wenn die Datenbank aus einer Sicherung wiederhergestellt wird, die älter ist als der Beitrag. Bitte die Person, das Formular erneut abzusenden. Admins können den Beitrag entfernen: Such in diesem Kanal nach meinem Hinweis zur Wiederherstellung.
review-nothing-to-return = Dieses Formular hat keine Felder, die sich zurückgeben lassen.
review-pick-fields = Welche Antworten soll die Person ändern? Wähle bis zu { $max } und schreib dann einen Hinweis.
review-picked = Bisher gewählt (höchstens { $max }): { $fields }.
review-nothing-waits = Nichts wartet auf deine Prüfung.
review-which-to-repost = Was soll ich neu posten?
review-never-posted = Zu diesem Formular gab es nie einen Beitrag im Prüfkanal.
review-reposting = Ich poste { $reference } noch einmal in { $channel }.

evidence-heading = Der Wortlaut hinter jeder Antwort in { $title } ({ $reference }) von { $person }:
evidence-masked-files =
    { $mask } ({ $files ->
        [one] eine Datei
       *[other] { $files } Dateien
    })
evidence-computed = { $answer } (berechnet)
evidence-uploaded = ↳ hochgeladen
evidence-same-words = ↳ genau so geschrieben
evidence-typed = ↳ geschrieben: „{ $words }“
evidence-tapped = ↳ gedrückt: „{ $words }“
evidence-quoted = ↳ vom Modell zitiert aus „{ $words }“
evidence-interpreted = ↳ vom Modell abgeleitet aus „{ $words }“
evidence-whole-message = ↳ die ganze Nachricht: „{ $words }“
evidence-same-message = ↳ die ganze Nachricht steht unter { $name }
evidence-file-not-attached = ↳ { $file } ist hier nicht angehängt; wer den Bot betreibt, bekommt die Datei mit: intake export { $form } --files DIR
evidence-file-missing = ↳ ⚠ { $file } fehlt: Die Datei wurde nie gespeichert. Nutze „{ button-request-changes }“, um sie zu bekommen.
evidence-revealed = Hier stehen vertrauliche Antworten. Das Audit-Protokoll hält fest, dass du sie gesehen hast.
evidence-not-revealed = Vertrauliche Antworten sehen nur Admins und die benannten Prüfenden des Formulars.
