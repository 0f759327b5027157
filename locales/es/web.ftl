# locales/en/web.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

web-hint-words = Responde con tus palabras.
web-hint-change = Cambia cualquier respuesta sobre la marcha.
web-hint-submit = Revísalo todo antes de enviar.
web-carry-on = Reanudar
web-start-again = Empezar de nuevo
web-closed = Este formulario no admite respuestas en este momento.

web-conversation = Conversación
web-you = Tú:
web-your-reply = Tu respuesta
web-type = Escribe tu respuesta
web-or-type = O escribe tu respuesta
web-or-write = O escribe un mensaje
web-send = Responder
web-continue = Continuar
web-private = Respuesta privada
web-drop = Arrastra un archivo aquí, o elige uno
web-upload = Subir
web-change = Cambiar: { $field }

web-answers = Tus respuestas
web-open-answers = Respuestas
web-progress = Respondidas: { $done } de { $total }
web-close = Cerrar

web-submitted = Gracias
web-keep-link = Guarda la dirección de esta página. Aquí aparecerá cualquier respuesta o petición de cambios.
web-approved = Aprobado
web-rejected = No aprobado
web-reference = Tu referencia es { $reference }.
web-withdraw = Sí, retirarlo
web-withdraw-text = Al retirarlo termina la revisión y esta página dejará de funcionar. El equipo conserva las respuestas que enviaste. Para quitarlas también, elimina tus datos.
web-erase = ¿Eliminar tus datos?
web-erase-text = Se eliminarán tus respuestas, mensajes y archivos de este formulario, y esta página dejará de funcionar. Si está pendiente de revisión, se retira. No se puede deshacer.
web-erased = Tus datos se han eliminado
web-erased-text = Solo queda constancia de que este formulario existió, sin ninguna de tus respuestas.

web-not-found = Aquí no hay nada
web-not-found-text = Comprueba la dirección, o pregunta a quien te la envió.
web-dead-link = Este enlace no funciona
web-dead-link-text = Puede que haya caducado, o que su formulario se haya cancelado o eliminado. Comprueba que tienes la dirección completa, o pide una nueva.
web-one-moment = Un momento
web-not-sent = No se ha enviado
web-malformed = No se ha podido leer, así que no ha cambiado nada. Vuelve a intentarlo.
web-nothing-picked = Primero marca al menos una casilla.
web-stale = La conversación había avanzado, quizá en otra pestaña, así que eso no se ha enviado. Así está ahora.
web-too-long = Ese mensaje es demasiado largo, así que no se ha enviado. Por favor, acórtalo.
web-file-too-large = Es más de lo que se puede subir aquí. Envía un archivo más pequeño, o menos a la vez.
web-too-fast = Ha sido mucho en poco tiempo. No se ha perdido nada: espera un poco y vuelve a intentarlo.
web-unavailable = Algo ha fallado por nuestra parte. Tus respuestas hasta ahora están guardadas: vuelve a intentarlo en un momento.
web-retrying = Se ha perdido la conexión. Reintentando…
web-offline = No se ha podido enviar. Tus respuestas hasta ahora están guardadas: comprueba tu conexión y envíalo de nuevo.

web-go-on-at =
    Ese formulario se responde en su propia página. Este enlace es solo para ti:
    { $link }
web-visitor = alguien desde la web
web-unverified = Respondido en la web sin iniciar sesión, así que el nombre no está verificado.
web-help = { $person } no puede avanzar en { $title } ({ $reference }) y pide hablar con una persona. Está respondiendo en la web, así que usa { button-ask } para escribirle.
