# locales/en/slack.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

slack-pick = Elegir
slack-confirm-picks = Usar estas
slack-send = Enviar
slack-close = Cancelar
slack-publish-title = Publicar un formulario
slack-publish-label = El archivo YAML del formulario
slack-nothing-picked = Elige al menos una opción de la lista y pulsa { slack-confirm-picks }.
slack-modal-failed = Slack no ha abierto el cuadro de diálogo. Vuelve a intentarlo.
slack-files-in-dm =
    { $count ->
        [one] El archivo está
       *[other] Los archivos están
    } en tus mensajes directos conmigo.

slack-help = Para tus formularios, escribe /myforms, o envíame la palabra «formularios» por mensaje directo. La administración puede escribir:
slack-help-line = { $usage }: { $purpose }
slack-takes-form = FORMULARIO
slack-takes-person = @persona
slack-takes-people = @persona @grupo

slack-unknown-verb = No existe /form { $verb }.
slack-no-form = ¿Qué formulario? /form list muestra sus nombres.
slack-missing = Falta algo. { $help }.
slack-not-one-person = Indica una sola persona, con una @mención o su ID de miembro.
slack-not-a-mention = { $name } no es una persona ni un grupo de usuarios. Escribe @ y elige en la lista de Slack.
slack-extra-word = No esperaba «{ $word }». Pon entre comillas los nombres con espacios.
slack-extra-mention = Ese comando no admite ninguna @mención.

slack-no-roles = Slack no tiene roles que conceder, así que { $role } no significa nada allí
slack-timed-out = Slack no respondió (tiempo agotado)
slack-connection-failed = Slack no respondió (falló la conexión)
slack-unreadable-response = Slack no respondió (respuesta ilegible)
slack-failing = Slack no respondió ({ $code })
slack-not-in-channel = el bot no está en ese canal; añádelo con /invite ({ $code })
slack-channel-gone = ese canal ya no existe, o es privado y el bot no está en él ({ $code })
slack-channel-archived = ese canal está archivado ({ $code })
slack-message-gone = ese mensaje ya no existe ({ $code })
slack-no-such-group = ese grupo de usuarios no existe ({ $code })
slack-needs-paid-plan = los grupos de usuarios requieren un plan de pago de Slack ({ $code })
slack-missing-scope = a la aplicación le falta un permiso; `intake doctor` dice cuál ({ $code })
slack-missing-email-scope = buscar personas por correo requiere el permiso users:read.email; añádelo a la aplicación y reinstálala
slack-bad-token = Slack ya no acepta SLACK_BOT_TOKEN ({ $code })
slack-foreign-address = esa dirección no es de Slack ({ $code })
slack-sign-in-page = Slack envió su página de inicio de sesión en lugar del archivo; la aplicación necesita el permiso files:read ({ $code })
slack-refused = Slack lo rechazó ({ $code })
