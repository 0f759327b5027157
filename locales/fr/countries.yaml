# The names of each ISO 3166 country, the one to show first.

names:
  AD: Andorre
  AE: Émirats arabes unis|Émirats|EAU
  AF: Afghanistan
  AG: Antigua-et-Barbuda
  AI: Anguilla
  AL: Albanie
  AM: Arménie
  AO: Angola
  AQ: Antarctique
  AR: Argentine
  AS: Samoa américaines
  AT: Autriche
  AU: Australie
  AW: Aruba
  AX: Îles Åland
  AZ: Azerbaïdjan
  BA: Bosnie-Herzégovine|Bosnie
  BB: Barbade
  BD: Bangladesh
  BE: Belgique
  BF: Burkina Faso
  BG: Bulgarie
  BH: Bahreïn
  BI: Burundi
  BJ: Bénin
  BL: Saint-Barthélemy
  BM: Bermudes
  BN: Brunei
  BO: Bolivie
  BQ: Pays-Bas caribéens|Bonaire
  BR: Brésil
  BS: Bahamas
  BT: Bhoutan
  BV: Île Bouvet
  BW: Botswana
  BY: Biélorussie|Bélarus
  BZ: Belize
  CA: Canada
  CC: Îles Cocos
  CD: République démocratique du Congo|RDC|Congo|Congo-Kinshasa
  CF: République centrafricaine|Centrafrique
  CG: République du Congo|Congo|Congo-Brazzaville
  CH: Suisse
  CI: Côte d'Ivoire|Côte d Ivoire
  CK: Îles Cook
  CL: Chili
  CM: Cameroun
  CN: Chine
  CO: Colombie
  CR: Costa Rica
  CU: Cuba
  CV: Cap-Vert
  CW: Curaçao
  CX: Île Christmas
  CY: Chypre
  CZ: Tchéquie|République tchèque
  DE: Allemagne
  DJ: Djibouti
  DK: Danemark
  DM: Dominique
  DO: République dominicaine
  DZ: Algérie
  EC: Équateur
  EE: Estonie
  EG: Égypte
  EH: Sahara occidental
  ER: Érythrée
  ES: Espagne
  ET: Éthiopie
  FI: Finlande
  FJ: Fidji
  FK: Îles Malouines|Malouines
  FM: Micronésie
  FO: Îles Féroé
  FR: France
  GA: Gabon
  GB: Royaume-Uni|Grande-Bretagne|Angleterre|Écosse|Pays de Galles|Irlande du Nord|UK
  GD: Grenade
  GE: Géorgie
  GF: Guyane|Guyane française
  GG: Guernesey
  GH: Ghana
  GI: Gibraltar
  GL: Groenland
  GM: Gambie
  GN: Guinée
  GP: Guadeloupe
  GQ: Guinée équatoriale
  GR: Grèce
  GS: Géorgie du Sud-et-les îles Sandwich du Sud
  GT: Guatemala
  GU: Guam
  GW: Guinée-Bissau
  GY: Guyana
  HK: Hong Kong
  HM: Îles Heard-et-MacDonald
  HN: Honduras
  HR: Croatie
  HT: Haïti
  HU: Hongrie
  ID: Indonésie
  IE: Irlande
  IL: Israël
  IM: Île de Man
  IN: Inde
  IO: Territoire britannique de l'océan Indien
  IQ: Irak
  IR: Iran
  IS: Islande
  IT: Italie
  JE: Jersey
  JM: Jamaïque
  JO: Jordanie
  JP: Japon
  KE: Kenya
  KG: Kirghizistan
  KH: Cambodge
  KI: Kiribati
  KM: Comores
  KN: Saint-Christophe-et-Niévès|Saint-Kitts-et-Nevis
  KP: Corée du Nord|République populaire de Corée
  KR: Corée du Sud|Corée
  KW: Koweït
  KY: Îles Caïmans
  KZ: Kazakhstan
  LA: Laos
  LB: Liban
  LC: Sainte-Lucie
  LI: Liechtenstein
  LK: Sri Lanka
  LR: Libéria
  LS: Lesotho
  LT: Lituanie
  LU: Luxembourg
  LV: Lettonie
  LY: Libye
  MA: Maroc
  MC: Monaco
  MD: Moldavie
  ME: Monténégro
  MF: Saint-Martin
  MG: Madagascar
  MH: Îles Marshall
  MK: Macédoine du Nord|Macédoine
  ML: Mali
  MM: Myanmar|Birmanie
  MN: Mongolie
  MO: Macao
  MP: Îles Mariannes du Nord
  MQ: Martinique
  MR: Mauritanie
  MS: Montserrat
  MT: Malte
  MU: Maurice|Île Maurice
  MV: Maldives
  MW: Malawi
  MX: Mexique
  MY: Malaisie
  MZ: Mozambique
  NA: Namibie
  NC: Nouvelle-Calédonie
  NE: Niger
  NF: Île Norfolk
  NG: Nigéria
  NI: Nicaragua
  NL: Pays-Bas|Hollande
  "NO": Norvège
  NP: Népal
  NR: Nauru
  NU: Niue
  NZ: Nouvelle-Zélande
  OM: Oman
  PA: Panama
  PE: Pérou
  PF: Polynésie française|Polynésie|Tahiti
  PG: Papouasie-Nouvelle-Guinée
  PH: Philippines
  PK: Pakistan
  PL: Pologne
  PM: Saint-Pierre-et-Miquelon
  PN: Îles Pitcairn
  PR: Porto Rico
  PS: Palestine
  PT: Portugal
  PW: Palaos
  PY: Paraguay
  QA: Qatar
  RE: La Réunion
  RO: Roumanie
  RS: Serbie
  RU: Russie
  RW: Rwanda
  SA: Arabie saoudite
  SB: Îles Salomon
  SC: Seychelles
  SD: Soudan
  SE: Suède
  SG: Singapour
  SH: Sainte-Hélène
  SI: Slovénie
  SJ: Svalbard et Jan Mayen
  SK: Slovaquie
  SL: Sierra Leone
  SM: Saint-Marin
  SN: Sénégal
  SO: Somalie
  SR: Suriname
  SS: Soudan du Sud
  ST: Sao Tomé-et-Principe
  SV: Salvador|El Salvador
  SX: Sint Maarten
  SY: Syrie
  SZ: Eswatini|Swaziland
  TC: Îles Turques-et-Caïques
  TD: Tchad
  TF: Terres australes françaises
  TG: Togo
  TH: Thaïlande
  TJ: Tadjikistan
  TK: Tokelau
  TL: Timor oriental
  TM: Turkménistan
  TN: Tunisie
  TO: Tonga
  TR: Turquie
  TT: Trinité-et-Tobago
  TV: Tuvalu
  TW: Taïwan|République de Chine
  TZ: Tanzanie
  UA: Ukraine
  UG: Ouganda
  UM: Îles mineures éloignées des États-Unis
  US: États-Unis|USA|États-Unis d'Amérique
  UY: Uruguay
  UZ: Ouzbékistan
  VA: Vatican
  VC: Saint-Vincent-et-les-Grenadines
  VE: Venezuela
  VG: Îles Vierges britanniques
  VI: Îles Vierges des États-Unis
  VN: Viêt Nam|Vietnam
  VU: Vanuatu
  WF: Wallis-et-Futuna
  WS: Samoa
  YE: Yémen
  YT: Mayotte
  ZA: Afrique du Sud
  ZM: Zambie
  ZW: Zimbabwe
