# locales/en/interview.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

interview-reviewers = nossa equipe de revisão
interview-greeting = Olá, { $name }!
interview-greeting-nameless = Olá!
interview-invited = { $admin } pediu que você preencha { $title }: { $length }.
interview-self-started = Este é o formulário { $title }: { $length }.
interview-length =
    { $count ->
        [one] { $count } pergunta
       *[other] { $count } perguntas
    }
interview-length-roughly =
    { $count ->
        [one] cerca de { $count } pergunta
       *[other] cerca de { $count } perguntas
    }
interview-readers-with-model = Suas respostas serão lidas por { $team }, e um modelo de IA me ajuda a entender suas mensagens. Você pode responder a várias perguntas de uma vez, pedir para alterar qualquer coisa, ou parar e voltar depois.
interview-readers-without-model = Suas respostas serão lidas por { $team }, e nenhum modelo de IA é usado. Você pode responder a várias perguntas de uma vez, pedir para alterar qualquer coisa, ou parar e voltar depois.
interview-has-private = Algumas perguntas são privadas: espere eu perguntar antes de informar esses dados.
interview-languages = Idiomas: { $languages }. Digite “idioma” para trocar.
interview-language-set = ✓ Idioma: { $language }
interview-anonymous = Este formulário é anônimo: quem o lê vê uma referência no lugar do seu nome. Ainda assim, quem opera este bot poderia descobrir quem você é pelo banco de dados, e o que você escreve pode revelar sua identidade.
interview-mandatory = Este formulário é obrigatório para você, por isso não pode ser cancelado nem retirado.
interview-kept-for = Depois do envio, suas respostas ficam guardadas por { $period }, mesmo que você peça a exclusão dos seus dados.
interview-period =
    { $unit ->
        [years]
            { $count ->
                [one] { $count } ano
               *[other] { $count } anos
            }
        [months]
            { $count ->
                [one] { $count } mês
               *[other] { $count } meses
            }
        [weeks]
            { $count ->
                [one] { $count } semana
               *[other] { $count } semanas
            }
        [hours]
            { $count ->
                [one] { $count } hora
               *[other] { $count } horas
            }
       *[days]
            { $count ->
                [one] { $count } dia
               *[other] { $count } dias
            }
    }
interview-given-fixed = Já definido para você:
interview-given = Já preenchido. Digite “alterar” se algo estiver errado:
interview-part-done = Agradeço. Sua parte está concluída.
interview-sent-unreviewed = Enviado. Sua referência é { $reference }.
interview-recap = Vamos continuar { $title }. Respondidas: { $done } de { $total }.
interview-progress = { $title }. Respondidas: { $done } de { $total }.
interview-sent-back =
    { $team } pediu alterações em { $title }:
    “{ $note }”
interview-sent = Enviado para { $team }. Sua referência é { $reference }.
interview-changes-sent = Alterações enviadas para { $team }. Sua referência é { $reference }.
interview-cancelled = O formulário { $title } foi cancelado.
interview-withdrawn = O formulário { $title } foi retirado.
interview-closed =
    { $status ->
        [approved] O formulário { $title } ({ $reference }) foi aprovado.
        [rejected] O formulário { $title } ({ $reference }) foi recusado.
        [cancelled] O formulário { $title } ({ $reference }) foi cancelado.
        [final] O formulário { $title } ({ $reference }) foi enviado.
       *[submitted] O formulário { $title } ({ $reference }) foi enviado, e eu aviso quando houver uma decisão. Até lá, você pode retirá-lo.
    }
interview-closed-unchanged =
    { $status ->
        [approved] O formulário { $title } ({ $reference }) foi aprovado.
        [rejected] O formulário { $title } ({ $reference }) foi recusado.
        [cancelled] O formulário { $title } ({ $reference }) foi cancelado, então nada mudou.
       *[submitted] O formulário { $title } ({ $reference }) já foi enviado, então nada mudou.
    }
interview-closed-edit =
    { $status ->
        [approved] Vi sua edição, mas o formulário { $title } ({ $reference }) foi aprovado.
        [rejected] Vi sua edição, mas o formulário { $title } ({ $reference }) foi recusado.
        [cancelled] Vi sua edição, mas o formulário { $title } ({ $reference }) foi cancelado, então nada mudou.
       *[submitted] Vi sua edição, mas o formulário { $title } ({ $reference }) já foi enviado, então nada mudou.
    }
interview-see-forms = Digite “formulários” para ver seus formulários.

interview-tick = ✓ { $field }: { $new }
interview-tick-changed = ✓ { $field }: { $old } → { $new }
interview-skipped = sem resposta
interview-interpreted = { $line } (interpretado a partir de “{ $quote }”)
interview-answer = { $field }: { $value }
interview-removed = ✓ Removi { $entry }
interview-no-explanation = O formulário não diz mais nada sobre { $field }, mas você pode perguntar para { $team }. Digite “humano” para falar com uma pessoa.
interview-cannot-answer = Só conheço este formulário, mas você pode perguntar para { $team }. Digite “humano” para falar com uma pessoa.
interview-help =
    Responda com suas palavras, ou digite:
    voltar – a pergunta anterior
    pular – deixar uma pergunta opcional sem resposta
    alterar – escolher uma resposta para alterar, ou diga “alterar e-mail para …”
    status – suas respostas até agora
    enviar – conferir e enviar o formulário
    cancelar – desistir do formulário
    formulários – seus outros formulários
    humano – falar com uma pessoa
    Para dar uma dessas palavras como resposta, coloque-a entre aspas.
interview-person-asked = Avisei { $team } de que você quer a ajuda de uma pessoa. Suas respostas estão salvas, então você pode esperar ou continuar.
interview-ready = Quando quiser:
interview-submit-or-change = Escolha Enviar para mandar as respostas acima, ou Alterar para corrigir alguma.
interview-postponed = Depois voltamos a { $field }.
interview-message-postponed = Depois voltamos a essa mensagem.
interview-unchanged = Já tenho essa resposta para { $field }.
interview-type-it-here = Digite aqui, e vou tratar a resposta como privada.
interview-file-kept = Vou guardar { $name }, caso o formulário peça.

question-numbered = { $question } ({ $number } de { $total })
question-current = Sua resposta: { $value }
question-private = Esta resposta é privada: nenhum modelo de IA a vê, e ela fica oculta nos canais da equipe.
question-attach =
    { $count ->
        [one] Um arquivo: até { $size }.
       *[other] Um ou mais arquivos: até { $size } cada.
    }
question-attach-types =
    { $count ->
        [one] Um arquivo: { $types }, até { $size }.
       *[other] Um ou mais arquivos: { $types }, até { $size } cada.
    }
question-language = Qual idioma você prefere?
question-rating-end = { $value } = { $label }
interview-rating-out-of = { $value } de { $max }
question-ranking = Escolha uma a uma, da primeira à última, ou digite os nomes ou números nessa ordem.
question-ranking-next = Até agora: { $placed }. Qual vem em seguida?
question-person = Digite o nome ou o e-mail da pessoa, ou mencione-a.
question-person-by-name = Digite o nome completo da pessoa.
question-previous = Foi isto que você respondeu da última vez.
interview-previous-answer =
    { $question }
    → { $value }
interview-as-last-time = como da última vez
question-previous-still-right = Continua tudo certo?
question-page = Página { $number } de { $pages }. Você também pode digitar a resposta.
question-picked = Suas escolhas até agora: { $options }
question-suggestion = Você disse “{ $quote }”. Posso colocar { $value }?
question-did-you-mean = { $field }: você quis dizer { $value }?
question-partial = { $field }: de “{ $quote }” só posso guardar { $value }. Tudo bem?
question-reading = Não sei se entendi tudo. Está certo?
question-reading-change = { $field }: { $old } → { $new }
question-use-file = Usar { $name } para { $field }?
question-add-file = Adicionar { $name } a { $field }?
question-which = { $field }: você quer dizer { $values }?
question-wrong-weekday = { $field }: você escreveu “{ $quote }”, mas essa data é { $date }. Qual dia você quer dizer?
question-replace = Alterar { $field }: { $old } → { $new }?
question-doubt-name = Seu nome tem { $name }, mas em { $value } está { $typed }.
question-doubt-typo = Talvez { $value } tenha um erro de digitação.
question-doubt-weekday = O dia da semana não corresponde à data.
question-doubt-fix = Você quis dizer { $fix }?
question-doubt-keep = Manter { $value } para { $field }?
question-add-another =
    { $count ->
        [0] { $group }: adicionar um item?
       *[other] { $group }: você informou { $count }. Adicionar outro item?
    }
question-place = Você enviou “{ $message }” antes de a minha pergunta chegar. Onde devo colocar isso?
question-place-reply = Você enviou “{ $message }” em resposta a uma mensagem anterior. Onde devo colocar isso?
question-more-waiting = { $question } (depois, mais { $waiting })
question-cancel = Cancelar { $title }? Você não poderá continuar este formulário.
question-what-to-change = O que você quer alterar?
question-summary = Aqui está tudo. Está certo?

button-yes = Sim
button-no = Não
button-neither = Nenhuma dessas
button-keep-mine = Manter minha resposta
button-use-as-typed = Usar como digitei
button-discard = Descartar
button-skip = Pular
button-later = Depois
button-back = Voltar
button-done = Pronto
button-more-options = Mais opções
button-private = Responder em privado
button-agree = Concordo
button-submit = Enviar
button-change = Alterar
button-nothing-changed = Nada mudou
menu-pick-person = Escolha uma pessoa
button-use = Usar { $value }
button-add-to = Adicionar a { $field }
button-use-for = Usar para { $field }
button-add-entry = Adicionar { $group }
button-remove-entry = Remover { $entry }
menu-pick-one = Escolha uma opção
menu-pick-any = Escolha todas as que se aplicam
numbered-entry = { $name } { $number }

refusal-empty-file = Esse arquivo está vazio.
refusal-empty = Parece que está vazio.
refusal-not-whole = Preciso de um número inteiro.
refusal-missing-date = Preciso da data, além do horário.
refusal-missing-time = Preciso do horário, além da data.
refusal-incomplete-ranking = Preciso de todas as opções, uma vez cada, na sua ordem.
refusal-no-such-date = Essa data não existe no calendário.
refusal-currency = Preciso do valor em { $currency }.
refusal-unit = Essa unidade não serve para esta pergunta.
refusal-before = Não pode ser antes de { $bound }.
refusal-after = Não pode ser depois de { $bound }.
refusal-below = O mínimo é { $bound }.
refusal-above = O máximo é { $bound }.
refusal-too-short =
    Preciso de pelo menos { $count ->
        [one] { $count } caractere
       *[other] { $count } caracteres
    }.
refusal-too-long =
    Está longo demais: no máximo { $count ->
        [one] { $count } caractere
       *[other] { $count } caracteres
    }.
refusal-pattern = Isso não está no formato que o formulário pede.
refusal-exclusive = Não é possível escolher { $option } junto com outra opção.
refusal-file-type = Não posso aceitar esse tipo de arquivo.
refusal-file-size = Esse arquivo tem mais de { $size }.
refusal-too-many-files =
    { $count ->
        [one] Aqui só posso aceitar um arquivo.
       *[other] Aqui posso aceitar no máximo { $count } arquivos.
    }
refusal-not-understood =
    { $kind ->
        [integer] Não encontrei um número inteiro.
        [number] Não encontrei um número.
        [money] Não encontrei um valor.
        [boolean] Preciso de um sim ou de um não.
        [choice] Essa não é uma das opções.
        [multi_choice] Essa não é uma das opções.
        [date] Não consegui ler isso como uma data.
        [time] Não consegui ler isso como um horário.
        [datetime] Não consegui ler isso como uma data e um horário.
        [ranking] Preciso de todas as opções, uma vez cada, na sua ordem.
        [person] Não encontrei nenhuma pessoa assim que possa ser escolhida aqui.
        [email] Isso não parece um endereço de e-mail.
        [phone] Isso não parece um número de telefone.
        [url] Isso não parece um endereço da web.
        [country] Não conheço esse país.
        [iban] Esse IBAN não é válido.
        [consent] Aqui só vale “Concordo”.
        [file] Aqui preciso de um arquivo.
       *[text] Não entendi.
    }
size-megabytes = { $count } MB
size-kilobytes = { $count } KB
size-bytes =
    { $count ->
        [one] { $count } byte
       *[other] { $count } bytes
    }
refusal-about = { $field }: { $reason }
refusal-with-example = { $reason } Por exemplo: { $example }
refusal-stuck-required = Está com dúvida? Escolha Depois, e voltamos a esta pergunta após as outras. Ou digite “humano” para falar com uma pessoa.
refusal-stuck-optional = Está com dúvida? Você pode pular esta pergunta, ou digitar “humano” para falar com uma pessoa.
refusal-required = Esta pergunta é obrigatória, então não posso pulá-la.
refusal-consent-needed = A escolha é sua, mas sem isso o formulário não pode ser enviado. Digite “cancelar” para parar por aqui.
refusal-nothing-else = Por enquanto, esta é a única pergunta que posso fazer. Você pode voltar a ela quando quiser, ou digitar “humano” para falar com uma pessoa.
refusal-nothing-to-skip = Não há nada para pular aqui.
refusal-nothing-before = Não há nada antes desta pergunta.
refusal-nothing-to-change = Você ainda não respondeu nada.
refusal-not-applicable = Pelas suas outras respostas, { $field } não se aplica.
refusal-too-many-entries = O formulário aceita no máximo { $count }.
refusal-not-finished =
    Ainda não: { $count ->
        [one] falta { $count } pergunta
       *[other] faltam { $count } perguntas
    }.
refusal-unsure = Não sei qual parte é a resposta. Envie só a resposta, ou escolha “Usar como digitei”.
refusal-not-an-option-but-other = Essa não é uma das opções. Escolha uma, ou use o que você digitou para “Outro”.
refusal-fixed = Isso foi definido para você, então não posso alterar. Digite “humano” se estiver errado.
refusal-mandatory = Este formulário é obrigatório para você, então não posso cancelá-lo. Você pode fazer uma pausa e voltar depois, ou digitar “humano” para falar com uma pessoa.
refusal-consent-needed-mandatory = A escolha é sua, mas sem isso o formulário não pode ser enviado. Digite “humano” para falar com uma pessoa.
refusal-too-many-people = Muitas pessoas correspondem a isso. Digite o nome mais completo.
refusal-forwarded = Essa mensagem foi encaminhada, então não a considerei como sua resposta.
refusal-not-followed = Não entendi, então nada mudou. Digite “ajuda” para ver o que posso fazer.
refusal-nothing-changed = Não alterei nada.
refusal-pick-something = Primeiro escolha pelo menos uma opção.
refusal-stale = Esse botão é de uma mensagem anterior, então nada mudou. Estamos neste ponto.
refusal-came-early = Você enviou “{ $message }” antes de a minha pergunta chegar, então não usei isso.
refusal-earlier-reply = Você enviou “{ $message }” em resposta a uma mensagem anterior, então não usei isso.
refusal-edit-not-read = Não consegui usar sua edição, então { $field } fica como estava.
refusal-file-unwanted = Não preciso de { $name } agora, então o arquivo não faz parte das suas respostas.
refusal-file-too-large = { $name } é grande demais, então não faz parte das suas respostas.
refusal-file-lost = Não consegui baixar { $name }. Por favor, envie de novo.
