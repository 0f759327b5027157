# The French words that Intake reads in answers. ../en/lexicon.yaml explains each key.

language: fr
plural_ending: s
elides: true
last_in_a_list: {"": " et "}

common:
  function_words: le|la|les|un|une|et|ou|mais|donc|si|comme|à|au|aux|en|dans|pour|par|avec|depuis|
    jusque|je|nous|on|il|ce|ça|est|sont|était|sera|serait|suis|ai|veux|voudrais|que|alors|merci|svp|
    stp|aussi|maintenant|ne|pas|parce|car|plutôt|finalement
  politeness: s'il vous plaît|s'il te plaît|svp|stp|merci|merci beaucoup|merci bien
  the: le|la|les
  a: un|une
  and: et
  or: ou
  between: entre
  range_links: à|au|jusqu'à|jusqu'au
  negations: pas|ne|jamais|ni|sans|sauf|excepté|hormis|au lieu de|au lieu du|plutôt que|à part|
    tout sauf|à la place de|à la place du
  clause_breaks: mais|donc|juste|seulement

hedges:
  approximately: environ|env.|à peu près|autour de|dans les|aux alentours de|approximativement|
    exactement
  approximately_after: environ|à peu près|exactement|tout rond
  limits_before:
    below: moins de|inférieur à|en dessous de
    up_to: jusqu'à|au plus|au maximum|maximum|max|pas plus de
    above: plus de|supérieur à|au-dessus de|au-delà de
    from: au moins|au minimum|minimum
  limits_after:
    from: ou plus|et plus|au moins|minimum|au minimum|et quelques|et des poussières
    up_to: ou moins|et moins|au plus|maximum|au maximum
  vague: avant|après|presque|près de|quasiment|d'ici
  doubts_before: avant|après|entre|plus de|moins de|moins|minimum|maximum|ou|soit|chaque|tous|semaine du|
    week-end du|fin|veille du|veille de|peut-être|probablement|sans doute|presque|non|ex|d'ici
  doubts_after: avant|après|ou|pas|non|ne|moins|mille|millions|virgule|peut-être

number:
  minus: moins
  point: virgule|point
  zero: zéro
  over: sur|/
  scales:
    10: dizaine|dizaines
    12: douzaine|douzaines
    15: quinzaine
    20: vingtaine
    30: trentaine
    40: quarantaine
    50: cinquantaine
    100: centaine|centaines
    1000: mille|k|millier|milliers
    1000000: million|millions|mio
    1000000000: milliard|milliards|md|mds|mrd
    1000000000000: billion|billions
  short_scales:
    1000000: m
  long_scales: mille|million|millions|milliard|milliards
  of: de
  of_a: de|d'un|d'une|-
  and_a_half: et demi|et demie
  denominators:
    2: demi|demie|demis|moitié
    3: tiers
    4: quart|quarts
  pair: une paire|une paire de
  vague: quelques|plusieurs|centaines de|milliers de
  not_amounts: uns|unes|cents|vingts|milles|millions|milliards|neufs
  has_plural_amounts: true
  joins_tens_with_and: true
  groups_with_spaces: true
  spellings:
    " zero ": " zéro "
    ieme: ième
    premiere: première

measure:
  counts:
    0: aucun|aucune|personne|rien|pas du tout
    1: une fois|un seul|une seule
    2: deux fois
  likely_counts:
    1: juste moi|moi seul|moi seule|seulement moi|que moi|moi
    2: nous deux|tous les deux|toutes les deux|un couple
  out_of: sur
  one: un|une
  determiners: le|chaque|quel|quelle
  after_a_pronoun: de|des|autre
  labels: "#|n°|étage|porte|appartement|appt|bâtiment|chambre|salle|bureau|version|poste|question|page"
  streets: rue|avenue|boulevard|bd|place|chemin|impasse|allée|quai|route
  unknown_units: °|degré|degrés|carrés|cubes|rue|avenue|boulevard|bd|bis|chemin|impasse|allée
  age: d'âge|révolus
  extents: de haut|de hauteur|de long|de longueur|de large|de largeur
  relative: avant|après|plus tard|plus tôt|auparavant
  people: personne|personnes|pers|invités|participants|salariés|employés|collaborateurs|couverts|pax
  units:
    mm: millimètre|millimètres
    cm: centimètre|centimètres
    dm: décimètre|décimètres
    m: mètre|mètres
    km: kilomètre|kilomètres|bornes
    in: pouce|pouces|po
    ft: pied|pieds|pi
    yd: yard|yards|verges
    mi: mile|miles
    nmi: mille marin|milles marins|milles nautiques
    mg: milligramme|milligrammes
    g: gramme|grammes|gr
    kg: kilogramme|kilogrammes
    t: tonne|tonnes
    oz: once|onces
    lb: livre|livres
    m2: m2|mètre carré|mètres carrés
    km2: km2|kilomètre carré|kilomètres carrés
    ft2: pied carré|pieds carrés
    ha: hectare|hectares
    acre: acre|acres
    ml: millilitre|millilitres
    cl: centilitre|centilitres
    l: litre|litres
    m3: m3|mètre cube|mètres cubes
    gal: gallon|gallons
    km/h: kilomètres par heure|kilomètres-heure|km par heure|km-heure
    m/s: mètres par seconde
    kn: nœud|nœuds|noeud|noeuds
    s: sec|seconde|secondes
    min: mn|minute|minutes
    h: heure|heures|hr|hrs
    d: j|jour|jours
    wk: semaine|semaines
    mo: mois
    yr: an|ans|année|années
    celsius: degrés celsius|degrés centigrades
    fahrenheit: degrés fahrenheit
    kb: ko|kilooctets
    mb: mo|mégaoctets
    gb: go|gigaoctets|gigas
    tb: to|téraoctets
    percent: pour cent|pourcent|pourcents

money:
  currencies:
    EUR: balles
    GBP: livre sterling|livres sterling|livres sterlings
    BRL: réal|réaux|reals
    CNY: yuans
    RUB: rouble|roubles
    KRW: wons
    TRY: livres turques
    PLN: zlotys
  families:
    dollar: piastres|piasses
    pound: livre|livres
    yen: yens
    rupee: roupie|roupies
    franc: franc|francs|fr.
    kron: couronne|couronnes
  nationalities:
    USD: us|américain|américains
    CAD: ca|can|canadien|canadiens
    AUD: australien|australiens
    NZD: néo-zélandais
    HKD: de hong kong
    SGD: de singapour
    MXN: mexicain|mexicains
    CHF: suisse|suisses
    JPY: japonais
    GBP: britanniques|anglaises
    MAD: marocain|marocains
    DZD: algérien|algériens
    TND: tunisien|tunisiens
    SEK: suédoise|suédoises
    DKK: danoise|danoises
    NOK: norvégienne|norvégiennes
    INR: indiennes
  ordinary_words: ils|mur|gourde|lire|dram
  cents: centime|centimes|cent|cents|ct|cts|sous|¢
  pence: penny|pence|pennies
  before_cents: et|avec
  after_a_sum: chacun|chacune|total|maximum|environ|mensuels|annuels|net|nets|brut|bruts|ht|ttc|plus

date:
  months:
    1: janvier|janv|jan
    2: février|févr|fév
    3: mars
    4: avril|avr
    5: mai
    6: juin
    7: juillet|juil|juill
    8: août|aou
    9: septembre|sept|sep
    10: octobre|oct
    11: novembre|nov
    12: décembre|déc
  weekdays:
    1: lundi|lun
    2: mardi|mar
    3: mercredi|mer
    4: jeudi|jeu
    5: vendredi|ven
    6: samedi|sam
    7: dimanche|dim
  ordinary_words: sept|mer|jeu|sam|mar
  holidays: chaque|les|premier|deuxième|troisième|quatrième
  named_days:
    0: aujourd'hui|aujourd hui|auj|ajd|ce jour|ce matin|ce midi|cet après-midi|cet aprem|ce soir
    1: demain|dmn
    2: après-demain|aprèsdemain
    -1: hier
    -2: avant-hier
  from_another_date:
    0: le même jour|ce jour-là|le jour même|même jour|la même date
    1: le lendemain|lendemain|le jour suivant|le jour d'après
    2: le surlendemain
    -1: la veille|le jour précédent|le jour d'avant
    -2: l'avant-veille
    7: la semaine suivante|la semaine d'après
    -7: la semaine précédente|la semaine d'avant
  later:
    1: plus tard|après|suivant|d'après|après ça
    -1: plus tôt|avant|précédent|d'avant|auparavant
  following: le même
  periods:
    day: jour|jours|j|nuit|nuits
    week: semaine|semaines|sem
    month: mois
    year: an|ans|année|années
  one_day: le jour
  which:
    0: ce|cet|cette
    1: prochain|prochaine
    -1: dernier|dernière
  which_after:
    0: en cours|courant|courante
    1: prochain|prochaine|qui vient|pro
    -1: dernier|dernière|passé|passée
  next: prochain|prochaine
  last: dernier
  article: le
  before_a_weekday: le
  has_cardinal_days: true
  ahead:
    1: dans
    -1: il y a|ça fait|y a
  from_today:
    1: à partir de maintenant
  from_a_date:
    1: après|à partir de|à partir du|à compter de|à compter du
    -1: avant
  durations: pendant|pour|en|par|fois
  continuations: saint|en huit|en quinze|dans|de la semaine|du mois|de pâques|gras
  parts_of_day: matin|après-midi|aprem|soir|au matin|au soir|dans la matinée|dans l'après-midi|
    dans la soirée|en soirée
  ordinal_endings: er|ier|ère|re|e|ème|°
  on: pour|au|en date du
  of: de|du
  day_of: de|du
  last_day_of: le dernier jour de|le dernier jour du|dernier jour de|dernier jour du
  end_of: fin|fin de|fin du|la fin de|la fin du|à la fin du
  start_of: début|début de|début du|le début du|au début du
  prepositions: le|du|au|depuis|dès|pour|est
  weak_prepositions: est|pour

time:
  meridiems:
    am: am|a.m|a.m.
    pm: pm|p.m|p.m.
  parts_of_day:
    am: matin|matinée|mat
    pm: après-midi|aprem|l'après-midi|l'aprem|du midi|le midi|ce midi
    evening: soir|soirée
    night: nuit
  before_part_of_day: du|de|le|la|ce|cet|cette|au|en|de la|dans|dans la
  early_or_late: tôt|tard
  greeting: bon|bonne
  named_hours:
    12: midi
    0: minuit
  named_minutes:
    30: demie|demi
    15: quart|le quart|un quart
    45: trois quarts|trois-quarts
  minutes: minutes|minute|min|mn|m
  after_the_hour:
    1: et
    -1: moins
  at: à|vers|sur les|il est|@
  weak_prepositions: à|vers
  around: environ
  hour_words: h|heure|heures|hr|hrs
  oclock: pile|précises|précise|tapantes|pétantes
  zones: heure locale|heure de paris|heure française|heure de montréal|heure de l'est

yes_no:
  plain:
    true: oui|ouais|ouaip|ouep|oué|ui|ouii|yes|yep
    false: non|nan|nope|nonn|no
  phrases:
    true: d'accord|d'acc|dac|ok|okay|oki|je suis d'accord|j'accepte|bien sûr|bien sûr que oui|
      bien entendu|entendu|absolument|tout à fait|exact|exactement|c'est exact|correct|c'est correct|
      vrai|c'est vrai|c'est ça|c'est bien ça|c'est bon|ça marche|ça me va|ça me convient|évidemment|
      certainement|effectivement|en effet|affirmatif|volontiers|avec plaisir|parfait|c'est parfait|
      carrément|je confirme|allez-y|vas-y|je veux bien|très bien
    false: faux|c'est faux|négatif|incorrect|c'est incorrect|pas d'accord|je ne suis pas d'accord|
      je suis pas d'accord|pas du tout|absolument pas|certainement pas|sûrement pas|surtout pas|
      bien sûr que non|pas question|hors de question|en aucun cas|pas encore|pas vraiment|
      pas pour le moment|pas pour l'instant|pas ok|pas correct|pas vrai|ce n'est pas correct|
      ce n'est pas vrai|ce n'est pas ça|ce n'est pas bon|c'est pas bon|c'est pas ça|c'est pas vrai|
      je refuse|je n'accepte pas|malheureusement non|rien à déclarer|rien à signaler
  echoes:
    true: j'en ai|j'en ai un|j'en ai une|je le suis|je peux|je le veux|c'est le cas
    false: je n'en ai pas|j'en ai pas|je ne le suis pas|je ne peux pas|je ne veux pas|
      je n'en veux pas|ce n'est pas le cas|pas besoin|je n'en ai pas besoin
  alone:
    true: o|si|bien|voilà
    false: n|jamais|aucun|aucune|rien|du tout|ras
  leaning:
    true: je pense que oui|je crois que oui|je crois|je suppose|pourquoi pas|probablement|sans doute|
      pas de problème|pas de souci|ça ne me dérange pas
    false: je pense que non|je crois que non|je ne pense pas|je pense pas|je ne crois pas|
      je crois pas|probablement pas|j'en doute|je préfère pas|pas que je sache|ça ira|ça va
  undecided: sais pas|jsp|chais pas|aucune idée|pas sûr|pas sûre|pas certain|pas certaine|peut-être|
    ça dépend|oui et non|oui ou non|sans commentaire|sais plus
  reservations: mais|sauf|excepté|hormis|à part|bien que|cependant|par contre|à moins|si|
    à condition|tant que|seulement|uniquement|juste
  consent: j'accepte|oui, j'accepte|je suis d'accord|je consens|i agree

choice:
  common_words: de|du|des|mon|ma|mes|votre|vos|autre|autres|aucun|aucune|tout|tous|toutes|cette|plus|
    moins|très|chez|oui|non
  negations: non|pas|ne|sans|jamais|ni
  modifiers: auto|semi|ex|ancien|ancienne|anti|mi|demi|partiel|pré|post|sous|vice|assistant|adjoint|
    très|peu|assez|plutôt|extra|nouveau|nouvelle|nord|sud|est|ouest
  separators: et|plus|aussi|et aussi|ainsi que
  before_an_item: le|la|les|du|des
  then: puis|ensuite|et puis|et ensuite|après|suivi de|avant|devant|enfin|en dernier
  first: d'abord|en premier|premièrement
  all: tout|tous|toutes|tout ça|toutes les options|toutes les réponses|tout ce qui précède|la totalité
  any: n'importe|n'importe lequel|n'importe laquelle|n'importe quel jour|peu importe
  both: les deux|tous les deux|toutes les deux
  every_day: tous les jours|chaque jour|toute la semaine
  working_days: en semaine|jours ouvrés|jours de semaine|jours de la semaine
  weekend: week-end|week-ends|weekend|weekends
  except: sauf|excepté|hormis|à part|mais pas|et pas|pas|sans|à l'exception de
  none: aucun|aucune|rien|aucun des deux|aucune de ces réponses|aucun de ceux-là|ni l'un ni l'autre|
    néant|sans objet|non applicable|n/a
  none_of: aucun de|aucune de|aucun des|aucune des
  declining: je préfère ne pas|je préfère ne pas répondre|je préfère ne pas le dire|
    préfère ne pas répondre|je ne souhaite pas répondre|ne souhaite pas répondre|ne se prononce pas
  other: autre|autres|autre chose|ailleurs
  undecided: je ne sais pas|je sais pas|ne sait pas|pas sûr|pas sûre|nsp
  negative_labels: pas|non|sans|aucun|aucune|rien|je ne|je n'ai

country:
  titles: république de|république du|république fédérale de|république populaire de|
    république islamique de|royaume de|royaume du|état de|principauté de|grand-duché de|grand-duché du
  saint: saint|sainte|st|ste
  homonyms: maurice|dominique|réunion|grenade|jersey|israël|panama|chine|mali|suisse|argentine
  placing: en|au|aux|à|de|du|des|pays est
  namesakes: géorgie|grenade
  regions: nouveau|nouvelle|nouveau-|nouvelle-
  pronouns: us
  ordinary_words: de|la|et|si|tu|ma|sa|se|ne|ni|je|il|au|ai

address:
  extensions: "poste|ext|extension|p|x|#"
  at: arobase|arrobase|at
  dot: point
  introductions: utilise|utilisez|email|mail|courriel|adresse|contact|mon|moi|oui|non|ok|bonjour|salut|
    pardon|pro|perso|voici|voilà|sur|écrivez|envoyez
