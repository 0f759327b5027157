# The German words that steer a conversation or stand around its answers. locales/en/conversation.yaml explains each
# key. A model wrote these, and no native speaker has reviewed them.

name: deutsch | german | allemand | alemán | alemão
nouns_have_capitals: true
endings: [ern, en, er, es, st, e, n, s, t]
elisions: []

controls:
  back: zurück | zurueck | zurückgehen | rückgängig | vorherige | vorige | letzte frage
  skip: >-
    überspringen | ueberspringen | überspring | überspringe | auslassen | weiter | nächste | kein kommentar |
    keine angabe | lieber nicht | möchte ich nicht sagen | will ich nicht sagen | sage ich nicht |
    möchte ich nicht angeben | möchte ich nicht beantworten | leer lassen | frei lassen | nichts hinzuzufügen
  help: >-
    hilfe | hilf | helfen | verstehe nicht | verstehe ich nicht | verstehe das nicht | verstehe die frage nicht |
    nicht verstanden | komme nicht weiter | was meinst du | was meinen sie | was bedeutet das | was heißt das |
    wie bitte | erklären | erklär | wiederholen | von vorn | von vorne | neu anfangen | menü
  status: status | stand | fortschritt | wo bin ich | wo waren wir | bisher | meine antworten | übersicht
  change: ändern | aendern | ändere | änder | korrigieren | korrigiere | bearbeiten
  submit: absenden | abschicken | einreichen | senden
  cancel: abbrechen | abbruch | stopp | stop | beenden | aufhören
  forms: formulare
  human: >-
    mensch | menschen | echte person | echten person | einer person | mit jemandem | mit jemand |
    mitarbeiter sprechen | einem mitarbeiter | kundendienst | kundenservice | berater | ansprechpartner
  language: sprache | sprache ändern | sprache wechseln | andere sprache

words:
  command: zurück | überspringen | hilfe | status | ändern | absenden | abbrechen | formulare | sprache
  later: später | spaeter | nachher | jetzt nicht | nicht jetzt
  add: hinzufügen | hinzu | füge | ergänzen
  contacting: >-
    sprechen | reden | verbinden | verbinde | kontaktieren | erreichen | ich will | ich möchte | ich brauche |
    kann ich
  around_request: >-
    frage | fragen | formular | teil | schritt | antwort | antworten | knopf | button | taste | nachricht | chat |
    fenster | letzte | letzten | vorherige | oben | echt | echten | echter | nochmal | alles | zeig | zeige | zeigen |
    gehen | geh | gedrückt | geklickt | getippt | gewählt | geschrieben | eingegeben | angegeben | geschickt |
    gemacht | habe | hab | war | mich | können
  keeping: >-
    behalten | beibehalten | lassen | lass | so lassen | bleibt | stimmt | richtig | korrekt | passt | gut |
    alles gut | gleich | dasselbe | unverändert | keine änderung | keine änderungen | in ordnung | weder noch
  another: >-
    hinzufügen | hinzu | füge | noch | noch ein | noch eine | noch einen | noch eins | weitere | weiteren | weiteres |
    mehr | auch | außerdem
  enough: >-
    nein | nee | nö | keine | keins | nichts | nichts mehr | keine mehr | keine weiteren | nichts weiter |
    sonst nichts | das war's | das ist alles | das war alles | das wäre alles | fertig | genug | reicht | nur das
  removing: entfernen | entferne | löschen | lösche | lösch | streichen | streiche | streich

  courtesy: >-
    hallo | hi | hey | moin | servus | grüezi | guten morgen | guten tag | guten abend | danke | danke schön |
    danke sehr | dankeschön | vielen dank | besten dank | gruß | grüße | viele grüße | liebe grüße | beste grüße |
    mit freundlichen grüßen | lg | vg | mfg | tschüss | bitte | gern | gerne | ok | okay | alles klar | na | naja |
    also | äh | ähm | hm | ach | ah | oh | ja | jo | jep | klar | natürlich | genau | haha | super | prima | perfekt |
    verstanden | 🙂 | 😊 | 😀 | 😄 | 🙏 | 👍 | 👌 | 👋 | 🎉 | :tada: | :slightly_smiling_face: | :smile: | :blush: | :pray: |
    :wave:
  sign_off: >-
    bitte | danke | danke schön | dankeschön | vielen dank | gruß | viele grüße | liebe grüße | lg | vg | mfg |
    stattdessen | 🙂 | 😊 | 😀 | 😄 | 🙏 | 👍 | 👌 | 👋
  punctuation: >-
    . | , | ! | ; | : | - | " | ' | ( | ) | … | & | * | _ | ` | „ | ‚ | « | »
  framing: >-
    ich | mir | mein | meine | meinen | meiner | meinem | es | das | dies | diese | diesen | dieses | ist | sein |
    soll | sollte | wäre | der | die | den | dem | des | ein | eine | einen | einem | einer | zu | zum | zur | nach |
    für | fuer | mit | auf | an | am | um | und | möchte | moechte | will | hätte | würde | mag | bevorzuge |
    sagen wir | option | dann | so | auch
  placing: bin | werde | wird | wir | sind | werden | in | im | ins | aus | von | vom | ab | bei | beim | als
  filler: >-
    mich | uns | unser | unsere | du | sie | ihr | ihre | hier | da | möchten | wollen | hätten | würden | brauche |
    brauchen | bräuchte | benötige | benötigen | muss | plane | suche | nur | einfach | mal | doch | wirklich |
    definitiv | etwa | ungefähr | circa | ca | rund | gegen | ich denke | ich glaube | denke ich | glaube ich | aber |
    jetzt | gut | am besten | am liebsten | ideal | bevorzugt | wahl | antwort | lautet | passt | wenn möglich |
    falls möglich | wenn es geht | wenn's geht | namens | nehme | nehmen | nimm | wähle | nutze | benutze | verwende |
    setze | trag | trage | eintragen | bekommen | machen | mach | kann | können | könnte | kannst | gern haben |
    gerne haben
  arranging: >-
    buchen | buche | buchung | reservieren | reservierung | planen | bestellen | bestelle | kaufen | mieten |
    schicken | senden | zahlen | bezahlen | fange | anfangen | beginne | beginnen | starte | starten | besuchen |
    besuch | bleiben | bleibe | reisen | reise | fahren | fahre | gefahren | fliegen | fliege | gehen | gehe |
    kommen | komme | ankommen | teilnehmen | finden | sehen | erreichen | erreichbar | unter der | termin | datum |
    uhrzeit
  beside_amount: >-
    habe | hab | haben | hat | war | waren | kostet | kostete | gekostet | macht | beträgt | bezahlt | ausgegeben |
    insgesamt | gesamt | zusammen | für beide | für alles | derzeit | aktuell | momentan | nummer | anzahl | wert
  beside_option: gib mir | geben sie mir
  opinion: ich denke | ich glaube | ich fürchte | ich sagte | leider | eher | das ist | es ist | und
  either: oder

  negation: >-
    nein | nicht | nie | niemals | kein | keine | keinen | keinem | keiner | keins | keines | nichts | niemand |
    weder | ohne
  contrary: >-
    oder | wenn | falls | sofern | außer | ausser | abgesehen | ausgenommen | obwohl | jedoch | allerdings | sonst |
    egal | irgendein | vielleicht | eventuell | evtl | womöglich | kommt darauf an | vor | vorher | danach |
    zwischen | über | unter | mehr | weniger | mindestens | höchstens | plus | minus | zuzüglich | je | jeweils | x |
    hälfte | doppelt | früher | ehemals | ex | alt | alte | alten | verlassen | umgezogen | hasse | verabscheue |
    meide | allergisch | satt | furchtbar | schrecklich | schlecht | mist | nervt | schon | bereits | antworte |
    melde | bescheid | beschäftigt | später | hatte | hatten
  contrast: aber | nur | doch | noch | war | waren | sondern
  instead_of: nicht | statt | anstatt | anstelle | anstelle von | vergiss
  correcting: >-
    eigentlich | doch | doch lieber | lieber | stattdessen | ändere | ändern | änder | änderung | geändert |
    planänderung | umentschieden | anders überlegt | korrektur | korrigiere | korrigieren | meinte | ich meine |
    gemeint | ups | hoppla | wechsle | wechseln | ersetze | mach daraus | mach draus | sollte sein | mein fehler |
    vertan | vertippt | tippfehler
  apology: nein | nee | nö | sorry | entschuldigung | entschuldige | verzeihung | tut mir leid | warte | moment | halt
  retracting: >-
    falsch | falsche | falscher | falschen | falsches | fehler | vertippt | verklickt | verschrieben | vertan |
    tippfehler | ups | hoppla | stimmt nicht | nicht richtig | ignorieren | ignoriere | aus versehen | versehentlich |
    verwechselt | vergessen | nicht für dich

  question_mark: >-
    ?
  question_word: >-
    warum | wieso | weshalb | wozu | wofür | was | wer | wen | wem | wessen | wann | wo | woher | wohin | wie |
    wieviel | welche | welcher | welches | welchen
  enquiring: >-
    erzähl | erzähle | erzählen sie | sag mir | sagen sie mir | mehr über | mehr zu | mehr infos |
    mehr informationen | mehr erfahren | ich frage mich | wüsste gern | erklär | erkläre | erklären | weiß nicht ob |
    nicht sicher ob | unterschied zwischen
  auxiliary: ist | sind | war | hat | gibt es | gibt's | zählt | zählen | geht | kostet
  modal: >-
    kann | kannst | können | könnte | darf | soll | sollte | muss | müssen | wird | habe | haben | hast | habt |
    brauche | braucht | brauchen
  subject: ich | du | sie | ihr | wir | es | das | man | mein | meine | jemand
  requesting: >-
    kann ich | könnte ich | können wir | könnten wir | kannst du | könntest du | können sie | könnten sie | darf ich |
    wie wäre es mit | wie wär's mit | ist es möglich | wäre es möglich
  why: warum | wieso | weshalb | wozu | wofür
  stalling: >-
    moment | einen moment | augenblick | einen augenblick | sekunde | eine sekunde | eine minute | warte |
    warten sie | ich schaue nach | ich schau mal | muss nachsehen | muss nachschauen | muss überlegen | ich überlege |
    gleich wieder da | bin gleich zurück | jetzt nicht | muss los | muss weg
  small_talk: >-
    dir | ihnen | euch | sehr | schön | vielmals | nochmal | alle | alles | zusammen | gut | nein | für die hilfe |
    bot | sorry | entschuldigung | gib mir | nur | kurz | mal
  about_form: >-
    frage | fragen | dieses formular | das formular | überspringen | zurückgehen | verstehe nicht |
    verstehe ich nicht | nicht verstanden | weiß nicht | weiß ich nicht | weiß es nicht | keine ahnung | kein plan |
    nicht sicher | unsicher | erinnere mich nicht | brauche hilfe | hilf mir | mensch | menschen | echte person |
    mit jemandem | falscher knopf | falscher button | aus versehen | schreiben soll | sagen soll | wie oben |
    wie vorher | wie zuvor | siehe oben | schon gesagt | bereits gesagt | später | lieber nicht | egal | vergiss es |
    bot | unklar | noch offen
  pointing: das | dir | dich | ihnen

  introducing: >-
    ich bin | bin | das ist | es ist | es war | das war | das wäre | hier ist | hier spricht | nenn mich |
    nennen sie mich | man nennt mich | sie heißt | es heißt
  my_name_is: ich heiße | heiße
  also_name: jo
  grammar: >-
    ich | mir | mich | mein | meine | meinen | wir | uns | du | dir | dich | dein | sie | ihr | er | es | man | ist |
    sind | bin | war | waren | habe | hab | hat | haben | wird | werde | würde | wäre | soll | sollte | kann |
    könnte | muss | möchte | brauche | wohne | arbeite | hasse | bitte | eigentlich | stattdessen | warte | sorry |
    entschuldigung | ups | danke | nicht | noch | schon | aber | vielleicht | wahrscheinlich | hier | jemand
  first_person: ""
  past: früher | damals | ehemals | jahre | jahren | seit
  nil_answer: nein | kein | keine | keinen | keins | nichts | n/a | entfällt
  not_a_name: >-
    kein | keine | keiner | keins | nichts | niemand | unbekannt | egal | irgendwas | etwas | gleich | dasselbe |
    geheim | privat | anonym | offen | n/a | nein | nicht | vielleicht | test | fertig | weiter | hier | nochmal |
    warum | was | hä | oder | nur | alias | aber
  inside_name: >-
    von | vom | zu | zum | zur | der | den | und | am | an | im | ob | & | de | da | di | du | la | le | van | al |
    el | für
  abbreviation: >-
    hr | fr | dr | prof | dipl | ing | str | nr | ca | bzw | usw | evtl | inc | ltd | llc | gmbh | co | jr | st
  company_ending: ag | kg | ug | ohg | gbr | se | ev | gruppe | inc | ltd | llc | gmbh | co
  signature: von meinem iphone | gesendet von | gesendet mit
  continuing: und | auch | außerdem | sowie

  evading: >-
    frag | frage | fragt | fragen sie | siehe | schau | schauen sie | steht | wie besprochen | wie vereinbart |
    wie immer | wie im | wie in | laut | kommt darauf an | kommt drauf an | hängt | je nach | je nachdem |
    was auch immer | warte auf | sobald | hmm | ich werde | muss erst | muss ich
  deferring: >-
    fragen | nachfragen | nachsehen | nachschauen | nachgucken | prüfen | klären | abklären | kläre | herausfinden |
    rausfinden | suchen | überlegen | nachdenken | weiß | wissen | erinnern | vergessen | entscheiden | entscheidet |
    entschieden | sagen | sage | verraten | antworten | beantworten | schreiben | schreibe | erklären | besprechen |
    ausfüllen | nachreichen | nachgereicht | reiche | melde mich | folgt | ausstehend | vertraulich | privat |
    privatsache | unbekannt | übliche | liegt vor | nichts an | schwierig
  postponing: >-
    morgen | später | nachher | bald | demnächst | heute abend | nächste woche | nächsten monat | ein andermal |
    erst mal | erstmal | vorerst | gerade nicht
  around_deferral: >-
    hr | personalabteilung | buchhaltung | chef | chefin | vorgesetzten | vorgesetzte | kollegen | kollegin | team |
    frau | mann | meinem | meiner | bei | beim | vertrag | arbeitsvertrag | mail | profil | ausweis | kalender |
    beleg | anhang | erst | nach | mal | kurz | genau | geht | euch | schicke | zu

  name_field: >-
    name | namen | vorname | nachname | familienname | rufname | spitzname | firmenname | wer | firma | unternehmen |
    arbeitgeber | organisation | lieferant | anbieter | vorgesetzter | kontakt | ansprechpartner | stadt | ort |
    wohnort | ziel | zielort | startort | herkunft
  person_field: name | namen | vorname
  organisation_field: firma | firmenname | unternehmen | arbeitgeber | organisation | lieferant | anbieter
  code_field: >-
    nummer | nr | code | id | kennung | referenz | konto | postleitzahl | plz | personalnummer | kundennummer |
    rechnungsnummer | ticketnummer
  time_field: >-
    wann | datum | termin | zeit | uhrzeit | zeitraum | zeitplan | frist | verfügbarkeit | nächster | nächste |
    beginn
  before_command: eigentlich | ups | auch | dann | ich möchte | ich will | ich muss
  setting: ändere | änder | ändern | setze | setz | korrigiere | aktualisiere | wechsle | ersetze
  linking: >-
    ist | sind | lautet | heißt | wird | wäre | soll sein | ist eigentlich | schreibt sich | : | =
  linking_change: auf | zu | in | durch
  unspecific: >-
    mein | meine | meinen | der | die | das | den | dem | des | unser | unsere | dein | deine | ihr | ihre | ein |
    eine | einen | von | für | zu | zum | zur | in | im | an | am | ist | du | sie
  generic: nummer | anzahl | name | datum | zeit | art | typ | betrag | neu | neue | neuer
  type_noun: adresse | nummer
  preposition: >-
    nach | zu | zum | zur | von | vom | aus | in | im | ins | an | am | bei | beim | für | mit | auf | um | ab | bis |
    nahe
  direction: nach | zu | von | aus
  counting: für | sind
  article: >-
    der | die | das | den | dem | des | ein | eine | einen | einem | einer | mein | meine | meinen | unser | unsere |
    dein | deine
  conjunction: und | aber
  last: letzte | letzten | letzter | letztes

  every: pro | im | am | je | jeden | jede | jedes | die | in der | /
  rate: >-
    stündlich | täglich | wöchentlich | wochenstunden | monatlich | monatliche | monatliches | mtl | monatsbudget |
    vierteljährlich | jährlich | jährliche | jährliches | jahresbudget | jahresgehalt
  multiplying: je | jeweils | x | × | mal | à | @

  claim: >-
    gesendet | abgesendet | abgeschickt | eingereicht | übermittelt | genehmigt | angenommen | akzeptiert |
    abgelehnt | gespeichert | erfasst | eingetragen | notiert | vermerkt | aktualisiert | geändert | ausgefüllt |
    vollständig | abgeschlossen | fertig | erledigt | referenz | beleg | abgebrochen | storniert | zurückgezogen

periods:
  second: sek | sekunde | sekunden
  minute: min | minute | minuten
  hour: h | std | stunde | stunden | stündlich
  day: tag | tage | tagen | nacht | nächte | täglich
  week: woche | wochen | wöchentlich | wochenstunden
  fortnight: vierzehntägig
  month: monat | monate | monaten | monatlich | monatliche | monatliches | mtl | monatsbudget
  quarter: quartal | quartale | vierteljährlich
  year: jahr | jahre | jahren | alter | jährlich | jährliche | jährliches | jahresbudget | jahresgehalt

ordinals:
  - erste | ersten | erster | erstes
  - zweite | zweiten | zweiter | zweites
  - dritte | dritten | dritter | drittes
  - vierte | vierten | vierter | viertes
  - fünfte | fünften | fünfter | fünftes
  - sechste | sechsten | sechster | sechstes

topics:
  origin: von | aus | herkunft | startort | abfahrtsort
  destination: nach | zu | ziel | zielort | empfänger
  start: start | beginn | anfang | anfangen | fange | eintritt | startdatum | eintrittsdatum | anreise | ab | vom
  departure: abfahrt | abflug | hinfahrt | abholung
  end: ende | bis | zurück | rückkehr | rückfahrt | abreise | enddatum
  place: in | bei | nahe | stadt | ort | wohnort | standort | wo | land | wohne | lebe | adresse
  employer: firma | unternehmen | arbeitgeber | organisation | arbeite | gearbeitet | bei | für | mit
  people: >-
    person | leute | gast | gäste | erwachsene | passagier | reisende | platz | plätze | ticket | karte | gruppe |
    mitarbeiter | teilnehmer | nutzer
  cost: kosten | gekostet | preis | betrag | summe | gesamt | wert | budget | jahresbudget | gebühr
  phone: telefon | telefonnummer | handy | handynummer | mobil | tel | anrufen
  email: email | mail | mailadresse | e
  computer: laptop | notebook | computer | rechner
  team: team | abteilung | bereich
  job: stelle | position | rolle | beruf | job
  taxi: taxi | fahrt
  film: film
  music: lied | song | musik
  time: zeit | uhrzeit
