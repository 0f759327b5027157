# locales/en/phrase.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

phrase-day =
    { $weekday ->
        [1] lun.
        [2] mar.
        [3] mer.
        [4] jeu.
        [5] ven.
        [6] sam.
       *[7] dim.
    } { $day } { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    } { $year }
phrase-moment = { $day }, { $time } { $zone }
phrase-due = À remplir d’ici le { $day }.
phrase-due-note = pour le { $day }
phrase-either = { $first } ou { $second }
phrase-status =
    { $status ->
        [invited] invitation envoyée
        [draft] brouillon
        [submitted] envoyé
        [returned] à corriger
        [approved] approuvé
        [rejected] refusé
       *[cancelled] annulé
    }
