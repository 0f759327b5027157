//! The open question as a message: its words, buttons and menus.

use super::{
    agenda, offers,
    scene::{InterviewView, is_settled, is_text},
    summary,
    upload::adds_files,
};
use crate::{
    chat::{Action, Button, Menu, MenuOption, Outgoing, Reply, Text, Tone},
    form::{Group, Item, Slot},
    state::{Doubt, Offer, OfferReason, Question},
    value::{ChoiceOption, Kind},
    wording::interview::{label, question, refusal},
};

/// More options than this go into a menu.
const MAX_OPTION_BUTTONS: usize = 6;
const MENUS_PER_PAGE: usize = 4;
const MAX_BUTTONS_BESIDE_MENUS: usize = 5;
pub const MISSES_BEFORE_WAY_OUT: u32 = 3;

/// `stuck` offers Later before the misses have added up to it.
pub fn open_question(scene: InterviewView<'_>, stuck: bool) -> Outgoing {
    let mut asking = Asking {
        scene,
        message: Outgoing::default(),
    };
    match &scene.conversation.question {
        Some(Question::Field { slot }) => match (scene.item(slot), scene.offer(slot)) {
            (_, Some(offer)) if offer.reason.interrupts() => asking.offer(slot, offer),
            (Some(item), offer) => asking.field(item, offer, stuck),
            (None, _) => {}
        },
        Some(Question::Doubt { slot, doubt }) => asking.doubt(slot, doubt),
        Some(Question::AddAnother { group }) => {
            asking.line(add_another(scene, group));
            asking.yes_or_no(Tone::Plain);
            asking.back();
        }
        Some(Question::AssignEarlyMessage { interrupted }) => asking.place(interrupted.as_ref()),
        Some(Question::Cancel { .. }) => {
            asking.line(question::cancel(&scene.form.title));
            asking.yes_or_no(Tone::Danger);
        }
        Some(Question::WhatToChange) => asking.what_to_change(),
        Some(Question::Summary) => {
            asking.line(question::summary());
            asking.message.text.paragraph(summary::answers(scene));
            asking.toned(label::submit(), Reply::Submit, Tone::Primary);
            asking.button(label::change(), Reply::Change);
        }
        None => {}
    }
    if !asking.message.menus.is_empty() {
        // The least needed come last, and all of them can still be typed.
        asking.message.buttons.truncate(MAX_BUTTONS_BESIDE_MENUS);
    }
    asking.message
}

/// The question for a model to read. It is built from the form alone, never from the reply that
/// the person sees, which may show private answers.
pub fn masked(scene: InterviewView<'_>, question: &Question) -> String {
    let item = question.slot().and_then(|slot| scene.item(slot));
    match (question, item) {
        (_, Some(item)) if item.field.is_private() => String::new(),
        (Question::Field { slot }, Some(item)) => {
            let asked = scene.standing.evaluation.masked_question(item);
            let offer = scene.offer(slot).filter(|it| it.reason.interrupts());
            // An offer's words are the person's, so they are told only if a model may read those.
            let is_open = |offer: &&Offer| {
                scene
                    .conversation
                    .recent
                    .iter()
                    .any(|(id, _)| Some(id) == offer.evidence.message.as_ref())
            };
            match offer.filter(is_open) {
                Some(offer) => {
                    let values =
                        Vec::from_iter(offer.candidates.iter().map(|it| scene.show(slot, it)));
                    format!("{asked} {}", question::which(&scene.title(slot), &values))
                }
                None => asked,
            }
        }
        (_, Some(item)) => scene.standing.evaluation.masked_question(item),
        (Question::AddAnother { group }, _) => add_another(scene, group),
        (Question::WhatToChange, _) => question::what_to_change().to_owned(),
        (Question::Summary, _) => question::summary().to_owned(),
        _ => String::new(),
    }
}

fn add_another(scene: InterviewView<'_>, group: &str) -> String {
    let ask = |it: &Group| question::add_another(&it.label, scene.entry_count(it));
    scene.group(group).map(ask).unwrap_or_default()
}

/// The text answer that the oldest held message could be the rest of.
pub fn continued(scene: InterviewView<'_>) -> Option<&Item<'_>> {
    let item = scene.item(scene.conversation.held.front()?.follows.as_ref()?)?;
    (is_text(&item.field.kind) && item.value.is_some()).then_some(item)
}

struct Asking<'a> {
    scene: InterviewView<'a>,
    message: Outgoing,
}

impl Asking<'_> {
    fn field(&mut self, item: &Item<'_>, offer: Option<&Offer>, stuck: bool) {
        let scene = self.scene;
        self.field_text(item);
        if let Some(offer) = offer {
            self.waiting_offer(&item.slot, offer);
        }
        if item.value.is_some() && scene.standing.fault(&item.slot).is_none() {
            self.button(label::keep_mine(), Reply::KeepMine);
        }
        match &item.field.kind {
            Kind::Boolean => self.yes_or_no(Tone::Plain),
            Kind::Choice(options) if options.len() <= MAX_OPTION_BUTTONS => {
                for (index, option) in (0..).zip(options) {
                    self.button(&option.label, Reply::Pick(index));
                }
            }
            Kind::Choice(options) => self.menus(&labels(options), false),
            Kind::MultiChoice(options) => self.several_options(&labels(options)),
            Kind::Consent if item.value.is_some() => {}
            Kind::Consent => self.toned(label::agree(), Reply::Agree, Tone::Primary),
            Kind::File(rules) => self.line(question::attach(rules)),
            _ if item.field.is_private() => {
                self.toned(label::private(), Reply::Private, Tone::Primary);
            }
            _ => {}
        }
        let stuck = stuck || scene.conversation.misses >= MISSES_BEFORE_WAY_OUT;
        if !item.field.required {
            self.button(label::skip(), Reply::Skip);
        } else if stuck && scene.standing.gaps.len() > 1 {
            self.button(label::later(), Reply::Later);
        }
        self.back();
    }

    fn field_text(&mut self, item: &Item<'_>) {
        let scene = self.scene;
        if let Some(fault) = scene.standing.fault(&item.slot) {
            let reason = refusal::fault(&item.field.kind, fault);
            self.line(refusal::about(&scene.title(&item.slot), &reason));
        }
        if let Some((_, index)) = &item.slot.entry {
            self.line(Text::strong(label::entry(&item.group.label, *index)));
        }
        let words = scene.standing.evaluation.question(item);
        let (done, total) = scene.progress();
        match is_settled(item) {
            true => self.line(words),
            false => self.line(question::numbered(words.trim_end(), done + 1, total)),
        }
        if item.field.is_private() && !matches!(item.field.kind, Kind::File(_)) {
            self.line(question::private());
        }
        if let Some(value) = scene.shown(&item.slot) {
            self.line(question::current(&value));
        }
    }

    fn waiting_offer(&mut self, slot: &Slot, offer: &Offer) {
        if offer.reason == OfferReason::AsTyped {
            return self.button(label::use_as_typed(), Reply::UseAsTyped);
        }
        if let Some(value) = offer.candidates.first() {
            let value = self.scene.show(slot, value);
            self.line(question::suggestion(&offer.evidence.quote, &value));
            self.toned(label::use_value(&value), Reply::Offered(0), Tone::Primary);
        }
    }

    fn offer(&mut self, slot: &Slot, offer: &Offer) {
        let title = self.scene.title(slot);
        let show = |value| self.scene.show(slot, value);
        let values: Vec<String> = offer.candidates.iter().map(show).collect();
        let old = self.scene.shown(slot);
        let reading = offers::shown_with(self.scene, slot);
        let refuse = |without_answer| match old {
            Some(_) => (label::keep_mine(), Reply::KeepMine),
            None => (without_answer, Reply::No),
        };
        let (label, reply) = match values.as_slice() {
            [as_typed, ..] if offer.reason == OfferReason::WrongWeekday => {
                self.line(question::wrong_weekday(
                    &title,
                    &offer.evidence.quote,
                    as_typed,
                ));
                self.candidates(&values);
                refuse(label::neither())
            }
            [_] if reading.len() > 1 => {
                self.line(question::reading());
                for (slot, value) in reading {
                    let (old, new) = (self.scene.shown(slot), self.scene.show(slot, value));
                    self.line(question::reading_line(
                        &self.scene.title(slot),
                        old.as_deref(),
                        &new,
                    ));
                }
                self.toned(label::yes(), Reply::Yes, Tone::Primary);
                (label::no(), Reply::No)
            }
            [only] => {
                let files = offer.candidates[0].files();
                let given = self
                    .scene
                    .value(slot)
                    .filter(|old| adds_files(old, &offer.candidates[0]));
                self.line(match (&old, given) {
                    (_, Some(given)) => {
                        let added = files
                            .iter()
                            .skip(given.files().len())
                            .map(|it| it.name.as_str());
                        question::add_file(&title, &Vec::from_iter(added).join(", "))
                    }
                    _ if offer.reason == OfferReason::Partial => {
                        question::partial(&title, &offer.evidence.quote, only)
                    }
                    (Some(old), _) => question::replace(&title, old, only),
                    _ if !files.is_empty() => question::use_file(&title, only),
                    _ => question::did_you_mean(&title, only),
                });
                self.toned(label::yes(), Reply::Yes, Tone::Primary);
                refuse(label::no())
            }
            _ => {
                self.line(question::which(&title, &values));
                self.candidates(&values);
                refuse(label::neither())
            }
        };
        self.button(label, reply);
    }

    fn candidates(&mut self, values: &[String]) {
        for (index, value) in (0..).zip(values) {
            self.button(value, Reply::Offered(index));
        }
    }

    fn doubt(&mut self, slot: &Slot, doubt: &Doubt) {
        let scene = self.scene;
        let value = scene.shown(slot).unwrap_or_default();
        let fix = doubt.fix().map(|fix| scene.show(slot, &fix));
        self.line(question::doubt(
            &scene.title(slot),
            &value,
            doubt,
            fix.as_deref(),
        ));
        match fix {
            Some(_) => self.toned(label::yes(), Reply::Yes, Tone::Primary),
            None => self.button(label::change(), Reply::Change),
        }
        self.button(label::keep_mine(), Reply::KeepMine);
    }

    fn place(&mut self, interrupted: Option<&Slot>) {
        let scene = self.scene;
        let held = &scene.conversation.held;
        if let Some(oldest) = held.front() {
            self.line(question::place(oldest, held.len() - 1));
        }
        if let Some(item) = continued(scene) {
            self.button(
                label::add_to(&scene.title(&item.slot)),
                Reply::AddToPrevious,
            );
        }
        if let Some(slot) = interrupted {
            self.button(label::use_for(&scene.title(slot)), Reply::UseAsAnswer);
        }
        self.button(label::discard(), Reply::Discard);
    }

    fn what_to_change(&mut self) {
        let scene = self.scene;
        self.line(question::what_to_change());
        let targets = summary::targets(scene);
        let labels: Vec<&str> = targets.iter().map(|(label, _)| label.as_str()).collect();
        self.menus(&labels, false);
        self.button(label::back(), Reply::Back);
    }

    fn several_options(&mut self, labels: &[&str]) {
        let picks = self.scene.conversation.picks.iter();
        let picked = picks.filter_map(|pick| labels.get(usize::from(*pick)).copied());
        let picked: Vec<&str> = picked.collect();
        if !picked.is_empty() {
            self.line(question::picked(&picked.join(", ")));
        }
        if labels.len() > Menu::MAX_OPTIONS {
            self.toned(label::done(), Reply::Done, Tone::Primary);
        }
        self.menus(labels, true);
    }

    fn menus(&mut self, labels: &[&str], several: bool) {
        let options = (0..=u16::MAX).zip(labels).map(|(pick, label)| MenuOption {
            pick,
            label: (*label).to_owned(),
        });
        let options: Vec<MenuOption> = options.collect();
        let pages = options.len().div_ceil(Menu::MAX_OPTIONS * MENUS_PER_PAGE);
        let page = usize::from(self.scene.conversation.page) % pages.max(1);
        let menus = (0..).zip(options.chunks(Menu::MAX_OPTIONS));
        for (number, chunk) in menus.skip(page * MENUS_PER_PAGE).take(MENUS_PER_PAGE) {
            let placeholder = match chunk {
                [first, .., last] if chunk.len() < options.len() => {
                    label::menu_range(&first.label, &last.label)
                }
                _ if several => label::pick_any().to_owned(),
                _ => label::pick_one().to_owned(),
            };
            self.message.menus.push(Menu {
                placeholder,
                action: self.action(Reply::Menu(number)),
                options: chunk.to_vec(),
                max_picks: if several { chunk.len() } else { 1 },
            });
        }
        if pages > 1 {
            self.line(question::page(page + 1, pages));
            let next = u16::try_from((page + 1) % pages).unwrap_or_default();
            self.button(label::more(), Reply::Page(next));
        }
    }

    fn yes_or_no(&mut self, yes: Tone) {
        self.toned(label::yes(), Reply::Yes, yes);
        self.button(label::no(), Reply::No);
    }

    fn back(&mut self) {
        let scene = self.scene;
        if agenda::previous(scene).is_some() || agenda::empty_extra_entry(scene).is_some() {
            self.button(label::back(), Reply::Back);
        }
    }

    fn line(&mut self, line: impl Into<Text>) {
        self.message.text.line(line);
    }

    fn button(&mut self, label: impl Into<String>, reply: Reply) {
        self.toned(label, reply, Tone::Plain);
    }

    fn toned(&mut self, label: impl Into<String>, reply: Reply, tone: Tone) {
        let button = Button::new(label, self.action(reply)).toned(tone);
        self.message.buttons.push(button);
    }

    fn action(&self, reply: Reply) -> Action {
        Action::Reply(
            self.scene.state.id.clone(),
            self.scene.conversation.serial(),
            reply,
        )
    }
}

fn labels(options: &[ChoiceOption]) -> Vec<&str> {
    options.iter().map(|it| it.label.as_str()).collect()
}
