# locales/en/notice.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

notice-members-only = Só atendo membros da organização que me opera.
notice-admins-only = Só a administração pode fazer isso. Seus formulários estão em /myforms, ou me envie a palavra “formulários” por mensagem direta.
notice-not-yours = Esse botão é do formulário de outra pessoa. Os seus estão em /myforms, ou me envie a palavra “formulários” por mensagem direta.
notice-no-such-interview = Não tenho nenhum formulário com essa referência.
notice-no-such-form = Não há nenhum formulário chamado “{ $words }”. Os formulários são: { $known }.
notice-no-forms-yet = Não há nenhum formulário chamado “{ $words }”, nem outro por enquanto.
notice-erased = Esse formulário foi excluído.
notice-nothing-changed = Tudo bem, nada mudou.
notice-too-fast = É mais do que consigo receber de uma vez, então não li suas últimas mensagens. Espere um minuto e envie de novo. Tudo o que veio antes está salvo.
notice-too-long = Isso passa do meu limite de { $limit } caracteres, então não li. Você pode encurtar?
notice-incomplete-command = Não conheço esse comando, ou falta uma parte dele. Nada foi alterado.
notice-bug = O Intake encontrou um erro; os detalhes estão no log.
notice-wrong-queue = A tarefa está na fila errada.
notice-no-roles = Esta plataforma não tem cargos.
notice-no-webhook = INTAKE_WEBHOOK_URL não está mais definida.
notice-not-connected =
    O Intake não está conectado ao { $platform ->
        [slack] Slack
       *[discord] Discord
    }.
notice-request-failed = Não funcionou, e nada foi alterado: { $why }
notice-message-set-aside = Desculpe, não consegui processar sua última mensagem. Suas respostas anteriores estão salvas, e a administração pode ver a falha. Você pode tentar enviar de novo.
notice-interview-damaged = Desculpe, o que eu tinha salvo do seu formulário { $reference } não pode mais ser lido, então não usei sua última mensagem. Se você ainda não tinha enviado o formulário, será preciso recomeçar.

notice-own-submission = Você não pode revisar seu próprio formulário.
notice-superseded = Uma edição mais recente foi enviada; use os botões dela.
notice-nothing-said = Nada foi alterado: a pessoa precisa de algumas palavras sobre o motivo.
notice-not-possible = Isso não é possível neste formulário. Nada foi alterado.
notice-not-submitted = Este formulário ainda não foi enviado. Nada foi alterado.
notice-waiting-for-review = Este formulário está aguardando revisão. Nada foi alterado.
notice-withdrawn = Este formulário foi retirado. Nada foi alterado.
notice-cancelled = Este formulário foi cancelado. Nada foi alterado.
notice-already-decided-by =
    { $person } já { $status ->
        [approved] aprovou este
        [rejected] recusou este
       *[returned] pediu alterações neste
    } formulário. Nada foi alterado.
notice-already-decided =
    Alguém já { $status ->
        [approved] aprovou este
        [rejected] recusou este
       *[returned] pediu alterações neste
    } formulário. Nada foi alterado.

notice-sticker = Não consigo ler figurinhas, só o que você digita.
notice-voice = Não consigo ouvir mensagens de voz. Você pode digitar?
notice-paste-lost = Não consegui obter o texto longo que você colou, então nada dessa mensagem foi salvo. Você pode enviar de novo?
notice-too-many-files =
    É mais do que posso aceitar em uma mensagem, então não guardei { $names }. { $count ->
        [one] Envie esse arquivo separadamente.
       *[other] Envie esses arquivos em outra mensagem.
    }
notice-files-without-a-form = Não guardei { $names }, porque você não estava respondendo a nenhum formulário.
notice-offer-lost = Desculpe, não tenho mais { $name }. Por favor, envie de novo.
notice-edit-of-another-form = Não apliquei essa edição. A mensagem respondia a { $title }, e você está no meio de outro formulário. Para alterar a resposta, retome { $title } e edite a mensagem de novo.
notice-edit-of-a-finished-form = Não apliquei essa edição. A mensagem respondia a { $title }, que não aceita mais alterações.

notice-restored = Desculpe, meus registros foram restaurados para um ponto anterior, e a parte mais recente da nossa conversa se perdeu. Nada do que você enviou depois desse ponto está salvo. Se desde então você enviou um formulário ou excluiu seus dados, faça isso de novo, por favor.
notice-post-put-back = { $status } Meus registros foram restaurados de um backup, então qualquer decisão tomada aqui desde então se perdeu.
notice-post-waiting = Aguardando revisão.
notice-stray-posts = ⚠ Meus registros foram restaurados de um backup, e algumas das minhas mensagens aqui são mais recentes que ele. O que elas dizem não vale mais. A administração pode removê-las.
notice-lost-submissions =
    { $count ->
        [one] Este envio se perdeu e precisa ser refeito
       *[other] Estes envios se perderam e precisam ser refeitos
    }: { $references }.
notice-remove-stray-posts = Remover essas publicações
notice-removing-stray-posts = Estou removendo as publicações deste canal mais recentes que o backup.
