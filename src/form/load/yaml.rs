//! YAML as a tree that remembers where each value was and how it was spelled.
//!
//! Deserializing would stop at the first mistake and turn the option `007` into 7.

use std::{
    collections::{BTreeMap, HashMap},
    ops::Range,
    rc::Rc,
};

use serde_saphyr::granit_parser::{ErrorKind, Event, Marker, Parser, ScalarStyle, ScanError, Span};

use crate::form::{
    limits,
    mistake::{Diagnostics, Location},
};

#[derive(Clone, Debug)]
pub struct Node {
    pub location: Location,
    pub content: Content,
}

#[derive(Clone, Debug)]
pub enum Content {
    Scalar {
        text: Rc<str>,
        /// Where the text is in the file, in bytes, unless it has quotes.
        unquoted: Option<Range<usize>>,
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
            Content::Scalar { text, unquoted } => Some((text, unquoted.as_ref()?)),
            _ => None,
        }
    }

    /// A list, or a single value that stands for a list of one.
    pub fn one_or_many(&self) -> &[Node] {
        match &self.content {
            Content::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    pub fn is_map(&self) -> bool {
        matches!(self.content, Content::Map(_))
    }

    /// The parser gives `~` where nothing was written.
    pub fn is_missing(&self) -> bool {
        self.unquoted().is_some_and(|(text, _)| text == "~")
    }

    pub fn is_null(&self) -> bool {
        matches!(self.unquoted(), Some(("" | "~" | "null", _)))
    }
}

/// The file's one document.
pub fn parse(text: &str, file: usize, diagnostics: &Diagnostics) -> Option<Node> {
    let mut tree = TreeBuilder {
        file,
        ..TreeBuilder::default()
    };
    for event in Parser::new_from_str(text) {
        let taken = match event {
            Ok((event, span)) => {
                if event.tag().is_some_and(|tag| !tag.is_yaml_core_schema()) {
                    let message = "YAML drops a first word that starts with `!`; put the text in \
                                   quotes, or write `not` in an expression";
                    let start = span.tag_start().unwrap_or(span.start);
                    diagnostics.lint(tree.location(&start), message);
                }
                tree.take(event, span)
            }
            Err(error) => {
                let location = tree.location(error.marker());
                Err(no_break_space(text, location)
                    .unwrap_or_else(|| (location, explain(&error, diagnostics.line(location)))))
            }
        };
        if let Err((location, message)) = taken {
            diagnostics.error(location, message);
            return None;
        }
    }
    for location in tree.unused_anchors.into_values() {
        let message = "YAML drops a first word that starts with `&`; put the text in quotes";
        diagnostics.lint(location, message);
    }
    if tree.root.is_none() {
        let message = "this file is empty; a form needs a `title` and `groups`";
        diagnostics.error(Location::new(file, 1, 1), message);
    }
    tree.root
}

/// Text copied from a web page has them, and the parser stumbles only on a later line.
fn no_break_space(text: &str, error: Location) -> Option<(Location, String)> {
    let mut lines = (1..=error.line).zip(text.lines());
    lines.find_map(|(line, words)| {
        let (before, _) = words.split_once('\u{a0}')?;
        let column = before.chars().count() + 1;
        let message = "this is a no-break space; YAML needs an ordinary one here";
        let location = Location::new(error.file, line, column);
        (before.trim().is_empty() || before.ends_with([':', '-']))
            .then(|| (location, message.into()))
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

#[derive(Default)]
struct TreeBuilder {
    file: usize,
    open: Vec<OpenNode>,
    /// Each anchored node, with its weight.
    anchors: HashMap<usize, (Node, usize)>,
    /// Anchors on text, which no alias has named so far.
    unused_anchors: BTreeMap<usize, Location>,
    /// The size so far, had every alias been written out.
    weight: usize,
    root: Option<Node>,
}

/// A list or a mapping whose end is still to come.
struct OpenNode {
    location: Location,
    anchor: usize,
    weight_before: usize,
    children: Vec<Node>,
}

const NODE_WEIGHT: usize = 16;

impl TreeBuilder {
    fn location(&self, marker: &Marker) -> Location {
        Location::new(self.file, marker.line().max(1), marker.col() + 1)
    }

    fn take(&mut self, event: Event<'_>, span: Span) -> Result<(), (Location, String)> {
        let location = self.location(&span.start);
        let weight_before = self.weight;
        let (node, anchor, weight_before) = match event {
            Event::Scalar {
                value,
                style,
                anchor_id,
                ..
            } => {
                self.weight += NODE_WEIGHT + value.len();
                let is_plain = matches!(style, ScalarStyle::Plain { .. });
                let unquoted = is_plain.then(|| span.byte_range().unwrap_or_default());
                let text = value.into();
                let content = Content::Scalar { text, unquoted };
                if anchor_id != 0 {
                    self.unused_anchors.insert(anchor_id, location);
                }
                (Node { location, content }, anchor_id, weight_before)
            }
            Event::Alias { anchor_id, .. } => {
                self.unused_anchors.remove(&anchor_id);
                let Some((node, weight)) = self.anchors.get(&anchor_id) else {
                    return Err((location, "this alias is inside its own anchor".to_owned()));
                };
                self.weight += weight;
                (node.clone(), 0, weight_before)
            }
            Event::SequenceStart { anchor_id, .. } | Event::MappingStart { anchor_id, .. } => {
                if self.open.len() >= limits::YAML_DEPTH {
                    let limit = limits::YAML_DEPTH;
                    return Err((location, format!("nesting is limited to {limit} levels")));
                }
                self.weight += NODE_WEIGHT;
                self.open.push(OpenNode {
                    location,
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
                let location = open.location;
                (Node { location, content }, open.anchor, open.weight_before)
            }
            _ => return Ok(()),
        };
        if self.weight > limits::YAML_WEIGHT {
            let limit = limits::YAML_WEIGHT >> 20;
            let message = format!("with its aliases expanded, a file is limited to {limit} MB");
            return Err((location, message));
        }
        if anchor != 0 {
            let weight = self.weight - weight_before;
            self.anchors.insert(anchor, (node.clone(), weight));
        }
        self.attach(node)
    }

    fn attach(&mut self, node: Node) -> Result<(), (Location, String)> {
        match self.open.last_mut() {
            Some(parent) => parent.children.push(node),
            None if node.is_null() => {}
            None if self.root.is_none() => self.root = Some(node),
            None => {
                let message = "a file holds one form, and a second document starts here";
                return Err((node.location, message.to_owned()));
            }
        }
        Ok(())
    }
}
