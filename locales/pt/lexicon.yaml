# The Portuguese words that Intake reads in answers. ../en/lexicon.yaml explains each key.

language: pt
plural_ending: s
last_in_a_list: {"": " e "}

common:
  function_words: o|a|os|as|um|uma|e|ou|mas|se|como|ao|em|no|na|nos|nas|para|pra|por|pelo|pela|com|
    desde|até|eu|me|é|são|era|foi|será|seria|está|estou|sou|somos|tenho|quero|que|então|obrigado|
    obrigada|também|agora|já|não|porque|embora|mesmo
  politeness: por favor|pf|pfv|por gentileza|se faz favor|obrigado|obrigada|obg|muito obrigado|
    muito obrigada|valeu
  the: o|a|os|as
  a: um|uma
  and: e
  or: ou
  between: entre
  range_links: a|ao|às|até|até o|até às
  negations: não|nunca|jamais|nem|sem|exceto|excepto|salvo|menos o|menos a|tudo menos|em vez de|
    em vez do|em vez da|ao invés de|no lugar de|tirando|nada de
  clause_breaks: mas|porém|então|só|apenas|somente

hedges:
  approximately: uns|umas|aproximadamente|aprox|aprox.|cerca de|em torno de|por volta de|
    mais ou menos|perto de|exatamente|tipo
  approximately_after: aproximadamente|aprox|mais ou menos|por aí|exatamente|exatos
  limits_before:
    below: menos de|menos que|menor que|menor de|inferior a|abaixo de
    up_to: até|no máximo|máximo
    above: mais de|mais que|maior que|maior de|superior a|acima de
    from: pelo menos|ao menos|no mínimo|mínimo
  limits_after:
    from: ou mais|e mais|em diante|no mínimo|pelo menos|e pouco|e poucos|e tal|e tantos
    up_to: ou menos|no máximo
  vague: antes de|antes do|antes das|depois de|depois do|depois das|após|quase|pouco mais de|
    pouco menos de
  doubts_before: antes de|antes do|antes da|antes das|depois de|depois do|depois da|depois das|após|
    entre|mais de|menos de|menos|mínimo|máximo|ou|cada|toda|todo|semana do|semana de|fim de|final de|
    véspera de|talvez|provavelmente|possivelmente|quase|ex
  doubts_after: antes|depois|ou|não|menos|mil|milhões|vírgula|ponto|talvez

number:
  minus: menos
  point: vírgula|ponto
  hundredths: com
  zero: zero
  over: sobre|/
  scales:
    10: dezena|dezenas
    12: dúzia|dúzias
    100: centena|centenas
    1000: mil|k|milhar|milhares
    1000000: milhão|milhões|mi
    1000000000: bilhão|bilhões|bi
    1000000000000: trilhão|trilhões|tri
  short_scales:
    1000000: m
  long_scales: mil|milhão|milhões|bilhão|bilhões|trilhão|trilhões
  of: de
  of_a: de|de um|de uma
  and_a_half: e meio|e meia
  denominators:
    2: meio|meia|meios|metade
    3: terço|terços
    4: quarto|quartos
    5: quintos
    8: oitavos
    10: décimos
    100: centésimos
  ordinary_words: quarto|quartos|meios|meia|meias
  pair: um par|um par de
  vague: vários|várias|alguns|algumas|poucos|poucas|muitos|muitas|centenas de|milhares de
  not_amounts: umas|centos|cent|milhões|bilhões|segunda|segundos|quarta|quinta|sexta
  has_plural_amounts: true
  joins_tens_with_and: true
  spellings:
    " decim": " décim"
    " setim": " sétim"
    " vigesim": " vigésim"
    " trigesim": " trigésim"
    " cincoenta ": " cinquenta "
    " hum ": " um "
    lhao: lhão
    lhoes: lhões

measure:
  counts:
    0: nenhum|nenhuma|ninguém|nada
    1: uma vez|um só|uma só|só um|só uma|apenas um|apenas uma
    2: duas vezes
  likely_counts:
    1: só eu|apenas eu|somente eu|eu
    2: os dois|as duas|ambos|ambas|nós dois|nós duas|um casal
  out_of: de|em
  one: um|uma
  determiners: cada|qualquer|mais|outro|outra
  after_a_pronoun: de|dos|das|outro|outra
  labels: "#|nº|andar|porta|apartamento|apto|ap|bloco|quarto|sala|rua|avenida|versão|ramal|pergunta|
    página"
  unknown_units: °|º|grau|graus|quadrados|cúbicos
  age: de idade|completos
  extents: de altura|de comprimento|de largura|de peso
  relative: antes|depois|atrás|mais tarde
  people: pessoa|pessoas|convidados|participantes|funcionários|empregados|colaboradores|pax
  units:
    mm: milímetro|milímetros
    cm: centímetro|centímetros
    dm: decímetro|decímetros
    m: metro|metros|mt|mts
    km: quilômetro|quilômetros|kilômetro|kilômetros
    in: polegada|polegadas|pol
    ft: pé|pés
    yd: jarda|jardas
    mi: milha|milhas
    nmi: milha náutica|milhas náuticas
    mg: miligrama|miligramas
    g: grama|gramas|gr
    kg: quilo|quilos|quilograma|quilogramas
    t: tonelada|toneladas
    oz: onça|onças
    lb: libra|libras
    m2: m2|metro quadrado|metros quadrados
    km2: km2|quilômetro quadrado|quilômetros quadrados
    ft2: pés quadrados
    ha: hectare|hectares
    acre: acre|acres
    ml: mililitro|mililitros
    cl: centilitro|centilitros
    l: litro|litros|lt|lts
    m3: m3|metro cúbico|metros cúbicos
    gal: galão|galões
    km/h: quilômetros por hora|km por hora
    mph: milhas por hora
    m/s: metros por segundo
    s: seg|segundo|segundos
    min: minuto|minutos
    h: hora|horas|hs|hr|hrs
    d: dia|dias
    wk: semana|semanas
    mo: mês|meses
    yr: ano|anos|aninhos
    celsius: centígrados|graus centígrados|graus celsius
    fahrenheit: graus fahrenheit
    mb: megabytes|megas
    gb: gigabytes|gigas
    tb: terabytes|teras
    percent: por cento|porcento

money:
  currencies:
    USD: u$|u$s
    BRL: real|reais brasileiros
    GBP: libra esterlina|libras esterlinas
    CNY: yuans|iuanes|iuans
    RUB: rublo|rublos
    AOA: kwanzas
    MZN: meticais
    PYG: guaranis
    TRY: liras turcas
  families:
    dollar: dólar|dólares
    pound: libra|libras
    yen: iene|ienes|yens|yenes
    rupee: rupia|rupias
    franc: franco|francos
    kron: coroa|coroas
    dinar: dinares
  nationalities:
    USD: americano|americanos|norte-americano|norte-americanos|estadunidenses|dos eua
    CAD: canadense|canadenses|canadiano|canadianos
    AUD: australiano|australianos
    NZD: neozelandeses
    HKD: de hong kong
    SGD: de singapura
    MXN: mexicano|mexicanos
    ARS: argentino|argentinos
    CLP: chileno|chilenos
    COP: colombiano|colombianos
    UYU: uruguaio|uruguaios
    CHF: suíço|suíços
    JPY: japonês|japoneses
    GBP: britânicas
    SEK: sueca|suecas
    DKK: dinamarquesa|dinamarquesas
    NOK: norueguesa|norueguesas
    INR: indianas
  ordinary_words: ves|lira|leu|dobra|mas
  cents: centavo|centavos|cêntimo|cêntimos|cent|cents|¢
  pence: pêni|pênis|pence|pences|penny|pennies
  before_cents: com|e
  after_a_sum: cada|total|máximo|aprox|mensais|anuais|semanais|líquidos|brutos|mais

date:
  months:
    1: janeiro|jan
    2: fevereiro|fev
    3: março|mar
    4: abril|abr
    5: maio|mai
    6: junho|jun
    7: julho|jul
    8: agosto|ago
    9: setembro|set
    10: outubro|out
    11: novembro|nov
    12: dezembro|dez
  weekdays:
    1: segunda-feira|segunda|seg|2ª-feira
    2: terça-feira|terça|ter|3ª-feira
    3: quarta-feira|quarta|qua|4ª-feira
    4: quinta-feira|quinta|qui|5ª-feira
    5: sexta-feira|sexta|sex|6ª-feira
    6: sábado|sáb
    7: domingo|dom
  ordinary_words: mar|dez|set|ter|dom|seg|segunda|quarta|quinta|sexta
  holidays: toda|todo|cada|primeira|primeiro|segundo|terceira|terceiro
  named_days:
    0: hoje|hj|hoje mesmo|esta manhã|esta tarde|esta noite|nesta manhã|nesta tarde|nesta noite
    1: amanhã|amn
    2: depois de amanhã
    -1: ontem|ontem à noite
    -2: anteontem|antes de ontem|antiontem
  from_another_date:
    0: no mesmo dia|o mesmo dia|mesmo dia|nesse dia|nesse mesmo dia|na mesma data
    1: no dia seguinte|o dia seguinte|dia seguinte|no outro dia|na manhã seguinte
    -1: no dia anterior|o dia anterior|dia anterior|na véspera|na noite anterior
    7: na semana seguinte|a semana seguinte
    -7: na semana anterior|a semana anterior
  later:
    1: depois|mais tarde|seguinte|depois disso
    -1: antes|anterior|antes disso
  following: naquela|naquele|na mesma|no mesmo
  periods:
    day: dia|dias|noite|noites
    week: semana|semanas
    month: mês|meses
    year: ano|anos
  one_day: o dia|no dia
  which:
    0: este|esta|neste|nesta|deste|desta|esse|essa|nesse|nessa|desse|dessa
    1: próximo|próxima|prox|nesta próxima|neste próximo
    -1: último|última|passado|passada
  which_after:
    0: atual|corrente
    1: que vem|próximo|próxima
    -1: passado|passada
  next: próximo|próxima|prox
  last: último|última
  article: dia|o dia|no dia
  before_a_weekday: na|no|o|a
  has_cardinal_days: true
  ahead:
    1: em|daqui a|daqui|dentro de
    -1: há|faz
  from_today:
    1: a partir de agora
    -1: atrás
  from_a_date:
    1: depois de|depois do|depois da|após|a partir de|a partir do|a partir da|a contar de
    -1: antes de|antes do|antes da
  durations: durante|por|em|cada|vez|vezes
  continuations: santa|santo|da semana|da outra|do mês|de páscoa|de cinzas|de carnaval
  parts_of_day: de manhã|pela manhã|de tarde|à tarde|pela tarde|de noite|à noite|de madrugada|cedo
  ordinal_endings: º|°|.º|ª|o
  on: em|no|na|a|o|para|pra|aos
  of: de|do|da
  day_of: de|do
  last_day_of: último dia de|último dia do|o último dia de|o último dia do
  end_of: fim de|fim do|final de|final do|finais de
  start_of: início de|início do|começo de|começo do|princípio de
  prepositions: em|no|dia|desde|até|para|pra|é
  weak_prepositions: é|para|pra

time:
  meridiems:
    am: am|a.m|a.m.
    pm: pm|p.m|p.m.
  parts_of_day:
    am: manhã|madrugada|manhãzinha|cedo|manhã cedo
    pm: tarde|tardinha|do dia
    night: noite|noitinha
  before_part_of_day: da|de|à|pela|na|esta|nesta|desta
  has_long_afternoons: true
  greeting: boa|mais
  named_hours:
    12: meio-dia
    0: meia-noite
  named_minutes:
    30: meia
    15: um quarto|quarto
    45: três quartos
  minutes: minutos|minuto|min|mins|m
  past: para as|pras|pra|para a|para o|pro
  directions:
    1: depois das|passados das
    -1: para as|para a|para o|pras|pra|pro|para|antes das
  after_the_hour:
    1: e
    -1: menos
  at: às|à|ao|pelas|lá pelas|por volta das|por volta da|são|das|@
  weak_prepositions: à|são
  around: umas
  hour_words: h|hs|hr|hrs|hora|horas
  oclock: em ponto
  zones: hora local|horário local|horário de brasília|de brasília|hora de lisboa

yes_no:
  plain:
    true: sim|simm|siim|aham|uhum
    false: não|nãoo|naum
  phrases:
    true: claro|claro que sim|ok|okay|okey|de acordo|estou de acordo|concordo|eu concordo|aceito|
      eu aceito|certo|está certo|tá certo|correto|está correto|verdadeiro|verdade|é verdade|exato|
      exatamente|isso mesmo|é isso|é isso mesmo|com certeza|certamente|sem dúvida|afirmativo|positivo|
      está bem|tá bem|está bom|tá bom|tudo bem|pode ser|perfeito|beleza|blz|combinado|confirmo|óbvio|
      lógico|por mim tudo bem|definitivamente
    false: falso|é falso|negativo|incorreto|errado|está errado|não está certo|não está correto|
      não é verdade|de jeito nenhum|de forma alguma|de maneira nenhuma|de modo algum|nem pensar|
      claro que não|com certeza não|definitivamente não|ainda não|por enquanto não|agora não|discordo|
      eu discordo|não concordo|eu não concordo|não aceito|não estou de acordo|infelizmente não|
      nada a declarar
  echoes:
    true: tenho|tenho sim|quero|quero sim|posso|sou|sou sim|preciso|pode|pode sim|eu tenho|eu quero
    false: não tenho|não quero|não posso|não sou|não preciso|não precisa|tenho não|quero não|
      eu não tenho|eu não quero|eu não|não tenho nenhum|não tenho nenhuma
  alone:
    true: s|ss|yes|isso|tá|é|fechado
    false: n|nn|nunca|jamais|nenhum|nenhuma|nada|nops
  leaning:
    true: acho que sim|eu acho que sim|creio que sim|penso que sim|por que não|provavelmente|
      sem problema|sem problemas|não tem problema|não me importo|pois não
    false: acho que não|eu acho que não|creio que não|penso que não|provavelmente não|duvido|
      melhor não|prefiro que não|que eu saiba não
  undecided: não sei|sei lá|não faço ideia|não tenho certeza|não tenho a certeza|talvez|quem sabe|
    depende|sim e não|sim ou não|sem comentários|não lembro|não me lembro|não entendi
  reservations: mas|porém|exceto|salvo|menos|tirando|fora|embora|contudo|a menos que|a não ser|
    desde que|se|só|apenas|somente
  consent: concordo|eu concordo|aceito|eu aceito|sim, concordo|sim, aceito|estou de acordo|i agree

choice:
  common_words: de|do|da|dos|das|meu|minha|seu|sua|outro|outra|outros|outras|nenhum|nenhuma|tudo|
    todos|todas|este|esta|isso|mais|menos|muito|algo|tem|sim
  negations: não|sem|nunca|nem|nada
  modifiers: auto|semi|ex|anti|meio|meia|parcial|parcialmente|pré|pós|sub|vice|assistente|adjunto|
    muito|pouco|bastante|totalmente|extra|novo|nova|norte|sul|leste|oeste
  separators: e|mais|também|e também|além de
  before_an_item: o|a|os|as|no|na|nas|aos
  then: depois|e depois|em seguida|seguido de|então|antes de|por último|por fim|finalmente
  first: primeiro|em primeiro lugar
  all: tudo|todos|todas|todos eles|todas elas|todas as anteriores|todos os anteriores|todas as opções|
    todas as alternativas|todos acima|todas acima
  any: qualquer|qualquer um|qualquer uma|qualquer dia|qualquer coisa|tanto faz
  both: ambos|ambas|os dois|as duas
  every_day: todos os dias|todo dia|diariamente|a semana toda|toda a semana
  working_days: dias úteis|dias de semana|dia de semana|durante a semana
  weekend: fim de semana|fins de semana|final de semana|finais de semana|fds
  except: exceto|excepto|salvo|menos|mas não|e não|não|sem|tirando|fora|com exceção de
  none: nenhum|nenhuma|nada|nenhum deles|nenhuma delas|nenhuma das anteriores|nenhum dos anteriores|
    nenhuma das opções|não se aplica|n/a
  none_of: nenhum|nenhuma
  declining: prefiro não|prefiro não dizer|prefiro não responder|prefiro não informar|
    não quero informar|não desejo responder
  other: outro|outra|outros|outras|outra coisa
  undecided: não sei|não tenho certeza|não tenho a certeza|indeciso|indecisa
  negative_labels: não|sem|nada|nem

country:
  titles: república de|república do|república da|república federativa do|república federal da|
    república popular da|república islâmica do|reino de|reino da|reino do|estado de|principado de
  saint: são|santa|santo|sta|sto
  homonyms: peru|israel|dominica|jersey|reunião|camarões|granada|argentina|franca|maurício|mali|irã
  placing: em|no|na|nos|nas|de|do|da|dos|das|para|país é
  namesakes: geórgia|granada|guadalupe
  regions: novo|nova|norte de|sul de
  pronouns: usa
  ordinary_words: no|na|de|do|eu|se|me|ao|tu|ai|so

address:
  extensions: "ramal|ext|extensão|r|x|#"
  at: arroba
  dot: ponto
  introductions: use|usa|email|mail|endereço|contato|contacto|meu|sim|ok|oi|olá|desculpa|desculpe|
    trabalho|pessoal|aqui|escreva|envie|manda
