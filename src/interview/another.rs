//! Typed answers to "Add another?".

use super::{
    reader::Reader,
    summary::Target,
    turn::{Next, Turn},
    words::words,
};
use crate::{chat::MessageId, state::Question};

const YES: &str = "yes yeah yep yup sure";
const MORE: &str = "add another";
const ENOUGH: &str = "no nope none nothing all done finished enough everything that's thats";
const FILLER: &str =
    "i i'm im have there's is it one more else just please thanks thank you for now ok";

/// "One more" and "that's all", when the message says nothing else.
pub fn wants_another(message: &str) -> Option<bool> {
    let words = words(message);
    let has = |list| words.iter().any(|word| word.is(list));
    let lists = [YES, MORE, ENOUGH, FILLER];
    let says_no_more = words.iter().all(|it| lists.iter().any(|list| it.is(list)));
    let more = has(MORE) || has("more") && !has(ENOUGH);
    (says_no_more && more != has(ENOUGH)).then_some(more)
}

impl Turn<'_> {
    /// Takes "yes, a hamper worth £80": opens the next entry, and gives it the values there.
    pub fn begin_entry(&mut self, id: &MessageId, text: &str) -> bool {
        let Some(Question::AddAnother { group }) = self.question() else {
            return false;
        };
        let words = words(text);
        let agrees = words
            .first()
            .is_some_and(|it| it.is(YES) || it.is("also another"));
        if !agrees || words.iter().any(|it| it.is("change")) {
            return false;
        }
        self.change(Target::AddEntry(group));
        let Next::Ask(Question::Field { slot: first }) = self.next.clone() else {
            return true;
        };
        let mut proposals = Reader::new(self.scene(), id, text).glean().proposals;
        proposals.retain(|it| it.slot.entry == first.entry);
        self.record_all(&proposals);
        if self.scene().value(&first).is_some() {
            self.next = Next::Onward;
        }
        true
    }
}
