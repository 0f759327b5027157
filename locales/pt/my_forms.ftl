# locales/en/my_forms.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

my-forms-none = Você não tem formulários para preencher no momento. Eu aviso quando a administração iniciar um para você.
my-forms-heading = Seus formulários:
my-forms-line = • { $title } ({ $reference }): { $notes }
my-forms-not-started = não iniciado
my-forms-in-progress = em andamento
my-forms-waiting = aguardando revisão
my-forms-changes-requested = alterações pedidas
my-forms-active = suas mensagens vêm para cá
my-forms-preview = prévia
my-forms-startable = • { $title }: disponível para você
my-forms-still-waiting = { $title } ainda está esperando por você.
my-forms-answers = { $title } ({ $reference }, { $status }):
my-forms-no-answers = { $title } ({ $reference }, { $status }) ainda não tem respostas.

my-forms-review-heading = Aguardando sua revisão, do mais antigo ao mais recente:
my-forms-to-review = • { $title } de { $person } ({ $reference }), em { $channel }
my-forms-more-to-review = Se houver envios mais recentes de { $title }, eles aparecerão quando estes forem decididos.
my-forms-post-gone = Se uma publicação foi apagada, { button-repost } a traz de volta.

my-forms-confirm-erasure = Excluir todas as suas respostas, mensagens e arquivos, de todos os formulários? O que estiver inacabado ou aguardando revisão será cancelado, e a publicação de revisão será removida. Fica um registro de que cada formulário existiu, sem conteúdo. Isso não pode ser desfeito.
my-forms-press-or-type = Para confirmar, clique em “{ button-delete-everything }” ou digite isso.
my-forms-erased =
    { $forms ->
        [0] Não tenho nenhuma resposta sua.
        [one] Pronto: excluí seus dados de { $forms } formulário. Cabe a você apagar as mensagens desta conversa.
       *[other] Pronto: excluí seus dados de { $forms } formulários. Cabe a você apagar as mensagens desta conversa.
    }
my-forms-one-erased = A administração excluiu seu formulário { $reference }, então você não precisa fazer mais nada.
my-forms-erased-by-admin = A administração excluiu seus dados, então os formulários que você tinha abertos foram cancelados.
