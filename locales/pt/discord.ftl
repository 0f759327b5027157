# locales/en/discord.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

discord-other-server = Trabalho para outro servidor, então não posso ajudar aqui.
discord-unknown-control = Desculpe, isso não funciona mais. Use /myforms para ver onde você está.
discord-unknown-command = Não conheço esse comando. Recarregue o Discord para obter os atuais e tente de novo.
discord-busy = Estou com mensagens acumuladas. Tente de novo em um minuto.
discord-not-stored = Desculpe, não consegui salvar, então nada foi feito. Tente de novo.

discord-links-broken = ⚠ O Discord bloqueou esta mensagem, então desativei os links dela.
discord-text-withheld = ⚠ A moderação do Discord bloqueou o texto desta mensagem. As respostas de um formulário continuam em Evidências e em /form export. A administração pode me isentar em Configurações do servidor, AutoMod.

discord-cannot-post = o bot precisa de Ver canal, Enviar mensagens (em um tópico, Enviar mensagens em tópicos) e Ver histórico de mensagens no canal { $channel }
discord-cannot-manage-role = o bot precisa de Gerenciar cargos, e o cargo dele deve estar acima desse
discord-needs-two-factor = este servidor exige autenticação de dois fatores, então a pessoa dona do aplicativo do bot precisa ativá-la na conta do Discord
discord-no-access = o bot não tem acesso lá; `intake doctor` diz por quê
discord-no-permission = falta uma permissão ao bot; `intake doctor` diz qual
discord-reply-needs-history = o bot precisa de Ver histórico de mensagens para responder a uma mensagem
discord-thread-archived = o tópico está arquivado e o bot não pode reabri-lo: destranque o tópico e conceda ao bot Enviar mensagens em tópicos
discord-thread-locked = o tópico está trancado
discord-blocked-by-automod = o AutoMod do servidor bloqueou a mensagem: isente o cargo do bot em Configurações do servidor, AutoMod
discord-harmful-link = o filtro de links nocivos do Discord bloqueou a mensagem
discord-token-refused = o Discord não aceita mais DISCORD_TOKEN
discord-channel-gone = o canal não existe mais
discord-server-gone = o servidor não existe mais
discord-message-gone = a mensagem não existe mais
discord-role-gone = o cargo não existe mais
discord-interaction-gone = a interação não existe mais
discord-refused = o Discord respondeu { $status }, código { $code }
discord-timed-out = o Discord não respondeu a tempo
discord-not-connected = não foi possível conectar ao Discord
discord-connection-broke = a conexão com o Discord caiu
discord-answer-unreadable = não foi possível ler a resposta do Discord
discord-request-not-built = não foi possível montar a solicitação
discord-message-too-long = conteúdo demais para uma mensagem
discord-not-an-id = “{ $id }” não é um ID do Discord
discord-file-elsewhere = o arquivo não está no Discord
discord-file-gone = o arquivo não está mais lá
discord-file-refused = o Discord respondeu { $status }

discord-server-unread = Não foi possível ler o servidor do Discord ({ $why }): tente de novo
discord-no-admin-role = { $server } não tem o cargo { $role }: confira DISCORD_ADMIN_ROLE
discord-channel-unchecked = Não foi possível verificar o canal { $channel } ({ $why }): tente de novo
discord-channel-unseen = O bot não consegue ver o canal { $channel }: confira o ID e conceda a ele Ver canal
discord-not-a-text-channel = O canal { $channel } não é um canal de texto de { $server }: indique um que seja
discord-lacks-permissions = O bot não tem { $permissions } em #{ $channel }: permita em Editar canal, Permissões
discord-cannot-post-in-locked-thread = O tópico #{ $channel } está trancado: destranque-o, ou conceda ao bot Gerenciar tópicos
discord-no-such-role = { $server } não tem o cargo { $role }: confira o ID
discord-role-is-managed = O bot não pode conceder { $role }: é o Discord que o atribui, então indique outro cargo
discord-role-needs-permission = O bot não pode conceder { $role }: dê Gerenciar cargos ao cargo dele em Configurações do servidor, Cargos
discord-role-too-high = O bot não pode conceder { $role }: arraste o cargo do bot para cima dele em Configurações do servidor, Cargos
discord-role-needs-two-factor = O bot não pode conceder { $role }: { $server } exige autenticação de dois fatores, então a pessoa dona do aplicativo do bot precisa ativá-la na conta do Discord

discord-view-channel = Ver canal
discord-send-messages = Enviar mensagens
discord-send-messages-in-threads = Enviar mensagens em tópicos
discord-read-message-history = Ver histórico de mensagens
