# locales/en/label.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

button-start = Empezar
button-resume = Reanudar
button-not-now = Ahora no
button-stop-reminders = Desactivar recordatorios
button-withdraw = Retirar
button-delete-my-data = Eliminar mis datos
button-delete-everything = Sí, eliminar todo
button-keep-my-data = Conservar mis datos
button-approve = Aprobar
button-reject = Rechazar
button-request-changes = Pedir cambios
button-evidence = Evidencias
button-reopen = Reabrir
button-repost = Republicar
button-fields-to-change = Campos que cambiar
button-write-the-note = Escribir la nota
button-more = Más
button-previous = Página anterior
button-next = Página siguiente
button-start-form = Empezar { $title }
button-resume-form = Reanudar { $title }
button-see-reference = Ver { $reference }
button-withdraw-reference = Retirar { $reference }
button-repost-reference = Republicar { $reference }

typed-forms = formularios, mis formularios
typed-start = empezar, comenzar, iniciar, reanudar, continuar, pasar a
typed-not-now = no, luego, más tarde, mas tarde, después, despues, cancelar
typed-stop-reminders = parar, basta, darme de baja
typed-reminder-refusals = no, sin, basta, deja, dejen, parar, desactivar, desactiva
typed-reminder-stems = recordatorio, recordarme, recordármelo, recuerdes
typed-reminder-delays = ahora, luego, tarde, después, despues

typed-before-due = plazo, plazo:, para, antes, hasta
typed-due-fillers = el, la, de, del
typed-this-week = esta semana, fin esta semana, final esta semana
typed-next-week = próxima semana, semana que viene, final próxima semana
typed-this-month = este mes, fin mes, final mes, fin este mes
typed-next-month = próximo mes, mes que viene, fin próximo mes
