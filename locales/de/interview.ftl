# locales/en/interview.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

interview-reviewers = unser Prüfteam
interview-greeting = Hallo { $name }!
interview-greeting-nameless = Hallo!
interview-invited = { $admin } bittet dich, { $title } auszufüllen: { $length }.
interview-self-started = Das ist das Formular { $title }: { $length }.
interview-length =
    { $count ->
        [one] { $count } Frage
       *[other] { $count } Fragen
    }
interview-length-roughly =
    { $count ->
        [one] etwa { $count } Frage
       *[other] etwa { $count } Fragen
    }
interview-readers-with-model = Deine Antworten gehen an { $team }, und ein KI-Modell hilft mir, deine Nachrichten zu verstehen. Du kannst mehrere Fragen auf einmal beantworten, alles ändern, indem du es sagst, oder aufhören und später weitermachen.
interview-readers-without-model = Deine Antworten gehen an { $team }, und es wird kein KI-Modell verwendet. Du kannst mehrere Fragen auf einmal beantworten, alles ändern, indem du es sagst, oder aufhören und später weitermachen.
interview-has-private = Einige Fragen sind vertraulich: Bitte mach diese Angaben erst, wenn ich danach frage.
interview-languages = Sprachen: { $languages }. Schreib „Sprache“, um zu wechseln.
interview-language-set = ✓ Sprache: { $language }
interview-anonymous = Dieses Formular ist anonym: Wer es liest, sieht statt deines Namens eine Referenz. Wer diesen Bot betreibt, könnte über die Datenbank trotzdem herausfinden, wer du bist, und auch was du schreibst, kann dich verraten.
interview-mandatory = Dieses Formular ist für dich verpflichtend. Es lässt sich daher weder abbrechen noch zurückziehen.
interview-kept-for = Nach dem Absenden werden deine Antworten { $period } lang aufbewahrt, auch wenn du um die Löschung deiner Daten bittest.
interview-period =
    { $unit ->
        [years]
            { $count ->
                [one] { $count } Jahr
               *[other] { $count } Jahre
            }
        [months]
            { $count ->
                [one] { $count } Monat
               *[other] { $count } Monate
            }
        [weeks]
            { $count ->
                [one] { $count } Woche
               *[other] { $count } Wochen
            }
        [hours]
            { $count ->
                [one] { $count } Stunde
               *[other] { $count } Stunden
            }
       *[days]
            { $count ->
                [one] { $count } Tag
               *[other] { $count } Tage
            }
    }
interview-given-fixed = Für dich festgelegt:
interview-given = Schon ausgefüllt. Schreib „ändern“, falls etwas nicht stimmt:
interview-part-done = Danke. Dein Teil ist erledigt.
interview-sent-unreviewed = Abgesendet. Deine Referenz ist { $reference }.
interview-recap = Willkommen zurück bei { $title }: { $done } von { $total } beantwortet.
interview-progress = { $title }: { $done } von { $total } beantwortet.
interview-sent-back =
    { $team } bittet um Änderungen an { $title }:
    „{ $note }“
interview-sent = An { $team } gesendet. Deine Referenz ist { $reference }.
interview-changes-sent = Änderungen an { $team } gesendet. Deine Referenz ist { $reference }.
interview-cancelled = { $title } wurde abgebrochen.
interview-withdrawn = { $title } wurde zurückgezogen.
interview-closed =
    { $status ->
        [approved] { $title } ({ $reference }) wurde genehmigt.
        [rejected] { $title } ({ $reference }) wurde abgelehnt.
        [cancelled] { $title } ({ $reference }) wurde abgebrochen.
        [final] { $title } ({ $reference }) ist abgesendet.
       *[submitted] { $title } ({ $reference }) ist abgesendet. Ich melde mich, wenn es eine Entscheidung gibt. Bis dahin kannst du das Formular zurückziehen.
    }
interview-closed-unchanged =
    { $status ->
        [approved] { $title } ({ $reference }) wurde genehmigt.
        [rejected] { $title } ({ $reference }) wurde abgelehnt.
        [cancelled] { $title } ({ $reference }) wurde abgebrochen, daher hat sich nichts geändert.
       *[submitted] { $title } ({ $reference }) ist schon abgesendet, daher hat sich nichts geändert.
    }
interview-closed-edit =
    { $status ->
        [approved] Ich habe deine Bearbeitung gesehen, aber { $title } ({ $reference }) wurde genehmigt.
        [rejected] Ich habe deine Bearbeitung gesehen, aber { $title } ({ $reference }) wurde abgelehnt.
        [cancelled] Ich habe deine Bearbeitung gesehen, aber { $title } ({ $reference }) wurde abgebrochen, daher hat sich nichts geändert.
       *[submitted] Ich habe deine Bearbeitung gesehen, aber { $title } ({ $reference }) ist schon abgesendet, daher hat sich nichts geändert.
    }
interview-see-forms = Schreib „Formulare“, um deine Formulare zu sehen.

interview-tick = ✓ { $field }: { $new }
interview-tick-changed = ✓ { $field }: { $old } → { $new }
interview-skipped = übersprungen
interview-interpreted = { $line } (abgeleitet aus „{ $quote }“)
interview-answer = { $field }: { $value }
interview-removed = ✓ { $entry } entfernt
interview-no-explanation = Mehr sagt das Formular zu { $field } nicht, aber du kannst dich an { $team } wenden. Schreib „Mensch“, um mit einer Person zu sprechen.
interview-cannot-answer = Ich kenne nur dieses Formular, aber du kannst dich an { $team } wenden. Schreib „Mensch“, um mit einer Person zu sprechen.
interview-help =
    Antworte in deinen eigenen Worten, oder schreib:
    zurück – die vorige Frage
    überspringen – eine freiwillige Frage auslassen
    ändern – eine Antwort zum Ändern wählen, oder sag „ändere E-Mail auf …“
    Status – deine bisherigen Antworten
    absenden – das Formular prüfen und absenden
    abbrechen – das Formular aufgeben
    Formulare – deine anderen Formulare
    Mensch – mit einer Person sprechen
    Wenn eines dieser Wörter deine Antwort ist, setz es in gerade Anführungszeichen: "Hilfe".
interview-person-asked = Ich habe an { $team } weitergegeben, dass du Hilfe von einer Person möchtest. Deine Antworten sind gespeichert, du kannst also warten oder weitermachen.
interview-ready = Wenn du so weit bist:
interview-submit-or-change = Wähle „Absenden“, um die Antworten oben zu senden, oder „Ändern“, um eine zu korrigieren.
interview-postponed = Auf { $field } kommen wir später zurück.
interview-message-postponed = Auf diese Nachricht kommen wir später zurück.
interview-unchanged = Das habe ich für { $field } schon.
interview-type-it-here = Schreib es hier, und ich behandle es vertraulich.
interview-file-kept = Ich hebe { $name } auf, falls das Formular danach fragt.

question-numbered = { $question } ({ $number } von { $total })
question-current = Deine Angabe: { $value }
question-private = Diese Antwort ist vertraulich: Kein KI-Modell sieht sie, und in den Kanälen des Teams bleibt sie verborgen.
question-attach =
    { $count ->
        [one] Eine Datei: bis { $size }.
       *[other] Eine oder mehrere Dateien: jeweils bis { $size }.
    }
question-attach-types =
    { $count ->
        [one] Eine Datei: { $types }, bis { $size }.
       *[other] Eine oder mehrere Dateien: { $types }, jeweils bis { $size }.
    }
question-language = Welche Sprache möchtest du?
question-rating-end = { $value } = { $label }
interview-rating-out-of = { $value } von { $max }
question-ranking = Wähle sie nacheinander vom ersten bis zum letzten Platz, oder schreib ihre Namen oder Nummern in dieser Reihenfolge.
question-ranking-next = Bisher: { $placed }. Was kommt als Nächstes?
question-person = Schreib den Namen oder die E-Mail-Adresse der Person, oder erwähne sie.
question-person-by-name = Schreib den vollständigen Namen der Person.
question-previous = Das hast du beim letzten Mal geantwortet.
interview-previous-answer =
    { $question }
    → { $value }
interview-as-last-time = wie beim letzten Mal
question-previous-still-right = Stimmt das alles noch?
question-page = Seite { $number } von { $pages }. Du kannst die Antwort auch einfach schreiben.
question-picked = Bisher gewählt: { $options }
question-suggestion = Du hast „{ $quote }“ geschrieben. Soll ich { $value } eintragen?
question-did-you-mean = { $field }: Meintest du { $value }?
question-partial = { $field }: Von „{ $quote }“ kann ich nur { $value } übernehmen. Ist das in Ordnung?
question-reading = Ich bin nicht sicher, ob ich alles verstanden habe. Stimmt das so?
question-reading-change = { $field }: { $old } → { $new }
question-use-file = { $name } für { $field } verwenden?
question-add-file = { $name } zu { $field } hinzufügen?
question-which = { $field }: Meinst du { $values }?
question-wrong-weekday = { $field }: Du hast „{ $quote }“ geschrieben, aber dieses Datum ist { $date }. Welchen Tag meinst du?
question-replace = { $field } ändern: { $old } → { $new }?
question-doubt-name = In deinem Namen steht { $name }, in { $value } aber { $typed }.
question-doubt-typo = { $value } enthält vielleicht einen Tippfehler.
question-doubt-weekday = Der Wochentag passt nicht zum Datum.
question-doubt-fix = Meintest du { $fix }?
question-doubt-keep = { $value } für { $field } behalten?
question-add-another =
    { $count ->
        [0] { $group }: Einen Eintrag hinzufügen?
       *[other] { $group }: Du hast { $count } angegeben. Noch einen Eintrag hinzufügen?
    }
question-place = Du hast „{ $message }“ geschickt, bevor meine Frage ankam. Wohin gehört das?
question-place-reply = Du hast „{ $message }“ als Antwort auf eine frühere Nachricht geschickt. Wohin gehört das?
question-more-waiting = { $question } (danach noch { $waiting })
question-cancel = { $title } abbrechen? Du kannst dann nicht mehr daran weiterarbeiten.
question-what-to-change = Was möchtest du ändern?
question-summary = Hier ist alles im Überblick. Stimmt es so?

button-yes = Ja
button-no = Nein
button-neither = Weder noch
button-keep-mine = Meine Angabe behalten
button-use-as-typed = So übernehmen
button-discard = Verwerfen
button-skip = Überspringen
button-later = Später
button-back = Zurück
button-done = Fertig
button-more-options = Weitere Optionen
button-private = Vertraulich antworten
button-agree = Ich stimme zu
button-submit = Absenden
button-change = Ändern
button-nothing-changed = Alles unverändert
menu-pick-person = Wähle eine Person
button-use = { $value } verwenden
button-add-to = Zu { $field } hinzufügen
button-use-for = Für { $field } verwenden
button-add-entry = { $group } hinzufügen
button-remove-entry = { $entry } entfernen
menu-pick-one = Wähle eine Option
menu-pick-any = Wähle alles, was zutrifft
numbered-entry = { $name } { $number }

refusal-empty-file = Diese Datei ist leer.
refusal-empty = Das scheint leer zu sein.
refusal-not-whole = Ich brauche eine ganze Zahl.
refusal-missing-date = Ich brauche zur Uhrzeit auch das Datum.
refusal-missing-time = Ich brauche zum Datum auch die Uhrzeit.
refusal-incomplete-ranking = Ich brauche jede Option einmal, in deiner Reihenfolge.
refusal-no-such-date = Dieses Datum gibt es im Kalender nicht.
refusal-currency = Ich brauche den Betrag in { $currency }.
refusal-unit = Diese Einheit passt nicht zu dieser Frage.
refusal-before = Es darf nicht vor { $bound } liegen.
refusal-after = Es darf nicht nach { $bound } liegen.
refusal-below = Das Minimum ist { $bound }.
refusal-above = Das Maximum ist { $bound }.
refusal-too-short = Ich brauche mindestens { $count } Zeichen.
refusal-too-long = Das ist zu lang: höchstens { $count } Zeichen.
refusal-pattern = Das hat nicht das Format, das im Formular verlangt wird.
refusal-exclusive = { $option } lässt sich nicht zusammen mit einer anderen Option wählen.
refusal-file-type = Diesen Dateityp kann ich nicht annehmen.
refusal-file-size = Diese Datei ist größer als { $size }.
refusal-too-many-files =
    { $count ->
        [one] Hier kann ich nur eine Datei annehmen.
       *[other] Hier kann ich höchstens { $count } Dateien annehmen.
    }
refusal-not-understood =
    { $kind ->
        [integer] Ich habe darin keine ganze Zahl gefunden.
        [number] Ich habe darin keine Zahl gefunden.
        [money] Ich habe darin keinen Betrag gefunden.
        [boolean] Ich brauche ein Ja oder ein Nein.
        [choice] Das ist keine der Optionen.
        [multi_choice] Das ist keine der Optionen.
        [date] Das konnte ich nicht als Datum lesen.
        [time] Das konnte ich nicht als Uhrzeit lesen.
        [datetime] Das konnte ich nicht als Datum mit Uhrzeit lesen.
        [ranking] Ich brauche jede Option einmal, in deiner Reihenfolge.
        [person] Ich habe keine passende Person gefunden, die hier gewählt werden kann.
        [email] Das sieht nicht nach einer E-Mail-Adresse aus.
        [phone] Das sieht nicht nach einer Telefonnummer aus.
        [url] Das sieht nicht nach einer Webadresse aus.
        [country] Dieses Land kenne ich nicht.
        [iban] Das ist keine gültige IBAN.
        [consent] Hier zählt nur „Ich stimme zu“.
        [file] Hier brauche ich eine Datei.
       *[text] Das habe ich nicht verstanden.
    }
size-megabytes = { $count } MB
size-kilobytes = { $count } KB
size-bytes = { $count } Byte
refusal-about = { $field }: { $reason }
refusal-with-example = { $reason } Zum Beispiel: { $example }
refusal-stuck-required = Kommst du nicht weiter? Wähle „Später“, dann kommen wir nach den anderen Fragen darauf zurück. Oder schreib „Mensch“, um mit einer Person zu sprechen.
refusal-stuck-optional = Kommst du nicht weiter? Du kannst diese Frage überspringen oder „Mensch“ schreiben, um mit einer Person zu sprechen.
refusal-required = Das ist eine Pflichtfrage, daher kann ich sie nicht überspringen.
refusal-consent-needed = Das ist deine Entscheidung, aber ohne das lässt sich das Formular nicht absenden. Schreib „abbrechen“, um hier aufzuhören.
refusal-nothing-else = Das ist im Moment die einzige Frage, die ich stellen kann. Du kannst jederzeit darauf zurückkommen oder „Mensch“ schreiben, um mit einer Person zu sprechen.
refusal-nothing-to-skip = Hier gibt es nichts zu überspringen.
refusal-nothing-before = Vor dieser Frage kommt nichts.
refusal-nothing-to-change = Du hast noch nichts beantwortet.
refusal-not-applicable = { $field } entfällt wegen deiner anderen Antworten.
refusal-too-many-entries = Das Formular erlaubt davon höchstens { $count }.
refusal-not-finished =
    Noch nicht ganz: Es { $count ->
        [one] fehlt noch { $count } Frage
       *[other] fehlen noch { $count } Fragen
    }.
refusal-unsure = Ich bin nicht sicher, welcher Teil davon die Antwort ist. Schick nur die Antwort, oder wähle „So übernehmen“.
refusal-not-an-option-but-other = Das ist keine der Optionen. Wähle eine, oder übernimm deinen Text so für „Sonstiges“.
refusal-fixed = Das wurde für dich festgelegt, daher kann ich es nicht ändern. Schreib „Mensch“, falls es nicht stimmt.
refusal-mandatory = Dieses Formular ist für dich verpflichtend, daher kann ich es nicht abbrechen. Du kannst eine Pause machen und später weitermachen oder „Mensch“ schreiben, um mit einer Person zu sprechen.
refusal-consent-needed-mandatory = Das ist deine Entscheidung, aber ohne das lässt sich das Formular nicht absenden. Schreib „Mensch“, um mit einer Person zu sprechen.
refusal-too-many-people = Das passt auf viele Personen. Bitte schreib mehr vom Namen.
refusal-forwarded = Diese Nachricht wurde weitergeleitet, daher habe ich sie nicht als deine Antwort übernommen.
refusal-not-followed = Das habe ich nicht verstanden, daher hat sich nichts geändert. Schreib „Hilfe“, um zu sehen, was ich kann.
refusal-nothing-changed = Ich habe nichts geändert.
refusal-pick-something = Wähle zuerst mindestens eine Option.
refusal-stale = Diese Schaltfläche gehört zu einer früheren Nachricht, daher hat sich nichts geändert. Hier stehen wir gerade.
refusal-came-early = Du hast „{ $message }“ geschickt, bevor meine Frage ankam, daher habe ich es nicht verwendet.
refusal-earlier-reply = Du hast „{ $message }“ als Antwort auf eine frühere Nachricht geschickt, daher habe ich es nicht verwendet.
refusal-edit-not-read = Ich konnte deine Bearbeitung nicht verwenden, daher bleibt { $field } unverändert.
refusal-file-unwanted = { $name } brauche ich gerade nicht, daher gehört die Datei nicht zu deinen Antworten.
refusal-file-too-large = { $name } ist zu groß und gehört daher nicht zu deinen Antworten.
refusal-file-lost = Ich konnte { $name } nicht herunterladen. Bitte schick die Datei noch einmal.
