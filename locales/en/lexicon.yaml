# The English words that Intake reads in answers. src/text/lexicon.rs gives the shape.
#
# A class is phrases divided by `|`. Case, accents and apostrophes inside a word do not matter.
# A table gives a class for each meaning. The longest phrase wins. A phrase also matches with
# spaces for its hyphens, and with `ae`, `oe` and `ue` for its umlauts.
#
# Every key is here, so that another language can start from this file. It may leave out any key.
# src/text/symbols.yaml adds the signs and abbreviations that all languages share.

# Also chooses the number words ("twenty-five"), which come from the text2num crate.
language: en
plural_ending: s
# Whether "l'Inde" is two words, read as "le Inde".
elides: false
# What is shown before the last item of a list, by how that item begins.
last_in_a_list: {"": ", "}

common:
  # These carry grammar, not meaning, so a number before one is not counting it.
  function_words: a|an|the|and|or|but|so|if|as|at|on|in|to|for|from|with|by|until|till|i|I'm|I'll|
    I'd|we|it|it's|is|was|will|would|that|then|please|pls|thanks|thank|instead|too|works|now|not|
    because|though|actually
  politeness: please|pls|plz|thanks|thank you|thx|cheers
  the: the
  a: a|an
  and: and
  or: or
  between: between
  range_links: to|till|til|until|through|thru
  # A value shortly after one of these is dropped, unless a clause break stands between.
  negations: not|never|don't|doesn't|didn't|can't|cannot|won't|isn't|aren't|wasn't|without|except|
    neither|nor|instead of|rather than|other than|apart from|excluding|anything but|everything but|
    all but|no longer
  clause_breaks: but|so|just|only

# Words beside a value. Approximations leave it sure; the rest have it offered.
hedges:
  approximately: about|around|approx|approx.|approximately|roughly|circa|exactly
  approximately_after: ish|-ish|or so|or thereabouts|approx|roughly|exactly
  # After these, "about" is no approximation.
  suggesting: how|what
  limits_before:
    below: under|below|less than|fewer than
    up_to: up to|at most
    above: over|above|more than|greater than
    from: at least
  limits_after:
    from: or more|or over|or older|or above|and over|and above|and up|and older|at least
    up_to: or less|or fewer|or under|and under|and below|at most
  vague: before|after|nearly|almost|just under|just over
  doubts_before: before|after|between|than|over|under|above|below|least|no|non|non-|or|either|past|
    out of|every|week of|weekend of|end of|eve of|following|maybe|perhaps|probably|possibly
  doubts_after: before|after|or|hundred|thousand|million|is not|isn't|does not|doesn't|won't|
    will not|out of|thousandths|hundredths|point

number:
  minus: minus|negative
  point: point
  zero: zero|oh|o
  over: over|/
  scales:
    12: dozen|dozens
    100: hundred
    1000: k|thousand|thou|grand
    100000: lakh|lakhs|lac|lacs
    1000000: million|millions|mn|mio|mil|mill|mln
    10000000: crore|crores|cr
    1000000000: billion|billions|bn|bil
    1000000000000: trillion|tn
  # These could be units, so they count only where no unit can be meant.
  short_scales:
    1000000: m
    1000000000: b
  # A smaller number may follow these: "3 hundred and 21".
  long_scales: hundred|thousand|million|billion|lakh|lakhs|crore|crores
  of_a: a|an|of a|of an
  and_a_half: and a half
  denominators:
    2: half|halves
    4: quarter|quarters
  pair: a couple|a couple of|couple|couple of|a pair of
  # After these, a number is only the end of a vague one: "a few hundred thousand".
  vague: couple|couple of|few|several|many|hundred
  # Replacements that turn folded words into text2num's spelling. A space marks a word's edge.
  spellings: {}
  # text2num takes these for numbers, but no amount begins with one.
  not_amounts: ""
  # Whether a number word may look plural, as "doscientos" does.
  has_plural_amounts: false
  # As in "treinta y cinco".
  joins_tens_with_and: false
  # Whether thousands are shown as "12 500", and read so even inside a sentence.
  groups_with_spaces: false
  # Before two decimal places: "siete con cincuenta".
  hundredths: ""
  one_and_a_half: ""
  # Ends a number word and adds a half: "zweieinhalb".
  half_ending: null
  # Denominators that are nouns after figures: "3 cuartos" are rooms.
  ordinary_words: ""
  # These give way to the locale's language if they are numbers there too, unless the form lists
  # `languages`: on a Spanish form, "3 mil" is three thousand.
  giving_way: mil|once
  # Between a scale word and what it counts: "2 millones de euros".
  of: ""

measure:
  # Counts that are a whole answer.
  counts:
    0: none|nil|nobody|no one|none at all
    1: once|a single one
    2: twice
  likely_counts:
    1: just me|only me|just myself|myself|me|me only
    2: both of us|a pair
  out_of: out of
  one: one
  # Around "one", these make it a pronoun: "that one", "one of".
  determiners: a|an|the|this|that|which|no|any|each|every|another|some|my|your
  before_a_count: for|of|is|to|be|just|only
  after_a_pronoun: of|another|may|might|can|could|should|must|moment|sec|more|thing|question
  # A number after these is a name, not an amount.
  labels: "#|flat|apt|apartment|suite|room|unit|floor|gate|box|version|ext|extension|question|page|
    january|february|march|april|june|july|august|september|october|november|december"
  streets: street|st|road|rd|avenue|ave|drive|dr|boulevard|blvd|lane|ln|court|place|square|highway|
    terrace|parkway|crescent
  unknown_units: °|degree|degrees|square|cubic
  age: old|-old|of age
  extents: tall|long|wide|high
  # A length of time before these names a date.
  relative: before|after|ago|later|earlier|from now
  # Units that are also a preposition ("2 in March") or an ordinal's ending ("21st").
  prepositions: in
  people: people|persons|person|ppl|pax|of us|guests|attendees|employees|staff
  # Keyed by the symbols in src/value/number/unit.rs.
  units:
    mm: millimeter|millimeters|millimetre|millimetres
    cm: centimeter|centimeters|centimetre|centimetres
    dm: decimeter|decimeters|decimetre|decimetres
    m: meter|meters|metre|metres
    km: kilometer|kilometers|kilometre|kilometres
    in: in|inches
    ft: foot|feet
    yd: yd|yds|yard|yards
    mi: mi|mile|miles
    nmi: nmi|nautical mile|nautical miles
    mg: milligram|milligrams
    g: gram|grams|gramme|grammes
    kg: kilogram|kilograms|kilogramme|kilogrammes
    t: tonne|tonnes|metric ton|metric tons|metric tonnes
    ton: ton|tons
    oz: ounce|ounces
    lb: pound|pounds
    st: st|stone|stones
    m2: sqm|sq m|square meter|square meters|square metre|square metres
    km2: sq km|square km|square kilometers|square kilometres
    ft2: ft²|sqft|sq ft|square foot|square feet
    mi2: sq mi|square mile|square miles
    ha: hectare|hectares
    acre: acre|acres
    ml: milliliter|milliliters|millilitre|millilitres
    cl: centiliters|centilitres
    l: liter|liters|litre|litres
    m3: cubic meter|cubic meters|cubic metre|cubic metres
    ft3: ft³|cubic foot|cubic feet
    gal: gal|gallon|gallons
    us_gal: us gal|us gallon|us gallons
    imperial_gal: imperial gallon|imperial gallons
    pt: pint|pints
    fl_oz: fl oz|fluid ounces
    km/h: kph|km per hour|km an hour|kilometers per hour|kilometres per hour
    mph: miles per hour|miles an hour
    m/s: meters per second|metres per second
    kn: knot|knots
    s: sec|secs|second|seconds
    min: minute|minutes
    h: hr|hrs|hour|hours
    d: d|day|days
    wk: wk|wks|week|weeks
    mo: mo|month|months
    yr: y|yr|yrs|year|years|yo|y/o|y.o
    celsius: degrees c|degrees celsius
    fahrenheit: degrees f|degrees fahrenheit
    kb: kilobyte|kilobytes
    mb: megabyte|megabytes
    gb: gigabyte|gigabytes
    tb: terabyte|terabytes
    percent: percent|per cent

money:
  # Beside ISO 4217's own codes and names.
  currencies:
    USD: us dollar|us dollars|u.s. dollar|u.s. dollars|american dollars
    GBP: quid|sterling|pound sterling|pounds sterling|british pound|british pounds
    CNY: chinese yuan
    RUB: roubles
    ILS: shekel|shekels
    SEK: swedish krona|swedish kronor
    DKK: danish kroner
    NOK: norwegian kroner
  # Names that several currencies share, keyed by the word in their ISO names.
  families:
    dollar: buck|bucks
    pound: pound|pounds
    rupee: rs|rs.|rupee|rupees
    franc: franc|francs
    kron: krona|kronor|krone|kroner
    shilling: shilling|shillings
  # These say which of a family is meant: "$340 Canadian".
  nationalities:
    USD: us|u.s|american
    CAD: canadian|cdn
    AUD: australian|aussie|aus
    NZD: nz|new zealand
    SGD: singapore|singaporean
    HKD: hk|hong kong
    MXN: mexican
    EGP: egyptian
    PKR: pakistani
  # Codes and names of currencies that are also ordinary words, beside those in symbols.yaml.
  ordinary_words: ""
  # Crores in rupees, but a credit in other sums.
  credit: cr
  cents: cent|cents|¢
  pence: p|penny|pence|pennies
  # After these, the cents need no name: "3 euros con 50".
  before_cents: ""
  # A number before these may be a sum, though it names no currency.
  after_a_sum: per|each|total|overall|max|maximum|tops|approx|roughly|ish|monthly|yearly|weekly|
    annually|net|gross|including|incl|plus

date:
  months:
    1: january|jan
    2: february|feb
    3: march|mar
    4: april|apr
    5: may
    6: june|jun
    7: july|jul
    8: august|aug
    9: september|sept|sep
    10: october|oct
    11: november|nov
    12: december|dec
  weekdays:
    1: monday|mon
    2: tuesday|tues|tue
    3: wednesday|weds|wed
    4: thursday|thurs|thur|thu
    5: friday|fri
    6: saturday|sat
    7: sunday|sun
  # Months and weekdays that are also ordinary words.
  ordinary_words: may|march|sat|sun|wed|mon
  # Before a weekday, these name some other day: "Good Friday".
  holidays: good|black|cyber|easter|palm|ash|first|second|third|fourth
  # In days from today.
  named_days:
    0: today|tonight|this morning|this afternoon|this evening|later today|earlier today
    1: tomorrow|tmrw|tmr|tmw|tomoz|tomorow|tommorow|tommorrow|2moro
    2: the day after next|day after next
    -1: yesterday|yday|last night
  # In days from some other date.
  from_another_date:
    0: same day|the same day|that same day|that day|same date|the same date|the same night
    1: next day|the next day|following day|the following day|the next morning|the following morning|
      day after|the day after|the day after that|the morning after
    -1: day before|the day before|the day before that|the previous day|previous day|the night before
    7: the week after|the week after that|the following week
    -7: the week before|the week before that|the previous week
  later:
    1: later|after|afterwards|after that|after then|after it|from then|from that|from that date|
      after that date|later than that
    -1: earlier|before|beforehand|before that|before then|before it|prior|prior to that
  # Before a weekday, these count from some other date.
  following: following|the following|that|the same
  periods:
    day: day|days|night|nights
    week: week|weeks|wk|wks
    fortnight: fortnight|fortnights
    month: month|months
    year: year|years|yr|yrs
  one_day: day|the day
  which:
    0: this|current
    1: next|coming|this coming|upcoming
    -1: last|previous|past|this past
  # "Next Friday" may skip the nearest one; "this coming Friday" does not.
  next: next
  last: last
  # As `which`, after the noun: "lundi prochain".
  which_after: {}
  # Before the day of a month, and before a weekday.
  article: the
  before_a_weekday: ""
  # After these, a named day means something else: "por la mañana" is not tomorrow.
  not_a_day_after: ""
  # Whether the day of a month is a plain number: "el cinco".
  has_cardinal_days: false
  # Before a length of time, these count it from today.
  ahead:
    1: in
  ahead_after: time|'time
  from_today:
    1: from now|hence
    -1: ago|back
  from_a_date:
    1: from|after
    -1: before|prior to
  # After these, "a week on Monday" may say how long, or how often.
  durations: for|in|once|twice|times|day|days|hour|hours
  # After a date, these go on in a way that the grammar does not follow.
  continuations: week|next month|last month|of next|of last|of the|in two|in a
  parts_of_day: morning|afternoon|evening|night|in the morning|in the afternoon|in the evening
  ordinal_endings: st|nd|rd|th
  on: "on"
  of: of|in
  day_of: of|day of
  last_day_of: last day of|the last day of
  # These are near a month's last day, or its first.
  end_of: end of|the end of
  start_of: start of|the start of|beginning of|the beginning of
  prepositions: on|by|from|until|till|for|to|since|is|starting|due
  # After these, an ordinal in words is seldom a date: "is the first".
  weak_prepositions: is|for|to

time:
  meridiems:
    am: am|a.m|a m
    pm: pm|p.m|p m
  meridiem_letters:
    am: a
    pm: p
  parts_of_day:
    am: morning
    pm: afternoon|noon|lunchtime
    evening: evening
    night: night|tonight|midnight
  before_part_of_day: in the|in|at|this
  early_or_late: early|late
  greeting: good
  named_hours:
    12: noon|midday|mid day|mid-day
    0: midnight|mid night|mid-night
  named_minutes:
    30: half
    15: quarter|a quarter
  minutes: minutes|minute|mins|min
  # After a number, these show that it is minutes.
  past: past
  directions:
    1: past|after
    -1: to|till|til|before
  at: at|@|at around|at about
  # After these of `at`, a bare number in a sentence is seldom a time: "cambia a 3".
  weak_prepositions: ""
  around: around|about
  # Minutes that are named before their hour: "half 7".
  before_the_hour:
    30: half
  # Links from an hour to its minutes, with their sign: "7 y media", "7 menos 10".
  after_the_hour: {}
  # Between an hour and its minutes: "7 Uhr 30".
  hour_words: ""
  # Whether "9 in the afternoon" is a usual way to say 21:00.
  has_long_afternoons: false
  oclock: o'clock|o clock|o ' clock|o"clock|uhr|ish|sharp
  # After a time, these show that it is on the 24-hour clock.
  hours: h|hrs
  zones: zulu|eet|eest|wet|msk|ist|et|est|edt|ct|cst|cdt|mt|mst|mdt|pt|pdt|akst|hst|ast|aest|aedt|
    acst|acdt|awst|nzst|nzdt|jst|kst|sgt|hkt|pht|pkt|gst|sast|wat|eastern|pacific|central|mountain|
    atlantic|local
  # Any words before these name a zone ("London time"), except the occasions.
  zone_nouns: time|time zone|timezone|standard time|daylight time|summer time
  occasions: start|starting|end|finish|arrival|departure|pickup|appointment|meeting|booking

yes_no:
  # These mean yes or no wherever they stand.
  plain:
    true: yes|yeah|yep|yup|yea|yeh|yess|yah
    false: no|nope|nah|naw
  # These do so with no noun after them.
  phrases:
    true: sure|sure thing|for sure|ok|okay|okey|agree|agreed|i agree|i accept|correct|true|absolutely|
      definitely|certainly|of course|indeed|affirmative|aye|sounds good|sounds great|that sounds good|
      that works|that's fine|that is fine|it's fine|that's ok|it's ok|that's right|that is right|
      that's correct|that is correct|go ahead|go for it|you bet|by all means|fine by me|
      works for me|i'm ok with|i am ok with|i'm fine with|i am fine with
    false: no way|nothing to declare|nothing to report|false|disagree|i disagree|negative|incorrect|not ok|not okay|it's not ok|
      that's not ok|that is not ok|that is not okay|not really|not at all|not yet|not true|
      not correct|absolutely not|definitely not|certainly not|of course not|don't agree|do not agree|
      i don't agree|i do not agree|afraid not|i'm afraid not|that's wrong|not currently|
      not at the moment
  # These do so at the end of a clause.
  echoes:
    true: i do|i am|i did|i have|i will|i can|i would|i was|we do|we are|we have|we will|it is|
      it does|that is|that's it|please do|do it|i have one|i do have one
    false: i don't|i do not|i'm not|i am not|i didn't|i did not|i haven't|i have not|i won't|
      i will not|i can't|i cannot|i wouldn't|i wasn't|we don't|we do not|we aren't|we're not|
      we haven't|it isn't|it is not|it's not|it doesn't|please don't|i don't have one|
      i don't have any|i do not have one|i do not have any|i have none|i never have|
      we don't have one|we don't have any|we do not have one|we do not have any|we have none
  # These do so as a whole clause.
  alone:
    true: y|ya|right|fine|alright|all right|do|ja|oui|si
    false: n|never|none|don't|nein|non
  # These are offered.
  leaning:
    true: why not|no problem|no worries|i think so|i guess so|i suppose so|i believe so|probably|
      i don't mind
    false: i don't think so|probably not|i guess not|i doubt it|yeah right|
      not that i know of|i'm ok|i'm okay|
      i'm good|i'm fine|i'd rather not|i don't have|i do not have|i don't need|i don't want
  undecided: not sure|unsure|maybe|perhaps|don't know|do not know|no idea|no clue|no comment|depends|
    yes or no|yes and no
  # After a yes or a no, these may take it back.
  reservations: but|except|apart from|aside from|other than|besides|although|though|however|unless|
    if|only|just|as long as|provided
  consent: i agree

choice:
  # Too common to stand for an option of which they are only a part.
  common_words: no|of|my|me|us|other|none|all|any|one|have|this|more|less|than|some|very|am|are|be|
    do|you|your|our|yes
  # A part of a label that leaves out a negation is not that option.
  negations: no|not|non|don't|never|without|cannot|can't
  # A part of a label that leaves out one of these is offered.
  modifiers: self|semi|ex|former|formerly|anti|part|partly|half|pre|post|sub|vice|assistant|deputy|
    strongly|somewhat|slightly|very|mostly|extra|new|north|south|east|west
  separators: and|plus|also|as well as
  before_an_item: the|on
  # Between the items of a ranking.
  then: then|and then|followed by|before|over|next|last|lastly|finally
  first: first
  all: all|all of them|all of the above|all of these|all of those|all the above|all options|
    all the options|everything|every one|each of them|the lot
  any: any|anything|any of them|any day|any of these
  both: both|both of them|both of those|both of these
  every_day: every day|everyday|daily|all week|all days
  working_days: weekdays|weekday|every weekday|all weekdays|week days
  weekend: weekend|weekends
  except: except|except for|but|but not|not|and not|just not|apart from|aside from|other than|
    excluding|without|minus|bar|besides
  # The kinds of option that "all" leaves out. A label that begins with `none_of` or `declining`,
  # or is one of `none`, cannot be chosen beside another.
  none: none|none of them|none of these|none of those|none of the above|nothing|neither|
    neither of them|n/a|not applicable|does not apply
  none_of: none
  declining: prefer not to|prefer not to say|prefer not to answer|i prefer not to|
    i prefer not to say|i'd prefer not to|i'd prefer not to say|rather not|rather not say|
    i'd rather not|i'd rather not say|i would rather not|decline to|i do not wish to
  other: other|others|something else|somewhere else
  undecided: not sure|unsure|don't know|i don't know|undecided
  negative_labels: no|not|nothing|neither|i don't|i do not|i have no|i haven't|i can't|i'm not

country:
  # The names are in countries.yaml. These may stand before one.
  titles: republic of|federal republic of|federative republic of|islamic republic of|
    people's republic of|democratic republic of|socialist republic of|united republic of|kingdom of|
    state of|commonwealth of|principality of|sultanate of|grand duchy of
  saint: saint|st
  # Also people or foods, unless a preposition places them.
  homonyms: chad|jordan|turkey|jersey|guinea|israel|kenya|holland|america
  placing: in|from|to|country is
  # Also a place elsewhere, whatever comes before.
  namesakes: georgia
  # Before a country's name, these make another place: "New Mexico".
  regions: new|north|south|latin|central
  # Codes that are also ordinary words.
  pronouns: us
  ordinary_words: no|na

address:
  extensions: "x|ext|extn|extension|ex|#"
  at: at
  dot: dot
  # These may stand before an email address without being its first half.
  introductions: use|try|email|mail|address|contact|me|my|mine|that's|be|yes|yeah|no|ok|okay|sure|hi|
    hello|hey|sorry|oops|meant|mean|work|personal|just|here|via|cc|write|send
