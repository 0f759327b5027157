//! minijinja's parser, with its errors put into an author's words.

use minijinja::machinery::{
    self, Token,
    ast::{Expr, Stmt},
};

use crate::form::limits;

/// A bracket takes the parser through every level of precedence.
const LEVELS_PER_BRACKET: usize = 8;

/// A mistake inside an expression.
#[derive(Debug)]
pub struct ExpressionError {
    /// The word to point at; empty for the whole expression.
    pub word: String,
    pub message: String,
}

/// An error about the whole expression.
impl From<&str> for ExpressionError {
    fn from(message: &str) -> Self {
        Self::new("", message)
    }
}

impl ExpressionError {
    pub fn new(word: &str, message: impl Into<String>) -> Self {
        let (word, message) = (word.to_owned(), message.into());
        Self { word, message }
    }

    pub(super) fn too_deep() -> Self {
        Self::new("", "this nests too deeply; split it into computed fields")
    }

    fn syntax(source: &str, error: &minijinja::Error) -> Self {
        let hint = if source.contains(['“', '”', '‘', '’']) {
            "; use straight quotes, not curly ones"
        } else if source.contains("&&") || source.contains("||") {
            "; write `and` and `or`"
        } else if source.contains(" = ") {
            "; compare with =="
        } else {
            ""
        };
        let detail = error.detail().unwrap_or("a syntax error");
        Self::new("", format!("cannot read this expression: {detail}{hint}"))
    }
}

pub fn expression(source: &str) -> Result<Expr<'_>, ExpressionError> {
    check_depth(machinery::tokenize(source, true, Default::default()))?;
    machinery::parse_expr(source).map_err(|error| ExpressionError::syntax(source, &error))
}

pub fn template(source: &str) -> Result<Stmt<'_>, ExpressionError> {
    check_depth(machinery::tokenize(source, false, Default::default()))?;
    let tree = machinery::parse(source, "ask", Default::default());
    tree.map_err(|error| ExpressionError::syntax(source, &error))
}

/// The parser recurses on `-`, `not` and `if` with no limit of its own, and would run out of stack.
fn check_depth<'s>(
    tokens: impl Iterator<Item = Result<(Token<'s>, machinery::Span), minijinja::Error>>,
) -> Result<(), ExpressionError> {
    let (mut brackets, mut prefixes) = (0_usize, 0);
    for (token, _) in tokens.map_while(Result::ok) {
        match token {
            Token::ParenOpen | Token::BracketOpen | Token::BraceOpen => brackets += 1,
            Token::ParenClose | Token::BracketClose | Token::BraceClose => {
                brackets = brackets.saturating_sub(1);
            }
            Token::Minus | Token::Ident("not" | "if" | "elif") => prefixes += 1,
            // A nested block is as deep as a bracket, and questions have few of either.
            Token::BlockStart => prefixes += LEVELS_PER_BRACKET / 2,
            _ => {}
        }
        if brackets * LEVELS_PER_BRACKET + prefixes > limits::EXPRESSION_DEPTH {
            return Err(ExpressionError::too_deep());
        }
    }
    Ok(())
}
