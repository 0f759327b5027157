# locales/en/review.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

review-preview = Vista previa de la publicación de revisión
review-heading =
    { $revision ->
        [1] { $title } (versión { $version }) de { $person }
       *[other] { $title } (versión { $version }) de { $person }, revisión { $revision }
    }
review-language =
    Respondido en { $language ->
        [en] inglés
        [es] español
        [fr] francés
        [de] alemán
        [pt] portugués
       *[other] el idioma «{ $language }»
    }.
review-footer = Referencia { $reference } · hash de auditoría { $hash }
review-answer = { $name }: { $value }
review-answer-interpreted = { $name } (⚠ interpretado): { $value }
review-answer-doubted = { $name } (⚠ mantenido pese a una duda): { $value }
review-answer-interpreted-and-doubted = { $name } (⚠ interpretado, mantenido pese a una duda): { $value }
review-masked-files =
    { $mask } ({ $files ->
        [one] un archivo; se abre
       *[other] { $files } archivos; se abren
    } en Evidencias)
review-no-answer = (sin respuesta)
review-unchanged = La persona ha dejado todas las respuestas como estaban.
review-unchanged-in-sight = No ha cambiado ninguna de las respuestas que se muestran aquí.
review-follow-ups-left-out = Aquí no aparecen las preguntas que dependen de una respuesta privada. Evidencias las muestra a la administración y a las personas designadas para revisar.
review-reposted = Republicado para { $reviewer }.

review-failed-value = ⚠ No se ha podido calcular { $name }. { $why }
review-failed-condition = ⚠ No se ha podido determinar si { $name } corresponde. { $why }
review-failed-rule = ⚠ No se ha podido comprobar una regla de { $name }. { $why }
review-why-currencies = Los importes están en monedas distintas.
review-why-out-of-range = Un resultado está fuera de rango, o viene de dividir entre cero.
review-why-wrong-type = Los valores son de tipos incompatibles.
review-why-too-much = El cálculo es demasiado grande.

review-step-by = { $step } por { $person }
review-step-approved = Aprobado
review-step-rejected = Rechazado
review-step-returned = Cambios pedidos
review-step-reopened = Reabierto
review-step-cancelled = Cancelado
review-step-submitted = Enviado
review-step-withdrawn = Retirado
review-step-waiting = Pendiente de revisión
review-later-revision = Cambiado en la revisión { $revision }, más abajo: { $stamp }

review-rejected-because = { $reviewer } ha rechazado { $reference }: { $reason }
review-returned-fields = { $reviewer } ha pedido cambiar { $fields } en { $reference }: { $note }
review-returned = { $reviewer } ha pedido cambios en { $reference }: { $note }
review-awaiting-changes = Se podrá decidir cuando la persona envíe los cambios. Para cerrarlo sin ellos, la administración puede usar /form cancel.
review-erased = Se ha eliminado { $title } { $reference } a petición, y se ha quitado su publicación.
review-expired = Se ha eliminado { $title } { $reference } porque ha terminado su plazo de conservación, y se ha quitado su publicación.
review-role-not-given = ⚠ No he podido dar el rol { $role } a { $person }: { $why }
review-role-not-taken = ⚠ No he podido quitar el rol { $role } a { $person }: { $why }
review-role-if-back = Si vuelve, reabre esto y apruébalo de nuevo.
review-role-by-hand = Por favor, hazlo a mano.

review-help-preview = Vista previa de lo que se diría en el canal de revisión
review-help = { $person } tiene dificultades con { $title } ({ $reference }) y pide hablar con alguien. Por favor, ponte en contacto.
review-help-question = Está en la pregunta «{ $name }».
review-help-private-question = Está en una pregunta privada.
review-help-summary = Está en el resumen de sus respuestas.
review-help-words = Ha escrito: «{ $words }»

review-outcome-approved = Tu formulario { $title } ({ $reference }) ha sido aprobado.
review-outcome-rejected = Tu formulario { $title } ({ $reference }) ha sido rechazado. El motivo: { $reason }
review-outcome-returned = Tu formulario { $title } ({ $reference }) necesita algunos cambios: { $note }
review-outcome-reopened = Tu formulario { $title } ({ $reference }) se ha reabierto: la decisión queda anulada y vuelve a estar pendiente de revisión.
review-reason = El motivo: { $reason }
review-changes-asked = Los cambios pedidos: { $note }

review-done =
    Has { $status ->
        [approved] aprobado
        [rejected] rechazado
        [returned] devuelto
       *[submitted] reabierto
    } { $reference }.
review-telling = Se lo comunico a { $person }.
review-cannot-tell = No puedo avisar a { $person }, que ya no es miembro.
review-not-a-reviewer = Solo el equipo de revisión de este formulario puede hacer eso.
review-not-decided = Este formulario solo se lee; no se aprueba ni se rechaza.
review-unknown-post = No tengo constancia de este envío, así que no se ha cambiado nada. Ocurre cuando la base de datos se restaura desde una copia anterior a la publicación. Pide a la persona que vuelva a enviar el formulario. La administración puede quitar la publicación: busca mi aviso sobre la restauración en este canal.
review-nothing-to-return = Este formulario no tiene campos que devolver.
review-pick-fields = ¿Qué respuestas debe cambiar la persona? Elige hasta { $max } y luego escribe una nota.
review-picked = Has elegido ({ $max } como máximo): { $fields }.
review-nothing-waits = No hay nada pendiente de tu revisión.
review-which-to-repost = ¿Cuál vuelvo a publicar?
review-never-posted = Ese formulario nunca ha tenido una publicación en el canal de revisión.
review-reposting = Vuelvo a publicar { $reference } en { $channel }.

evidence-heading = Las palabras detrás de cada respuesta en { $title } ({ $reference }) de { $person }:
evidence-masked-files =
    { $mask } ({ $files ->
        [one] un archivo
       *[other] { $files } archivos
    })
evidence-computed = { $answer } (calculado)
evidence-uploaded = ↳ archivo subido
evidence-same-words = ↳ escrito con estas palabras
evidence-typed = ↳ escribió «{ $words }»
evidence-tapped = ↳ pulsó «{ $words }»
evidence-quoted = ↳ citado por el modelo a partir de «{ $words }»
evidence-interpreted = ↳ interpretado por el modelo a partir de «{ $words }»
evidence-whole-message = ↳ el mensaje completo: «{ $words }»
evidence-same-message = ↳ el mensaje completo está en { $name }
evidence-file-not-attached = ↳ { $file } no se adjunta aquí; quien gestiona el bot puede obtenerlo con: intake export { $form } --files DIR
evidence-file-missing = ↳ ⚠ Falta { $file }: nunca se guardó. Para obtenerlo, usa { button-request-changes }.
evidence-revealed = Aquí se muestran respuestas privadas. El registro de auditoría anota que las has visto.
evidence-not-revealed = Las respuestas privadas solo se muestran a la administración y a las personas designadas para revisar el formulario.
