//! Spanish, French, German and Portuguese, and forms that read two languages.

use super::*;

const ES: &str = "es-ES/es";
const FR: &str = "fr-FR/fr";
const DE: &str = "de-DE/de";
const PT: &str = "pt-BR/pt";

fn number() -> Kind {
    Kind::Number(quantity(None))
}

fn euros() -> Kind {
    Kind::Money {
        currency: iso_currency::Currency::EUR,
        other_currencies: true,
        bounds: Bounds::default(),
    }
}

#[test]
fn numbers_are_read_in_each_language() {
    reads(
        &number(),
        ES,
        "doscientas treinta y una => 231
        veintiún mil => 21000
        veinte y dos => 22
        dos mil millones => 2000000000
        un millón y medio => 1500000
        1,2 billones => 1200000000000
        media docena => 6
        tres coma catorce => 3.14
        tres cuartos => 0.75
        unos 40 => 40
        más de 40 => 40?
        entre 3 y 5 => 3 or 5?
        4 cuartos =>
        millones =>
        3 millardetes =>",
    );
    reads(
        &number(),
        FR,
        "soixante et onze => 71
        quatre-vingt-dix-sept => 97
        vingt-et-un => 21
        nonante-deux => 92
        trois cents => 300
        un million deux cent mille => 1200000
        une demi-douzaine => 6
        deux virgule cinq => 2.5
        deux et demi => 2.5
        12 500,5 => 12500.5",
    );
    reads(
        &number(),
        DE,
        "fünfundzwanzig => 25
        fuenfhundertzwoelf => 512
        eine => 1
        zwei Millionen dreihunderttausend => 2300000
        1,5 Mio. => 1500000
        dreieinhalb => 3.5
        zwei Drittel => 0.666666666667
        null Komma fünf => 0.5
        zu dritt => 3
        ein paar =>",
    );
    reads(
        &number(),
        PT,
        "vinte e uma => 21
        trezentos e quarenta e dois => 342
        dois milhões e meio => 2500000
        2 mil e quinhentos => 2500
        um bilhao => 1000000000
        vinte e um mil => 21000
        um mil e cem => 1100
        meia dúzia => 6
        três vírgula cinco => 3.5
        2 quartos =>",
    );
}

#[test]
fn sums_and_measures_are_read_in_each_language() {
    reads(
        &euros(),
        ES,
        "2 millones de euros => 2000000.00 EUR
        doce euros con cincuenta => 12.50 EUR
        300 pesos mexicanos => 300.00 MXN
        20 céntimos de euro => 0.20 EUR",
    );
    reads(
        &euros(),
        FR,
        "3€50 => 3.50 EUR
        2 millions d'euros => 2000000.00 EUR
        45 k€ => 45000.00 EUR
        80 dollars canadiens => 80.00 CAD",
    );
    reads(
        &euros(),
        DE,
        "12 Euro 50 => 12.50 EUR
        2,5 Mrd. € => 2500000000.00 EUR
        49,- € => 49.00 EUR
        90 Franken => 90.00 CHF",
    );
    reads(
        &euros(),
        PT,
        "R$ 1.250,90 => 1250.90 BRL
        dez reais e cinquenta => 10.50 BRL
        5 mil euros => 5000.00 EUR",
    );
    reads(&measure("cm"), ES, "un metro ochenta => 180\n3 litros =>");
    reads(&measure("min"), FR, "une demi-heure => 30\n1h30 => 90");
    reads(&measure("Stunden"), DE, "anderthalb Tage => 36");
    reads(&measure("kg"), PT, "meio quilo => 0.5");
    reads(&measure("people"), DE, "4 Personen => 4");
}

#[test]
fn dates_are_read_in_each_language() {
    reads(
        &date(),
        ES,
        "el 3 de febrero del 2027 => 2027-02-03
        3 de 2 de 2027 => 2027-02-03
        veinte de este mes => 2026-12-20
        primero de enero => 2027-01-01
        pasado mañana => 2026-12-18
        mañana por la mañana => 2026-12-17
        hace dos semanas => 2026-12-02
        el lunes que viene => 2026-12-21
        el martes de la semana pasada => 2026-12-08
        el 5 del mes que viene => 2027-01-05
        el lunes 4 => 2027-01-04
        a las 5 =>
        por la mañana =>",
    );
    reads(
        &date(),
        FR,
        "le 1er février => 2027-02-01
        sept janvier => 2027-01-07
        après-demain => 2026-12-18
        il y a trois jours => 2026-12-13
        lundi prochain => 2026-12-21
        jeudi de la semaine prochaine => 2026-12-24
        le dernier vendredi de janvier => 2027-01-29
        avant demain => 2026-12-17?",
    );
    reads(
        &date(),
        DE,
        "Montag, den 4. Januar => 2027-01-04
        am dritten Maerz 2027 => 2027-03-03
        morgen früh => 2026-12-17
        heute Morgen => 2026-12-16
        vor 3 Tagen => 2026-12-13
        in einer Woche => 2026-12-23
        nächste Woche Freitag => 2026-12-25
        am 20. => 2026-12-20
        am Morgen =>",
    );
    reads(
        &date(),
        PT,
        "no dia 5 de janeiro => 2027-01-05
        dez de janeiro => 2027-01-10
        depois de amanhã => 2026-12-18
        daqui a 3 dias => 2026-12-19
        há uma semana => 2026-12-09
        na próxima segunda-feira => 2026-12-21
        sexta da semana que vem => 2026-12-25
        às 5 =>",
    );
}

#[test]
fn times_are_read_in_each_language() {
    reads(
        &time(),
        ES,
        "a las cinco y cuarto de la tarde => 17:15
        las 9 menos diez de la mañana => 08:50
        un cuarto para las 8 de la noche => 19:45
        9 de la tarde => 21:00
        4 p. m. => 16:00
        18:30 hs => 18:30
        ocho y media => 08:30 or 20:30?",
    );
    reads(
        &time(),
        FR,
        "18h => 18:00
        9 h 05 => 09:05
        dix-huit heures trente => 18:30
        trois heures moins le quart de l'après-midi => 14:45
        midi et demi => 12:30
        midi 15 => 12:15
        4h => 16:00 or 04:00?",
    );
    reads(
        &time(),
        DE,
        "halb 5 nachmittags => 16:30
        dreiviertel 5 nachmittags => 16:45
        viertel 5 nachmittags => 16:15
        fünf vor halb acht abends => 19:25
        abends um halb neun => 20:30
        17.05 Uhr => 17:05
        heute Abend um 8 => 20:00
        9 Uhr => 09:00
        halb acht => 07:30 or 19:30?",
    );
    reads(
        &time(),
        PT,
        "às 14h30 => 14:30
        meio-dia e meia => 12:30
        quinze para as oito da noite => 19:45
        19 horas e 20 minutos => 19:20
        meia noite => 00:00",
    );
    let datetime = Kind::DateTime(Bounds::default());
    reads(
        &datetime,
        ES,
        "mañana a las 7 de la mañana => 2026-12-17T07:00",
    );
    reads(&datetime, FR, "ce soir à 8h => 2026-12-16T20:00");
    reads(&datetime, DE, "4.1. um 9 Uhr => 2027-01-04T09:00");
    reads(&datetime, PT, "sexta às 15h => 2026-12-18T15:00");
}

#[test]
fn yes_no_options_and_countries_are_read_in_each_language() {
    reads(
        &Kind::Boolean,
        ES,
        "sí, claro => true\nclaro que no => false\ncreo que sí => true?\nno sé =>",
    );
    reads(
        &Kind::Boolean,
        FR,
        "d’accord => true\ndaccord => true\npas du tout => false",
    );
    reads(
        &Kind::Boolean,
        DE,
        "ja, gerne => true\nstimmt nicht => false\njein =>",
    );
    reads(
        &Kind::Boolean,
        PT,
        "com certeza => true\nnao, obrigado => false\nnão sei =>",
    );
    let days = Kind::MultiChoice(options(&["Lunes", "Martes", "Miércoles", "Ninguno"]));
    reads(
        &days,
        ES,
        "lunes y mié => [Lunes,Miércoles]\ntodos menos el martes => [Lunes,Miércoles]\nnada => [Ninguno]",
    );
    reads(&Kind::Country, ES, "EE. UU. => US\nMarruecso => MA?");
    reads(&Kind::Country, FR, "l'Allemagne => DE\netats unis => US");
    reads(&Kind::Country, DE, "Oesterreich => AT\ndie Schweiz => CH");
    reads(
        &Kind::Country,
        "en",
        "Allemagne => DE\nSverige => SE\nRepublic of Ireland => IE\nRepublic of China => TW",
    );
}

#[test]
fn a_sentence_is_searched_in_its_own_language() {
    finds_under(
        &integer(),
        "es-ES",
        "una mesa para cuatro a las 9 => 4\ncambia a 3 => 3\nno somos 5 =>\n3 millones => 3000000",
    );
    finds_under(&integer(), "pt-BR", "um, it is 5 => 5");
    finds_under(
        &integer(),
        DE,
        "ich nehme 5. => 5\nam 24.3. sind wir 6 => 6",
    );
    finds_under(
        &measure("h"),
        FR,
        "je travaille 8 heures => 8\nje viens à 8 heures =>",
    );
    finds_under(
        &date(),
        ES,
        "llego por la mañana =>\nllego mañana => 2026-12-17\nmañana no => 2026-12-17?",
    );
    finds_under(
        &date(),
        "de-DE",
        "nicht am Freitag =>\nI start on 4 May => 2027-05-04",
    );
    finds_under(&integer(), FR, "une table pour 4 à 20h => 4");
    finds_under(&time(), FR, "une table pour 4 à 20h => 20:00");
    finds_under(&Kind::Country, FR, "je viens d'Italie => IT");
}

#[test]
fn what_the_two_languages_read_differently_is_asked_about() {
    reads(
        &number(),
        "en-US/de",
        "1.500 => 1500 or 1.5?\n1,5 => 1.5\n1.500,25 => 1500.25",
    );
    reads(&number(), "de-DE/en", "1,500 => 1500 or 1.5?");
    reads(
        &number(),
        "de-DE",
        "1.500 => 1500\n1 billion => 1000000000 or 1000000000000?",
    );
    reads(
        &euros(),
        "en-US/es",
        "1.500 euros => 1500.00 EUR or 1.50 EUR?",
    );
    reads(
        &integer(),
        "en-GB/es",
        "3 mil => 3000 or 3000000?\ntwelve => 12\ndoce => 12",
    );
    reads(
        &date(),
        "en-US/fr",
        "3/4/2027 => 2027-03-04 or 2027-04-03?\n25/4/2027 => 2027-04-25",
    );
    reads(&date(), "en-GB/fr", "3/4/2027 => 2027-04-03");
    reads(&integer(), "nl-NL", "eenentwintig => 21");
}

#[test]
fn part_of_a_label_never_leaves_out_its_negation_in_either_language() {
    let diet = Kind::Choice(options(&["Nicht vegan", "Alles andere"]));
    reads(&diet, "de-DE", "vegan => Nicht vegan?");
}

#[test]
fn a_label_in_the_persons_language_wins() {
    let mut both = options(&["Gift", "Geschenk"]);
    both[0].also = vec!["Poison".into()];
    both[1].also = vec!["Gift".into()];
    reads(
        &Kind::Choice(both),
        "en-US/de",
        "gift => Gift\npoison => Gift",
    );
}

#[test]
fn values_are_shown_as_each_language_writes_them() {
    let list = Kind::MultiChoice(options(&["A", "B", "Iberia"]));
    let answers = [
        (date(), Value::Date(jiff::civil::date(2027, 3, 1))),
        (time(), Value::Time(jiff::civil::time(14, 5, 0, 0))),
        (number(), Value::Number("12345.5".parse().unwrap())),
        (Kind::Country, Value::Country("ES".into())),
        (Kind::Boolean, Value::Boolean(true)),
        (
            list,
            Value::Choices(vec!["A".into(), "B".into(), "Iberia".into()]),
        ),
    ];
    let table = "en-US/es => lun, 1 mar 2027; 14:05; 12.345,5; España; Sí; A, B e Iberia
        en-US/fr => lun. 1 mars 2027; 14h05; 12\u{202f}345,5; Espagne; Oui; A, B et Iberia
        en-US/de => Mo., 1. März 2027; 14:05 Uhr; 12.345,5; Spanien; Ja; A, B und Iberia
        en-US/pt => seg., 1 de mar. de 2027; 14:05; 12.345,5; Espanha; Sim; A, B e Iberia
        de-DE => Mon 1 Mar 2027; 14:05; 12.345,5; Spain; Yes; A, B, Iberia";
    check(table, |locale| {
        let shown = answers
            .iter()
            .map(|(kind, value)| kind.show(value, &parsed(locale)));
        shown.collect::<Vec<_>>().join("; ")
    });
}

#[test]
fn english_slang_gives_way_to_the_locales_own_numbers() {
    reads(&integer(), "es-ES", "3 mil => 3000\nonce => 11");
    reads(&integer(), "de-DE", "3 mil => 3000000\nonce => 1");
}

#[test]
fn options_are_named_as_each_language_inflects_and_types_them() {
    let days = |labels| Kind::MultiChoice(options(labels));
    reads(
        &days(&["Montag", "Dienstag", "Sonntag"]),
        DE,
        "dienstags und sonntags => [Dienstag,Sonntag]",
    );
    reads(
        &days(&["Lundi", "Jeudi", "Samedi"]),
        FR,
        "le lundi et le jeudi => [Lundi,Jeudi]",
    );
    reads(
        &Kind::Choice(options(&["Büro", "Küche"])),
        DE,
        "Kueche => Küche",
    );
    finds_under(&integer(), DE, "wir kommen zu dritt => 3");
}
