# locales/en/tools.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

button-ask = Preguntar
button-reply = Responder
button-note = Nota
button-read-notes = Leer las notas
button-approve-with-note = Aprobar con una nota
button-record = Expediente

dialog-ask-title = Hacer una pregunta
dialog-ask-label = Tu pregunta (la persona la leerá)
dialog-reply-title = Responder
dialog-reply-label = Tu respuesta (la leerá el equipo de revisión)
dialog-note-title = Nota
dialog-note-label = Tu nota (no se muestra a la persona)

ask-question = El equipo de revisión tiene una pregunta sobre tu formulario { $title } ({ $reference }): { $question }
ask-type-or-press = Escribe aquí tu respuesta, o pulsa { button-reply }. Llega al equipo de revisión tal como la escribas, y no cambia ninguna respuesta del formulario.
ask-press = Pulsa { button-reply } para contestar. Tu mensaje llega al equipo de revisión tal como lo escribas, y no cambia ninguna respuesta del formulario.
ask-reply-sent = Gracias. He transmitido tu respuesta.
ask-no-reply-awaited = Esa pregunta ya no necesita respuesta.
ask-no-words = Estaba en blanco, así que no he hecho nada.
ask-sent = Envío tu pregunta sobre { $reference } y te haré llegar la respuesta.
ask-has-left = No puedo preguntar: la persona ya no es miembro.
ask-posted = { $reviewer } ha preguntado sobre { $reference }: { $question }
ask-replied =
    Se preguntó a { $person } sobre { $reference }: { $question }
    Su respuesta: { $reply }

note-saved = Tu nota sobre { $reference } está en su registro. No se muestra a la persona.
note-posted = { $reviewer } ha añadido una nota a { $reference }.
note-heading = Las notas sobre { $reference }:
note-line = Nota de { $reviewer }: { $note }
record-attached = Aquí tienes el expediente imprimible de { $reference }.

queue-age-hours =
    lleva { $hours ->
        [0] menos de una hora
        [one] { $hours } hora
       *[other] { $hours } horas
    } en espera
queue-age-days =
    lleva { $days ->
        [one] { $days } día
       *[other] { $days } días
    } en espera
queue-total = { $title }: { $total } en espera en total.
queue-nudge = { $title } de { $person } ({ $reference }) lleva tres días esperando una decisión.

anonymous-person = la persona
anonymous-help = Alguien tiene dificultades con { $title } ({ $reference }) y pide hablar con una persona. El formulario es anónimo, así que usa { button-ask } para contactar.

access-owners = Solo pueden hacer eso la administración y, en cada formulario, sus responsables. Tus formularios están en /myforms.
access-auditors = Solo pueden hacer eso la administración y, en cada formulario, sus responsables y su equipo de auditoría. Tus formularios están en /myforms.
access-reviewers = Solo pueden hacer eso la administración y, en cada formulario, sus responsables y sus equipos de auditoría y revisión. Tus formularios están en /myforms.

keep-heading =
    { $forms ->
        [one] Este expediente debe conservarse, como indicaba su formulario, así que no puedo eliminarlo:
       *[other] Estos expedientes deben conservarse, como indicaban sus formularios, así que no puedo eliminarlos:
    }
keep-line = • { $title } ({ $reference }), hasta el { $day }

evidence-given-by = ↳ indicado por { $person } al iniciar el formulario
evidence-given-by-operator = ↳ indicado por quien gestiona el bot, al iniciar el formulario
evidence-given-by-api = ↳ indicado a través de la API al iniciar el formulario
evidence-given-by-link = ↳ tomado del enlace que se abrió, que cualquiera puede escribir

command-find = Buscar envíos por formulario, persona, palabras o estado
command-show = Mostrar un envío, con sus preguntas y notas
parameter-text = Palabras que buscar en el nombre y las respuestas (no se busca en las privadas)
