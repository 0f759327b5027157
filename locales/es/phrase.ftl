# locales/en/phrase.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

phrase-day =
    { $weekday ->
        [1] lun
        [2] mar
        [3] mié
        [4] jue
        [5] vie
        [6] sáb
       *[7] dom
    }, { $day } { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sept
        [10] oct
        [11] nov
       *[12] dic
    } { $year }
phrase-moment = { $day }, { $time } { $zone }
phrase-due = El plazo termina el { $day }.
phrase-due-note = vence el { $day }
phrase-either = { $first } o { $second }
phrase-status =
    { $status ->
        [invited] invitación enviada
        [draft] borrador
        [submitted] enviado
        [returned] devuelto
        [approved] aprobado
        [rejected] rechazado
       *[cancelled] cancelado
    }
