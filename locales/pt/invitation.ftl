# locales/en/invitation.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

invitation-from = { $sender } tem um formulário para você: { $title }.
invitation-from-an-admin = A administração tem um formulário para você: { $title }.
invitation-can-wait = Você está no meio de { $other }, então este pode esperar. Com Começar você passa para ele, e nada se perde.
invitation-offer-for-role = { $title }, para { $role }
invitation-offer = Clique em Começar, e faço as perguntas por mensagem direta.
invitation-now-due = O prazo de { $title } agora vai até { $day }.
invitation-see-your-dms = Estou enviando a você uma mensagem direta sobre { $title }.
invitation-preview = Estou enviando uma prévia de { $title } por mensagem direta. A publicação de revisão também chegará lá, para você decidir. A prévia não concede nada e não conta em lugar nenhum.
invitation-put-off = Sem problema. Clique em Começar, ou digite “formulários” aqui, quando quiser.
invitation-past = { $title } já passou da fase de convite. Digite “formulários” para ver como está.
invitation-called-off = A administração cancelou { $title }, então você não precisa fazer mais nada.

invitation-reminder =
    Um lembrete: { $status ->
        [invited] { $title } está esperando você começar.
        [returned] { $title } está esperando as alterações pedidas.
       *[draft] você ainda não terminou { $title }. Suas respostas até agora estão salvas.
    }
invitation-was-due = O prazo era { $day }.
invitation-reminders-stopped = Não vou mais enviar lembretes sobre { $title }. Digite “formulários” para encontrar o formulário.

invitation-closed = O formulário { $title } está fechado, então não pode ser iniciado agora.
invitation-regulated = O formulário { $title } não pode ser iniciado nem revisado no Discord: o campo { $field } contém dados regulados, que a política de desenvolvimento do Discord proíbe os bots de coletar.
invitation-only = { $title } é só por convite. Peça um convite à administração.
invitation-role-only = Este formulário é só para { $role }.
invitation-already-submitted = Você já enviou { $title } (referência { $reference }), e só é possível enviar uma vez.
invitation-cooling-down = Você pode enviar { $title } de novo a partir de { $moment }.
invitation-too-many-open = Você tem { $limit } formulários abertos, que é o limite. Termine ou cancele um primeiro; para vê-los, me envie “formulários” por mensagem direta.

invitation-cannot-dm-you =
    Não consegui enviar uma mensagem direta para você. { $platform ->
        [discord] Permita mensagens diretas de membros deste servidor (no menu do servidor, em Configurações de privacidade) e tente de novo.
       *[slack] Peça para reabrirem sua conversa comigo (ela está somente para leitura ou arquivada) e tente de novo.
    }
invitation-cannot-dm-left = Não consegui enviar uma mensagem direta para { $person }, que não é mais membro.
invitation-cannot-dm-outcome =
    Não consegui enviar uma mensagem direta para { $person }. O que você fez continua valendo. Vou continuar tentando avisar da decisão; enquanto isso, peça à pessoa que olhe em /myforms. Para receber minhas mensagens, ela precisa { $platform ->
        [discord] permitir mensagens diretas de membros deste servidor (no menu do servidor, em Configurações de privacidade).
       *[slack] pedir para reabrirem a conversa comigo (que está somente para leitura ou arquivada).
    }
invitation-cannot-dm-changes =
    Não consegui enviar uma mensagem direta para { $person }. O pedido de alterações continua valendo. { $platform ->
        [discord] Peça à pessoa que permita mensagens diretas de membros deste servidor (no menu do servidor, em Configurações de privacidade) e retome o formulário em /myforms.
       *[slack] Peça à pessoa que mande reabrir a conversa comigo (que está somente para leitura ou arquivada) e retome o formulário em /myforms, ou digitando “formulários” lá.
    }
invitation-cannot-dm =
    Não consegui enviar uma mensagem direta para { $person }. { $platform ->
        [discord] Peça à pessoa que permita mensagens diretas de membros deste servidor (no menu do servidor, em Configurações de privacidade) e tente de novo.
       *[slack] Peça à pessoa que mande reabrir a conversa comigo (que está somente para leitura ou arquivada) e tente de novo.
    }
