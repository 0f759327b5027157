## Mail to somebody who answers on a web page

mail-subject-invitation = Um formulário para você: { $title }
mail-subject-reminder = Lembrete: { $title }
mail-subject-decision = Novidades sobre { $title } ({ $reference })
mail-subject-question = Uma pergunta sobre { $title } ({ $reference })
mail-question = A equipe de revisão tem uma pergunta sobre { $title }, que você pode responder na sua página:
mail-link = Este link abre a sua página. Qualquer pessoa que o tenha pode ver as suas respostas, então não compartilhe esta mensagem.
