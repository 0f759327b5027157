# locales/en/rounds.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

invitation-for-the-listed = Se pediram que você preencha { $title }, clique em Começar, e faço as perguntas por mensagem direta.
invitation-still-listed = Você continua na lista de pessoas convidadas para { $title }, sem nenhuma das suas respostas.
invitation-still-owed = Suas respostas a { $title } foram excluídas. O formulário é obrigatório, então continua esperando por você.
invitation-mandatory-reminders = O formulário { $title } é obrigatório, então não posso parar os lembretes até que esteja concluído.
invitation-excused = A administração dispensou você de { $title }, então você não precisa fazer mais nada.
invitation-not-given = Este formulário só pode começar quando a administração informar a resposta de “{ $field }”.
invitation-team-overdue = Estas pessoas da sua equipe estão em atraso com { $title }:
invitation-team-member = • { $person }

command-directory = Carregar a lista de quem responde a quem
command-remind = Lembrar todas as pessoas que têm um formulário pendente
command-excuse = Dispensar alguém de um formulário
parameter-answers = Respostas conhecidas, como full_name=Maya Okafor; manager=@tom
parameter-round = A rodada, como 2027
parameter-list = Uma lista CSV ou XLSX com uma coluna “person”
parameter-managers = Avisar também cada liderança de quem está em atraso
parameter-reason = O motivo
parameter-roster = Uma linha para cada pessoa convidada, em vez das respostas
