# locales/en/web.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

web-hint-words = Antworte in deinen eigenen Worten.
web-hint-change = Ändere jede Antwort, wann du willst.
web-hint-submit = Prüfe alles vor dem Absenden.
web-carry-on = Fortsetzen
web-start-again = Neu beginnen
web-closed = Dieses Formular nimmt im Moment keine Antworten an.

web-conversation = Gespräch
web-you = Du:
web-your-reply = Deine Antwort
web-type = Schreib deine Antwort
web-or-type = Oder schreib deine Antwort
web-or-write = Oder schreib eine Nachricht
web-send = Antworten
web-continue = Fortfahren
web-private = Vertrauliche Antwort
web-drop = Zieh eine Datei hierher oder wähle eine aus
web-upload = Hochladen
web-change = Ändern: { $field }

web-answers = Deine Antworten
web-open-answers = Antworten
web-progress = { $done } von { $total } beantwortet
web-close = Schließen

web-submitted = Vielen Dank
web-keep-link = Bewahre die Adresse dieser Seite auf. Antworten und Änderungswünsche erscheinen hier.
web-approved = Genehmigt
web-rejected = Nicht genehmigt
web-reference = Deine Referenz ist { $reference }.
web-withdraw = Ja, zurückziehen
web-withdraw-text = Damit endet die Prüfung, und diese Seite funktioniert nicht mehr. Das Team behält die Antworten, die du gesendet hast. Um auch sie zu entfernen, lösche stattdessen deine Daten.
web-erase = Deine Daten löschen?
web-erase-text = Deine Antworten, Nachrichten und Dateien zu diesem Formular werden gelöscht, und diese Seite funktioniert dann nicht mehr. Wartet es auf Prüfung, wird es zurückgezogen. Das lässt sich nicht rückgängig machen.
web-erased = Deine Daten sind gelöscht
web-erased-text = Es bleibt nur ein Vermerk, dass es dieses Formular gab, ohne deine Antworten.

web-not-found = Hier ist nichts
web-not-found-text = Prüfe die Adresse, oder frag die Person, die sie dir geschickt hat.
web-dead-link = Dieser Link funktioniert nicht
web-dead-link-text = Vielleicht ist er abgelaufen, oder das Formular wurde abgebrochen oder gelöscht. Prüfe, ob du die ganze Adresse hast, oder bitte um eine neue.
web-one-moment = Einen Moment
web-not-sent = Das wurde nicht gesendet
web-malformed = Das war nicht lesbar, daher hat sich nichts geändert. Bitte versuch es noch einmal.
web-nothing-picked = Kreuze zuerst mindestens ein Kästchen an.
web-stale = Das Gespräch war schon weiter, vielleicht in einem anderen Tab, daher wurde das nicht gesendet. Das ist der aktuelle Stand.
web-too-long = Diese Nachricht ist zu lang und wurde daher nicht gesendet. Bitte kürze sie.
web-file-too-large = So viel lässt sich hier nicht hochladen. Bitte schick eine kleinere Datei oder weniger auf einmal.
web-too-fast = Das war viel in kurzer Zeit. Nichts ist verloren: Bitte warte kurz und versuch es noch einmal.
web-unavailable = Bei uns ist etwas schiefgegangen. Deine bisherigen Antworten sind gespeichert: Bitte versuch es gleich noch einmal.
web-retrying = Die Verbindung ist unterbrochen. Neuer Versuch …
web-offline = Das ließ sich nicht senden. Deine bisherigen Antworten sind gespeichert: Prüfe deine Verbindung und sende es noch einmal.

web-go-on-at =
    Dieses Formular wird auf einer eigenen Seite ausgefüllt. Dieser Link ist nur für dich:
    { $link }
web-visitor = Web-Gast
web-unverified = Im Web ohne Anmeldung beantwortet, daher ist der Name nicht bestätigt.
web-help = { $person } kommt bei { $title } ({ $reference }) nicht weiter und bittet um Hilfe von einem Menschen. Die Person antwortet im Web und ist über „{ button-ask }“ zu erreichen.
