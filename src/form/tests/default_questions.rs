//! Questions for fields whose author wrote none.

use super::{Scenario, with_fields};

/// Each line is a field's keys and its question.
#[track_caller]
fn assert_questions(language: &str, table: &str) {
    for (keys, question) in table.lines().filter_map(|it| it.split_once(" => ")) {
        let text = with_fields(&[keys.trim()]) + &format!("languages: [{language}]");
        let form = Scenario::of(&text);
        let asked = form.question(&form.positions()[0]);
        assert_eq!(asked.replace('\u{a0}', " "), question);
    }
}

#[test]
fn a_label_that_may_be_no_noun_phrase_stands_before_its_question() {
    assert_questions(
        "en",
        "name: needed_by, type: date => Needed by: what date should I put?
        name: reports_to, type: person => Reports to: who should I put?
        name: amount_claimed, type: money, currency: EUR => Amount claimed: what amount should I put?
        name: requires_visa, type: choice, options: [a, b] => Requires visa: which of these applies?
        name: pick_up_time, type: time => What is your pick up time?
        name: skills_you_have, type: text => Skills you have: what should I put?
        name: as_signed, type: file => As signed: please attach a file.
        name: q1, type: text => Q1: what should I put?",
    );
}

#[test]
fn a_verb_agrees_with_a_label_only_where_its_number_is_sure() {
    assert_questions(
        "en",
        "name: os, type: text => What is your OS?
        name: marital_status, type: text => What is your marital status?
        name: address_line_2, type: text => What is your address line 2?
        name: reason_for_leaving, type: text => What is your reason for leaving?
        name: a, label: Allergies (if any), type: text => What are your allergies (if any)?
        name: sick_days, type: integer => How many sick days?
        name: total_cost, type: number => What is the total cost?
        name: sign_in_details, type: text => Sign in details: what should I put?
        name: skills_and_experience, type: text => Skills and experience: what should I put?
        name: kpis, type: text => Kpis: what should I put?
        name: approvers, type: person => Approvers: who should I put?",
    );
}

#[test]
fn other_languages_put_a_doubtful_label_before_its_question_too() {
    assert_questions(
        "es",
        "name: a, label: Fecha de inicio, type: date => ¿Cuál es tu fecha de inicio?
        name: a, label: Datos bancarios, type: text => ¿Cuáles son tus datos bancarios?
        name: a, label: Disponible desde, type: date => Disponible desde: ¿qué fecha pongo?
        name: a, label: Mes, type: text => Mes: ¿qué pongo?",
    );
    assert_questions(
        "fr",
        "name: a, label: Pays, type: country => Veuillez indiquer votre pays.
        name: a, label: Jours, type: text => Veuillez indiquer vos jours.
        name: a, label: Notes d’hôtel, type: text => Veuillez indiquer vos notes d’hôtel.
        name: a, label: Frais, type: text => Frais : que dois-je noter ?
        name: a, label: Validé par, type: person => Validé par : qui dois-je noter ?",
    );
    assert_questions(
        "de",
        "name: a, label: Benötigt bis, type: date => Benötigt bis: Welches Datum soll ich eintragen?",
    );
    assert_questions(
        "pt",
        "name: a, label: Aprovado por, type: person => Aprovado por: quem devo registrar?",
    );
}
