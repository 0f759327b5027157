# locales/en/web.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

web-hint-words = Responda com suas palavras.
web-hint-change = Altere qualquer resposta quando quiser.
web-hint-submit = Confira tudo antes de enviar.
web-carry-on = Retomar
web-start-again = Começar de novo
web-closed = Este formulário não está aceitando respostas no momento.

web-conversation = Conversa
web-you = Você:
web-your-reply = Sua resposta
web-type = Digite sua resposta
web-or-type = Ou digite sua resposta
web-or-write = Ou digite uma mensagem
web-send = Responder
web-continue = Continuar
web-private = Resposta privada
web-drop = Arraste um arquivo para cá, ou escolha um
web-upload = Anexar
web-change = Alterar: { $field }

web-answers = Suas respostas
web-open-answers = Respostas
web-progress = Respondidas: { $done } de { $total }
web-close = Fechar

web-submitted = Agradecemos
web-keep-link = Guarde o endereço desta página. Qualquer resposta ou pedido de alteração aparecerá aqui.
web-approved = Aprovado
web-rejected = Não aprovado
web-reference = Sua referência é { $reference }.
web-withdraw = Sim, retirar
web-withdraw-text = Retirar encerra a análise, e esta página deixará de funcionar. A equipe fica com as respostas que você enviou. Para removê-las também, exclua seus dados.
web-erase = Excluir seus dados?
web-erase-text = Suas respostas, mensagens e arquivos deste formulário serão excluídos, e esta página deixará de funcionar. Se ele estiver aguardando revisão, será retirado. Isso não pode ser desfeito.
web-erased = Seus dados foram excluídos
web-erased-text = Só resta um registro de que este formulário existiu, sem nenhuma das suas respostas.

web-not-found = Não há nada aqui
web-not-found-text = Confira o endereço, ou pergunte a quem o enviou para você.
web-dead-link = Este link não funciona
web-dead-link-text = Ele pode ter expirado, ou o formulário pode ter sido cancelado ou excluído. Confira se você tem o endereço completo, ou peça um novo.
web-one-moment = Um momento
web-not-sent = Não foi enviado
web-malformed = Não foi possível ler, então nada mudou. Tente de novo.
web-nothing-picked = Primeiro marque pelo menos uma caixa.
web-stale = A conversa tinha avançado, talvez em outra aba, então isso não foi enviado. Agora ela está assim.
web-too-long = Essa mensagem é longa demais, então não foi enviada. Por favor, encurte-a.
web-file-too-large = É mais do que se pode anexar aqui. Envie um arquivo menor, ou menos arquivos de uma vez.
web-too-fast = Foi muita coisa em pouco tempo. Nada se perdeu: espere um pouco e tente de novo.
web-unavailable = Algo deu errado do nosso lado. Suas respostas até agora estão salvas: tente de novo em instantes.
web-retrying = A conexão caiu. Tentando de novo…
web-offline = Não foi possível enviar. Suas respostas até agora estão salvas: confira sua conexão e envie de novo.

web-go-on-at =
    Esse formulário é respondido em uma página própria. Este link é só para você:
    { $link }
web-visitor = alguém pela web
web-unverified = Respondido na web sem login, então o nome não foi verificado.
web-help = { $person } não consegue avançar em { $title } ({ $reference }) e pede para falar com alguém. Essa pessoa está respondendo pela web, então use { button-ask } para falar com ela.
