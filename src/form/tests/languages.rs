use std::sync::Arc;

use super::*;
use crate::text::Language;

fn bilingual(fields: &[&str]) -> String {
    let form = with_fields(fields).replace("title: Test", "title: {en: Test, de: Probe}");
    form + "languages: [en, de]\n"
}

fn code(language: &str) -> Language {
    language.parse().unwrap()
}

fn in_language(text: &str, language: &str) -> Scenario {
    Scenario::on(Form::clone(
        &Arc::new(load(text)).in_language(code(language)),
    ))
}

/// Each warning's line and words.
fn warnings(form: &Form) -> Vec<String> {
    let line = |it: &Mistake| format!("{} {}", it.line, it.message);
    form.warnings.iter().map(line).collect()
}

#[test]
fn a_translation_is_made_once_and_leads_to_the_others() {
    let form = Arc::new(load(&bilingual(&["name: a, type: text"])));
    let german = form.in_language(code("de"));
    assert_eq!((&*form.title, &*german.title), ("Test", "Probe"));
    assert_eq!(german.languages, [code("en"), code("de")]);
    assert!(Arc::ptr_eq(&german, &form.in_language(code("de"))));
    assert!(Arc::ptr_eq(&form, &form.in_language(code("fr"))));
    assert_eq!(german.in_language(code("en")).title, "Test");
    let english = Arc::new(load(&with_fields(&["name: a, type: text"])));
    assert!(Arc::ptr_eq(&english, &english.in_language(code("de"))));
}

#[test]
fn texts_follow_the_language_and_values_do_not() {
    let text = bilingual(&[
        "name: place, type: choice, options: [{value: home, label: {en: At home, de: Zu Hause}}]",
        "name: day, type: date, ask: {en: '{{ place }} when?', de: '{{ place }} wann?'}, \
         rules: [{check: day > today, message: {en: Too soon., de: Zu früh.}}]",
        "name: both, type: computed, value: place | label ~ day ~ true ~ 1.5",
    ]);
    let [english, german] = ["en", "de"].map(|language| {
        let mut form = in_language(&text, language);
        form.answer("place", "home").answer("day", "2027-01-04");
        form
    });
    assert_eq!(german.question("day"), "Zu Hause wann?");
    assert_eq!(code("de").speak(|| german.json()), english.json());
    let evaluation = german.evaluate();
    let broken = evaluation.item(&Slot::single("day")).unwrap().broken_rules[0];
    assert_eq!((broken.id, broken.message), ("Too soon.", "Zu früh."));
    assert_eq!(german.form.rule_message(broken.id), "Zu früh.");
}

#[test]
fn an_option_answers_to_its_other_labels_unless_they_could_mean_another() {
    let text = bilingual(&["name: a, type: choice, options: [\
         {value: p, label: {en: Present, de: Geschenk}, also: {de: [Präsent]}}, \
         {value: x, label: {en: Poison, de: Gift}}, {value: g, label: {en: Gift, de: Gabe}}]"]);
    let also = |language| {
        let form = in_language(&text, language).form;
        let options = form.field("a").unwrap().1.kind.options();
        options
            .iter()
            .map(|it| it.also.join(" "))
            .collect::<Vec<_>>()
    };
    assert_eq!(also("en"), ["Geschenk", "", "Gabe"]);
    assert_eq!(also("de"), ["Präsent Present", "Poison", ""]);
}

#[test]
fn each_missing_translation_is_a_warning_and_falls_back() {
    let text = bilingual(&[
        "name: a, type: text, label: Town, help: {en: Yours., de: }",
        "name: b, type: number, unit: km, ask: {de: 'Wie weit?'}",
        "name: c, type: choice, options: [Big, XL, 12, {value: Linux}]",
    ]);
    assert_eq!(
        warnings(&load(&text)),
        [
            "5 warning: this has no translation into `de`",
            "5 warning: this has no translation into `de`",
            "6 warning: this has no translation into `en`",
            "7 warning: with no `label` to translate, people see this name in every language",
            "7 warning: this has no translation into `de`; give it a `label`, or write {value: …} if it needs none",
        ]
    );
    let german = in_language(&text, "de").form;
    assert_eq!(german.field("a").unwrap().1.help.as_deref(), Some("Yours."));
    assert_eq!(german.field("b").unwrap().1.label, "Wie weit");
}

#[test]
fn a_language_that_the_bot_lacks_has_its_texts_in_the_fallbacks_sentences() {
    let text = with_fields(&["name: a, type: text, label: {en: Town, nl: Woonplaats}"]);
    let text = text + "languages: [en, nl]";
    assert!(
        load(&text)
            .warnings
            .iter()
            .any(|it| it.message.contains("does not speak `nl`"))
    );
    let dutch = in_language(&text, "nl");
    assert_eq!(
        (dutch.form.language, dutch.form.spoken_language()),
        (code("nl"), code("en"))
    );
    assert_eq!(dutch.question("a"), "Woonplaats: what should I put?");
}

#[test]
fn what_is_private_in_one_language_or_a_newer_version_is_private_in_all() {
    let fields = |keys: &str| {
        bilingual(&[
            &format!("name: ill, type: text{keys}"),
            "name: since, type: date, ask: {en: 'Since?', de: '{{ ill }} seit?'}",
            "name: cure, type: text, ask: {en: 'After {{ since }}?', de: 'Danach?'}",
        ])
    };
    let (open, strict) = (
        Arc::new(load(&fields(""))),
        Arc::new(load(&fields(", private: true"))),
    );
    assert!(!open.in_language(code("de")).has_private_fields());
    for form in [open.with_privacy_of(&strict), strict] {
        for language in ["en", "de"] {
            assert!(
                form.in_language(code(language))
                    .fields()
                    .all(Field::is_private)
            );
        }
    }
}

#[test]
fn many_options_in_many_languages_are_refused_before_each_is_loaded() {
    let options: Vec<_> = (0..1_000).collect();
    let fields = (0..11).map(|it| format!("name: f{it}, type: choice, options: {options:?}"));
    let fields: Vec<_> = fields.collect();
    let text = with_fields(&fields.iter().map(String::as_str).collect::<Vec<_>>());
    let languages = "languages: [en, es, fr, de, pt, nl, it, sv, da, pl]";
    assert_refused(&(text + languages), "once for each language");
}

#[test]
fn a_part_may_have_languages_that_the_form_does_not_list() {
    let part = "groups: [{name: g, fields: [{name: p, type: text, label: {de: Ort, en: Town}}]}]";
    let text = with_fields(&["name: a, type: text"]) + "include: part";
    let (form, _) = check_with(&text, &[("part.yaml", part)]).unwrap();
    assert_eq!(form.field("p").unwrap().1.label, "Town");
}

#[test]
fn a_bad_translation_is_one_mistake_that_names_its_cause() {
    for (keys, words) in [
        (
            "label: {en: A, fr: B}",
            "`fr` is not in this form's `languages`",
        ),
        ("label: {en: A, German: B}", "not a language's code"),
        ("label: {en: Yes, sir, de: B}", "comma in quotes"),
        ("label: {en: A, de: B, de-CH: C}", "already has"),
        ("ask: {en: A, de: '{{ aa }}'}", "did you mean `a`"),
        ("when: {en: x, de: y}", "expected text"),
    ] {
        assert_refused(
            &bilingual(&[&format!("name: a, type: text, {keys}")]),
            words,
        );
    }
    let plain = with_fields(&["name: a, type: text"]);
    assert_refused(
        &(plain.clone() + "languages: [German]"),
        "not a language's code",
    );
    assert_refused(&(plain.clone() + "languages: [de, de-AT]"), "listed twice");
    assert_refused(&(plain + "description:\n  en: Room #1"), "starts a comment");
}

#[test]
fn a_question_made_from_a_label_is_a_sentence_of_the_labels_language() {
    let text = with_fields(&[
        "name: a, type: date, label: {es: Fecha de alta, fr: Date d’arrivée, de: Erster Tag, pt: Data}",
        "name: b, type: text, label: {es: Alergias, fr: Allergies, de: Wo wohnst du, pt: Seu país}",
        "name: c, type: choice, options: [A], other: true",
    ]) + "languages: [es, fr, de, pt]";
    for (language, first, second, other) in [
        (
            "es",
            "¿Cuál es tu fecha de alta?",
            "¿Cuáles son tus alergias?",
            "Otro",
        ),
        (
            "fr",
            "Veuillez indiquer votre date d’arrivée.",
            "Veuillez indiquer vos allergies.",
            "Autre",
        ),
        (
            "de",
            "Bitte gib Folgendes an: Erster Tag.",
            "Wo wohnst du?",
            "Sonstiges",
        ),
        (
            "pt",
            "Por favor, informe: data.",
            "Qual é seu país?",
            "Outro",
        ),
    ] {
        let form = in_language(&text, language);
        assert_eq!([form.question("a"), form.question("b")], [first, second]);
        assert_eq!(
            form.form.field("c").unwrap().1.kind.options()[1].label,
            other
        );
    }
}

#[test]
fn the_onboarding_example_is_whole_in_five_languages() {
    let form = examples::example(examples::EXAMPLES[0]).0;
    assert_eq!(form.languages, ["en", "es", "fr", "de", "pt"].map(code));
    assert_eq!(warnings(&form), [""; 0]);
}
