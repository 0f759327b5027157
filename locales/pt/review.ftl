# locales/en/review.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

review-preview = Prévia da publicação de revisão
review-heading =
    { $revision ->
        [1] { $title } (versão { $version }) de { $person }
       *[other] { $title } (versão { $version }) de { $person }, edição { $revision }
    }
review-language =
    Respondido { $language ->
        [en] em inglês
        [es] em espanhol
        [fr] em francês
        [de] em alemão
        [pt] em português
       *[other] no idioma “{ $language }”
    }.
review-footer = Referência { $reference } · hash de auditoria { $hash }
review-answer = { $name }: { $value }
review-answer-interpreted = { $name } (⚠ interpretado): { $value }
review-answer-doubted = { $name } (⚠ mantido apesar de uma dúvida): { $value }
review-answer-interpreted-and-doubted = { $name } (⚠ interpretado, mantido apesar de uma dúvida): { $value }
review-masked-files =
    { $mask } ({ $files ->
        [one] um arquivo
       *[other] { $files } arquivos
    }; abra em Evidências)
review-no-answer = (sem resposta)
review-unchanged = A pessoa manteve todas as respostas como estavam.
review-unchanged-in-sight = Nenhuma das respostas mostradas aqui mudou.
review-follow-ups-left-out = As perguntas que dependem de uma resposta privada não aparecem aqui. Evidências as mostra à administração e às pessoas designadas para revisar.
review-reposted = Republicado para { $reviewer }.

review-failed-value = ⚠ Não foi possível calcular { $name }. { $why }
review-failed-condition = ⚠ Não foi possível determinar se { $name } se aplica. { $why }
review-failed-rule = ⚠ Não foi possível verificar uma regra de { $name }. { $why }
review-why-currencies = Os valores estão em moedas diferentes.
review-why-out-of-range = Um resultado está fora do intervalo, ou vem de uma divisão por zero.
review-why-wrong-type = Os valores são de tipos incompatíveis.
review-why-too-much = O cálculo é grande demais.

review-step-by = { $step } por { $person }
review-step-approved = Aprovado
review-step-rejected = Recusado
review-step-returned = Alterações pedidas
review-step-reopened = Reaberto
review-step-cancelled = Cancelado
review-step-submitted = Enviado
review-step-withdrawn = Retirado
review-step-waiting = Aguardando revisão
review-later-revision = Alterado na edição { $revision }, abaixo: { $stamp }

review-rejected-because = { $reviewer } recusou { $reference }: { $reason }
review-returned-fields = { $reviewer } pediu para alterar { $fields } em { $reference }: { $note }
review-returned = { $reviewer } pediu alterações em { $reference }: { $note }
review-awaiting-changes = Será possível decidir quando a pessoa enviar as alterações. Para encerrar sem elas, a administração pode usar /form cancel.
review-erased = O formulário { $title } { $reference } foi excluído a pedido, e sua publicação foi removida.
review-expired = O formulário { $title } { $reference } foi excluído porque o prazo de retenção terminou, e sua publicação foi removida.
review-role-not-given = ⚠ Não consegui dar o cargo { $role } para { $person }: { $why }
review-role-not-taken = ⚠ Não consegui retirar o cargo { $role } de { $person }: { $why }
review-role-if-back = Se a pessoa voltar, reabra isto e aprove de novo.
review-role-by-hand = Por favor, faça isso manualmente.

review-help-preview = Prévia do que seria dito no canal de revisão
review-help = { $person } está com dificuldade em { $title } ({ $reference }) e quer falar com alguém. Por favor, entre em contato.
review-help-question = A pessoa está na pergunta “{ $name }”.
review-help-private-question = A pessoa está em uma pergunta privada.
review-help-summary = A pessoa está no resumo das respostas.
review-help-words = A pessoa escreveu: “{ $words }”

review-outcome-approved = Seu formulário { $title } ({ $reference }) foi aprovado.
review-outcome-rejected = Seu formulário { $title } ({ $reference }) foi recusado. O motivo: { $reason }
review-outcome-returned = Seu formulário { $title } ({ $reference }) precisa de algumas alterações: { $note }
review-outcome-reopened = Seu formulário { $title } ({ $reference }) foi reaberto: a decisão foi desfeita, e ele está de novo aguardando revisão.
review-reason = O motivo: { $reason }
review-changes-asked = As alterações pedidas: { $note }

review-done =
    Você { $status ->
        [approved] aprovou
        [rejected] recusou
        [returned] devolveu
       *[submitted] reabriu
    } { $reference }.
review-telling = Estou avisando { $person }.
review-cannot-tell = Não posso avisar { $person }, que não é mais membro.
review-not-a-reviewer = Só a equipe de revisão deste formulário pode fazer isso.
review-not-decided = Este formulário é apenas lido; ele não é aprovado nem recusado.
review-unknown-post = Não tenho registro deste envio, então nada foi alterado. Isso acontece quando o banco de dados é restaurado de um backup anterior à publicação. Peça à pessoa que envie o formulário de novo. A administração pode remover a publicação: procure meu aviso sobre a restauração neste canal.
review-nothing-to-return = Este formulário não tem campos para devolver.
review-pick-fields = Quais respostas a pessoa deve alterar? Escolha até { $max } e depois escreva uma nota.
review-picked = Suas escolhas até agora (no máximo { $max }): { $fields }.
review-nothing-waits = Nada está aguardando sua revisão.
review-which-to-repost = Qual devo republicar?
review-never-posted = Esse formulário nunca teve uma publicação no canal de revisão.
review-reposting = Estou republicando { $reference } em { $channel }.

evidence-heading = As palavras por trás de cada resposta em { $title } ({ $reference }) de { $person }:
evidence-masked-files =
    { $mask } ({ $files ->
        [one] um arquivo
       *[other] { $files } arquivos
    })
evidence-computed = { $answer } (calculado)
evidence-uploaded = ↳ arquivo enviado
evidence-same-words = ↳ digitado com estas palavras
evidence-typed = ↳ digitou “{ $words }”
evidence-tapped = ↳ clicou em “{ $words }”
evidence-quoted = ↳ citado pelo modelo a partir de “{ $words }”
evidence-interpreted = ↳ interpretado pelo modelo a partir de “{ $words }”
evidence-whole-message = ↳ a mensagem inteira: “{ $words }”
evidence-same-message = ↳ a mensagem inteira está em { $name }
evidence-file-not-attached = ↳ { $file } não está anexado aqui; quem opera o bot pode obtê-lo com: intake export { $form } --files DIR
evidence-file-missing = ↳ ⚠ Falta { $file }: o arquivo nunca foi salvo. Para obtê-lo, use { button-request-changes }.
evidence-revealed = Aqui aparecem respostas privadas. O log de auditoria registra que você as viu.
evidence-not-revealed = As respostas privadas só são mostradas à administração e às pessoas designadas para revisar o formulário.
