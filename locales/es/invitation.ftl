# locales/en/invitation.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

invitation-from = { $sender } tiene un formulario para ti: { $title }.
invitation-from-an-admin = La administración tiene un formulario para ti: { $title }.
invitation-can-wait = Tienes { $other } a medias, así que este puede esperar. Con Empezar pasas a él, y no se pierde nada.
invitation-offer-for-role = { $title }, para { $role }
invitation-offer = Pulsa Empezar y te haré las preguntas por mensaje directo.
invitation-now-due = El plazo de { $title } ahora termina el { $day }.
invitation-see-your-dms = Te envío un mensaje directo sobre { $title }.
invitation-preview = Te envío una vista previa de { $title } por mensaje directo. Su publicación de revisión también llegará allí, para que decidas tú. No concede nada ni cuenta en ningún sitio.
invitation-put-off = Sin problema. Pulsa Empezar, o escribe «formularios» aquí, cuando quieras.
invitation-past = { $title } ya no está en la fase de invitación. Escribe «formularios» para ver cómo va.
invitation-called-off = La administración ha cancelado { $title }, así que no tienes que hacer nada más.

invitation-reminder =
    Un recordatorio: { $status ->
        [invited] { $title } está esperando a que empieces.
        [returned] { $title } está esperando los cambios que se pidieron.
       *[draft] aún no has terminado { $title }. Tus respuestas hasta ahora están guardadas.
    }
invitation-was-due = El plazo terminó el { $day }.
invitation-reminders-stopped = No volveré a recordarte { $title }. Escribe «formularios» para encontrar el formulario.

invitation-closed = El formulario { $title } está cerrado, así que ahora no se puede empezar.
invitation-regulated = { $title } no se puede empezar ni revisar en Discord: su campo { $field } contiene datos regulados, y la política de desarrollo de Discord prohíbe que los bots los recojan.
invitation-only = { $title } es solo por invitación. Pide a la administración que te invite.
invitation-role-only = Este formulario es solo para { $role }.
invitation-already-submitted = Ya has enviado { $title } (referencia { $reference }), y solo se admite una vez.
invitation-cooling-down = Puedes volver a presentar { $title } a partir del { $moment }.
invitation-too-many-open = Tienes { $limit } formularios abiertos, que es el límite. Termina o cancela uno primero; para verlos, escríbeme «formularios» por mensaje directo.

invitation-cannot-dm-you =
    No he podido enviarte un mensaje directo. { $platform ->
        [discord] Permite los mensajes directos de miembros de este servidor (en el menú del servidor, en Ajustes de privacidad) y vuelve a intentarlo.
       *[slack] Pide que se reabra tu conversación conmigo (es de solo lectura o está archivada) y vuelve a intentarlo.
    }
invitation-cannot-dm-left = No he podido enviar un mensaje directo a { $person }, que ya no es miembro.
invitation-cannot-dm-outcome =
    No he podido enviar un mensaje directo a { $person }. Lo que has hecho sigue en pie. Seguiré intentando comunicarle la decisión; mientras tanto, pídele que mire en /myforms. Para recibir mis mensajes, { $platform ->
        [discord] tiene que permitir los mensajes directos de miembros de este servidor (en el menú del servidor, en Ajustes de privacidad).
       *[slack] tiene que pedir que se reabra su conversación conmigo (es de solo lectura o está archivada).
    }
invitation-cannot-dm-changes =
    No he podido enviar un mensaje directo a { $person }. La petición de cambios sigue en pie. { $platform ->
        [discord] Pídele que permita los mensajes directos de miembros de este servidor (en el menú del servidor, en Ajustes de privacidad) y que reanude el formulario en /myforms.
       *[slack] Pídele que haga reabrir su conversación conmigo (es de solo lectura o está archivada) y que reanude el formulario en /myforms, o escribiendo allí «formularios».
    }
invitation-cannot-dm =
    No he podido enviar un mensaje directo a { $person }. { $platform ->
        [discord] Pídele que permita los mensajes directos de miembros de este servidor (en el menú del servidor, en Ajustes de privacidad) y vuelve a intentarlo.
       *[slack] Pídele que haga reabrir su conversación conmigo (es de solo lectura o está archivada) y vuelve a intentarlo.
    }
