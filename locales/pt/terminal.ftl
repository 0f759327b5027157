# locales/en/terminal.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

terminal-review-post = ── O que a equipe de revisão veria ──
terminal-saved = Salvo. Execute o mesmo comando para continuar.
terminal-not-text = Essa linha não é texto UTF-8, então não a li.
terminal-not-saved = Não foi possível salvar; a linha acima diz por quê. As respostas anteriores estão seguras.
terminal-how-to = Digite uma resposta, uma palavra mostrada entre [colchetes], ou “ajuda”. Ctrl-D salva e sai.
terminal-older-version = Este rascunho mantém as perguntas com que começou. Para usar o formulário atual, digite “cancelar” e execute isto de novo.
terminal-give-a-path = Digite o caminho do arquivo, ou arraste-o para esta janela.
terminal-no-such-file = Não há nenhum arquivo nesse caminho.
terminal-type-privately = É só digitar aqui.
terminal-pick-several = Digite todas as que se aplicam, separadas por vírgulas.
