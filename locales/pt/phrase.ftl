# locales/en/phrase.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

phrase-day =
    { $weekday ->
        [1] seg.
        [2] ter.
        [3] qua.
        [4] qui.
        [5] sex.
        [6] sáb.
       *[7] dom.
    }, { $day } de { $month ->
        [1] jan.
        [2] fev.
        [3] mar.
        [4] abr.
        [5] mai.
        [6] jun.
        [7] jul.
        [8] ago.
        [9] set.
        [10] out.
        [11] nov.
       *[12] dez.
    } de { $year }
phrase-moment = { $day }, { $time } { $zone }
phrase-due = O prazo vai até { $day }.
phrase-due-note = prazo: { $day }
phrase-either = { $first } ou { $second }
phrase-status =
    { $status ->
        [invited] convite enviado
        [draft] rascunho
        [submitted] enviado
        [returned] devolvido
        [approved] aprovado
        [rejected] recusado
       *[cancelled] cancelado
    }
