//! Cuts a text into tokens and clauses, and tags each token once.

use std::ops::Range;

use super::{
    span::Span,
    tag::{Tag, Tag::*, Tags},
    vocabulary::{PhraseMeaning, TimeUnit, Vocabulary},
};
use crate::text::{Class, Language, Token, tokenize};

/// A person's message, or a label or question to compare it with.
pub struct TaggedText {
    pub text: String,
    pub words: Vec<TaggedWord>,
    /// In the person's language, or in another that it has words of.
    pub nouns_have_capitals: bool,
    /// The tags of all its words.
    tags: Tags,
}

/// A word, a run of digits or a mark.
#[derive(Default)]
pub struct TaggedWord {
    pub folded: String,
    pub stem: String,
    pub bytes: Range<usize>,
    pub clause: Range<usize>,
    pub tags: Tags,
    pub topics: Vec<&'static String>,
    pub period: Option<TimeUnit>,
    pub place: Option<usize>,
}

impl TaggedText {
    /// The person's language comes first. A later one explains only the words that it leaves unknown.
    pub fn new(text: &str, languages: &[Language]) -> Self {
        let first = Vocabulary::of(languages.first().copied().unwrap_or(Language::ENGLISH));
        let is_english = languages.contains(&Language::ENGLISH);
        let others = languages.iter().skip(1).copied();
        let others = others.chain((!is_english).then_some(Language::ENGLISH));
        let others = Vec::from_iter(others.map(Vocabulary::of));
        let tokens = tokenize(text);
        let word = |token: &Token<'_>| {
            let stem = first.stem(token.typed);
            let of_others = others
                .iter()
                .flat_map(|it| it.topics(&it.stem(token.typed)));
            TaggedWord {
                topics: first.topics(&stem).iter().chain(of_others).collect(),
                folded: token.text.clone(),
                stem,
                bytes: token.span.clone(),
                ..TaggedWord::default()
            }
        };
        let mut message = Self {
            text: text.to_owned(),
            words: tokens.iter().map(word).collect(),
            nouns_have_capitals: first.nouns_have_capitals,
            tags: Tags::default(),
        };
        for language in languages {
            message.look_up(&tokens, *language, |_| true);
        }
        if !is_english {
            let is_control = |meaning| match meaning {
                PhraseMeaning::Tag(tag) => tag <= Contacting,
                other => matches!(other, PhraseMeaning::Control(_)),
            };
            message.look_up(&tokens, Language::ENGLISH, is_control);
        }
        message.tag_spelling(&tokens);
        message.tag_sentences();
        message.tag_clauses();
        message.tag(message.opening_apology(), OpeningApology);
        message.tags = (message.words.iter()).fold(Tags::default(), |all, it| all | it.tags);
        message
    }

    pub fn all(&self) -> Span<'_> {
        self.span(0..self.words.len())
    }

    pub fn span(&self, words: Range<usize>) -> Span<'_> {
        Span::new(self, words)
    }

    pub fn has(&self, tags: impl Into<Tags>) -> bool {
        self.tags.has(tags)
    }

    fn tag(&mut self, words: Range<usize>, tags: impl Into<Tags>) {
        let tags = tags.into();
        for word in &mut self.words[words] {
            word.tags.set(tags, true);
        }
    }

    fn look_up(
        &mut self,
        tokens: &[Token<'_>],
        language: Language,
        is_wanted: fn(PhraseMeaning) -> bool,
    ) {
        let vocabulary = Vocabulary::of(language);
        let is_known = Vec::from_iter(self.words.iter().map(|it| it.tags.has(Known)));
        let mut harmless_phrases = Vec::new();
        for at in 0..tokens.len() {
            for (length, meaning) in vocabulary.phrases_at(&tokens[at..]) {
                let phrase = at..at + length;
                if !is_wanted(meaning) || !is_known[phrase.clone()].contains(&false) {
                    continue;
                }
                for word in &mut self.words[phrase.clone()] {
                    match meaning {
                        PhraseMeaning::Tag(tag) if Tags::ORDINARY.has(tag) => {
                            word.tags.set(tag, true)
                        }
                        PhraseMeaning::Tag(tag) => word.tags.set(tag | Known, true),
                        PhraseMeaning::Control(control) => word.tags.set(Known | control, true),
                        PhraseMeaning::TimeUnit(period) => word.period = Some(period),
                        PhraseMeaning::Place(place) => word.place = Some(place),
                    }
                }
                self.nouns_have_capitals |= vocabulary.nouns_have_capitals;
                if length > 1 && matches!(meaning, PhraseMeaning::Tag(Filler)) {
                    harmless_phrases.extend(phrase);
                }
            }
        }
        // A harmless phrase outweighs a word in it: "if possible", "after all".
        for at in harmless_phrases {
            self.words[at].tags.set(Contrary | Negation, false);
        }
    }

    fn tag_spelling(&mut self, tokens: &[Token<'_>]) {
        let mut is_in_word = false;
        for (word, token) in self.words.iter_mut().zip(tokens) {
            let (typed, is_mark) = (token.typed, token.class == Class::Mark);
            // Scripts without case have no lower case, and nor does the "s" of "4s".
            let is_part = token.glued && is_in_word;
            let is_lower = typed.starts_with(char::is_lowercase) && !is_part;

            let has_capital = typed.contains(char::is_uppercase);
            word.tags.set(LowerCase, is_lower && !has_capital);
            word.tags
                .set(Acronym, typed.chars().count() > 1 && token.is_upper_case());
            word.tags.set(WordPart, is_part);
            word.tags.set(Glued, token.glued);
            word.tags.set(Mark, is_mark);
            word.tags.set(Digits, token.class == Class::Digits);
            word.tags.set(Duration, word.period.is_some());
            word.tags
                .set(Punctuation, word.tags.has(Punctuation) || typed == "\n");
            is_in_word = !is_mark || token.glued && !matches!(typed, "," | ";" | "!" | "?" | "\n");
        }
    }

    fn tag_sentences(&mut self) {
        for at in 0..self.words.len() {
            let token = self.span(at..at + 1);
            let before = token.previous();
            let is_divider = match token.folded() {
                "," | ";" | ":" | "!" | "¡" | "\n" => true,
                "." => !is_abbreviation(before),
                "-" => !token.is(Glued),
                _ => false,
            };
            let opens_sentence = match before.folded() {
                "" | "\n" => true,
                "!" | "?" => !token.is(Glued),
                "." => !token.is(Glued) && before.is(Divider),
                _ => false,
            };
            // A later line that opens with "Thanks", a dash or nothing at all begins a signature.
            let signs = before.folded() == "\n" && token.is(Courtesy | Filler | Mark)
                || token.is(Signature);
            self.words[at].tags.set(Signature, signs);
            self.words[at].tags.set(Divider, is_divider);
            self.words[at].tags.set(OpensSentence, opens_sentence);
        }
    }

    fn tag_clauses(&mut self) {
        let openers = self.all().tokens().skip(1).filter(|it| opens_clause(*it));
        let mut ends: Vec<usize> = openers.map(|it| it.start).collect();
        ends.push(self.words.len());
        let (mut start, mut carried) = (0, None);
        for end in ends {
            let clause = self.span(start..end);
            // "Is it Mac, Windows and Linux?" asks to its end.
            carried = mood(clause).or(carried.filter(|_| !clause.is(OpensSentence)));
            self.tag(start..end, Tags::of(carried.as_slice()));
            (self.words[start..end].iter_mut()).for_each(|it| it.clause = start..end);
            start = end;
        }
    }

    /// The "no" of "no Windows" is a negation, and no apology.
    fn opening_apology(&self) -> Range<usize> {
        let opening = self.all().skip(Courtesy | Punctuation);
        let rest = opening.skip(Apology | Punctuation);
        let negates = rest.previous().is(Negation) && !rest.is(Correcting | Subject | Introducing);
        match negates || rest.is_empty() {
            true => 0..0,
            false => opening.start..rest.start,
        }
    }
}

/// Whether a full stop after this word belongs to it, as with "Inc." or an initial.
fn is_abbreviation(word: Span<'_>) -> bool {
    let is_letter = !word.is(Mark | Digits) && word.text().chars().count() == 1;
    let is_dotted = word.is(Glued) && word.previous().folded() == ".";
    word.is(Abbreviation) || is_letter && (word.text().starts_with(char::is_uppercase) || is_dotted)
}

fn opens_clause(token: Span<'_>) -> bool {
    match token.previous().folded() {
        _ if token.is(OpensSentence) => true,
        "," | ";" => !token.is(Glued) || !token.is(Mark | Digits),
        "-" => token.previous().is(Divider) && !token.is(Glued),
        _ => !token.is(Glued) && (token.is(Conjunction) || token.folded() == "¿"),
    }
}

fn mood(clause: Span<'_>) -> Option<Tag> {
    let opening = clause.skip(Courtesy | Apology | Conjunction | Punctuation | QuestionMark);
    let has_mark = clause.has(QuestionMark);
    let is_inverted = opening.is(Auxiliary) && opening.words().nth(1).is_some()
        || opening.is(Modal) && (has_mark || opening.first().next().is(Subject));
    let asks = (opening.is(QuestionWord) || is_inverted) && (has_mark || !clause.is_title())
        || has_mark && clause.has(QuestionWord);
    if clause.has(Enquiring) {
        Some(InQuestion)
    } else if opening.is(Requesting) || !asks && clause.has(Requesting) {
        Some(InRequest)
    } else {
        asks.then_some(InQuestion)
    }
}
