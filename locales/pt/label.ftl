# locales/en/label.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

button-start = Começar
button-resume = Retomar
button-not-now = Agora não
button-stop-reminders = Desativar lembretes
button-withdraw = Retirar
button-delete-my-data = Excluir meus dados
button-delete-everything = Sim, excluir tudo
button-keep-my-data = Manter meus dados
button-approve = Aprovar
button-reject = Recusar
button-request-changes = Pedir alterações
button-evidence = Evidências
button-reopen = Reabrir
button-repost = Republicar
button-fields-to-change = Campos a alterar
button-write-the-note = Escrever a nota
button-more = Mais
button-previous = Página anterior
button-next = Próxima página
button-start-form = Começar { $title }
button-resume-form = Retomar { $title }
button-see-reference = Ver { $reference }
button-withdraw-reference = Retirar { $reference }
button-repost-reference = Republicar { $reference }

typed-forms = formulários, formularios, meus formulários, meus formularios
typed-start = começar, comecar, iniciar, retomar, continuar, passar para
typed-not-now = não, nao, depois, mais tarde, cancelar
typed-stop-reminders = parar, pare, pare por favor, descadastrar
typed-reminder-refusals = não, nao, sem, chega, parar, pare, desativar, desative
typed-reminder-stems = lembrete
typed-reminder-delays = agora, depois, tarde

typed-before-due = prazo, prazo:, para, antes, até
typed-due-fillers = o, a, de, do, da
typed-this-week = esta semana, fim desta semana, final desta semana
typed-next-week = próxima semana, semana que vem, fim próxima semana
typed-this-month = este mês, fim mês, final mês, fim deste mês
typed-next-month = próximo mês, mês que vem, fim próximo mês
