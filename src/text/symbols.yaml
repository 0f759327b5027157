# What every lexicon takes in: signs, emoji and international abbreviations.
# `WithSymbols` in lexicon.rs names each class that is read from here.

common:
  and: "&"
  range_links: "-"

hedges:
  approximately: ~|≈
  limits_before: {below: <, up_to: ≤|<=, above: ">", from: ≥|>=}
  limits_after: {from: +}
  doubts_before: ^+|^|<|>|+|±
  doubts_after: +|^

measure:
  units:
    mm: mm
    cm: cm|cms
    dm: dm
    m: m
    km: km|kms
    in: inch|"|''
    ft: ft|'
    mg: mg
    g: g
    kg: kg|kgs|kilo|kilos
    t: t
    oz: oz
    lb: lb|lbs
    m2: m²
    km2: km²
    ha: ha
    ml: ml
    cl: cl
    l: l
    m3: m³
    km/h: kmh|km/h
    mph: mph
    m/s: m/s
    s: s
    min: min|mins
    h: h
    celsius: c|°c|ºc|celsius
    fahrenheit: f|°f|ºf|fahrenheit
    kb: kb
    mb: mb
    gb: gb
    tb: tb
    percent: "%"

money:
  currencies:
    USD: us$|u.s$|u.s.$
    CAD: c$|ca$|can$
    AUD: a$|au$
    NZD: nz$
    HKD: hk$
    SGD: s$|sg$
    TWD: nt$
    MXN: mex$|mx$
    BRL: r$|reais
    EUR: €|euro|euros
    CNY: rmb|yuan|renminbi
    INR: ₹
    KRW: ₩
    TRY: ₺
    RUB: ₽
    ILS: ₪
    NGN: ₦
    PHP: ₱
    THB: ฿
    UAH: ₴
    PLN: zl
  families:
    dollar: $|dollar|dollars
    pound: £
    yen: ¥|yen
    peso: peso|pesos
    kron: kr
    dinar: dinar|dinars
    dirham: dirham|dirhams
  ordinary_words: all|try|top|cup|pen|mad|bob|gel|sos|mop|rub|bam|cop|ron|amd|php|real|mark|marks|
    sol|won|som|colon|gold

time:
  zones: utc|gmt|z|cet|cest|bst|pst|brt

yes_no:
  plain:
    true: "👍|👌|✅|✔|☑|:thumbsup:|:+1:|:white_check_mark:"
    false: "👎|❌|✖|🚫|:thumbsdown:|:-1:|:x:"

choice:
  separators: ",|;|&|+|/"
  then: ">|->|→"
