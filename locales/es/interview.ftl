# locales/en/interview.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

interview-reviewers = nuestro equipo de revisión
interview-greeting = ¡Hola, { $name }!
interview-greeting-nameless = ¡Hola!
interview-invited = { $admin } te pide que completes { $title }: { $length }.
interview-self-started = Este es el formulario { $title }: { $length }.
interview-length =
    { $count ->
        [one] { $count } pregunta
       *[other] { $count } preguntas
    }
interview-length-roughly =
    { $count ->
        [one] aproximadamente { $count } pregunta
       *[other] unas { $count } preguntas
    }
interview-readers-with-model = Tus respuestas serán leídas por { $team }, y un modelo de IA me ayuda a entender lo que escribes. Puedes responder varias preguntas a la vez, cambiar lo que quieras con solo decirlo, o parar y volver más tarde.
interview-readers-without-model = Tus respuestas serán leídas por { $team }, y no se usa ningún modelo de IA. Puedes responder varias preguntas a la vez, cambiar lo que quieras con solo decirlo, o parar y volver más tarde.
interview-has-private = Algunas preguntas son privadas: espera a que te las haga antes de dar esos datos.
interview-languages = Idiomas: { $languages }. Escribe «idioma» para elegir otro.
interview-language-set = ✓ Idioma: { $language }
interview-anonymous = Este formulario es anónimo: quienes lo leen ven una referencia en lugar de tu nombre. Aun así, quien gestiona este bot podría averiguar quién eres en su base de datos, y lo que escribas puede identificarte.
interview-mandatory = Este formulario es obligatorio para ti, así que no se puede cancelar ni retirar.
interview-kept-for = Una vez enviadas, tus respuestas se conservan durante { $period }, aunque pidas que se eliminen tus datos.
interview-period =
    { $unit ->
        [years]
            { $count ->
                [one] { $count } año
               *[other] { $count } años
            }
        [months]
            { $count ->
                [one] { $count } mes
               *[other] { $count } meses
            }
        [weeks]
            { $count ->
                [one] { $count } semana
               *[other] { $count } semanas
            }
        [hours]
            { $count ->
                [one] { $count } hora
               *[other] { $count } horas
            }
       *[days]
            { $count ->
                [one] { $count } día
               *[other] { $count } días
            }
    }
interview-given-fixed = Datos ya fijados para ti:
interview-given = Estos datos ya están completados. Escribe «cambiar» si alguno está mal:
interview-part-done = Gracias. Tu parte está lista.
interview-sent-unreviewed = Enviado. Tu referencia es { $reference }.
interview-recap = Seguimos con { $title }. Respondidas: { $done } de { $total }.
interview-progress = { $title }. Respondidas: { $done } de { $total }.
interview-sent-back =
    { $team } ha pedido cambios en { $title }:
    «{ $note }»
interview-sent = Enviado a { $team }. Tu referencia es { $reference }.
interview-changes-sent = Cambios enviados a { $team }. Tu referencia es { $reference }.
interview-cancelled = Se ha cancelado { $title }.
interview-withdrawn = Se ha retirado { $title }.
interview-closed =
    { $status ->
        [approved] Se aprobó { $title } ({ $reference }).
        [rejected] Se rechazó { $title } ({ $reference }).
        [cancelled] Se canceló { $title } ({ $reference }).
        [final] Se ha enviado { $title } ({ $reference }).
       *[submitted] Se ha enviado { $title } ({ $reference }), y te escribiré cuando haya una decisión. Hasta entonces puedes retirar el formulario.
    }
interview-closed-unchanged =
    { $status ->
        [approved] Se aprobó { $title } ({ $reference }).
        [rejected] Se rechazó { $title } ({ $reference }).
        [cancelled] Se canceló { $title } ({ $reference }), así que no ha cambiado nada.
       *[submitted] Ya se envió { $title } ({ $reference }), así que no ha cambiado nada.
    }
interview-closed-edit =
    { $status ->
        [approved] He visto tu edición, pero ya se aprobó { $title } ({ $reference }).
        [rejected] He visto tu edición, pero ya se rechazó { $title } ({ $reference }).
        [cancelled] He visto tu edición, pero se canceló { $title } ({ $reference }), así que no ha cambiado nada.
       *[submitted] He visto tu edición, pero ya se envió { $title } ({ $reference }), así que no ha cambiado nada.
    }
interview-see-forms = Escribe «formularios» para ver tus formularios.

interview-tick = ✓ { $field }: { $new }
interview-tick-changed = ✓ { $field }: { $old } → { $new }
interview-skipped = sin respuesta
interview-interpreted = { $line } (interpretado a partir de «{ $quote }»)
interview-answer = { $field }: { $value }
interview-removed = ✓ Se ha eliminado { $entry }
interview-no-explanation = El formulario no dice más sobre { $field }, pero puedes preguntar a { $team }. Escribe «humano» para hablar con una persona.
interview-cannot-answer = Solo conozco este formulario, pero puedes preguntar a { $team }. Escribe «humano» para hablar con una persona.
interview-help =
    Responde con tus palabras, o escribe:
    atrás – la pregunta anterior
    omitir – dejar sin responder una pregunta opcional
    cambiar – elegir una respuesta para cambiarla, o di «cambiar correo a …»
    estado – tus respuestas hasta ahora
    enviar – revisar y enviar el formulario
    cancelar – abandonar el formulario
    formularios – tus otros formularios
    humano – hablar con una persona
    Para dar una de estas palabras como respuesta, ponla entre comillas: "ayuda".
interview-person-asked = He avisado a { $team } de que quieres la ayuda de una persona. Tus respuestas están guardadas, así que puedes esperar o continuar.
interview-ready = Cuando quieras:
interview-submit-or-change = Elige Enviar para mandar las respuestas de arriba, o Cambiar para corregir alguna.
interview-postponed = Luego volvemos a { $field }.
interview-message-postponed = Luego volvemos a ese mensaje.
interview-unchanged = Ya tengo esa respuesta para { $field }.
interview-type-it-here = Escríbelo aquí y lo trataré como privado.
interview-file-kept = Guardo { $name } por si el formulario lo pide.

question-numbered = { $question } ({ $number } de { $total })
question-current = Tu respuesta: { $value }
question-private = Esta respuesta es privada: ningún modelo de IA la ve y se oculta en los canales del equipo.
question-attach =
    { $count ->
        [one] Un archivo: hasta { $size }.
       *[other] Uno o varios archivos: hasta { $size } cada uno.
    }
question-attach-types =
    { $count ->
        [one] Un archivo: { $types }, hasta { $size }.
       *[other] Uno o varios archivos: { $types }, hasta { $size } cada uno.
    }
question-language = ¿Qué idioma prefieres?
question-rating-end = { $value } = { $label }
interview-rating-out-of = { $value } de { $max }
question-ranking = Elígelas una a una, de la primera a la última, o escribe sus nombres o números en ese orden.
question-ranking-next = Hasta ahora: { $placed }. ¿Cuál sigue?
question-person = Escribe su nombre o su correo, o menciona a esa persona.
question-person-by-name = Escribe su nombre completo.
question-previous = Esto es lo que respondiste la última vez.
interview-previous-answer =
    { $question }
    → { $value }
interview-as-last-time = como la última vez
question-previous-still-right = ¿Sigue siendo todo correcto?
question-page = Página { $number } de { $pages }. También puedes escribir la respuesta.
question-picked = Has elegido: { $options }
question-suggestion = Has dicho «{ $quote }». ¿Pongo { $value }?
question-did-you-mean = { $field }: ¿querías decir { $value }?
question-partial = { $field }: de «{ $quote }» solo puedo guardar { $value }. ¿Te parece bien?
question-reading = No sé si lo he entendido todo. ¿Es correcto?
question-reading-change = { $field }: { $old } → { $new }
question-use-file = ¿Uso { $name } para { $field }?
question-add-file = ¿Añado { $name } a { $field }?
question-which = { $field }: ¿quieres decir { $values }?
question-wrong-weekday = { $field }: has escrito «{ $quote }», pero esa fecha es { $date }. ¿A qué día te refieres?
question-replace = ¿Cambio { $field }: { $old } → { $new }?
question-doubt-name = En tu nombre pone { $name }, pero en { $value } pone { $typed }.
question-doubt-typo = Puede que { $value } tenga una errata.
question-doubt-weekday = El día de la semana no coincide con la fecha.
question-doubt-fix = ¿Querías decir { $fix }?
question-doubt-keep = ¿Mantengo { $value } para { $field }?
question-add-another =
    { $count ->
        [0] { $group }: ¿quieres añadir una entrada?
       *[other] { $group }: llevas { $count }. ¿Quieres añadir otra entrada?
    }
question-place = Enviaste «{ $message }» antes de que llegara mi pregunta. ¿Dónde va?
question-place-reply = Enviaste «{ $message }» como respuesta a un mensaje anterior. ¿Dónde va?
question-more-waiting = { $question } (después, { $waiting } más)
question-cancel = ¿Cancelar { $title }? No podrás continuar con este formulario.
question-what-to-change = ¿Qué quieres cambiar?
question-summary = Aquí está todo. ¿Es correcto?

button-yes = Sí
button-no = No
button-neither = Ninguna de estas
button-keep-mine = Mantener mi respuesta
button-use-as-typed = Usar tal cual
button-discard = Descartar
button-skip = Omitir
button-later = Luego
button-back = Atrás
button-done = Listo
button-more-options = Más opciones
button-private = Responder en privado
button-agree = Acepto
button-submit = Enviar
button-change = Cambiar
button-nothing-changed = Nada ha cambiado
menu-pick-person = Elige a una persona
button-use = Usar { $value }
button-add-to = Añadir a { $field }
button-use-for = Usar para { $field }
button-add-entry = Añadir { $group }
button-remove-entry = Eliminar { $entry }
menu-pick-one = Elige una opción
menu-pick-any = Elige todas las que correspondan
numbered-entry = { $name } { $number }

refusal-empty-file = Ese archivo está vacío.
refusal-empty = Parece que está vacío.
refusal-not-whole = Necesito un número entero.
refusal-missing-date = Necesito la fecha, además de la hora.
refusal-missing-time = Necesito la hora, además de la fecha.
refusal-incomplete-ranking = Necesito todas las opciones, una vez cada una, en tu orden.
refusal-no-such-date = Esa fecha no existe en el calendario.
refusal-currency = Necesito el importe en { $currency }.
refusal-unit = Esa unidad no sirve para esta pregunta.
refusal-before = No puede ser anterior a: { $bound }.
refusal-after = No puede ser posterior a: { $bound }.
refusal-below = El mínimo es { $bound }.
refusal-above = El máximo es { $bound }.
refusal-too-short =
    Necesito al menos { $count ->
        [one] { $count } carácter
       *[other] { $count } caracteres
    }.
refusal-too-long =
    Es demasiado largo: { $count ->
        [one] { $count } carácter
       *[other] { $count } caracteres
    } como máximo.
refusal-pattern = No tiene el formato que pide el formulario.
refusal-exclusive = No se puede elegir { $option } junto con otra opción.
refusal-file-type = No puedo aceptar ese tipo de archivo.
refusal-file-size = Ese archivo ocupa más de { $size }.
refusal-too-many-files =
    { $count ->
        [one] Aquí solo puedo aceptar un archivo.
       *[other] Aquí puedo aceptar { $count } archivos como máximo.
    }
refusal-not-understood =
    { $kind ->
        [integer] No he encontrado un número entero.
        [number] No he encontrado un número.
        [money] No he encontrado un importe.
        [boolean] Necesito un sí o un no.
        [choice] Esa no es una de las opciones.
        [multi_choice] Esa no es una de las opciones.
        [date] No he podido leerlo como una fecha.
        [time] No he podido leerlo como una hora.
        [datetime] No he podido leerlo como una fecha y una hora.
        [ranking] Necesito todas las opciones, una vez cada una, en tu orden.
        [person] No he encontrado a nadie así que se pueda elegir aquí.
        [email] No parece una dirección de correo.
        [phone] No parece un número de teléfono.
        [url] No parece una dirección web.
        [country] No conozco ese país.
        [iban] Ese IBAN no es válido.
        [consent] Aquí solo vale «Acepto».
        [file] Aquí necesito un archivo.
       *[text] No lo he entendido.
    }
size-megabytes = { $count } MB
size-kilobytes = { $count } KB
size-bytes =
    { $count ->
        [one] { $count } byte
       *[other] { $count } bytes
    }
refusal-about = { $field }: { $reason }
refusal-with-example = { $reason } Por ejemplo: { $example }
refusal-stuck-required = ¿Tienes dudas? Elige Luego y volveremos a esta pregunta después de las demás. O escribe «humano» para hablar con una persona.
refusal-stuck-optional = ¿Tienes dudas? Puedes omitir esta pregunta, o escribir «humano» para hablar con una persona.
refusal-required = Esta pregunta es obligatoria, así que no puedo omitirla.
refusal-consent-needed = Es tu decisión, pero sin eso no se puede enviar el formulario. Escribe «cancelar» para dejarlo aquí.
refusal-nothing-else = Por ahora es la única pregunta que puedo hacer. Puedes volver a ella cuando quieras, o escribir «humano» para hablar con una persona.
refusal-nothing-to-skip = Aquí no hay nada que omitir.
refusal-nothing-before = No hay nada antes de esta pregunta.
refusal-nothing-to-change = Todavía no has respondido nada.
refusal-not-applicable = Según tus otras respuestas, { $field } no corresponde.
refusal-too-many-entries = El formulario admite { $count } como máximo.
refusal-not-finished =
    Todavía no: { $count ->
        [one] falta { $count } pregunta
       *[other] faltan { $count } preguntas
    }.
refusal-unsure = No sé qué parte es la respuesta. Envía solo la respuesta, o elige «Usar tal cual».
refusal-not-an-option-but-other = Esa no es una de las opciones. Elige una, o usa tu texto tal cual para «Otro».
refusal-fixed = Ese dato viene fijado, así que no puedo cambiarlo. Escribe «humano» si está mal.
refusal-mandatory = Este formulario es obligatorio para ti, así que no puedo cancelarlo. Puedes dejarlo por ahora y volver más tarde, o escribir «humano» para hablar con una persona.
refusal-consent-needed-mandatory = Es tu decisión, pero sin eso no se puede enviar el formulario. Escribe «humano» para hablar con una persona.
refusal-too-many-people = Hay muchas personas que coinciden. Escribe el nombre más completo.
refusal-forwarded = Ese mensaje es reenviado, así que no lo he tomado como tu respuesta.
refusal-not-followed = No lo he entendido, así que no ha cambiado nada. Escribe «ayuda» para ver qué puedo hacer.
refusal-nothing-changed = No he cambiado nada.
refusal-pick-something = Primero elige al menos una opción.
refusal-stale = Ese botón es de un mensaje anterior, así que no ha cambiado nada. Vamos por aquí.
refusal-came-early = Enviaste «{ $message }» antes de que llegara mi pregunta, así que no lo he usado.
refusal-earlier-reply = Enviaste «{ $message }» como respuesta a un mensaje anterior, así que no lo he usado.
refusal-edit-not-read = No he podido usar tu edición, así que { $field } queda como estaba.
refusal-file-unwanted = Ahora no necesito { $name }, así que no forma parte de tus respuestas.
refusal-file-too-large = { $name } es demasiado grande, así que no forma parte de tus respuestas.
refusal-file-lost = No he podido descargar { $name }. Por favor, envíalo de nuevo.
