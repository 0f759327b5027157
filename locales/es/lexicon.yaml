# The Spanish words that Intake reads in answers. ../en/lexicon.yaml explains each key.

language: es
plural_ending: s
last_in_a_list: {"": " y ", i: " e ", hi: " e ", hia: " y ", hie: " y "}

common:
  function_words: el|la|los|las|un|una|y|e|o|u|pero|si|como|a|al|en|para|por|con|desde|hasta|yo|
    nosotros|me|nos|se|lo|es|son|era|fue|será|sería|está|estoy|soy|somos|tengo|quiero|que|entonces|
    gracias|porfa|también|ahora|ya|no|porque|aunque|mejor|pues
  politeness: por favor|porfa|porfavor|xfa|gracias|muchas gracias|mil gracias
  the: el|la|los|las
  a: un|una
  and: y|e
  or: o|u
  between: entre
  range_links: a|al|hasta|hasta el|hasta las
  negations: no|nunca|jamás|ni|tampoco|sin|excepto|salvo|menos el|menos la|menos los|todo menos|
    en vez de|en vez del|en lugar de|en lugar del|aparte de|nada de
  clause_breaks: pero|sino|así que|solo|solamente

hedges:
  approximately: unos|unas|aproximadamente|aprox|aprox.|alrededor de|cerca de|en torno a|más o menos|
    como|sobre|exactamente|justo
  approximately_after: aproximadamente|aprox|más o menos|o así|o por ahí|exactamente|exactos|justos
  limits_before:
    below: menos de|menor de|menor que|menor a|inferior a|por debajo de
    up_to: hasta|como mucho|como máximo|máximo|a lo sumo|no más de
    above: más de|mayor de|mayor que|mayor a|superior a|por encima de
    from: al menos|por lo menos|como mínimo|mínimo
  limits_after:
    from: o más|y más|en adelante|como mínimo|mínimo|por lo menos|al menos|y pico|y algo|y tantos
    up_to: o menos|como mucho|como máximo|máximo
  vague: antes de|antes del|después de|después del|casi|poco más de|poco menos de|pasadas
  doubts_before: antes de|antes del|después de|después del|entre|más de|menos de|menos|mínimo|máximo|
    o|u|cada|semana del|fin de|finales de|víspera de|víspera del|quizá|quizás|tal vez|a lo mejor|
    puede que|probablemente|posiblemente|casi|pasadas|ex
  doubts_after: antes|después|o|u|no|tampoco|menos|mil|millones|coma|punto|quizá|quizás|tal vez

number:
  minus: menos
  point: coma|punto
  hundredths: con
  zero: cero
  over: sobre|entre|/
  scales:
    10: decena|decenas
    12: docena|docenas
    100: centena|centenas|centenar|centenares
    1000: mil|k|millar|millares
    1000000: millón|millones|mill|mill.|mll
    1000000000: millardo|millardos
    1000000000000: billón|billones
  short_scales:
    1000000: m
  long_scales: mil|millón|millones|billón|billones
  of: de
  of_a: de|de un|de una
  and_a_half: y medio|y media
  denominators:
    2: medio|media|medios|mitad
    3: tercio|tercios
    4: cuarto|cuartos
    5: quintos
    8: octavos
    10: décimas|décimos
    100: centésimas|centésimos
  ordinary_words: cuarto|cuartos|medios|medias
  pair: un par|un par de
  vague: varios|varias|pocos|pocas|cuantos|cuantas|muchos|muchas|cientos de|miles de
  not_amounts: unos|unas|cientos|miles|millones|centavo|centavos
  has_plural_amounts: true
  joins_tens_with_and: true
  spellings:
    " decimo ": " décimo "
    " decima ": " décima "
    " septim": " séptim"
    " vigesim": " vigésim"
    " trigesim": " trigésim"
    " veintiun ": " veintiuno "
    " veinte y un ": " veintiuno "
    " veinte y ": " veinti"
    veintidos: veintidós
    veintitres: veintitrés

measure:
  counts:
    0: ninguno|ninguna|ningún|nadie|nada
    1: una vez|uno solo|una sola|solo uno|solo una
    2: dos veces
  likely_counts:
    1: solo yo|yo solo|yo sola|yo
    2: los dos|las dos|ambos|ambas|nosotros dos|una pareja
  out_of: sobre|de
  one: uno|una
  determiners: cada|algún|alguna|ningún|otro|otra|cualquier
  after_a_pronoun: de|más|otro|otra
  labels: "#|nº|piso|planta|puerta|apartamento|apto|departamento|habitación|sala|calle|avenida|
    carrera|versión|extensión|pregunta|página"
  unknown_units: °|º|grado|grados|cuadrados|cúbicos
  age: de edad|cumplidos
  extents: de alto|de altura|de largo|de ancho|de estatura|de longitud|de peso
  relative: antes|después|atrás|más tarde
  people: persona|personas|gente|invitados|asistentes|empleados|trabajadores|comensales|pax
  units:
    mm: milímetro|milímetros
    cm: centímetro|centímetros
    dm: decímetro|decímetros
    m: metro|metros|mt|mts
    km: kilómetro|kilómetros|quilómetros
    in: pulgada|pulgadas|pulg
    ft: pie|pies
    yd: yarda|yardas
    mi: milla|millas
    nmi: milla náutica|millas náuticas
    mg: miligramo|miligramos
    g: gramo|gramos|gr|grs
    kg: kilogramo|kilogramos|quilo|quilos
    t: tonelada|toneladas
    oz: onza|onzas
    lb: libra|libras
    m2: m2|metro cuadrado|metros cuadrados
    km2: km2|kilómetro cuadrado|kilómetros cuadrados
    ft2: pies cuadrados
    ha: hectárea|hectáreas
    acre: acre|acres
    ml: mililitro|mililitros
    cl: centilitro|centilitros
    l: litro|litros|lt|lts
    m3: m3|metro cúbico|metros cúbicos
    gal: galón|galones
    km/h: kilómetros por hora|km por hora
    mph: millas por hora
    m/s: metros por segundo
    kn: nudo|nudos
    s: seg|segundo|segundos
    min: minuto|minutos
    h: hora|horas|hs|hr|hrs
    d: día|días
    wk: semana|semanas
    mo: mes|meses
    yr: año|años|añitos
    celsius: centígrados|grados centígrados|grados celsius
    fahrenheit: grados fahrenheit
    mb: megabytes|megas
    gb: gigabytes|gigas
    tb: terabytes|teras
    percent: por ciento|porciento|por cien

money:
  currencies:
    USD: u$s|u$d
    EUR: pavos|eurillos
    GBP: libra esterlina|libras esterlinas
    BRL: reales|reales brasileños
    CNY: yuanes
    PEN: soles|s/|s/.
    RUB: rublo|rublos
    KRW: wones
    GTQ: quetzales
    PYG: guaraníes
    HNL: lempiras
    BOB: bolivianos
    VES: bolívares
    PLN: eslotis
    TRY: liras turcas
  families:
    dollar: dólar|dólares|dls|dlls
    pound: libra|libras
    yen: yenes
    rupee: rupia|rupias
    franc: franco|francos
    kron: corona|coronas
    dinar: dinares
  nationalities:
    USD: estadounidense|estadounidenses|americano|americanos|norteamericanos|de estados unidos
    CAD: canadiense|canadienses
    AUD: australiano|australianos
    NZD: neozelandeses
    HKD: de hong kong
    SGD: de singapur
    MXN: mexicano|mexicanos
    ARS: argentino|argentinos
    CLP: chileno|chilenos
    COP: colombiano|colombianos
    UYU: uruguayo|uruguayos
    DOP: dominicano|dominicanos
    CUP: cubano|cubanos
    CHF: suizo|suizos
    JPY: japonés|japoneses
    GBP: británicas
    SEK: sueca|suecas
    DKK: danesa|danesas
    NOK: noruega|noruegas
    INR: indias
  ordinary_words: ves|lira|cordoba|sucre|mas
  cents: centavo|centavos|céntimo|céntimos|cts|ctvs|cent|cents|¢
  pence: penique|peniques
  before_cents: con
  after_a_sum: cada|total|máximo|aprox|mensuales|anuales|semanales|netos|brutos|más

date:
  months:
    1: enero|ene
    2: febrero|feb
    3: marzo|mar
    4: abril|abr
    5: mayo|may
    6: junio|jun
    7: julio|jul
    8: agosto|ago|agto
    9: septiembre|setiembre|sept|sep|set
    10: octubre|oct
    11: noviembre|nov
    12: diciembre|dic
  weekdays:
    1: lunes|lun
    2: martes|mar
    3: miércoles|mié|miérc|mier
    4: jueves|jue
    5: viernes|vie|vier
    6: sábado|sáb
    7: domingo|dom
  ordinary_words: mar|set|dom
  holidays: santo|los|cada|primer|segundo|tercer|cuarto
  named_days:
    0: hoy|hoy mismo|el día de hoy|esta mañana|esta tarde|esta noche
    1: mañana|mañana mismo|el día de mañana|mñn
    2: pasado mañana
    -1: ayer|anoche|el día de ayer
    -2: anteayer|antier|antes de ayer|antes de anoche|anteanoche
  not_a_day_after: la|una|cada|media|buena
  from_another_date:
    0: el mismo día|ese mismo día|ese día|mismo día|la misma fecha
    1: al día siguiente|el día siguiente|día siguiente|el día después|a la mañana siguiente
    -1: el día anterior|el día antes|día anterior|la víspera|la noche anterior
    7: la semana siguiente|a la semana siguiente
    -7: la semana anterior
  later:
    1: después|más tarde|siguiente|después de eso
    -1: antes|anterior|antes de eso
  following: el siguiente|ese|el mismo
  periods:
    day: día|días|noche|noches
    week: semana|semanas
    month: mes|meses
    year: año|años
  one_day: el día
  which:
    0: este|esta
    1: próximo|próxima|este próximo|prox
    -1: pasado|pasada|último|última|este pasado
  which_after:
    0: actual|en curso
    1: que viene|próximo|próxima|entrante|que entra
    -1: pasado|pasada
  next: próximo|próxima|prox
  last: último
  article: el|el día|día
  before_a_weekday: el|el día
  has_cardinal_days: true
  ahead:
    1: en|dentro de|de aquí a|de aquí en|de hoy en
    -1: hace
  from_today:
    1: a partir de ahora|desde ahora
    -1: atrás
  from_a_date:
    1: después de|después del|a partir de|a partir del|desde|desde el
    -1: antes de|antes del
  durations: durante|por|en|cada|vez|veces
  continuations: santo|de la semana|de la otra|del mes|en ocho|en quince|en dos|de pascua|de ramos
  parts_of_day: por la mañana|por la tarde|por la noche|a la mañana|a la tarde|a la noche|
    en la mañana|en la tarde|en la noche|de madrugada|temprano|tarde|noche
  ordinal_endings: º|°|.º|ª|ro|ero|er|do|to
  on: para|en|a|al
  of: de|del
  day_of: de|del
  last_day_of: el último día de|el último día del|último día de|último día del|el último de
  end_of: fin de|fin del|final de|final del|finales de|finales del|fines de|a fin de|a finales de
  start_of: principios de|principios del|principio de|primeros de|comienzos de|inicios de
  prepositions: el|del|al|desde|hasta|para|es|día
  weak_prepositions: es|para

time:
  meridiems:
    am: am|a.m|a.m.|a m
    pm: pm|p.m|p.m.|p m
  parts_of_day:
    am: la mañana|esta mañana|madrugada|la madrugada|temprano
    pm: tarde|la tarde|esta tarde|del mediodía|del medio día|del día|al mediodía
    night: noche|la noche|esta noche|anoche|la medianoche
  before_part_of_day: de|por|a|en
  has_long_afternoons: true
  greeting: buenas|buena|más
  named_hours:
    12: mediodía|medio día|al mediodía|el mediodía
    0: medianoche|media noche|la medianoche
  named_minutes:
    30: media
    15: cuarto|un cuarto
    45: tres cuartos
  minutes: minutos|minuto|min|mins
  past: para las|para la|pasadas las|pasados de las
  directions:
    1: pasadas las|pasados de las|después de las
    -1: para las|para la|antes de las|para
  after_the_hour:
    1: y|con
    -1: menos
  at: a las|a la|las|la|a|sobre las|sobre la|hacia las|para las|como a las|a eso de las|son las|@
  weak_prepositions: a|la
  around: sobre|como
  hour_words: h|hs|hr|hrs|hora|horas
  oclock: en punto
  zones: hora local|hora peninsular|hora española|hora del este|hora del centro|hora del pacífico

yes_no:
  plain:
    true: sí|sip|sii|siii|simón
    false: no|nop|nones|noo|nel
  phrases:
    true: claro|claro que sí|vale|ok|okey|okay|oki|de acuerdo|estoy de acuerdo|acepto|correcto|
      es correcto|cierto|es cierto|verdadero|es verdad|exacto|exactamente|así es|eso es|
      por supuesto|por supuesto que sí|desde luego|sin duda|efectivamente|en efecto|afirmativo|
      seguro que sí|cómo no|está bien|me parece bien|perfecto|adelante|dale|confirmo|obvio|
      totalmente|definitivamente|pues sí|sí señor|que sí
    false: falso|es falso|negativo|incorrecto|es incorrecto|no es correcto|no es cierto|no es verdad|
      no está bien|para nada|en absoluto|de ninguna manera|de ningún modo|ni hablar|ni de broma|
      qué va|claro que no|por supuesto que no|desde luego que no|definitivamente no|todavía no|aún no|
      por ahora no|de momento no|no estoy de acuerdo|en desacuerdo|no acepto|me temo que no|pues no|
      nada que declarar|que no
  echoes:
    true: sí tengo|sí quiero|sí puedo|sí lo soy|sí lo tengo|lo soy|lo tengo
    false: no tengo|no quiero|no puedo|no lo soy|no lo tengo|no necesito|no hace falta|
      no tengo ninguno|no tengo ninguna
  alone:
    true: s|yes|bien|bueno|seguro|verdad|venga|va|listo|sale
    false: n|nunca|jamás|ninguno|ninguna|nada
  leaning:
    true: creo que sí|supongo que sí|por qué no|probablemente|no hay problema|sin problema|
      no me importa|me parece que sí
    false: creo que no|no creo|no lo creo|supongo que no|probablemente no|lo dudo|mejor no|
      prefiero que no|que yo sepa no|me parece que no
  undecided: no sé|no lo sé|nose|ni idea|no estoy seguro|no estoy segura|quizá|quizás|tal vez|a lo mejor|
    puede ser|depende|sí y no|sí o no|sin comentarios|no recuerdo|no me acuerdo|no entiendo
  reservations: pero|excepto|salvo|menos|aparte de|aunque|sin embargo|a menos que|siempre que|
    siempre y cuando|solo|solamente|mientras
  consent: acepto|yo acepto|sí, acepto|sí acepto|estoy de acuerdo|doy mi consentimiento|i agree

choice:
  common_words: de|del|mi|mis|tu|su|sus|otro|otra|otros|otras|ninguno|ninguna|todo|todos|todas|uno|
    este|esta|más|menos|muy|algo|hay|sí
  negations: no|sin|nunca|ni|nada
  modifiers: auto|semi|ex|anti|medio|media|parcial|pre|post|sub|vice|ayudante|adjunto|muy|poco|algo|
    bastante|totalmente|extra|nuevo|nueva|norte|sur|este|oeste
  separators: y|e|más|también|además|y también|además de
  before_an_item: el|la|los|las|en
  then: luego|después|y luego|y después|seguido de|antes que|por último|finalmente|al final
  first: primero|en primer lugar
  all: todo|todos|todas|todos ellos|todas ellas|todas las anteriores|todos los anteriores|
    todo lo anterior|todas las opciones
  any: cualquiera|cualquier día|cualquier cosa|lo que sea
  both: ambos|ambas|los dos|las dos
  every_day: todos los días|cada día|a diario|toda la semana
  working_days: entre semana|días laborables|laborables|días hábiles|días de semana
  weekend: fin de semana|fines de semana|finde|findes
  except: excepto|salvo|menos|pero no|y no|no|sin|a excepción de|quitando
  none: ninguno|ninguna|nada|ninguno de ellos|ninguna de ellas|ninguna de las anteriores|
    ninguno de los anteriores|no aplica|no procede|n/a
  none_of: ninguno|ninguna
  declining: prefiero no|prefiero no decirlo|prefiero no decir|prefiero no responder|
    prefiero no contestar|no deseo responder|no quiero decirlo
  other: otro|otra|otros|otras|otra cosa
  undecided: no sé|no lo sé|no estoy seguro|no estoy segura|no sabe|ns/nc
  negative_labels: no|sin|nada|ningún|tampoco

country:
  titles: república de|república del|república federal de|república islámica de|república popular|
    república popular de|república bolivariana de|reino de|estado de|principado de|república
  saint: san|santa|santo|sta|sto
  homonyms: chile|china|israel|dominica|jersey|reunión|chad|mauricio|salvador|india|irán|
    argentina|suiza|noruega|mali|granada
  placing: en|de|desde|a|país es
  namesakes: georgia|granada|guadalupe
  regions: nuevo|nueva|norte de|sur de
  pronouns: usa
  ordinary_words: no|si|es|de|la|el|ya|va|mi|tu|su|ni|se|me|al

address:
  extensions: "ext|extensión|anexo|interno|int|x|#"
  at: arroba
  dot: punto
  introductions: usa|correo|email|mail|dirección|contacto|mi|mío|sí|vale|ok|hola|perdón|trabajo|
    personal|aquí|escribe|escríbeme|envía
