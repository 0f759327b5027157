# locales/en/commands.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

command-form = Gerenciar formulários (para administração, responsáveis, auditoria e revisão)
command-my-forms = Começar, retomar, ver, retirar ou excluir seus formulários
command-start = Convidar pessoas
command-status = Ver em que ponto cada pessoa está
command-cancel = Cancelar o formulário de uma pessoa
command-list = Listar os formulários
command-panel = Publicar um botão Começar neste canal
command-publish = Adicionar um formulário, ou uma nova versão de um
command-get = Baixar o arquivo de um formulário
command-preview = Testar um formulário
command-close = Impedir que um formulário seja iniciado
command-open = Permitir de novo que um formulário fechado seja iniciado
command-export = Baixar os envios de um formulário
command-table = Obter um link privado para a tabela de envios de um formulário
command-audit = Ler o log de uma entrevista
command-stats = Ver o desempenho de um formulário
command-erase = Excluir tudo o que está guardado sobre uma pessoa, ou uma entrevista
command-retry = Tentar de novo as entregas que falharam

parameter-form = Qual formulário
parameter-user = Qual pessoa
parameter-role = Todas as pessoas com este cargo
parameter-due = O prazo, como 2027-01-04
parameter-file = O arquivo YAML do formulário
parameter-format = O tipo de arquivo
parameter-export-status = Só os envios com este status
parameter-since = Só os enviados neste dia ou depois, como 2027-01-04
parameter-until = Só os enviados neste dia ou antes
parameter-files = Incluir os arquivos enviados, em um zip
parameter-rows = Um grupo que se repete, para ter uma linha por item
parameter-id = A referência, como 7K3F9Q
