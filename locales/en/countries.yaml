# The names of each ISO 3166 country, the one to show first.

names:
  AD: Andorra
  AE: United Arab Emirates|UAE
  AF: Afghanistan
  AG: Antigua and Barbuda
  AI: Anguilla
  AL: Albania
  AM: Armenia
  AO: Angola
  AQ: Antarctica
  AR: Argentina
  AS: American Samoa
  AT: Austria
  AU: Australia
  AW: Aruba
  AX: Åland Islands|Åland
  AZ: Azerbaijan
  BA: Bosnia and Herzegovina|Bosnia
  BB: Barbados
  BD: Bangladesh
  BE: Belgium
  BF: Burkina Faso
  BG: Bulgaria
  BH: Bahrain
  BI: Burundi
  BJ: Benin
  BL: Saint Barthélemy
  BM: Bermuda
  BN: Brunei|Brunei Darussalam
  BO: Bolivia
  BQ: Bonaire, Sint Eustatius and Saba|Bonaire
  BR: Brazil
  BS: Bahamas
  BT: Bhutan
  BV: Bouvet Island
  BW: Botswana
  BY: Belarus
  BZ: Belize
  CA: Canada
  CC: Cocos (Keeling) Islands|Cocos Islands
  CD: DR Congo|DRC|Congo|Democratic Republic of the Congo|Congo-Kinshasa
  CF: Central African Republic
  CG: Republic of the Congo|Congo|Congo-Brazzaville
  CH: Switzerland
  CI: Côte d'Ivoire|Ivory Coast
  CK: Cook Islands
  CL: Chile
  CM: Cameroon
  CN: China
  CO: Colombia
  CR: Costa Rica
  CU: Cuba
  CV: Cabo Verde|Cape Verde
  CW: Curaçao
  CX: Christmas Island
  CY: Cyprus
  CZ: Czechia|Czech Republic
  DE: Germany
  DJ: Djibouti
  DK: Denmark
  DM: Dominica
  DO: Dominican Republic
  DZ: Algeria
  EC: Ecuador
  EE: Estonia
  EG: Egypt
  EH: Western Sahara
  ER: Eritrea
  ES: Spain
  ET: Ethiopia
  FI: Finland
  FJ: Fiji
  FK: Falkland Islands|Falklands
  FM: Micronesia
  FO: Faroe Islands
  FR: France
  GA: Gabon
  GB: United Kingdom|UK|U.K.|Britain|Great Britain|England|Scotland|Wales|Northern Ireland|
    N. Ireland|North Ireland|United Kingdom of Great Britain and Northern Ireland
  GD: Grenada
  GE: Georgia
  GF: French Guiana
  GG: Guernsey
  GH: Ghana
  GI: Gibraltar
  GL: Greenland
  GM: Gambia
  GN: Guinea
  GP: Guadeloupe
  GQ: Equatorial Guinea
  GR: Greece
  GS: South Georgia and the South Sandwich Islands
  GT: Guatemala
  GU: Guam
  GW: Guinea-Bissau
  GY: Guyana
  HK: Hong Kong
  HM: Heard Island and McDonald Islands
  HN: Honduras
  HR: Croatia
  HT: Haiti
  HU: Hungary
  ID: Indonesia
  IE: Ireland
  IL: Israel
  IM: Isle of Man
  IN: India
  IO: British Indian Ocean Territory
  IQ: Iraq
  IR: Iran
  IS: Iceland
  IT: Italy
  JE: Jersey
  JM: Jamaica
  JO: Jordan
  JP: Japan
  KE: Kenya
  KG: Kyrgyzstan
  KH: Cambodia
  KI: Kiribati
  KM: Comoros
  KN: Saint Kitts and Nevis
  KP: North Korea|N. Korea|DPRK|Democratic People's Republic of Korea|People's Republic of Korea|
    Democratic Republic of Korea
  KR: South Korea|Korea|S. Korea
  KW: Kuwait
  KY: Cayman Islands
  KZ: Kazakhstan
  LA: Laos|Lao People's Democratic Republic
  LB: Lebanon
  LC: Saint Lucia
  LI: Liechtenstein
  LK: Sri Lanka
  LR: Liberia
  LS: Lesotho
  LT: Lithuania
  LU: Luxembourg
  LV: Latvia
  LY: Libya
  MA: Morocco
  MC: Monaco
  MD: Moldova
  ME: Montenegro
  MF: Saint Martin (French part)|Saint Martin
  MG: Madagascar
  MH: Marshall Islands
  MK: North Macedonia|Macedonia
  ML: Mali
  MM: Myanmar|Burma
  MN: Mongolia
  MO: Macao|Macau
  MP: Northern Mariana Islands
  MQ: Martinique
  MR: Mauritania
  MS: Montserrat
  MT: Malta
  MU: Mauritius
  MV: Maldives
  MW: Malawi
  MX: Mexico|United Mexican States
  MY: Malaysia
  MZ: Mozambique
  NA: Namibia
  NC: New Caledonia
  NE: Niger
  NF: Norfolk Island
  NG: Nigeria
  NI: Nicaragua
  NL: Netherlands|Holland
  "NO": Norway
  NP: Nepal
  NR: Nauru
  NU: Niue
  NZ: New Zealand
  OM: Oman
  PA: Panama
  PE: Peru
  PF: French Polynesia
  PG: Papua New Guinea
  PH: Philippines
  PK: Pakistan
  PL: Poland
  PM: Saint Pierre and Miquelon
  PN: Pitcairn|Pitcairn Islands
  PR: Puerto Rico
  PS: Palestine
  PT: Portugal
  PW: Palau
  PY: Paraguay
  QA: Qatar
  RE: Réunion
  RO: Romania
  RS: Serbia
  RU: Russia|Russian Federation
  RW: Rwanda
  SA: Saudi Arabia|KSA
  SB: Solomon Islands
  SC: Seychelles
  SD: Sudan
  SE: Sweden
  SG: Singapore
  SH: Saint Helena, Ascension and Tristan da Cunha|Saint Helena
  SI: Slovenia
  SJ: Svalbard and Jan Mayen|Svalbard
  SK: Slovakia|Slovak Republic
  SL: Sierra Leone
  SM: San Marino
  SN: Senegal
  SO: Somalia
  SR: Suriname
  SS: South Sudan
  ST: Sao Tome and Principe
  SV: El Salvador
  SX: Sint Maarten (Dutch part)|Sint Maarten
  SY: Syria|Syrian Arab Republic
  SZ: Eswatini|Swaziland
  TC: Turks and Caicos Islands|Turks and Caicos
  TD: Chad
  TF: French Southern Territories
  TG: Togo
  TH: Thailand
  TJ: Tajikistan
  TK: Tokelau
  TL: Timor-Leste|East Timor
  TM: Turkmenistan
  TN: Tunisia
  TO: Tonga
  TR: Türkiye|Turkey
  TT: Trinidad and Tobago|Trinidad
  TV: Tuvalu
  TW: Taiwan|Republic of China
  TZ: Tanzania
  UA: Ukraine
  UG: Uganda
  UM: United States Minor Outlying Islands
  US: United States|US|U.S.|USA|U.S.A.|America|United States of America
  UY: Uruguay
  UZ: Uzbekistan
  VA: Vatican City|Vatican|Holy See
  VC: Saint Vincent and the Grenadines|Saint Vincent
  VE: Venezuela
  VG: British Virgin Islands
  VI: US Virgin Islands|U.S. Virgin Islands
  VN: Vietnam|Viet Nam
  VU: Vanuatu
  WF: Wallis and Futuna
  WS: Samoa
  YE: Yemen
  YT: Mayotte
  ZA: South Africa
  ZM: Zambia
  ZW: Zimbabwe

# What countries call themselves, where no built-in language has the name.
at_home:
  AL: Shqipëria
  AM: Հայաստան
  AZ: Azərbaycan
  BA: Bosna i Hercegovina
  BD: বাংলাদেশ
  BE: België
  BG: България
  BY: Беларусь
  CH: Svizzera|Swiss Confederation
  CN: 中国|中國
  CZ: Česko|Česká republika
  DK: Danmark
  EE: Eesti
  EG: مصر
  FI: Suomi
  FR: French Republic
  GE: საქართველო
  GR: Ελλάδα|Hellas
  HR: Hrvatska
  HU: Magyarország
  IE: Éire
  IL: ישראל
  IN: भारत|Bharat
  IR: ایران
  JP: 日本|Nippon|Nihon
  KR: 대한민국|한국
  KZ: Қазақстан|Казахстан
  LT: Lietuva
  LV: Latvija
  MA: المغرب
  ME: Crna Gora
  NL: Nederland
  "NO": Norge
  NZ: Aotearoa
  PH: Pilipinas
  PL: Polska
  RS: Srbija|Србија
  RU: Россия
  SA: السعودية
  SE: Sverige
  SI: Slovenija
  SK: Slovensko
  TH: ประเทศไทย
  TW: 台灣|臺灣|台湾
  UA: Україна
