# The German words that Intake reads in answers. ../en/lexicon.yaml explains each key.

language: de
plural_ending: en
last_in_a_list: {"": " und "}

common:
  function_words: der|die|das|den|dem|ein|eine|einen|und|oder|aber|also|wenn|als|um|am|an|im|in|zu|zum|
    für|ab|mit|bei|bis|ich|wir|es|ist|sind|war|wird|wäre|bin|habe|hätte|möchte|dass|dann|bitte|danke|
    auch|passt|geht|jetzt|nicht|weil|doch|lieber|gern|gerne
  politeness: bitte|danke|danke schön|dankeschön|vielen dank|danke sehr|besten dank
  the: der|die|das|den|dem|des
  a: ein|eine|einer|einem|einen|ne|nem|ner
  and: und
  or: oder
  between: zwischen
  range_links: bis|bis zum
  negations: nicht|nie|niemals|kein|keine|keinen|keinem|keiner|ohne|außer|weder|statt|anstatt|
    anstelle|ausgenommen|abgesehen von|alles außer
  clause_breaks: aber|sondern|also|nur

hedges:
  approximately: etwa|ungefähr|circa|zirka|ca|ca.|rund|um die|so um die|in etwa|genau|exakt
  approximately_after: etwa|ungefähr|circa|ca|oder so|in etwa|genau
  limits_before:
    below: unter|weniger als
    up_to: bis zu|bis|höchstens|maximal|max|max.
    above: über|mehr als
    from: mindestens|wenigstens|mind|mind.
  limits_after:
    from: oder mehr|und mehr|oder älter|und älter|aufwärts|mindestens
    up_to: oder weniger|und weniger|höchstens|maximal
  vague: vor|nach|fast|knapp|beinahe|gut|kurz vor|kurz nach|spätestens|frühestens
  doubts_before: vor|nach|zwischen|als|über|unter|mindestens|höchstens|oder|entweder|jeden|jede|alle|
    woche vom|ende|anfang|mitte|vielleicht|eventuell|evtl|wahrscheinlich|womöglich|fast|knapp|
    spätestens|frühestens|ex
  doubts_after: vor|nach|oder|nicht|nie|geht nicht|passt nicht|kann ich nicht|eher nicht|leider nicht|
    hundert|tausend|millionen|komma|vielleicht

number:
  minus: minus
  point: komma|punkt
  zero: "null"
  over: durch|/
  scales:
    12: dutzend
    100: hundert
    1000: tausend|tsd|tsd.|k
    1000000: million|millionen|mio|mio.|mill|mill.
    1000000000: milliarde|milliarden|mrd|mrd.|mia|mia.
    1000000000000: billion|billionen
  short_scales:
    1000000: m
  long_scales: hundert|tausend|million|millionen|milliarde|milliarden
  and_a_half: und ein halb|und ein halbes|und eine halbe
  one_and_a_half: anderthalb
  half_ending: einhalb
  denominators:
    2: halb|halbe|halber|halbes|halben|hälfte
    3: drittel
    4: viertel
    5: fünftel
    6: sechstel
    7: siebtel
    8: achtel
    9: neuntel
    10: zehntel
    100: hundertstel
  vague: paar|einige|mehrere|viele|wenige|zig
  not_amounts: millionen|milliarden
  has_plural_amounts: true
  joins_tens_with_and: true
  spellings:
    " eine ": " ein "
    " einem ": " ein "
    " einen ": " ein "
    " einer ": " ein "
    fuenf: fünf
    funf: fünf
    siebente: siebte
    zwoelf: zwölf
    zwolf: zwölf

measure:
  counts:
    0: keine|keiner|keins|keines|keinen|niemand|nichts|gar keine|nie
    1: einmal|nur eine|nur einer|nur eins
    2: zweimal|zu zweit
    3: dreimal|zu dritt
    4: viermal|zu viert
    5: fünfmal|zu fünft
    6: zu sechst
  likely_counts:
    1: nur ich|ich allein|allein|alleine|ich
    2: wir beide|beide|wir zwei
  out_of: von
  one: eins|eine|einer|einen
  determiners: der|die|das|so|noch|für
  before_a_count: für|nur
  after_a_pronoun: von|der|davon|andere
  labels: "#|nr|nr.|nummer|etage|stock|wohnung|zimmer|raum|tür|gleis|version|durchwahl|frage|seite|
    straße|str.|weg|platz|kw"
  unknown_units: °|grad
  age: alt|jung
  extents: groß|lang|breit|hoch|schwer
  relative: vorher|später|früher|danach|davor|her|vor|nach
  people: person|personen|pers|leute|gäste|teilnehmer|teilnehmende|mitarbeiter|mitarbeitende|
    beschäftigte|angestellte
  units:
    mm: millimeter|millimetern
    cm: zentimeter|zentimetern
    dm: dezimeter
    m: meter|metern
    km: kilometer|kilometern
    in: zoll
    ft: fuß
    yd: yard|yards
    mi: meile|meilen
    nmi: seemeile|seemeilen
    mg: milligramm
    g: gramm|gr
    kg: kilogramm
    t: tonne|tonnen
    oz: unze|unzen
    m2: m2|qm|quadratmeter|quadratmetern
    km2: km2|qkm|quadratkilometer
    ha: hektar
    ml: milliliter
    cl: zentiliter
    l: liter|litern
    m3: m3|kubikmeter|cbm
    gal: gallone|gallonen
    km/h: stundenkilometer|kilometer pro stunde|km pro stunde
    mph: meilen pro stunde
    m/s: meter pro sekunde
    kn: knoten
    s: sek|sekunde|sekunden
    min: minute|minuten
    h: std|stunde|stunden
    d: tag|tage|tagen
    wk: woche|wochen
    mo: monat|monate|monaten
    yr: j|jahr|jahre|jahren
    celsius: grad celsius
    fahrenheit: grad fahrenheit
    kb: kilobyte
    mb: megabyte
    gb: gigabyte
    tb: terabyte
    percent: prozent

money:
  currencies:
    USD: us-dollar|amerikanische dollar|us-$
    CAD: kanadische dollar|kanadischer dollar|kanadischen dollar
    AUD: australische dollar|australischer dollar|australischen dollar
    NZD: neuseeland-dollar|neuseeländische dollar
    HKD: hongkong-dollar
    SGD: singapur-dollar
    GBP: pfund sterling|britische pfund|britisches pfund|britischen pfund|englische pfund
    CHF: franken|schweizer franken|sfr|sfr.|fr.|stutz
    JPY: japanische yen
    CNY: chinesische yuan
    SEK: schwedische kronen
    DKK: dänische kronen
    NOK: norwegische kronen
    CZK: tschechische kronen
    RUB: rubel
    TRY: türkische lira
    MXN: mexikanische pesos
    INR: indische rupien
  families:
    pound: pfund
    rupee: rupie|rupien
    franc: franc|francs
    kron: krone|kronen
  ordinary_words: sek|std|rand|lei
  cents: cent|cents|ct|ct.|rappen|rp|¢
  pence: penny|pence|pennies
  after_a_sum: pro|je|jeweils|insgesamt|gesamt|maximal|monatlich|jährlich|wöchentlich|netto|brutto|
    inkl|zzgl|plus

date:
  months:
    1: januar|jänner|jan|jän
    2: februar|feber|feb|febr
    3: märz|mär|mrz
    4: april|apr
    5: mai
    6: juni|jun|juno
    7: juli|jul
    8: august|aug
    9: september|sept|sep
    10: oktober|okt
    11: november|nov
    12: dezember|dez
  weekdays:
    1: montag|mo
    2: dienstag|di
    3: mittwoch|mi
    4: donnerstag|do
    5: freitag|fr
    6: samstag|sonnabend|sa
    7: sonntag|so
  ordinary_words: mo|di|mi|do|fr|sa|so|jan
  holidays: jeden|ersten|zweiten|dritten|vierten|erster|zweiter|dritter|vierter
  named_days:
    0: heute|heut|heute morgen|heute noch
    1: morgen
    2: übermorgen
    3: überübermorgen
    -1: gestern|letzte nacht
    -2: vorgestern
    -3: vorvorgestern
  not_a_day_after: am|guten|jeden|den|der|frühen|schönen|einen
  from_another_date:
    0: am selben tag|am gleichen tag|selber tag|gleicher tag|an dem tag|am selben datum
    1: am nächsten tag|nächsten tag|am tag danach|am tag darauf|tags darauf|am folgetag|
      am folgenden tag|am nächsten morgen
    -1: am tag davor|am tag zuvor|am vortag|tags zuvor|am vorabend
    7: die woche danach|die woche darauf|in der woche danach|in der folgewoche
    -7: die woche davor|in der woche davor|in der vorwoche
  later:
    1: später|danach|darauf
    -1: früher|davor|vorher|zuvor
  following: folgenden|darauffolgenden|selben
  periods:
    day: tag|tage|tagen|nacht|nächte|nächten
    week: woche|wochen
    month: monat|monats|monate|monaten
    year: jahr|jahres|jahre|jahren
  one_day: tag|der tag|am tag
  which:
    0: diese|diesen|dieser|dieses|diesem
    1: nächste|nächsten|nächster|nächstes|nächstem|kommende|kommenden|kommender|kommendes
    2: übernächste|übernächsten|übernächster
    -1: letzte|letzten|letzter|letztes|letztem|vorige|vorigen|voriger|vergangene|vergangenen|
      vergangener
  next: nächste|nächsten|nächster|nächstem
  last: letzte|letzten|letzter
  article: der|den|dem|am
  ahead:
    1: in|heute in
    -1: vor|heute vor
  from_today:
    1: ab jetzt|von jetzt an|von heute an
    -1: her
  from_a_date:
    1: nach|ab
    -1: vor
  durations: für|in|pro|mal|einmal|zweimal
  continuations: in einer|in zwei|in drei|in acht|in vierzehn|vor einer|vor zwei|der woche|darauf
  parts_of_day: früh|morgen|vormittag|mittag|nachmittag|abend|nacht|morgens|vormittags|mittags|
    nachmittags|abends|am vormittag|am nachmittag|am abend
  ordinal_endings: .|ter|ten|te|ster|sten|.ten
  on: am|an|den|zum|ab|ab dem
  of: im|in|des
  day_of: des
  last_day_of: letzter tag im|letzten tag im|der letzte tag im|letzter tag des|letzten tag des
  end_of: ende|ende des
  start_of: anfang|anfang des
  prepositions: am|ab|vom|zum|bis|seit|den|dem|ist|für
  weak_prepositions: ist|für|den|dem

time:
  parts_of_day:
    am: morgens|frühmorgens|früh|in der früh|in der frühe|am morgen|am frühen morgen|vormittag|
      am vormittag|vormittags|vorm
    pm: mittag|am mittag|mittags|nachmittag|am nachmittag|am frühen nachmittag|am späten nachmittag|
      nachmittags|spätnachmittags|nachm
    evening: abend|am abend|am frühen abend|am späten abend|abends|spät abends|spätabends
    night: nacht|nachts|in der nacht
  before_part_of_day: heute
  meridiems:
    am: a.m
    pm: pm|p.m
  greeting: guten|gute
  named_hours:
    12: mittag|mittags|zu mittag
    0: mitternacht
  named_minutes:
    15: viertel|ein viertel|eine viertelstunde|viertelstunde
  minutes: minuten|minute|min
  past: nach|vor
  directions:
    1: nach|ab
    -1: vor
  before_the_hour:
    -15: dreiviertel|drei viertel
    -30: halb
    -45: viertel
  after_the_hour:
    1: und
  at: um|gegen|so um|so gegen|um punkt|punkt|um ca|um ca.|um etwa|ab|@
  around: etwa|circa|ca.
  hour_words: uhr|h
  zones: mez|mesz|ortszeit|deutscher zeit
  zone_nouns: zeit|ortszeit

yes_no:
  plain:
    true: ja|jawohl|jap|jep|jup|jo|joa|jaa|jau|yes|yep
    false: nein|nee|nö|nöö|nope|neee
  phrases:
    true: klar|na klar|ja klar|klaro|sicher|sicherlich|natürlich|selbstverständlich|ok|okay|oki|
      einverstanden|ich bin einverstanden|ich stimme zu|stimmt|das stimmt|richtig|das ist richtig|
      korrekt|das ist korrekt|wahr|genau|ganz genau|auf jeden fall|auf alle fälle|definitiv|absolut|
      unbedingt|gern|gerne|sehr gerne|in ordnung|geht in ordnung|geht klar|alles klar|passt|das passt|
      freilich|so ist es|bestätigt|trifft zu
    false: falsch|das ist falsch|negativ|stimmt nicht|das stimmt nicht|nicht richtig|nicht korrekt|
      nicht ok|nicht okay|nicht in ordnung|nicht einverstanden|ich bin nicht einverstanden|
      ich stimme nicht zu|auf keinen fall|auf gar keinen fall|keinesfalls|keineswegs|gar nicht|
      überhaupt nicht|natürlich nicht|sicher nicht|definitiv nicht|absolut nicht|bestimmt nicht|
      noch nicht|leider nicht|leider nein|nicht wirklich|zurzeit nicht|momentan nicht|derzeit nicht|
      passt nicht|das passt nicht|trifft nicht zu|nichts anzugeben
  echoes:
    true: habe ich|hab ich|bin ich|kann ich|will ich|möchte ich|brauche ich|mache ich|mach ich
    false: habe ich nicht|hab ich nicht|bin ich nicht|kann ich nicht|will ich nicht|möchte ich nicht|
      brauche ich nicht|ich habe keine|ich habe keinen|ich habe keins|bitte nicht|nicht nötig
  alone:
    true: j|doch|gut|jawoll
    false: n|ne|no|nie|niemals|keine|keiner|keins|nichts|nicht
  leaning:
    true: ich denke schon|ich glaube schon|denke schon|glaube schon|ich glaube ja|warum nicht|
      wahrscheinlich|vermutlich|kein problem|meinetwegen|von mir aus|eher ja
    false: ich glaube nicht|ich denke nicht|glaube nicht|eher nicht|eher nein|wahrscheinlich nicht|
      wohl nicht|lieber nicht|besser nicht|nicht dass ich wüsste|passt schon|nicht unbedingt
  undecided: weiß nicht|weiß ich nicht|weiß es nicht|weiß noch nicht|keine ahnung|nicht sicher|unsicher|
    vielleicht|eventuell|kommt darauf an|kommt drauf an|jein|ja und nein|ja oder nein|kein kommentar|
    mal sehen
  reservations: aber|außer|abgesehen|bis auf|obwohl|allerdings|jedoch|es sei denn|wenn|falls|sofern|
    solange|nur
  consent: ich stimme zu|ja, ich stimme zu|stimme zu|ich bin einverstanden|ich willige ein|
    ich akzeptiere|i agree

choice:
  common_words: von|vom|des|mein|meine|ihr|ihre|andere|anderes|keine|kein|alle|alles|diese|mehr|
    weniger|sehr|etwas|auf|aus|ja|nein
  negations: nicht|kein|keine|keinen|ohne|nie|nein
  modifiers: selbst|halb|ex|ehemalig|ehemalige|ehemaliger|anti|teilweise|vize|stellvertretend|
    stellvertretende|stellvertretender|sehr|eher|wenig|etwas|voll|extra|neu|nord|süd|ost|west
  separators: und|sowie|plus|auch|und auch|außerdem
  before_an_item: der|die|das|den|am
  then: dann|danach|und dann|gefolgt von|vor|zuletzt|zum schluss|schließlich
  first: zuerst|erst|als erstes
  all: alle|alles|alle davon|alles davon|alle genannten|alle oben genannten|alle optionen|sämtliche
  any: egal|irgendeins|irgendwas|beliebig
  both: beide|beides|alle beide
  every_day: jeden tag|täglich|alle tage|die ganze woche
  working_days: wochentags|unter der woche|wochentage|arbeitstage
  weekend: wochenende|wochenenden|am wochenende
  except: außer|ausgenommen|bis auf|aber nicht|nur nicht|und nicht|nicht|ohne|abgesehen von
  none: keine|keins|keines|keiner|nichts|nichts davon|keine davon|keins davon|keines davon|
    keine der genannten|weder noch|nicht zutreffend|trifft nicht zu|entfällt|n/a
  none_of: keine der|keines der|keiner der|keins der|nichts von
  declining: keine angabe|möchte ich nicht sagen|möchte ich nicht angeben|ich möchte nicht antworten|
    möchte nicht antworten|sage ich lieber nicht
  other: andere|anderes|anderer|sonstige|sonstiges|etwas anderes|woanders
  undecided: weiß nicht|ich weiß nicht|weiß ich nicht|nicht sicher|unsicher|unentschieden
  negative_labels: kein|keine|keinen|nicht|nichts|nein|ohne|weder|ich habe keine

country:
  titles: republik|bundesrepublik|volksrepublik|islamische republik|königreich|fürstentum|
    großherzogtum|staat
  saint: sankt|saint|st
  homonyms: jersey|israel|mali|jordan
  placing: in|aus|nach|von|land ist
  namesakes: kongo
  regions: neu|nord|süd|new
  pronouns: us
  ordinary_words: ja|ne|so|es|im|am|an|in|um|er|na

address:
  extensions: "durchwahl|dw|app|ext|x|#"
  at: at|ät
  dot: punkt
  introductions: nimm|nutze|email|mail|adresse|kontakt|meine|mein|mir|ja|nein|ok|hallo|hi|sorry|privat|
    dienstlich|hier|unter|lautet|schreib|schick
