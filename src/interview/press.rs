//! Buttons and menus, pressed or typed.

use super::{
    agenda, asking,
    reader::{self, Control, Reader},
    scene::{is_number, is_text},
    summary,
    turn::{Next, Turn},
    words::{self, is_phrase},
};
use crate::{
    chat::{Action, Menu, MessageId, Reply},
    form::Slot,
    state::{DialogueEvent, Doubt, Evidence, OfferReason, Origin, Question},
    value::{Kind, Reading, Value},
    wording::interview::{course, label, refusal},
};

impl Turn<'_> {
    /// What the audit log calls a press.
    pub fn label_of(&self, serial: u32, reply: Reply, picks: &[u16]) -> String {
        let shown = asking::open_question(self.scene(), true);
        let action = Action::Reply(self.scene().state.id.clone(), serial, reply);
        let button = shown.buttons.iter().find(|button| button.action == action);
        let menu = shown.menus.iter().filter(|menu| menu.action == action);
        let options = menu.flat_map(|menu| &menu.options);
        let picked = options
            .filter(|it| picks.contains(&it.pick))
            .map(|it| it.label.as_str());
        let labels: Vec<&str> = picked.chain(button.map(|it| it.label.as_str())).collect();
        match labels.is_empty() {
            true => format!("{reply:?}"),
            false => labels.join(", "),
        }
    }

    pub async fn pressed(&mut self, serial: u32, reply: Reply, picks: &[u16], text: Option<&str>) {
        if serial != self.scene().conversation.serial() {
            return self.say(refusal::stale());
        }
        let evidence = |source, quote| Evidence {
            source,
            quote,
            message: None,
        };
        match (reply, text, self.focus()) {
            (Reply::Private, Some(text), Some(slot)) => {
                self.take_literally(&slot, evidence(Origin::Typed, text.trim().to_owned()));
            }
            _ => {
                let label = self.label_of(serial, reply, picks);
                self.act(reply, picks, evidence(Origin::Tapped, label))
                    .await;
            }
        }
    }

    /// Takes a message that stands for one of the open question's buttons.
    pub async fn press_typed(&mut self, id: &MessageId, message: &str) -> bool {
        let Some(reply) = self.typed_reply(id, message) else {
            return false;
        };
        self.act(reply, &[], reader::typed(id, message)).await;
        true
    }

    fn typed_reply(&self, id: &MessageId, message: &str) -> Option<Reply> {
        let scene = self.scene();
        let buttons = asking::open_question(scene, true).buttons;
        let labelled = buttons.iter().find(|it| is_phrase(message, &it.label));
        if let Some(Action::Reply(_, _, reply)) = labelled.map(|button| &button.action) {
            return Some(*reply);
        }
        let number = words::bare(message).parse::<u16>().ok();
        let index = number.and_then(|number| number.checked_sub(1));
        let yes_or_no = || match reader::yes_or_no(message, scene.context)? {
            true => Some(Reply::Yes),
            false => Some(Reply::No),
        };
        let question = scene.conversation.question.as_ref()?;
        let is_open = |slot| {
            scene
                .standing
                .gaps
                .iter()
                .any(|it| agenda::slot_of(it) == Some(slot))
        };
        let reader = Reader::new(scene, id, message);
        let is_option = |slot| {
            scene.field(slot).is_some_and(|it| {
                !is_text(&it.kind) && it.kind.read(message, scene.context).is_sure()
            })
        };
        let can_wait = match question {
            Question::Field { slot } if !scene.is_confirming() => !is_option(slot),
            Question::Field { .. } => true,
            Question::Cancel { .. } => false,
            _ => question.slot().is_some_and(is_open),
        };
        if can_wait && reader.says_later() {
            return Some(Reply::Later);
        }
        match question {
            Question::WhatToChange => {
                let targets = summary::targets(scene);
                let mut labels = (0..=u16::MAX).zip(&targets);
                let labelled = labels.find(|(_, (label, _))| is_phrase(message, label));
                let index = labelled.map(|(index, _)| index).or(index);
                index
                    .filter(|it| usize::from(*it) < targets.len())
                    .map(Reply::Pick)
            }
            Question::AssignEarlyMessage { .. } => {
                reader.says_add().then_some(Reply::AddToPrevious)
            }
            Question::Field { slot } => {
                let kind = &scene.field(slot)?.kind;
                let can_keep = buttons
                    .iter()
                    .any(|it| matches!(it.action, Action::Reply(_, _, Reply::KeepMine)));
                let is_yes = scene.is_confirming()
                    && reader::yes_or_no(message, scene.context) == Some(true);
                if can_keep && !is_yes && !is_option(slot) && reader.keeps_answer() {
                    return Some(Reply::KeepMine);
                }
                let offer = scene.offer(slot)?;
                let place = reader
                    .place()
                    .filter(|it| usize::from(*it) < offer.candidates.len());
                if let Some(place) = place.filter(|_| offer.reason.interrupts()) {
                    return Some(Reply::Offered(place));
                }
                let numeric = is_number(kind) || kind.has_numbers_in_options(scene.context);
                let count = offer.candidates.len();
                let labelled = (0..).zip(&offer.candidates);
                let mut meant =
                    labelled.filter(|(_, it)| reader::is_short_for(message, &scene.show(slot, it)));
                if let (Some((index, _)), None, true) =
                    (meant.next(), meant.next(), count > 1 && !is_text(kind))
                {
                    return Some(Reply::Offered(index));
                }
                match (offer.reason, index) {
                    (OfferReason::AsTyped, _) => None,
                    _ if matches!(kind, Kind::Boolean) => {
                        let answer = Value::Boolean(reader::yes_or_no(message, scene.context)?);
                        let mut candidates = (0..).zip(&offer.candidates);
                        candidates
                            .find(|(_, it)| **it == answer)
                            .map(|(index, _)| Reply::Offered(index))
                    }
                    (OfferReason::WrongWeekday, None) if is_phrase(message, label::keep_mine()) => {
                        Some(Reply::Offered(0))
                    }
                    (_, Some(index)) => (!numeric && count > 1 && usize::from(index) < count)
                        .then_some(Reply::Offered(index)),
                    (_, None) => yes_or_no().filter(|reply| count == 1 || *reply == Reply::No),
                }
            }
            _ if number.is_some() => None,
            Question::Summary if reader.keeps_answer() => Some(Reply::Yes),
            Question::AddAnother { .. } => match reader::wants_another(message, scene.context)? {
                true => Some(Reply::Yes),
                false => Some(Reply::No),
            },
            _ => yes_or_no(),
        }
    }

    async fn act(&mut self, reply: Reply, picks: &[u16], evidence: Evidence) {
        let Some(question) = self.question() else {
            return self.say(refusal::stale());
        };
        let pick = match reply {
            Reply::Pick(index) => Some(index),
            Reply::Menu(_) => picks.first().copied(),
            _ => None,
        };
        match (question, reply) {
            (_, Reply::Back) => self.obey(Control::Back),
            (_, Reply::Skip) => self.obey(Control::Skip),
            (_, Reply::Later) => self.postpone(),
            (_, Reply::Change) | (Question::Summary, Reply::No) => self.obey(Control::Change),
            (Question::Summary, Reply::Submit) => self.obey(Control::Submit),
            (Question::Summary, Reply::Yes) => self.summary_in_view = true,
            (question, Reply::Page(page)) => {
                self.page = page;
                self.next = Next::Ask(question);
            }
            (Question::Cancel { .. }, Reply::Yes) => self.cancel(),
            (Question::Cancel { .. }, Reply::No) => {}
            (Question::AddAnother { group }, Reply::Yes) => {
                self.change(summary::Target::AddEntry(group));
            }
            (Question::AddAnother { group }, Reply::No) => self.close_entries(group),
            (Question::WhatToChange, _) => {
                let mut targets = summary::targets(self.scene()).into_iter();
                match pick.and_then(|pick| targets.nth(pick.into())) {
                    Some((_, target)) => self.change(target),
                    None => self.say(refusal::stale()),
                }
            }
            (Question::AssignEarlyMessage { .. }, _) => self.place(reply).await,
            (Question::Doubt { slot, doubt }, _) => {
                self.settle_doubt(&slot, &doubt, reply, evidence)
            }
            (Question::Field { slot }, _) => {
                if !self.settle_offer(&slot, reply) {
                    self.answer_by_button(&slot, reply, picks, evidence);
                }
            }
            _ => self.say(refusal::stale()),
        }
    }

    fn settle_doubt(&mut self, slot: &Slot, doubt: &Doubt, reply: Reply, evidence: Evidence) {
        match (reply, doubt.fix()) {
            (Reply::Yes, Some(fix)) => {
                // The reviewer's evidence stays the person's own words, and an edit still finds it.
                let given = self.scene().state.evidence.get(slot).cloned();
                let evidence = Evidence {
                    source: Origin::Tapped,
                    ..given.unwrap_or(evidence)
                };
                self.record(slot, Reading::sure(fix), evidence);
                if !matches!(doubt, Doubt::Model { .. }) {
                    self.tick_as_new();
                }
            }
            (Reply::KeepMine, _) | (Reply::Yes, None) | (Reply::No, Some(_)) => self.keep(slot),
            (Reply::No, None) => self.obey(Control::Change),
            _ => self.say(refusal::stale()),
        }
    }

    fn answer_by_button(&mut self, slot: &Slot, reply: Reply, picks: &[u16], evidence: Evidence) {
        let Some((_, field)) = self.form.field(&slot.field) else {
            return;
        };
        let value = match (&field.kind, reply) {
            (_, Reply::KeepMine) if self.scene().value(slot).is_some() => return self.keep(slot),
            (_, Reply::Private) => return self.say(course::type_it_here()),
            (Kind::Boolean, Reply::Yes | Reply::No) => Some(Value::Boolean(reply == Reply::Yes)),
            (Kind::Consent, Reply::Agree) => Some(Value::Consent),
            (Kind::Choice(_), Reply::Pick(index)) => reader::picked(&field.kind, &[index]),
            (Kind::MultiChoice(options), Reply::Menu(menu))
                if options.len() > Menu::MAX_OPTIONS =>
            {
                return self.gather(menu, picks, options.len());
            }
            (Kind::MultiChoice(_), Reply::Done) => {
                let picks = Vec::from_iter(self.scene().conversation.picks.iter().copied());
                let Some(value) = reader::picked(&field.kind, &picks) else {
                    return self.say(refusal::pick_something());
                };
                let quote = self.scene().show(slot, &value);
                self.record(slot, Reading::sure(value), Evidence { quote, ..evidence });
                return;
            }
            (kind, Reply::Menu(_)) => reader::picked(kind, picks),
            _ => None,
        };
        match value {
            Some(value) => _ = self.record(slot, Reading::sure(value), evidence),
            None => self.say(refusal::stale()),
        }
    }

    /// A menu's picks replace its earlier ones, and leave those of the other menus.
    fn gather(&mut self, menu: u16, picks: &[u16], count: usize) {
        let in_menu = |pick: &u16| usize::from(*pick) / Menu::MAX_OPTIONS == usize::from(menu);
        let conversation = self.scene().conversation;
        let others = conversation.picks.iter().copied().filter(|it| !in_menu(it));
        let own = picks
            .iter()
            .copied()
            .filter(|it| in_menu(it) && usize::from(*it) < count);
        let (options, page) = (others.chain(own).collect(), conversation.page);
        self.page = page;
        self.log(DialogueEvent::Picked { options });
    }
}
