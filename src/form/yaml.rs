//! YAML as a tree that remembers where each value was and how it was spelled.
//!
//! Deserializing would stop at the first mistake and turn the option `007` into 7.

use std::{
    collections::{BTreeMap, HashMap},
    ops::Range,
    rc::Rc,
};

use serde_saphyr::granit_parser::{ErrorKind, Event, Marker, Parser, ScalarStyle, ScanError, Span};

use super::{
    limits,
    mistake::{Place, Report},
};

#[derive(Clone, Debug)]
pub struct Node {
    pub place: Place,
    pub content: Content,
}

#[derive(Clone, Debug)]
pub enum Content {
    Scalar {
        text: Rc<str>,
        quoted: bool,
        /// Where it is in the file, in bytes.
        span: Range<usize>,
    },
    List(Rc<[Node]>),
    Map(Rc<[(Node, Node)]>),
}

impl Node {
    pub fn scalar(&self) -> Option<&str> {
        match &self.content {
            Content::Scalar { text, .. } => Some(text),
            _ => None,
        }
    }

    pub fn unquoted(&self) -> Option<(&str, &Range<usize>)> {
        match &self.content {
            Content::Scalar {
                text,
                quoted: false,
                span,
            } => Some((text, span)),
            _ => None,
        }
    }

    /// The parser gives `~` where nothing was written.
    pub fn is_missing(&self) -> bool {
        self.unquoted().is_some_and(|(text, _)| text == "~")
    }

    pub fn is_null(&self) -> bool {
        matches!(&self.content, Content::Scalar { text, quoted: false, .. }
            if matches!(&**text, "" | "~" | "null"))
    }
}

/// The file's one document.
pub fn parse(text: &str, file: usize, report: &mut Report) -> Option<Node> {
    let mut tree = Tree {
        file,
        open: Vec::new(),
        anchors: HashMap::new(),
        unused_anchors: BTreeMap::new(),
        weight: 0,
        root: None,
    };
    for event in Parser::new_from_str(text) {
        let taken = match event {
            Ok((event, span)) => {
                if event.tag().is_some_and(|tag| !tag.is_yaml_core_schema()) {
                    let message = "YAML drops a first word that starts with `!`; put the text in \
                                   quotes, or write `not` in an expression";
                    let start = span.tag_start().unwrap_or(span.start);
                    report.advise(tree.place(&start), message);
                }
                tree.take(event, span)
            }
            Err(error) => {
                let place = tree.place(error.marker());
                Err(no_break_space(text, place)
                    .unwrap_or_else(|| (place, explain(&error, report.line(place)))))
            }
        };
        if let Err((place, message)) = taken {
            report.error(place, message);
            return None;
        }
    }
    for place in tree.unused_anchors.into_values() {
        let message = "YAML drops a first word that starts with `&`; put the text in quotes";
        report.advise(place, message);
    }
    if tree.root.is_none() {
        let message = "this file is empty; a form needs a `title` and `groups`";
        report.error(Place::start_of(file), message);
    }
    tree.root
}

/// Text copied from a web page has them, and the parser stumbles only on a later line.
fn no_break_space(text: &str, error: Place) -> Option<(Place, String)> {
    let mut lines = (1..=error.line).zip(text.lines());
    lines.find_map(|(line, words)| {
        let (before, _) = words.split_once('\u{a0}')?;
        let column = before.chars().count() + 1;
        let message = "this is a no-break space; YAML needs an ordinary one here";
        (before.trim().is_empty() || before.ends_with([':', '-'])).then(|| {
            (
                Place {
                    line,
                    column,
                    ..error
                },
                message.to_owned(),
            )
        })
    })
}

fn explain(error: &ScanError, line: &str) -> String {
    let hint = if line.trim_start_matches(' ').starts_with('\t') {
        "; indent with spaces, not tabs"
    } else if line.starts_with("```") {
        "; remove the Markdown fence around the form"
    } else if line.contains(": {{") {
        "; put text that starts with {{ in quotes"
    } else if matches!(error.kind(), ErrorKind::MappingValueNotAllowed) {
        "; check the indentation, and put text that contains a colon in quotes"
    } else if line.contains(": \"") || line.contains(": '") {
        "; a value that starts with a quote has to end with it, so put the whole value in quotes"
    } else {
        ""
    };
    format!("this is not valid YAML: {}{hint}", error.info())
}

struct Tree {
    file: usize,
    open: Vec<Open>,
    /// Each anchored node, with its weight.
    anchors: HashMap<usize, (Node, usize)>,
    /// Anchors on text, which no alias has named so far.
    unused_anchors: BTreeMap<usize, Place>,
    /// The size so far, had every alias been written out.
    weight: usize,
    root: Option<Node>,
}

/// A list or a mapping whose end is still to come.
struct Open {
    place: Place,
    anchor: usize,
    weight_before: usize,
    children: Vec<Node>,
}

const NODE_WEIGHT: usize = 16;

impl Tree {
    fn place(&self, marker: &Marker) -> Place {
        Place {
            file: self.file,
            line: marker.line().max(1),
            column: marker.col() + 1,
        }
    }

    fn take(&mut self, event: Event<'_>, span: Span) -> Result<(), (Place, String)> {
        let place = self.place(&span.start);
        let weight_before = self.weight;
        let (node, anchor, weight_before) = match event {
            Event::Scalar {
                value,
                style,
                anchor_id,
                ..
            } => {
                self.weight += NODE_WEIGHT + value.len();
                let content = Content::Scalar {
                    text: value.into(),
                    quoted: !matches!(style, ScalarStyle::Plain { .. }),
                    span: span.byte_range().unwrap_or_default(),
                };
                if anchor_id != 0 {
                    self.unused_anchors.insert(anchor_id, place);
                }
                (Node { place, content }, anchor_id, weight_before)
            }
            Event::Alias { anchor_id, .. } => {
                self.unused_anchors.remove(&anchor_id);
                let Some((node, weight)) = self.anchors.get(&anchor_id) else {
                    return Err((place, "this alias is inside its own anchor".to_owned()));
                };
                self.weight += weight;
                (node.clone(), 0, weight_before)
            }
            Event::SequenceStart { anchor_id, .. } | Event::MappingStart { anchor_id, .. } => {
                if self.open.len() >= limits::YAML_DEPTH {
                    let limit = limits::YAML_DEPTH;
                    return Err((place, format!("nesting is limited to {limit} levels")));
                }
                self.weight += NODE_WEIGHT;
                self.open.push(Open {
                    place,
                    anchor: anchor_id,
                    weight_before,
                    children: Vec::new(),
                });
                return Ok(());
            }
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } => {
                let Some(open) = self.open.pop() else {
                    return Ok(());
                };
                let content = if matches!(event, Event::SequenceEnd { .. }) {
                    Content::List(open.children.into())
                } else {
                    let pairs = open.children.as_chunks().0.iter().cloned();
                    Content::Map(pairs.map(|[key, value]| (key, value)).collect())
                };
                let place = open.place;
                (Node { place, content }, open.anchor, open.weight_before)
            }
            _ => return Ok(()),
        };
        if self.weight > limits::YAML_WEIGHT {
            let limit = limits::YAML_WEIGHT >> 20;
            let message = format!("with its aliases expanded, a file is limited to {limit} MB");
            return Err((place, message));
        }
        if anchor != 0 {
            let weight = self.weight - weight_before;
            self.anchors.insert(anchor, (node.clone(), weight));
        }
        self.attach(node)
    }

    fn attach(&mut self, node: Node) -> Result<(), (Place, String)> {
        match self.open.last_mut() {
            Some(parent) => parent.children.push(node),
            None if node.is_null() => {}
            None if self.root.is_none() => self.root = Some(node),
            None => {
                let message = "a file holds one form, and a second document starts here";
                return Err((node.place, message.to_owned()));
            }
        }
        Ok(())
    }
}
