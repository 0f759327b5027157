# The Spanish words that steer a conversation or stand around its answers. locales/en/conversation.yaml explains each
# key. A model wrote these, and no native speaker has reviewed them.

name: español | castellano | spanish | spanisch | espagnol | espanhol
nouns_have_capitals: false
endings: [ando, iendo, ado, ido, ada, amos, emos, ar, er, ir, es, s, a, o, e]
elisions: []

controls:
  back: atrás | volver | vuelve | volver atrás | regresar | retroceder | deshacer | anterior | pregunta anterior
  skip: >-
    omitir | omite | omítela | saltar | salta | saltarme | sáltala | sáltatela | saltemos | siguiente | paso | pasar |
    sin comentarios | prefiero no decirlo | prefiero no decir | prefiero no responder | prefiero no contestar |
    no quiero decirlo | no quiero responder | no quiero contestar | déjalo en blanco | dejar en blanco |
    nada que añadir | nada que agregar
  help: >-
    ayuda | ayúdame | ayudarme | socorro | no entiendo | no lo entiendo | no entendí | no comprendo | estoy perdido |
    estoy perdida | qué quieres decir | qué significa | a qué te refieres | explica | explícame | repite | repetir |
    empezar de nuevo | volver a empezar | menú
  status: estado | progreso | por dónde voy | por dónde íbamos | hasta ahora | mis respuestas | resumen
  change: cambiar | cambia | modificar | modifica | corregir | corrige
  submit: enviar | envíalo | mandar
  cancel: cancelar | cancela | parar | salir | abandonar | detener | basta
  forms: formularios
  human: >-
    humano | ser humano | una persona | persona real | agente | operador | operadora | asesor | representante |
    atención al cliente | con alguien | con un responsable | con recursos humanos
  language: idioma | cambiar idioma | cambiar de idioma | cambiar el idioma | otro idioma

words:
  command: atrás | omitir | ayuda | estado | cambiar | enviar | cancelar | formularios | idioma
  later: luego | más tarde | después | ahora no | más adelante
  add: añadir | añade | agregar | agrega
  contacting: hablar | contactar | pásame | ponme | comunícame | quiero | necesito | puedo
  around_request: >-
    pregunta | preguntas | formulario | parte | respuesta | respuestas | botón | mensaje | chat | cosa | última |
    último | anterior | arriba | real | de verdad | otra vez | de nuevo | todo | mostrar | muestra | muéstrame | ver |
    pulsé | toqué | elegí | escribí | puse | envié | di | he | pulsado | puesto | escrito | era | estaba | está |
    podemos | puedes | hablar
  keeping: >-
    mantener | mantenlo | déjalo | déjalo así | así | correcto | bien | está bien | todo bien | igual | lo mismo |
    sin cambios | como está | ninguno
  another: añadir | añade | agregar | agrega | otro | otra | uno más | una más | más | también
  enough: >-
    no | ninguno | ninguna | nada | nada más | no más | ya está | eso es todo | es todo | listo | terminé |
    he terminado | suficiente | solo eso | ninguno más | no hay más
  removing: eliminar | elimina | borrar | borra | quitar | quita

  courtesy: >-
    hola | buenas | buenos días | buenas tardes | buenas noches | gracias | muchas gracias | mil gracias | saludos |
    un saludo | atentamente | adiós | hasta luego | por favor | porfa | vale | ok | okay | de acuerdo | bueno | pues |
    eh | em | ah | oh | sí | claro | por supuesto | desde luego | jaja | genial | perfecto | entendido | 🙂 | 😊 | 😀 |
    😄 | 🙏 | 👍 | 👌 | 👋 | 🎉 | :tada: | :slightly_smiling_face: | :smile: | :blush: | :pray: | :wave:
  sign_off: por favor | porfa | gracias | muchas gracias | saludos | un saludo | jaja | 🙂 | 😊 | 😀 | 😄 | 🙏 | 👍 | 👌 | 👋
  punctuation: >-
    . | , | ! | ; | : | - | " | ' | ( | ) | … | & | * | _ | ` | ¡ | « | »
  framing: >-
    yo | me | mi | mis | lo | eso | esto | ese | esa | este | esta | es | sea | ser | sería | debe | debería | el |
    la | los | las | un | una | a | al | para | por | con | de | del | y | e | que | quiero | quisiera | querría |
    gustaría | prefiero | preferiría | gusta | vamos | digamos | opción | entonces | también
  placing: >-
    soy | estoy | estaré | seré | somos | estamos | estaremos | seremos | son | será | serán | serían | en | desde |
    como | nosotros | nos
  filler: >-
    le | te | su | sus | tu | nuestro | nuestra | aquí | hay | queremos | quisiéramos | preferimos | necesito |
    necesitamos | necesitaría | voy | va | pienso | planeo | busco | buscando | solo | solamente | realmente |
    definitivamente | unos | unas | alrededor de | aproximadamente | cerca de | exactamente | creo | creo que |
    supongo | pero | ahora | bien | está bien | estaría bien | va bien | viene bien | ideal | preferiblemente |
    preferencia | respuesta | si es posible | si puede ser | si se puede | al final | me quedo con | tengo que |
    llamado | llamada | pon | ponme | poner | usa | usar | uso | elijo | escojo | elegir | tomo | tomaré | tener |
    hacer | puedo | puede | puedes | podría | podrías
  arranging: >-
    reservar | reserva | reservo | programar | pedir | pido | comprar | alquilar | enviar | envía | pagar |
    incorporo | incorporaré | uno a | empiezo | empezaré | empezar | comienzo | comenzar | visitar | visita | quedar |
    quedarme | viajar | viajo | viajé | volar | salir | salgo | ir | venir | llegar | llego | asistir | buscar | ver |
    escríbeme | contactarme | llámame al | viaje | cita | fecha | hora
  beside_amount: >-
    tengo | tenemos | tiene | fue | fueron | era | eran | cuesta | costó | costaron | pagué | gasté | total |
    en total | por los dos | por ambos | por todo | actualmente | de momento | día | número | valor
  beside_option: dame | deme | me das
  opinion: creo que | creo | supongo que | diría que | me temo que | dije que | es | y | que
  either: o

  negation: no | nunca | jamás | ni | nada | nadie | ningún | ninguno | ninguna | sin | tampoco
  contrary: >-
    o | u | si | salvo | excepto | menos | aparte | además de | aunque | sin embargo | cualquier | cualquiera |
    quizá | quizás | tal vez | a lo mejor | igual | puede ser | puede que | depende | antes | después | entre | más |
    máximo | mínimo | cada | veces | x | mitad | doble | solía | anteriormente | ex | viejo | antiguo | dejé | mudé |
    odio | odiaba | detesto | evito | alérgico | alérgica | harto | harta | horrible | terrible | fatal | peor |
    asco | ya | responder | respondo | contesto | te digo | te aviso | ocupado | ocupada | luego | tarde te | hace |
    te lo digo | lo digo | lo confirmo
  contrast: pero | solo | solamente | todavía | aún | era | fue | sino
  instead_of: no | en vez de | en vez del | en lugar de | en lugar del | olvida
  correcting: >-
    en realidad | mejor | más bien | cambia | cambiar | cámbialo | cambio | cambié | cambio de planes |
    cambié de idea | cambié de opinión | corrección | corrijo | corrige | corregir | modifica | modificar |
    quise decir | quería decir | quiero decir | ups | uy | actualiza | sustituye | reemplaza | que sea | debería ser |
    pensándolo bien | pensándolo mejor | error mío | me equivoqué | me he equivocado | digo,
  apology: no | perdón | perdona | perdone | disculpa | disculpe | lo siento | espera | espere
  retracting: >-
    mal | equivocado | equivocada | equivoqué | me equivoqué | me he equivocado | incorrecto | incorrecta | error |
    errata | ups | uy | no es correcto | ignora | ignóralo | sin querer | por accidente | me confundí | olvidé |
    no era para ti

  question_mark: >-
    ? | ¿
  question_word: >-
    ¿ | por qué | para qué | qué | quién | quiénes | cuándo | dónde | adónde | cómo | cuál | cuáles | cuánto |
    cuánta | cuántos | cuántas
  enquiring: >-
    cuéntame | dime | dígame | háblame | saber más | más sobre | más información | más detalles | me pregunto |
    explica | explícame | explicar | no sé si | no sé cuál | no sé qué | diferencia entre
  auxiliary: ""
  modal: puedo | puede | puedes | debo | tengo | hay | es | son | está | incluye | cuenta
  subject: usted | ustedes | alguien
  requesting: >-
    me das | me pones | puedo tener | puedo pedir | puedes poner | puedes cambiar | podrías poner | podrías cambiar |
    puedo cambiar | podemos cambiar | podemos | sería posible | es posible | qué tal
  why: por qué | para qué
  stalling: >-
    un momento | un momentito | un segundo | un seg | un minuto | espera | espere | déjame ver | déjame pensar |
    déjame mirar | déjame comprobar | ahora vuelvo | ya vuelvo | ahora no | tengo que irme | me tengo que ir |
    lo estoy pensando
  small_talk: >-
    muy | muchas | mucho | todo | todos | a todos | bien | no | de nada | por tu ayuda | por la ayuda | bot |
    qué tal | perdón | perdona | dame | solo
  about_form: >-
    pregunta | preguntas | este formulario | el formulario | omitir | saltar | volver atrás | no entiendo |
    no lo entiendo | no sé | no lo sé | ni idea | no tengo idea | no estoy seguro | no estoy segura | no recuerdo |
    no me acuerdo | necesito ayuda | ayúdame | humano | persona real | hablar con | botón equivocado | por error |
    qué poner | qué escribir | qué decir | lo mismo que | igual que antes | ver arriba | ya lo dije | ya te lo dije |
    más tarde | prefiero no | da igual | olvídalo | bot | humanos | por decidir | por confirmar | se supone
  pointing: esto | eso | hacerlo | te | usted

  introducing: >-
    soy | yo soy | es | era | fue | sería | esto es | llámame | puedes llamarme | me dicen | me llaman | se llama |
    habla | aquí
  my_name_is: me llamo | yo me llamo
  also_name: vale | bueno
  grammar: >-
    yo | me | mi | mis | nosotros | nos | tú | te | tu | usted | él | ella | ellos | se | le | lo | eso | esto | es |
    son | soy | somos | estoy | está | están | estamos | era | fue | he | ha | hay | tengo | tenemos | tiene |
    quiero | queremos | quisiera | necesito | prefiero | puedo | puede | puedes | voy | vivo | trabajo en |
    trabajo para | trabajé | odio | sé | sería | debería | por favor | en realidad | espera | perdón | perdona | ups |
    gracias | todavía | aún | ya | pero | quizá | quizás | tal vez | aquí | ahí | alguien | déjame
  first_person: ""
  past: solía | anteriormente | antes | años | desde hace
  nil_answer: no | ninguno | ninguna | nada | n/a | no aplica | no tengo
  not_a_name: >-
    ninguno | ninguna | nada | nadie | desconocido | cualquiera | algo | igual | mismo | secreto | privado | anónimo |
    pendiente | n/a | no | quizá | quizás | prueba | listo | continuar | aquí | qué | o | solo | alias | pero
  inside_name: de | del | la | las | los | el | y | e | & | da | di | du | le | van | von | der | den | bin | al
  abbreviation: >-
    sr | sra | srta | dr | dra | lic | ing | prof | av | avda | cía | sl | sa | ltda | etc | inc | ltd | llc | gmbh |
    co | jr | st
  company_ending: sl | sa | slu | sas | srl | ltda | cía | grupo | inc | ltd | llc | gmbh | co
  signature: enviado desde
  continuing: y | también | además

  evading: >-
    pregunta a | pregúntale | pregúntaselo | pregunte | preguntar a | consulta con | consultar con | ver | véase |
    mira | mire | según | como siempre | como en | como acordamos | depende | lo que | el que | la que | esperando |
    a la espera | mmm | voy a | tengo que
  deferring: >-
    preguntar | preguntarlo | pregunto | consultar | consultarlo | comprobar | comprobarlo | confirmar | confirmarlo |
    confirmo | averiguar | averiguarlo | mirar | mirarlo | miro | buscarlo | pensar | pensarlo | sabe | saber |
    recordar | decidir | decide | decidido | decir | decirlo | digo | responder | contestar | escribo | explicar |
    rellenar | relleno | pendiente | confidencial | privado | de siempre | asunto tuyo | difícil
  postponing: >-
    mañana | luego | más tarde | más adelante | pronto | esta tarde | esta noche | la semana que viene |
    la próxima semana | el mes que viene | otro día | otro momento | por ahora | de momento
  around_deferral: >-
    rrhh | recursos humanos | finanzas | contabilidad | jefe | jefa | responsable | compañero | compañera | equipo |
    mujer | marido | contrato | correo | perfil | pasaporte | agenda | recibo | adjunto | primero | antes | después |
    que | envío | mando

  name_field: >-
    nombre | apellido | apellidos | apodo | quién | empresa | compañía | empleador | organización | proveedor |
    responsable | jefe | contacto | ciudad | localidad | destino | origen
  person_field: nombre
  organisation_field: empresa | compañía | empleador | organización | proveedor
  code_field: número | código | id | referencia | cuenta | dni | nif | nie
  time_field: cuándo | fecha | hora | horario | plazo | disponibilidad | próximo | siguiente | inicio
  before_command: en realidad | mejor | ups | también | entonces | quiero | quisiera | necesito | me gustaría
  setting: cambia | cambiar | pon | poner | actualiza | actualizar | corrige | corregir | modifica | modificar
  linking: >-
    es | son | será | sería | debe ser | debería ser | se llama | se escribe | es en realidad | : | =
  linking_change: a | al | por
  unspecific: >-
    mi | mis | el | la | los | las | nuestro | nuestra | tu | su | un | una | de | del | para | a | al | en | es |
    cuál
  generic: número | nombre | fecha | hora | tipo | importe | cantidad | nuevo | nueva
  type_noun: electrónico
  preposition: a | al | de | del | desde | en | para | con | por | hasta | hacia | cerca
  direction: a | al | hacia | desde | de
  counting: para | somos | seremos
  article: el | la | los | las | un | una | mi | mis | nuestro | nuestra | tu | su
  conjunction: y | pero
  last: último | última

  every: al | a la | por | cada | /
  rate: >-
    diario | diaria | diarios | diarias | semanal | semanales | quincenal | quincenales | mensual | mensuales |
    trimestral | trimestrales | anual | anuales
  multiplying: cada | x | × | veces | @

  claim: >-
    enviado | enviada | enviados | envié | aprobado | aprobada | aceptado | aceptada | rechazado | rechazada |
    guardado | guardada | guardados | guardé | registrado | registrada | registré | anotado | anotada | anoté |
    apuntado | actualizado | actualizada | actualicé | cambiado | cambiada | cambié | completo | completado |
    completada | terminado | listo | hecho | referencia | recibo | cancelado | cancelada | retirado | retirada

periods:
  second: seg | segundos
  minute: min | minuto | minutos
  hour: h | hora | horas
  day: día | días | noche | noches | diario | diaria | diarios | diarias
  week: semana | semanas | semanal | semanales
  fortnight: quincena | quincenas | quincenal | quincenales
  month: mes | meses | mensual | mensuales
  quarter: trimestre | trimestres | trimestral | trimestrales
  year: año | años | edad | anual | anuales

ordinals:
  - primero | primera | primer
  - segundo | segunda
  - tercero | tercera | tercer
  - cuarto | cuarta
  - quinto | quinta
  - sexto | sexta

topics:
  origin: de | desde | origen
  destination: a | al | hacia | destino | destinatario
  start: inicio | empiezo | empezar | empezaré | comienzo | comenzar | incorporación | incorporo | desde
  departure: salida | salgo | salir | ida | recogida
  end: fin | final | hasta | vuelta | vuelvo | regreso | termino
  place: en | cerca | ciudad | localidad | lugar | dónde | país | vivo | vivimos | dirección
  employer: empresa | compañía | empleador | organización | trabajo | trabajé | en | para | con
  people: >-
    persona | invitado | huésped | adulto | pasajero | viajero | plaza | asiento | entrada | billete | grupo |
    empleado | asistente | usuario | somos | seremos
  cost: coste | costo | costó | cuesta | precio | importe | total | valor | presupuesto | gasto
  phone: teléfono | móvil | celular | tel | llamar
  email: correo | email | mail
  computer: portátil | ordenador | computadora | laptop
  team: equipo | departamento
  job: puesto | cargo | rol
  taxi: taxi
  film: película
  music: canción | música
  time: hora | horario
