# locales/en/mail.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

mail-subject-invitation = Um formulário para você: { $title }
mail-subject-reminder = Lembrete: { $title }
mail-subject-decision = Novidades sobre { $title } ({ $reference })
mail-subject-question = Uma pergunta sobre { $title } ({ $reference })
mail-question = A equipe de revisão tem uma pergunta sobre { $title }, que você pode responder na sua página:
mail-link = Este link abre sua página. Qualquer pessoa que o tenha pode ver suas respostas, então não compartilhe esta mensagem.
