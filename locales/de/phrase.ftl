# locales/en/phrase.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

phrase-day =
    { $weekday ->
        [1] Mo.
        [2] Di.
        [3] Mi.
        [4] Do.
        [5] Fr.
        [6] Sa.
       *[7] So.
    }, { $day }. { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sept.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    } { $year }
phrase-moment = { $day }, { $time } { $zone }
phrase-due = Die Frist endet am { $day }.
phrase-due-note = fällig am { $day }
phrase-either = { $first } oder { $second }
phrase-status =
    { $status ->
        [invited] eingeladen
        [draft] Entwurf
        [submitted] abgesendet
        [returned] zurückgegeben
        [approved] genehmigt
        [rejected] abgelehnt
       *[cancelled] abgebrochen
    }
