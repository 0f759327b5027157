# locales/en/slack.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

slack-pick = Escolher
slack-confirm-picks = Usar estas
slack-send = Enviar
slack-close = Cancelar
slack-publish-title = Publicar um formulário
slack-publish-label = O arquivo YAML do formulário
slack-nothing-picked = Escolha pelo menos uma opção da lista e clique em { slack-confirm-picks }.
slack-modal-failed = O Slack não abriu a janela. Tente de novo.
slack-files-in-dm =
    { $count ->
        [one] O arquivo está
       *[other] Os arquivos estão
    } nas suas mensagens diretas comigo.

slack-help = Para seus formulários, digite /myforms, ou me envie a palavra “formulários” por mensagem direta. A administração pode digitar:
slack-help-line = { $usage }: { $purpose }
slack-takes-form = FORMULÁRIO
slack-takes-person = @pessoa
slack-takes-people = @pessoa @grupo

slack-unknown-verb = Não existe /form { $verb }.
slack-no-form = Qual formulário? /form list mostra os nomes.
slack-missing = Falta alguma coisa. { $help }.
slack-not-one-person = Indique uma só pessoa, com uma @menção ou o ID de membro dela.
slack-not-a-mention = { $name } não é uma pessoa nem um grupo de usuários. Digite @ e escolha na lista do Slack.
slack-extra-word = Eu não esperava “{ $word }”. Coloque entre aspas os nomes com espaços.
slack-extra-mention = Esse comando não aceita @menção.

slack-no-roles = o Slack não tem cargos para conceder, então { $role } não significa nada lá
slack-timed-out = o Slack não respondeu (tempo esgotado)
slack-connection-failed = o Slack não respondeu (a conexão falhou)
slack-unreadable-response = o Slack não respondeu (resposta ilegível)
slack-failing = o Slack não respondeu ({ $code })
slack-not-in-channel = o bot não está nesse canal; adicione-o com /invite ({ $code })
slack-channel-gone = esse canal não existe mais, ou é privado e o bot não está nele ({ $code })
slack-channel-archived = esse canal está arquivado ({ $code })
slack-message-gone = essa mensagem não existe mais ({ $code })
slack-no-such-group = esse grupo de usuários não existe ({ $code })
slack-needs-paid-plan = grupos de usuários exigem um plano pago do Slack ({ $code })
slack-missing-scope = falta um escopo ao app; `intake doctor` diz qual ({ $code })
slack-missing-email-scope = buscar pessoas por e-mail exige o escopo users:read.email; adicione-o ao app e reinstale
slack-bad-token = o Slack não aceita mais SLACK_BOT_TOKEN ({ $code })
slack-foreign-address = esse endereço não é do Slack ({ $code })
slack-sign-in-page = o Slack enviou a página de login no lugar do arquivo; o app precisa do escopo files:read ({ $code })
slack-refused = o Slack recusou ({ $code })
