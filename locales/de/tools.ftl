# locales/en/tools.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

button-ask = Nachfragen
button-reply = Antworten
button-note = Notiz
button-read-notes = Notizen lesen
button-approve-with-note = Mit Hinweis genehmigen
button-record = Akte

dialog-ask-title = Eine Frage stellen
dialog-ask-label = Deine Frage (die Person wird sie lesen)
dialog-reply-title = Antworten
dialog-reply-label = Deine Antwort (das Prüfteam liest sie)
dialog-note-title = Notiz
dialog-note-label = Deine Notiz (wird der Person nicht gezeigt)

ask-question = Das Prüfteam hat eine Frage zu deinem Formular { $title } ({ $reference }): { $question }
ask-type-or-press = Schreib deine Antwort hier, oder drück auf „{ button-reply }“. Sie geht unverändert an das Prüfteam und ändert keine deiner Angaben.
ask-press = Drück auf „{ button-reply }“. Deine Antwort geht unverändert an das Prüfteam und ändert keine deiner Angaben.
ask-reply-sent = Danke. Ich habe deine Antwort weitergegeben.
ask-no-reply-awaited = Diese Frage braucht keine Antwort mehr.
ask-no-words = Das war leer, daher habe ich nichts getan.
ask-sent = Ich stelle deine Frage zu { $reference } und gebe die Antwort weiter.
ask-has-left = Ich kann nicht nachfragen: Die Person ist kein Mitglied mehr.
ask-posted = { $reviewer } hat zu { $reference } nachgefragt: { $question }
ask-replied =
    Frage an { $person } zu { $reference }: { $question }
    Die Antwort: { $reply }

note-saved = Deine Notiz zu { $reference } steht im Protokoll. Der Person wird sie nicht gezeigt.
note-posted = { $reviewer } hat eine Notiz zu { $reference } hinzugefügt.
note-heading = Die Notizen zu { $reference }:
note-line = Notiz von { $reviewer }: { $note }
record-attached = Hier ist die druckbare Akte zu { $reference }.

queue-age-hours =
    wartet seit { $hours ->
        [0] weniger als einer Stunde
        [one] { $hours } Stunde
       *[other] { $hours } Stunden
    }
queue-age-days =
    wartet seit { $days ->
        [one] { $days } Tag
       *[other] { $days } Tagen
    }
queue-total = { $title }: insgesamt { $total } offen.
queue-nudge = { $title } von { $person } ({ $reference }) wartet seit drei Tagen auf eine Entscheidung.

anonymous-person = die Person
anonymous-help = Jemand kommt bei { $title } ({ $reference }) nicht weiter und möchte mit einer Person sprechen. Das Formular ist anonym, nimm also über „{ button-ask }“ Kontakt auf.

access-owners = Das können nur Admins und, für ihr Formular, dessen Verantwortliche. Deine eigenen Formulare findest du unter /myforms.
access-auditors = Das können nur Admins und, für ihr Formular, dessen Verantwortliche und Audit-Team. Deine eigenen Formulare findest du unter /myforms.
access-reviewers = Das können nur Admins und, für ihr Formular, dessen Verantwortliche, Audit-Team und Prüfteam. Deine eigenen Formulare findest du unter /myforms.

keep-heading =
    { $forms ->
        [one] Diese Akte muss aufbewahrt werden, wie im Formular angekündigt, daher kann ich sie nicht löschen:
       *[other] Diese Akten müssen aufbewahrt werden, wie in den Formularen angekündigt, daher kann ich sie nicht löschen:
    }
keep-line = • { $title } ({ $reference }), bis { $day }

evidence-given-by = ↳ beim Start des Formulars von { $person } angegeben
evidence-given-by-operator = ↳ beim Start des Formulars von der Person angegeben, die den Bot betreibt
evidence-given-by-api = ↳ beim Start des Formulars über die API angegeben
evidence-given-by-link = ↳ aus dem aufgerufenen Link übernommen, den jede Person schreiben kann

command-find = Einsendungen nach Formular, Person, Wörtern oder Status suchen
command-show = Eine Einsendung mit ihren Rückfragen und Notizen zeigen
parameter-text = Suchwörter für den Namen und die Antworten (vertrauliche werden nicht durchsucht)
