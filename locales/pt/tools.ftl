# locales/en/tools.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

button-ask = Perguntar
button-reply = Responder
button-note = Nota
button-read-notes = Ler as notas
button-approve-with-note = Aprovar com uma nota
button-record = Registro

dialog-ask-title = Fazer uma pergunta
dialog-ask-label = Sua pergunta (a pessoa vai ler)
dialog-reply-title = Responder
dialog-reply-label = Sua resposta (a equipe de revisão vai ler)
dialog-note-title = Nota
dialog-note-label = Sua nota (não é mostrada à pessoa)

ask-question = A equipe de revisão tem uma pergunta sobre seu formulário { $title } ({ $reference }): { $question }
ask-type-or-press = Digite sua resposta aqui, ou clique em { button-reply }. Ela vai para a equipe de revisão como você a escrever, e não altera nenhuma resposta do formulário.
ask-press = Clique em { button-reply }. Sua mensagem vai para a equipe de revisão como você a escrever, e não altera nenhuma resposta do formulário.
ask-reply-sent = Agradeço. Repassei sua resposta.
ask-no-reply-awaited = Essa pergunta não precisa mais de resposta.
ask-no-words = Estava em branco, então não fiz nada.
ask-sent = Estou enviando sua pergunta sobre { $reference } e vou repassar a resposta.
ask-has-left = Não posso perguntar: a pessoa não é mais membro.
ask-posted = { $reviewer } perguntou sobre { $reference }: { $question }
ask-replied =
    Pergunta feita para { $person } sobre { $reference }: { $question }
    A resposta: { $reply }

note-saved = Sua nota sobre { $reference } está no log. Ela não é mostrada à pessoa.
note-posted = { $reviewer } adicionou uma nota a { $reference }.
note-heading = As notas sobre { $reference }:
note-line = Nota de { $reviewer }: { $note }
record-attached = Aqui está o registro de { $reference } para impressão.

queue-age-hours =
    aguardando há { $hours ->
        [0] menos de uma hora
        [one] { $hours } hora
       *[other] { $hours } horas
    }
queue-age-days =
    aguardando há { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    }
queue-total = { $title }: { $total } aguardando no total.
queue-nudge = { $title } de { $person } ({ $reference }) aguarda uma decisão há três dias.

anonymous-person = a pessoa
anonymous-help = Alguém está com dificuldade em { $title } ({ $reference }) e quer falar com uma pessoa. O formulário é anônimo, então use { button-ask } para entrar em contato.

access-owners = Só podem fazer isso a administração e, em cada formulário, as pessoas responsáveis por ele. Seus formulários estão em /myforms.
access-auditors = Só podem fazer isso a administração e, em cada formulário, as pessoas responsáveis e a equipe de auditoria. Seus formulários estão em /myforms.
access-reviewers = Só podem fazer isso a administração e, em cada formulário, as pessoas responsáveis e as equipes de auditoria e de revisão. Seus formulários estão em /myforms.

keep-heading =
    { $forms ->
        [one] Este registro precisa ser guardado, como o formulário avisava, então não posso excluí-lo:
       *[other] Estes registros precisam ser guardados, como os formulários avisavam, então não posso excluí-los:
    }
keep-line = • { $title } ({ $reference }), até { $day }

evidence-given-by = ↳ informado por { $person } ao iniciar o formulário
evidence-given-by-operator = ↳ informado por quem opera o bot, ao iniciar o formulário
evidence-given-by-api = ↳ informado pela API ao iniciar o formulário
evidence-given-by-link = ↳ tirado do link acessado, que qualquer pessoa pode escrever

command-find = Buscar envios por formulário, pessoa, palavras ou status
command-show = Mostrar um envio, com suas perguntas e notas
parameter-text = Palavras a buscar no nome e nas respostas (as privadas ficam de fora)
