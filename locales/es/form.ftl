# locales/en/form.ftl explains each message. A label's gender is unknown, so each sentence suits any.

form-ask-request = { $label }.
form-ask-question = ¿{ $label }?
form-ask-several = { $label }: ¿cuáles corresponden?
form-ask-ranking = { $label }: ordena estas opciones, empezando por tu preferida.
form-ask-rating = { $label }: ¿qué puntuación le das?
form-ask-count = Indica el número de { $subject }.
form-ask-their-singular = Indica lo siguiente: { $subject } ({ $who }).
form-ask-their-plural = Indica lo siguiente: { $subject } ({ $who }).
form-ask-file =
    { $owner ->
        [named] Por favor, adjunta { $subject }.
       *[person] Por favor, adjunta lo siguiente: { $subject }.
    }
form-ask-singular =
    { $owner ->
        [named] ¿Cuál es { $subject }?
        [thing] Indica lo siguiente: { $subject }.
       *[person] ¿Cuál es tu { $subject }?
    }
form-ask-plural =
    { $owner ->
        [named] ¿Cuáles son { $subject }?
        [thing] Indica lo siguiente: { $subject }.
       *[person] ¿Cuáles son tus { $subject }?
    }
form-ask-person =
    { $owner ->
        [named] ¿Quién es { $subject }?
        [thing] Indica quién es: { $subject }.
       *[person] ¿Quién es tu { $subject }?
    }
form-ask-after-label =
    { $wanted ->
        [date] { $label }: ¿qué fecha pongo?
        [time] { $label }: ¿qué hora pongo?
        [datetime] { $label }: ¿qué fecha y hora pongo?
        [number] { $label }: ¿qué número pongo?
        [money] { $label }: ¿qué importe pongo?
        [choice] { $label }: ¿cuál corresponde?
        [person] { $label }: ¿a quién pongo?
        [file] { $label }: por favor, adjunta un archivo.
       *[other] { $label }: ¿qué pongo?
    }

form-too-many-entries = En «{ $label }» caben { $max } como máximo.

form-other-option = Otro
form-other-label = { $label } (otro)
form-other-ask = Has elegido «{ $option }». Por favor, especifica.

form-words-question = qué cuál cuáles cuándo cuánto cuánta cuántos cuántas dónde cómo quién quiénes tienes tiene has eres estás puedes quieres necesitas hay
form-words-request = adjunta adjunte elige elija describe describa escribe escriba explica explique indica indique selecciona seleccione sube cuéntanos dinos
form-words-noun-case = lower
form-words-article = tu tus su sus el la los las un una
form-words-preposition = de del para en a al por con sin desde hasta antes después sobre entre
form-words-plural-ending = s
form-words-singular-ending = país interés inglés autobús campus estatus
form-words-singular = ones:ón ores:or ades:ad ales:al s:
form-words-about = sobre el la tu del datos de
form-words-somebody-else = candidato, candidata, contacto de emergencia, responsable, hijo, hija, invitado, invitada, visitante, testigo, proveedor, cliente, empleado, empleada
form-words-count = número de
form-words-conjunction = y e o u &
form-words-complement = de del por
form-words-clause = yo me te se le lo que es son está están ha fue no si
form-words-not-noun = otro otra otros otras más urgente disponible necesario necesaria aprobado aprobada pagado pagada recibido recibida
form-words-unsure-ending = ís és ús is us lunes martes miércoles jueves viernes cumpleaños
form-words-impersonal = { "" }
form-words-impersonal-alone = { "" }
form-words-initialism = dni nif nie iban iva cv url
