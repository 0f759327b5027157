# locales/en/steps.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

step-heading = { $step }: { $title }, de { $person }
step-heading-anonymous = { $step }: { $title }
step-dm-decide = Esta decisão é sua.
step-dm-fill = Cabe a você preencher uma parte deste formulário. Clique em { button-start } quando quiser.
step-post-decide = Isto está aguardando uma decisão.
step-post-fill = Uma parte deste formulário precisa ser preenchida. Quem clicar primeiro em { button-take } recebe as perguntas por mensagem direta.
step-rehearsal = Agora você faz o papel da pessoa desta etapa.
step-rehearsal-typed = Você pode digitar “{ button-approve }”, “{ button-reject }: seu motivo” ou “{ button-request-changes } campo: sua nota”.
step-fallback =
    ⚠ Isto veio para cá porque { $why ->
        [unanswered] não há nenhuma pessoa designada.
        [requester] a pessoa designada é a que enviou o formulário.
        [decides_another] a pessoa designada decide outra etapa deste formulário.
        [left] a pessoa responsável não é mais membro.
        [unreachable] não consigo enviar uma mensagem direta à pessoa responsável.
       *[given_back] a pessoa responsável devolveu a etapa.
    }
step-revealed = Respostas privadas, mostradas só para esta etapa. O log de auditoria registra que você as viu.
step-revealed-apart = Esta etapa pode ver algumas respostas privadas. { button-evidence } as mostra só para você.
step-files-elsewhere = Para obter os arquivos, use /myforms fora desta conversa e abra esta etapa lá.
step-was-approved = ✓ { $step }: aprovado
step-reason =
    { $status ->
        [approved] A nota sobre { $reference }
        [rejected] Por que { $reference } foi recusado
       *[returned] As alterações pedidas em { $reference }
    }: { $note }

step-status-taken = Assumido
step-status-done = Preenchido
step-name-erased = (nome apagado)
step-status-closed = Esta etapa não está mais aberta aqui

button-take = Assumir
button-give-back = Devolver a etapa
button-open-step = Abrir { $reference }

step-taken = { $reference } está com você. Estou enviando uma mensagem direta.
step-given-back = Devolvi { $reference } à equipe de revisão.
step-called-off = Você não precisa mais fazer sua parte de { $title }.
step-reminder = Um lembrete: { $heading } ({ $reference }) continua pendente.
step-waiting-heading = Etapas esperando por você ({ $total }):
step-waiting-line = • { $heading } ({ $reference })
step-waiting-more = Outras aparecerão quando estas forem concluídas.
step-stale = Esse botão está desatualizado, porque o formulário avançou ou as respostas mudaram. Nada foi alterado.
step-own-request = Você não pode assumir uma etapa do seu próprio formulário.
step-decides-another = Você não pode decidir duas etapas do mesmo formulário. Outra pessoa precisa decidir esta.
step-already-taken = Alguém já assumiu isto.
step-somebody-elses = Esta etapa é de outra pessoa.
step-not-the-last = Só a última decisão pode ser reaberta, e já houve outra depois.

step-overdue = ⚠ Em atraso: { $heading } ({ $reference }). Para ver com quem está, use /form show. Para transferir, use /form reassign.
step-overdue-unclaimed = ⚠ Em atraso: { $heading } ({ $reference }). Está aguardando a equipe de revisão. Para passar a uma pessoa, use /form reassign.

step-turn = aguardando { $step }
step-turn-of = aguardando { $step } ({ $who })
step-overdue-note = em atraso desde { $day }
step-complete = concluído
step-outcome-complete = Seu formulário { $title } ({ $reference }) está concluído: todas as etapas foram feitas.
step-needs-no-review = Ele não precisa de revisão, então já está concluído.
