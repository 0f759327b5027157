# locales/en/steps.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

step-heading = { $step }: { $title }, de { $person }
step-heading-anonymous = { $step }: { $title }
step-dm-decide = Te toca decidir.
step-dm-fill = Te toca completar una parte de este formulario. Pulsa { button-start } cuando quieras.
step-post-decide = Esto está pendiente de una decisión.
step-post-fill = Hay que completar una parte de este formulario. Preguntaré por mensaje directo a quien pulse primero { button-take }.
step-rehearsal = Ahora haces el papel de la persona de este paso.
step-rehearsal-typed = Puedes escribir «{ button-approve }», «{ button-reject }: tu motivo» o «{ button-request-changes } campo: tu nota».
step-fallback =
    ⚠ Ha llegado aquí porque { $why ->
        [unanswered] no se ha designado a nadie para hacerlo.
        [requester] la persona designada es la que envió el formulario.
        [decides_another] la persona designada decide otro paso de este formulario.
        [left] la persona que debía hacerlo ya no es miembro.
        [unreachable] no puedo enviar un mensaje directo a la persona que debía hacerlo.
       *[given_back] la persona que lo tenía lo ha devuelto.
    }
step-revealed = Respuestas privadas, mostradas solo para este paso. El registro de auditoría anota que las has visto.
step-revealed-apart = Este paso puede ver algunas respuestas privadas. { button-evidence } te las muestra solo a ti.
step-files-elsewhere = Para obtener los archivos, usa /myforms fuera de esta conversación y abre allí este paso.
step-was-approved = ✓ { $step }: aprobado
step-reason =
    { $status ->
        [approved] La nota sobre { $reference }
        [rejected] Por qué se rechazó { $reference }
       *[returned] Los cambios pedidos en { $reference }
    }: { $note }

step-status-taken = Asumido
step-status-done = Completado
step-name-erased = (nombre borrado)
step-status-closed = Este paso ya no está abierto aquí

button-take = Me encargo
button-give-back = Devolver el paso
button-open-step = Abrir { $reference }

step-taken = { $reference } es tuyo. Te envío un mensaje directo.
step-given-back = He devuelto { $reference } a su equipo de revisión.
step-called-off = Ya no hace falta que hagas tu parte de { $title }.
step-reminder = Un recordatorio: { $heading } ({ $reference }) sigue pendiente.
step-waiting-heading = Pasos que te esperan ({ $total }):
step-waiting-line = • { $heading } ({ $reference })
step-waiting-more = Aparecerán más cuando termines estos.
step-stale = Ese botón ya no vale, porque el formulario ha avanzado o sus respuestas han cambiado. No se ha cambiado nada.
step-own-request = No puedes encargarte de un paso de tu propio formulario.
step-decides-another = No puedes decidir dos pasos de un mismo formulario. Este tiene que decidirlo otra persona.
step-already-taken = Alguien ya se ha encargado de esto.
step-somebody-elses = Este paso es de otra persona.
step-not-the-last = Solo se puede reabrir la última decisión, y ya se ha tomado otra posterior.

step-overdue = ⚠ Fuera de plazo: { $heading } ({ $reference }). Para ver quién lo tiene, usa /form show. Para reasignarlo, usa /form reassign.
step-overdue-unclaimed = ⚠ Fuera de plazo: { $heading } ({ $reference }). Está esperando a su equipo de revisión. Para asignarlo a una persona, usa /form reassign.

step-turn = pendiente de { $step }
step-turn-of = pendiente de { $step } ({ $who })
step-overdue-note = fuera de plazo desde el { $day }
step-complete = completo
step-outcome-complete = Tu formulario { $title } ({ $reference }) está completo: se han hecho todos los pasos.
step-needs-no-review = No necesita revisión, así que ya está completo.
