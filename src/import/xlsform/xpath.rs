//! Parses the XPath that workbooks use.

use std::sync::LazyLock;

use regex::Regex;
use rust_decimal::Decimal;

use crate::{
    form::{limits, mistake::quoted},
    import::words,
};

const DEPTH: usize = 120;
/// Loosest first.
const OPERATORS: [&[&str]; 6] = [
    &["or"],
    &["and"],
    &["=", "!="],
    &["<", "<=", ">", ">="],
    &["+", "-"],
    &["*", "div", "mod"],
];

static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    words::regex(concat!(
        r#"'[^']*'|"[^"]*"|[‘’][^‘’']*[‘’']|[“”][^“”"]*[“”"]|\$\{[^}]*\}|[0-9]+\.?[0-9]*|\.[0-9]+"#,
        r"|(current\(\))?(\.\.?)?(/(\.\.?|[\w.-]+))+|current\(\)|\.\.?|[\pL_][\w:.-]*|[!<>]=|\S",
    ))
});
/// The usual way to read another column of a picked choice, which `pulldata` says more briefly.
static LOOKUP: LazyLock<Regex> = LazyLock::new(|| {
    words::regex(r"instance\(([^()]+)\)/root/item\[\s*(\w+)\s*=\s*(\$\{[^}]+\})\s*\]/([\w-]+)")
});

#[derive(Clone, Debug, PartialEq)]
pub enum XPath {
    Number(Decimal),
    Text(String),
    /// `${name}`, or a path that ends in the name.
    Answer(String),
    /// `.`
    Own,
    /// `..`
    Parent,
    /// A bare word, which in a `choice_filter` is a column of the choice.
    Column(String),
    /// A function or an operator.
    Call(String, Vec<XPath>),
}

impl XPath {
    /// The parts that `and` joins.
    pub fn conjuncts(self) -> Vec<Self> {
        match self {
            Self::Call(name, parts) if name == "and" => parts,
            other => vec![other],
        }
    }
}

pub fn parse(source: &str) -> Result<XPath, String> {
    if source.len() > 4 * limits::TEXT_LENGTH {
        return Err("it is too long".to_owned());
    }
    let source = LOOKUP.replace_all(source, "pulldata($1, '$4', '$2', $3)");
    let mut tokens: Vec<&str> = TOKEN.find_iter(&source).map(|it| it.as_str()).collect();
    tokens.reverse();
    let mut parser = Parser(tokens);
    let node = parser.expression(0, 0)?;
    parser
        .0
        .pop()
        .map_or(Ok(node), |extra| Err(unexpected(Some(extra))))
}

fn unexpected(token: Option<&str>) -> String {
    token.map_or("it ends too soon".into(), |it| {
        format!("{} is not understood there", quoted(it))
    })
}

/// The tokens that are left, last first.
struct Parser<'a>(Vec<&'a str>);

impl Parser<'_> {
    fn takes(&mut self, token: &str) -> bool {
        self.0.pop_if(|next| *next == token).is_some()
    }

    fn expect(&mut self, token: &str) -> Result<(), String> {
        self.takes(token)
            .then_some(())
            .ok_or_else(|| unexpected(self.0.last().copied()))
    }

    fn expression(&mut self, loosest: usize, mut depth: usize) -> Result<XPath, String> {
        let mut left = self.operand(depth + 1)?;
        while let Some(operator) = self.0.last().map(|it| it.to_lowercase())
            && let Some(level) = OPERATORS.iter().position(|it| it.contains(&&*operator))
            && level >= loosest
        {
            self.0.pop();
            let right = self.expression(level + 1, depth + 1)?;
            match &mut left {
                XPath::Call(name, parts) if *name == operator && level < 2 => parts.push(right),
                _ => (left, depth) = (XPath::Call(operator, vec![left, right]), depth + 1),
            }
        }
        Ok(left)
    }

    fn operand(&mut self, depth: usize) -> Result<XPath, String> {
        if depth > DEPTH {
            return Err("it is nested too deeply".to_owned());
        }
        let token = self.0.pop().ok_or_else(|| unexpected(None))?;
        let mut inside = token.chars();
        let (first, last) = (inside.next().unwrap_or_default(), inside.next_back());
        let step = token.rsplit('/').next().unwrap_or_default();
        Ok(match first {
            '(' => {
                let inner = self.expression(0, depth)?;
                self.expect(")").map(|()| inner)?
            }
            '-' => match self.operand(depth + 1)? {
                XPath::Number(number) => XPath::Number(-number),
                other => XPath::Call("-".into(), vec![XPath::Number(Decimal::ZERO), other]),
            },
            '\'' | '"' | '‘' | '’' | '“' | '”' if last.is_some() => {
                XPath::Text(inside.as_str().into())
            }
            '$' if last.is_some() => XPath::Answer(inside.as_str()[1..].trim().into()),
            _ if step == "." || step == "current()" => XPath::Own,
            _ if step == ".." => XPath::Parent,
            _ if step != token && !step.is_empty() => XPath::Answer(step.into()),
            '0'..='9' | '.' => XPath::Number(token.parse().map_err(|_| unexpected(Some(token)))?),
            _ if !first.is_alphabetic() && first != '_' => return Err(unexpected(Some(token))),
            _ if !self.takes("(") => XPath::Column(token.to_lowercase()),
            _ => {
                let mut arguments = Vec::new();
                while !self.takes(")") {
                    if !arguments.is_empty() {
                        self.expect(",")?;
                    }
                    arguments.push(self.expression(0, depth)?);
                }
                XPath::Call(token.to_lowercase(), arguments)
            }
        })
    }
}
