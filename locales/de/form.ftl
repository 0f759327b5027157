# locales/en/form.ftl explains each message. A label's gender is unknown, so each sentence suits any.

form-ask-request = { $label }.
form-ask-question = { $label }?
form-ask-several = { $label }: Was davon trifft zu?
form-ask-ranking = { $label }: Bitte bring diese in eine Reihenfolge, mit deiner ersten Wahl vorn.
form-ask-rating = { $label }: Wie bewertest du das?
form-ask-count = Wie viele { $subject }?
form-ask-their-singular = Bitte gib Folgendes an: { $subject } ({ $who }).
form-ask-their-plural = Bitte gib Folgendes an: { $subject } ({ $who }).
form-ask-file =
    { $owner ->
        [named] Bitte häng an: { $subject }.
       *[person] Bitte häng Folgendes an: { $subject }.
    }
form-ask-singular =
    { $owner ->
        [named] Bitte gib an: { $subject }.
       *[person] Bitte gib Folgendes an: { $subject }.
    }
form-ask-plural =
    { $owner ->
        [named] Bitte gib an: { $subject }.
       *[person] Bitte gib Folgendes an: { $subject }.
    }
form-ask-person =
    { $owner ->
        [named] Wer ist { $subject }?
       *[person] Bitte nenne diese Person: { $subject }.
    }
form-ask-after-label =
    { $wanted ->
        [date] { $label }: Welches Datum soll ich eintragen?
        [time] { $label }: Welche Uhrzeit soll ich eintragen?
        [datetime] { $label }: Welches Datum und welche Uhrzeit soll ich eintragen?
        [number] { $label }: Welche Zahl soll ich eintragen?
        [money] { $label }: Welchen Betrag soll ich eintragen?
        [choice] { $label }: Was davon trifft zu?
        [person] { $label }: Wen soll ich eintragen?
        [file] { $label }: Bitte häng eine Datei an.
       *[other] { $label }: Was soll ich eintragen?
    }

form-too-many-entries = Bei „{ $label }“ sind höchstens { $max } möglich.

form-other-option = Sonstiges
form-other-label = { $label } (Sonstiges)
form-other-ask = Du hast „{ $option }“ gewählt. Bitte gib an, was es ist.

form-words-question = was wer wen wem wann wo woher wohin wie warum wieso welche welcher welches welchen hast haben bist sind ist kannst können möchtest möchten brauchst brauchen gibt
form-words-request = bitte beschreibe beschreiben wähle wählen gib geben nenne nennen erkläre erklären lade laden
form-words-noun-case = capital
form-words-article = dein deine ihr ihre der die das ein eine
form-words-preposition = von vom für in zu zum zur pro an am im mit bis ab seit durch bei nach
form-words-plural-ending = ungen heiten keiten kinder gäste personen ausgaben
form-words-singular-ending = { "" }
form-words-singular = ungen:ung eiten:eit inder:ind äste:ast ersonen:erson usgaben:usgabe
form-words-about = über zum zur angaben
form-words-somebody-else = { "" }
form-words-count = anzahl der
form-words-conjunction = und oder &
form-words-complement = von für pro
form-words-clause = ich du wir ist sind hat nicht ob wenn
form-words-not-noun = { "" }
form-words-unsure-ending = { "" }
form-words-impersonal = { "" }
form-words-impersonal-alone = { "" }
form-words-initialism = iban bic url
