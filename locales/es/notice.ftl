# locales/en/notice.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

notice-members-only = Solo atiendo a miembros de la organización que me gestiona.
notice-admins-only = Solo la administración puede hacer eso. Tus formularios están en /myforms, o envíame la palabra «formularios» por mensaje directo.
notice-not-yours = Ese botón es del formulario de otra persona. Los tuyos están en /myforms, o envíame la palabra «formularios» por mensaje directo.
notice-no-such-interview = No tengo ningún formulario con esa referencia.
notice-no-such-form = No hay ningún formulario llamado «{ $words }». Los formularios son: { $known }.
notice-no-forms-yet = No hay ningún formulario llamado «{ $words }», ni ningún otro todavía.
notice-erased = Ese formulario se ha eliminado.
notice-nothing-changed = De acuerdo, no ha cambiado nada.
notice-too-fast = Es más de lo que puedo atender a la vez, así que no he leído tus últimos mensajes. Espera un minuto y envíalos de nuevo. Todo lo anterior está guardado.
notice-too-long = Supera mi límite de { $limit } caracteres, así que no lo he leído. ¿Puedes acortarlo?
notice-incomplete-command = No conozco ese comando, o le falta una parte. No se ha cambiado nada.
notice-bug = Intake ha tenido un error; los detalles están en su registro.
notice-wrong-queue = La tarea está en la cola equivocada.
notice-no-roles = Esta plataforma no tiene roles.
notice-no-webhook = INTAKE_WEBHOOK_URL ya no está definida.
notice-not-connected =
    Intake no está conectado a { $platform ->
        [slack] Slack
       *[discord] Discord
    }.
notice-request-failed = No ha funcionado, y no se ha cambiado nada: { $why }
notice-message-set-aside = Lo siento, no he podido procesar tu último mensaje. Tus respuestas anteriores están guardadas, y la administración puede ver el fallo. Puedes intentar enviarlo de nuevo.
notice-interview-damaged = Lo siento, ya no se puede leer lo que tenía guardado de tu formulario { $reference }, así que no he usado tu último mensaje. Si aún no lo habías enviado, hay que empezarlo de nuevo.

notice-own-submission = No puedes revisar tu propio formulario.
notice-superseded = Se ha enviado una revisión más reciente; usa los botones de esa.
notice-nothing-said = No se ha cambiado nada: la persona necesita unas palabras sobre el motivo.
notice-not-possible = Eso no es posible en este formulario. No se ha cambiado nada.
notice-not-submitted = Este formulario aún no se ha enviado. No se ha cambiado nada.
notice-waiting-for-review = Este formulario está pendiente de revisión. No se ha cambiado nada.
notice-withdrawn = Este formulario se ha retirado. No se ha cambiado nada.
notice-cancelled = Este formulario se ha cancelado. No se ha cambiado nada.
notice-already-decided-by =
    { $person } ya ha { $status ->
        [approved] aprobado
        [rejected] rechazado
       *[returned] pedido cambios en
    } este formulario. No se ha cambiado nada.
notice-already-decided =
    Alguien ya ha { $status ->
        [approved] aprobado
        [rejected] rechazado
       *[returned] pedido cambios en
    } este formulario. No se ha cambiado nada.

notice-sticker = No puedo leer stickers, solo lo que escribes.
notice-voice = No puedo escuchar mensajes de voz. ¿Puedes escribirlo?
notice-paste-lost = No he podido obtener el texto largo que pegaste, así que no se ha guardado nada de ese mensaje. ¿Puedes enviarlo de nuevo?
notice-too-many-files =
    Es más de lo que puedo aceptar en un mensaje, así que no he guardado { $names }. { $count ->
        [one] Envíalo por separado.
       *[other] Envíalos en otro mensaje.
    }
notice-files-without-a-form = No he guardado { $names }, porque no estabas respondiendo a ningún formulario.
notice-offer-lost = Lo siento, ya no tengo { $name }. Por favor, envíalo de nuevo.
notice-edit-of-another-form = No he aplicado esa edición. El mensaje respondía a { $title }, y ahora estás con otro formulario. Para cambiar la respuesta, reanuda { $title } y vuelve a editar el mensaje.
notice-edit-of-a-finished-form = No he aplicado esa edición. El mensaje respondía a { $title }, que ya no admite cambios.

notice-restored = Lo siento, mis registros se han restaurado a un punto anterior, así que se ha perdido la última parte de nuestra conversación. Nada de lo que enviaste después de ese punto está guardado. Si desde entonces enviaste un formulario o eliminaste tus datos, por favor, hazlo de nuevo.
notice-post-put-back = { $status } Mis registros se restauraron desde una copia de seguridad, así que se ha perdido cualquier decisión tomada aquí desde entonces.
notice-post-waiting = Pendiente de revisión.
notice-stray-posts = ⚠ Mis registros se restauraron desde una copia de seguridad, y algunos de mis mensajes aquí son posteriores a ella. Lo que dicen ya no vale. La administración puede quitarlos.
notice-lost-submissions =
    { $count ->
        [one] Este envío se ha perdido y hay que repetirlo
       *[other] Estos envíos se han perdido y hay que repetirlos
    }: { $references }.
notice-remove-stray-posts = Quitar esas publicaciones
notice-removing-stray-posts = Estoy quitando las publicaciones de este canal posteriores a la copia de seguridad.
