# The English words that Intake reads in answers. src/text/lexicon.rs gives the shape.
#
# A class is phrases divided by `|`. Case, accents and apostrophes inside a word do not matter.
# A table gives a class for each meaning. The longest phrase wins.

# Also chooses the number words ("twenty-five"), which come from the text2num crate.
language: en
plural_ending: s

common:
  # These carry grammar, not meaning, so a number before one is not counting it.
  function_words: a|an|the|and|or|but|so|if|as|at|on|in|to|for|from|with|by|until|till|i|I'm|I'll|
    I'd|we|it|it's|is|was|will|would|that|then|please|pls|thanks|thank|instead|too|works|now|not|
    because|though|actually
  politeness: please|pls|plz|thanks|thank you|thx|cheers
  the: the
  a: a|an
  and: and|&
  or: or
  between: between
  range_links: to|-|till|til|until|through|thru
  # A value shortly after one of these is dropped, unless a clause break stands between.
  negations: not|never|don't|doesn't|didn't|can't|cannot|won't|isn't|aren't|wasn't|without|except|
    neither|nor|instead of|rather than|other than|apart from|excluding|anything but|everything but|
    all but|no longer
  clause_breaks: but|so|just|only

# Words beside a value. Approximations leave it sure; the rest have it offered.
hedges:
  approximately: about|around|approx|approx.|approximately|roughly|circa|exactly|~|≈
  approximately_after: ish|-ish|or so|or thereabouts|approx|roughly|exactly
  # After these, "about" is no approximation.
  suggesting: how|what
  limits_before:
    below: under|below|less than|fewer than|<
    up_to: up to|at most|≤|<=
    above: over|above|more than|greater than|>
    from: at least|≥|>=
  limits_after:
    from: +|or more|or over|or older|or above|and over|and above|and up|and older|at least
    up_to: or less|or fewer|or under|and under|and below|at most
  vague: before|after|nearly|almost|just under|just over
  doubts_before: before|after|between|than|over|under|above|below|least|no|non|non-|or|either|past|
    out of|^+|^|every|week of|weekend of|end of|eve of|following|maybe|perhaps|probably|possibly|
    <|>|+|±
  doubts_after: before|after|or|+|hundred|thousand|million|is not|isn't|does not|doesn't|won't|
    will not|out of|^|thousandths|hundredths|point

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
  # Keyed by the symbols in src/value/unit.rs.
  units:
    mm: mm|millimeter|millimeters|millimetre|millimetres
    cm: cm|cms|centimeter|centimeters|centimetre|centimetres
    dm: dm|decimeter|decimeters|decimetre|decimetres
    m: m|meter|meters|metre|metres
    km: km|kms|kilometer|kilometers|kilometre|kilometres
    in: in|inch|inches|"|''
    ft: ft|foot|feet|'
    yd: yd|yds|yard|yards
    mi: mi|mile|miles
    nmi: nmi|nautical mile|nautical miles
    mg: mg|milligram|milligrams
    g: g|gram|grams|gramme|grammes
    kg: kg|kgs|kilo|kilos|kilogram|kilograms|kilogramme|kilogrammes
    t: t|tonne|tonnes|metric ton|metric tons|metric tonnes
    ton: ton|tons
    oz: oz|ounce|ounces
    lb: lb|lbs|pound|pounds
    st: st|stone|stones
    m2: m²|sqm|sq m|square meter|square meters|square metre|square metres
    km2: km²|sq km|square km|square kilometers|square kilometres
    ft2: ft²|sqft|sq ft|square foot|square feet
    mi2: sq mi|square mile|square miles
    ha: ha|hectare|hectares
    acre: acre|acres
    ml: ml|milliliter|milliliters|millilitre|millilitres
    cl: cl|centiliters|centilitres
    l: l|liter|liters|litre|litres
    m3: m³|cubic meter|cubic meters|cubic metre|cubic metres
    ft3: ft³|cubic foot|cubic feet
    gal: gal|gallon|gallons
    us_gal: us gal|us gallon|us gallons
    imperial_gal: imperial gallon|imperial gallons
    pt: pint|pints
    fl_oz: fl oz|fluid ounces
    km/h: kph|kmh|km/h|km per hour|km an hour|kilometers per hour|kilometres per hour
    mph: mph|miles per hour|miles an hour
    m/s: m/s|meters per second|metres per second
    kn: knot|knots
    s: s|sec|secs|second|seconds
    min: min|mins|minute|minutes
    h: h|hr|hrs|hour|hours
    d: d|day|days
    wk: wk|wks|week|weeks
    mo: mo|month|months
    yr: y|yr|yrs|year|years|yo|y/o|y.o
    celsius: c|°c|celsius|degrees c|degrees celsius
    fahrenheit: f|°f|fahrenheit|degrees f|degrees fahrenheit
    kb: kb|kilobyte|kilobytes
    mb: mb|megabyte|megabytes
    gb: gb|gigabyte|gigabytes
    tb: tb|terabyte|terabytes
    percent: "%|percent|per cent"

money:
  # Beside ISO 4217's own codes and names.
  currencies:
    USD: us$|u.s$|u.s.$|us dollar|us dollars|u.s. dollar|u.s. dollars|american dollars
    CAD: c$|ca$|can$
    AUD: a$|au$
    NZD: nz$
    HKD: hk$
    SGD: s$|sg$
    TWD: nt$
    MXN: mex$|mx$
    BRL: r$|reais
    EUR: €|euro|euros
    GBP: quid|sterling|pound sterling|pounds sterling|british pound|british pounds
    CNY: rmb|yuan|renminbi|chinese yuan
    INR: ₹
    KRW: ₩
    TRY: ₺
    RUB: ₽|roubles
    ILS: ₪|shekel|shekels
    NGN: ₦
    PHP: ₱
    THB: ฿
    UAH: ₴
    PLN: zl
    SEK: swedish krona|swedish kronor
    DKK: danish kroner
    NOK: norwegian kroner
  # Names that several currencies share, keyed by the word in their ISO names.
  families:
    dollar: $|dollar|dollars|buck|bucks
    pound: £|pound|pounds
    yen: ¥|yen
    rupee: rs|rs.|rupee|rupees
    franc: franc|francs
    peso: peso|pesos
    kron: kr|krona|kronor|krone|kroner
    dinar: dinar|dinars
    dirham: dirham|dirhams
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
  # Codes and names of currencies that are also ordinary words.
  ordinary_words: all|try|top|cup|pen|mad|bob|gel|sos|mop|rub|bam|cop|ron|amd|php|real|mark|marks|
    sol|won|som|colon|gold
  # Crores in rupees, but a credit in other sums.
  credit: cr
  cents: cent|cents|¢
  pence: p|penny|pence|pennies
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
  ahead: in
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
  past: past
  directions:
    1: past|after
    -1: to|till|til|before
  at: at|@|at around|at about
  around: around|about
  oclock: o'clock|o clock|o ' clock|o"clock|uhr|ish|sharp
  # After a time, these show that it is on the 24-hour clock.
  hours: h|hrs
  zones: utc|gmt|z|zulu|bst|cet|cest|eet|eest|wet|msk|ist|et|est|edt|ct|cst|cdt|mt|mst|mdt|pt|pst|
    pdt|akst|hst|ast|brt|aest|aedt|acst|acdt|awst|nzst|nzdt|jst|kst|sgt|hkt|pht|pkt|gst|sast|wat|
    eastern|pacific|central|mountain|atlantic|local
  # Any words before these name a zone ("London time"), except the occasions.
  zone_nouns: time|time zone|timezone|standard time|daylight time|summer time
  occasions: start|starting|end|finish|arrival|departure|pickup|appointment|meeting|booking

yes_no:
  # These mean yes or no wherever they stand.
  plain:
    true: "yes|yeah|yep|yup|yea|yeh|yess|yah|👍|👌|✅|✔|☑|:thumbsup:|:+1:|:white_check_mark:"
    false: "no|nope|nah|naw|👎|❌|✖|🚫|:thumbsdown:|:-1:|:x:"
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
      i don't have any|i do not have one|i do not have any|i have none|i never have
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
  separators: ",|;|and|&|+|/|plus|also|as well as"
  before_an_item: the|on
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
  # Everyday names for the countries whose ISO names are not, the one to show first.
  names:
    AE: United Arab Emirates|UAE
    BN: Brunei
    BO: Bolivia
    CD: DR Congo|DRC|Congo|Democratic Republic of the Congo
    CG: Republic of the Congo|Congo
    CI: Côte d'Ivoire|Ivory Coast
    CZ: Czechia|Czech Republic
    FK: Falkland Islands
    FM: Micronesia
    GB: United Kingdom|UK|U.K.|Britain|Great Britain|England|Scotland|Wales|Northern Ireland|
      N. Ireland|North Ireland
    IR: Iran
    KP: North Korea|N. Korea
    KR: South Korea|Korea|S. Korea
    LA: Laos
    MD: Moldova
    NL: Netherlands|Holland
    PS: Palestine
    RU: Russia
    SY: Syria
    TR: Türkiye|Turkey
    TW: Taiwan
    TZ: Tanzania
    US: United States|US|U.S.|USA|U.S.A.|America
    VA: Vatican City
    VE: Venezuela
    VG: British Virgin Islands
    VI: US Virgin Islands
    VN: Vietnam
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

# Words that steer a conversation or stand around its answers.
conversation:
  # Control words. As the whole message, these always steer.
  commands:
    back: back
    skip: skip
    help: help
    status: status
    change: change
    submit: submit
    cancel: cancel
    forms: forms
  # These steer when every other word is harmless, unless an option has that name.
  requests:
    back: back | go back | undo | previous | last question | step back
    skip: >-
      skip | next | pass | move on | rather not | rather not say | rather not answer | prefer not to |
      prefer not to say | prefer not to answer | no comment | leave it blank | leave this blank | leave blank |
      leave it empty | leave it out | leave this out | don't want to say | don't want to answer |
      do not want to answer | nothing to add
    help: >-
      help | stuck | confused | i'm lost | am lost | don't understand | do not understand | not understand | didn't understand |
      don't get it | explain | what do you mean | what does this mean | what does that mean | what now |
      repeat | start over | start again | restart | menu
    status: status | progress | where am i | where were we | so far | show my answers
    submit: submit
    cancel: cancel | stop | quit | exit | abort | give up
    human: >-
      human | human being | real person | a person | actual person | live person | agent | live agent | operator |
      representative | customer service | to someone | to somebody | with someone | with somebody |
      someone help | somebody help | someone call | somebody call | someone real | to a manager | to hr | to an admin
  contacting: talk | speak | chat | connect | transfer | contact | reach | get me | give me | put me | i want | i need | can i
  # What a request may be wrapped in, beside harmless words.
  steering: >-
    question | questions | form | one | part | bit | step | answer | whole | thing | through | real | actual |
    live | anyone | not a bot | show | say | all | looks | look | me out | again | rest | some

  # Harmless words: they may stand beside a value without changing what it means.
  social: >-
    hi | hello | hey | hiya | dear | good morning | good afternoon | good evening | thanks | thank you | thx | ty |
    many thanks | cheers | regards | kind regards | best regards | warm regards | best wishes | sincerely |
    bye | goodbye | please | pls | plz | kindly | ok | okay | alright | right then | hmm | um | uh | er | oh | ah | well |
    yes | yeah | yep | yup | sure | sure thing | of course | lol | haha | cool | great | perfect | got it |
    🙂 | 😊 | 😀 | 😄 | 🙏 | 👍 | 👌 | 👋
  # These join a greeting or thanks, and mean nothing there.
  with_social: >-
    you | so | very | much | a lot | there | again | all | good | nice | fine | no | everyone | for that |
    for your help | bot
  # These may close a text answer, and are no part of it.
  closing: >-
    please | pls | thanks | thank you | thx | many thanks | cheers | regards | kind regards | instead | lol | 🙂 | 😊 | 😀 | 😄 | 🙏 | 👍
  punctuation: >-
    . | , | ! | ; | : | - | " | ' | ( | ) | … | & | * | _ | `
  # These place somebody in an option, or put one right: "I'll be in Design", "no, make it Linux".
  framing: >-
    i | my | it | it's | that | that's | is | be | should | the | a | an | to | for | with | on | at | of | and | so |
    i'd | i would | want | like | prefer | let's | go | say | can i | can we | can you | could i | could you |
    would you | may i | one | option | then | too | also
  placing: i'm | im | i am | i'll | i will | we | we're | we are | we'll | we will | will be | are | in | from | by | as
  filler: >-
    me | us | our | you | your | this | there | there's | here | here's | am | would | could | shall | must | will do |
    it will | there will | that will | it'll | we'd | that'd | i've got | have to | need | needs | wanna | wish |
    love | hope | plan | planning | going | gonna | looking | look for | try | do | just | only | really | definitely |
    about | around | roughly | approximately | approx | exactly | specifically | precisely | i think | i believe |
    i guess | i suppose | but | now | good | fine | best | ideal | ideally | nice | lovely | preferred | preferably |
    preference | choice | answer | says | works | would work | will work | should work | suits | sounds | seems |
    how about | what about | after all | if possible | if you can | if that's ok | if that's okay | as well | go ahead |
    can | i have | we have | will have | i'll have | to have | help me | interested | happy | his | her | their | him | them |
    called | named | titled | its | get | make | take | put | set | use | using | pick | choose | chose | select | enter | add
  # Verbs for arranging something, which most forms do.
  arranging: >-
    book | booking | reserve | reservation | schedule | scheduled | arrange | order | buy | purchase | rent | hire |
    send | pay | join | joining | start | starting | begin | visit | visiting | stay | staying | travel | traveling |
    travelling | fly | flying | leave | leaving | head | heading | headed | come | coming | arrive | arriving |
    attend | find | search | play | listen | hear | watch | see | meet | reach me | contact me | located | based |
    trip | appointment | date | time
  # Harmless beside a number, an amount, a date or a time, but not beside an option.
  with_amounts: >-
    have | has | got | it was | that was | they were | there were | cost | costs | came to | comes to | paid | spent |
    total | in total | in all | altogether | overall | all in | for both | for the pair | for the lot | for everything |
    for all | of us | of them | currently | at the moment | day is | worth | number
  with_options: give me | gimme | i'll go | going with | can i have | could i have | may i have
  # An option's own words after these are the one that is not wanted: "Linux, not the Mac".
  refusing: not | instead of | rather than | forget | forget about | in place of
  # After these, the present answer may be named: "from Mac to Linux".
  replacing: from | change | replace | swap
  # These may frame a yes or a no.
  opinion: i think | i believe | i guess | i said | i'd say | i'm afraid | afraid | it's | that's | it is | the answer is | so | and
  # Between two ways to reach somebody, this offers both.
  either: or

  negation: >-
    no | not | never | none | nothing | nobody | neither | nor | don't | doesn't | didn't | can't | cannot | won't |
    wouldn't | isn't | aren't | wasn't | haven't | hasn't | without | off
  # These may turn a value round. They are never harmless, even if the question has them or a model quotes them.
  contrary: >-
    or | if | unless | except | apart | besides | although | though | however | otherwise | other than | anything |
    maybe | perhaps | might | unsure | depends | before | after | between | over | under | more | less | least | most |
    plus | minus | each | apiece | times | x | half | double | twice | used to | formerly | previously | ex | old |
    left | quit | moved | hate | hated | dislike | detest | loathe | despise | avoid | allergic | refuse | sick of |
    tired of | awful | terrible | worst | horrible | sucks | mad | crazy | nuts | ugh | already | do this | finish this |
    get back | let you know | reply | respond | busy | later | ago | we were | am ill | i'm ill
  contrast: but | just | only | yet | was | were

  correcting: >-
    actually | instead | change | changed | change of plan | changed my mind | correction | correct it | meant | i mean |
    oops | whoops | switch | swap | update | replace | make it | make that | should be | on second thought |
    on second thoughts | rather | my mistake | my bad | i made a mistake | scratch that | typo
  # At the start of a message, these may bring a correction or only small talk.
  apologising: no | nope | nah | sorry | wait | hang on | hold on | apologies | make
  retracting: >-
    wrong | incorrect | mistake | mistyped | misspelt | misspelled | typo | oops | whoops | not right | not correct |
    isn't right | ignore | disregard | scratch that | by accident | accidentally | didn't mean | misclicked | take that back |
    messed up | mixed up | screwed up | meant for | not for you | forgot
  # What a retraction may be about, beside a field.
  retracted: >-
    button | answer | answers | message | one | thing | last | previous | earlier | above | pressed | clicked | tapped | hit |
    picked | typed | gave | sent | made | was | got | wrote | entered | chat | window | spelled | spelt
  stalling: >-
    brb | afk | hold on | hang on | be right back | let me check | let me think | let me see | let me ask | let me find | not now |
    one sec | a sec | 1 sec | one second | a second | one moment | a moment | a mo | one minute | a minute | one min | a min |
    still thinking | back in | gotta go | got to go | have to go | bear with me
  # What may stand beside those.
  with_stalling: wait | sorry | give me | gimme | just

  # Questions.
  asking: why | what | what's | who | who's | whom | whose | when | when's | where | where's | how | how's | which
  enquiring: >-
    tell me | let me know | know more | more about | more info | more information | more details | i wonder | wondering |
    curious | explain | not sure what | not sure which | not sure if | difference between
  auxiliary: is | are | was | does | did | has
  # These open a question only before a subject, since "Will" and "Can" are also names.
  modal: do | can | could | would | will | should | shall | may | must | have | am | were
  subject: i | you | we | it | this | that | they | there | my | your | the | these | someone | anyone
  # These look like questions, and ask for something.
  requesting: >-
    can i | can we | can you | could i | could we | could you | may i | would you | will you | shall we | how about |
    what about | is it possible | would it be possible
  why: why

  # Text answers.
  introducing: >-
    i'm | i am | it's | it is | it was | that's | that is | this is | that would be | that'd be | it would be | call me |
    you can call me | they call me | i go by | myself | i'm called | it's called | name's
  # With no apostrophe, this is also a surname.
  surnames: im
  # These show a sentence. Names, places and titles seldom have them.
  sentence: >-
    i | i'm | i'd | i'll | i've | me | my | we | we're | we'll | you | your | u | it | it's | that's | this | they | he | she |
    is | are | am | was | were | be | been | would | should | could | want | need | prefer | please | let's | don't |
    can't | won't | didn't | actually | instead | idk | dunno | wait | sorry | oops | thanks
  # These have a capital without being names.
  first_person: i | i'm | i'd | i'll | i've
  # A sentence with one of these tells a story, and corrects nothing.
  past: used to | previously | formerly | years | since
  # These are about the conversation, not the subject of a text question.
  meta: >-
    question | questions | this form | the form | skip | go back | cancel this | start over | don't understand | not understand |
    do not understand | don't know | do not know | no idea | no clue | not sure | unsure | can't remember |
    don't remember | need help | help me | human | real person | talk to | speak to | speak with | wrong button |
    by mistake | what to write | what to put | what to say | same as | as above | see above | already told | told you |
    come back | later | rather not | this bot | a bot | ugh | never mind | nevermind
  # These answer an optional text question, where any other no skips it.
  nil_answers: no | none | nothing | n/a
  # Nobody's name.
  not_a_name: >-
    none | nothing | nobody | unknown | whatever | anything | something | same | secret | private | anonymous | tbd | tbc |
    n/a | na | no | nope | not | maybe | test | done | continue | here | again | why | what | huh | or | just | aka
  # A field with one of these words asks for a proper name.
  naming: >-
    name | surname | forename | nickname | who | company | employer | organisation | organization | business | supplier |
    vendor | manager | contact | city | town | destination | origin
  # A field with one of these words takes names such as "Yes Bank".
  organisations: company | employer | organisation | organization | business | supplier | vendor
  # A field with one of these words may be answered with digits.
  numbering: number | code | id | reference | ref | account | postcode | zip
  # These may stand in lower case inside a name.
  joining: >-
    of | and | the | & | de | del | della | di | da | das | do | dos | du | la | le | van | von | der | den | ter | ten | bin | binti |
    ibn | al | el | y | vs | v | upon | on | sur
  preposition: to | from | in | at | for | with | on | by | near | around | out | until | till
  # These tell one end of a journey from the other, even in a question.
  direction: to | from
  # Before a number, this makes it a count: "a table for two".
  counting: for
  article: the | a | an | my | our | your
  conjunction: and | but
  continuing: and | also | plus | as well as
  abbreviations: inc | ltd | llc | llp | plc | gmbh | co | corp | bros | jr | sr | dr | mr | mrs | ms | prof | st | rd | ave | blvd | apt | etc
  company_endings: inc | ltd | limited | llc | llp | plc | gmbh | co | corp | group | labs | systems

  # Naming a field: "change the laptop to Linux", "my name is Ada".
  before_a_change: actually | oops | sorry | no | wait | also | so | i want to | i need to | i'd like to | let's
  setting: change | set | make | update | switch | correct
  linking: is | are | should be | will be | would be | must be | is called | is named | is actually | is spelled | is spelt | is really
  linking_a_change: to | into
  # These say nothing about which field is meant.
  unspecific: my | the | our | your | a | an | of | for | to | in | on | is | do | you
  general: number | name | date | time | type | amount | new
  ordinals: [first | 1st, second | 2nd, third | 3rd, fourth | 4th, fifth | 5th, sixth | 6th]
  last: last
  endings: [ling, ing, led, ies, ed, es, s, e, y]
  # A field with a word of one line is also pointed at by the line's other words.
  related:
    - from | origin | source
    - to | destination | recipient | payee
    - start | begin | join | from
    - start | begin | leave | depart | departure | outbound | pickup
    - end | until | till | out | return | back | inbound | dropoff | checkout | finish | through
    - in | at | near | around | city | town | location | where | country | live | based | located | venue | address
    - company | employer | organisation | organization | business | firm | work | at | for | with
    - >-
      people | person | guest | adult | passenger | traveler | traveller | rider | seat | ticket | party | group | employee |
      staff | attendee | headcount | member | user
    - cost | price | amount | total | worth | budget | value | spend | fee
    - phone | mobile | cell | telephone | tel | call | ring
    - email | mail | e
    - laptop | computer | machine
    - team | department | dept
    - job | role | position
    - taxi | cab | ride
    - movie | film
    - song | track | music
    - time | timing
  # Words for a type, which may follow a field's name.
  email_nouns: address
  phone_nouns: number

  # Lengths of time, for "£2,000 a month".
  every: a | an | per | each | every | /
  periods:
    - {names: sec | secs | second | seconds}
    - {names: min | mins | minute | minutes}
    - {names: h | hr | hrs | hour | hours, rate: hourly}
    - {names: day | days | night | nights, rate: daily | nightly}
    - {names: wk | wks | week | weeks, rate: weekly | pw, in_a_year: 52}
    - {names: fortnight | fortnights, rate: fortnightly, in_a_year: 26}
    - {names: mo | month | months, rate: monthly | pcm, in_a_year: 12}
    - {names: quarter | quarters, rate: quarterly, in_a_year: 4}
    - {names: yr | yrs | year | years | annum | age, rate: yearly | annual | annually | pa, in_a_year: 1}
  multiplying: each | apiece | x | × | times | @

  # At "You gave: …", these keep the answer. At the summary, they find nothing to change.
  keeping: >-
    keep | keep it | correct | right | fine | good | all good | same | the same | no change | no changes | unchanged | as it is |
    as is | leave it | still | looks | neither
  # After these, a message is its sender's signature.
  signatures: sent from | get outlook

  # "Add another?"
  another: add | another | one more | more | also | one more thing
  enough: >-
    no | nope | nah | none | nothing | no more | nothing more | nothing else | no others | that's all | that is all | that's it |
    that is it | that's everything | all done | done | finished | enough | that's the lot | just that | just that one | only that
  removing: remove | delete | drop | take out | take off
  later: later | not now
  # At "Where does it belong?", this adds the message to the previous answer.
  add: add

  # Only code says what has happened to a form, so a model's remark may have none of these.
  claims: >-
    submitted | submission | sent | approved | accepted | rejected | saved | stored | recorded | noted | updated | changed |
    filled | complete | completed | finished | done | reference | receipt | cancelled | canceled | withdrawn
