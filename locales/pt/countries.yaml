# The names of each ISO 3166 country, the one to show first.

names:
  AD: Andorra
  AE: Emirados Árabes Unidos|Emirados Árabes|EAU
  AF: Afeganistão
  AG: Antígua e Barbuda
  AI: Anguila
  AL: Albânia
  AM: Armênia
  AO: Angola
  AQ: Antártida
  AR: Argentina
  AS: Samoa Americana
  AT: Áustria
  AU: Austrália
  AW: Aruba
  AX: Ilhas Åland
  AZ: Azerbaijão
  BA: Bósnia e Herzegovina|Bósnia
  BB: Barbados
  BD: Bangladesh
  BE: Bélgica
  BF: Burkina Faso|Burquina Faso
  BG: Bulgária
  BH: Bahrein|Barém
  BI: Burundi
  BJ: Benin|Benim
  BL: São Bartolomeu
  BM: Bermudas
  BN: Brunei
  BO: Bolívia
  BQ: Países Baixos Caribenhos|Bonaire
  BR: Brasil
  BS: Bahamas
  BT: Butão
  BV: Ilha Bouvet
  BW: Botsuana|Botswana
  BY: Bielorrússia|Belarus
  BZ: Belize
  CA: Canadá
  CC: Ilhas Cocos
  CD: República Democrática do Congo|RDC|Congo
  CF: República Centro-Africana
  CG: República do Congo|Congo
  CH: Suíça
  CI: Costa do Marfim
  CK: Ilhas Cook
  CL: Chile
  CM: Camarões
  CN: China
  CO: Colômbia
  CR: Costa Rica
  CU: Cuba
  CV: Cabo Verde
  CW: Curaçao
  CX: Ilha Christmas
  CY: Chipre
  CZ: Tchéquia|Chéquia|República Tcheca|República Checa
  DE: Alemanha
  DJ: Djibuti
  DK: Dinamarca
  DM: Dominica
  DO: República Dominicana
  DZ: Argélia
  EC: Equador
  EE: Estônia
  EG: Egito|Egipto
  EH: Saara Ocidental
  ER: Eritreia
  ES: Espanha
  ET: Etiópia
  FI: Finlândia
  FJ: Fiji
  FK: Ilhas Malvinas|Malvinas
  FM: Micronésia
  FO: Ilhas Faroé
  FR: França
  GA: Gabão
  GB: Reino Unido|Grã-Bretanha|Inglaterra|Escócia|País de Gales|Irlanda do Norte|UK
  GD: Granada
  GE: Geórgia
  GF: Guiana Francesa
  GG: Guernsey
  GH: Gana
  GI: Gibraltar
  GL: Groenlândia|Gronelândia
  GM: Gâmbia
  GN: Guiné
  GP: Guadalupe
  GQ: Guiné Equatorial
  GR: Grécia
  GS: Ilhas Geórgia do Sul e Sandwich do Sul
  GT: Guatemala
  GU: Guam
  GW: Guiné-Bissau
  GY: Guiana
  HK: Hong Kong
  HM: Ilhas Heard e McDonald
  HN: Honduras
  HR: Croácia
  HT: Haiti
  HU: Hungria
  ID: Indonésia
  IE: Irlanda
  IL: Israel
  IM: Ilha de Man
  IN: Índia
  IO: Território Britânico do Oceano Índico
  IQ: Iraque
  IR: Irã|Irão
  IS: Islândia
  IT: Itália
  JE: Jersey
  JM: Jamaica
  JO: Jordânia
  JP: Japão
  KE: Quênia
  KG: Quirguistão
  KH: Camboja
  KI: Kiribati
  KM: Comores
  KN: São Cristóvão e Neves
  KP: Coreia do Norte|República Popular da Coreia
  KR: Coreia do Sul|Coreia
  KW: Kuwait
  KY: Ilhas Cayman|Ilhas Caimão
  KZ: Cazaquistão
  LA: Laos
  LB: Líbano
  LC: Santa Lúcia
  LI: Liechtenstein
  LK: Sri Lanka
  LR: Libéria
  LS: Lesoto
  LT: Lituânia
  LU: Luxemburgo
  LV: Letônia
  LY: Líbia
  MA: Marrocos
  MC: Mônaco
  MD: Moldávia|Moldova
  ME: Montenegro
  MF: São Martinho
  MG: Madagascar
  MH: Ilhas Marshall
  MK: Macedônia do Norte|Macedônia
  ML: Mali
  MM: Mianmar|Myanmar|Birmânia
  MN: Mongólia
  MO: Macau
  MP: Ilhas Marianas do Norte
  MQ: Martinica
  MR: Mauritânia
  MS: Montserrat
  MT: Malta
  MU: Maurício|Maurícia
  MV: Maldivas
  MW: Malawi|Maláui
  MX: México
  MY: Malásia
  MZ: Moçambique
  NA: Namíbia
  NC: Nova Caledônia
  NE: Níger
  NF: Ilha Norfolk
  NG: Nigéria
  NI: Nicarágua
  NL: Países Baixos|Holanda
  "NO": Noruega
  NP: Nepal
  NR: Nauru
  NU: Niue
  NZ: Nova Zelândia
  OM: Omã
  PA: Panamá
  PE: Peru
  PF: Polinésia Francesa
  PG: Papua-Nova Guiné
  PH: Filipinas
  PK: Paquistão
  PL: Polônia
  PM: São Pedro e Miquelão
  PN: Ilhas Pitcairn
  PR: Porto Rico
  PS: Palestina
  PT: Portugal
  PW: Palau
  PY: Paraguai
  QA: Catar|Qatar
  RE: Reunião
  RO: Romênia
  RS: Sérvia
  RU: Rússia
  RW: Ruanda
  SA: Arábia Saudita
  SB: Ilhas Salomão
  SC: Seicheles|Seychelles
  SD: Sudão
  SE: Suécia
  SG: Singapura|Cingapura
  SH: Santa Helena
  SI: Eslovênia
  SJ: Svalbard e Jan Mayen
  SK: Eslováquia
  SL: Serra Leoa
  SM: San Marino|São Marinho
  SN: Senegal
  SO: Somália
  SR: Suriname
  SS: Sudão do Sul
  ST: São Tomé e Príncipe
  SV: El Salvador
  SX: Sint Maarten
  SY: Síria
  SZ: Essuatíni|Suazilândia
  TC: Ilhas Turcas e Caicos
  TD: Chade
  TF: Territórios Franceses do Sul
  TG: Togo
  TH: Tailândia
  TJ: Tajiquistão
  TK: Tokelau
  TL: Timor-Leste
  TM: Turcomenistão|Turquemenistão
  TN: Tunísia
  TO: Tonga
  TR: Turquia
  TT: Trinidad e Tobago
  TV: Tuvalu
  TW: Taiwan|República da China
  TZ: Tanzânia
  UA: Ucrânia
  UG: Uganda
  UM: Ilhas Menores Distantes dos Estados Unidos
  US: Estados Unidos|EUA|USA|Estados Unidos da América
  UY: Uruguai
  UZ: Uzbequistão
  VA: Vaticano
  VC: São Vicente e Granadinas
  VE: Venezuela
  VG: Ilhas Virgens Britânicas
  VI: Ilhas Virgens Americanas
  VN: Vietnã|Vietname
  VU: Vanuatu
  WF: Wallis e Futuna
  WS: Samoa
  YE: Iêmen|Iémen
  YT: Mayotte
  ZA: África do Sul
  ZM: Zâmbia
  ZW: Zimbábue|Zimbabué
