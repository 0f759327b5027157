//! A list with a `person` column, and the members that its cells name.

use std::collections::HashMap;

use email_address::EmailAddress;

use crate::{
    app::{
        App,
        error::{Result, refuse},
        refusal::{RequestRefusal, RoundRefusal},
        respondent::people::may_be_named,
    },
    chat::{Network, Person, Platform, PlatformError, UserId},
    form::Field,
    import::{self, Row},
    plain,
    text::fold,
    value::Value,
};

/// Where bulk DMs are barred, a longer list gets a button in a channel.
pub const MOST_DMS: usize = 25;
const MOST_ROWS: usize = 50_000;
/// Such a platform is also asked about one id at a time, so a longer list's are taken on trust.
const MOST_LOOK_UPS: usize = 100;
/// A Discord id has at least this many digits.
const ID_DIGITS: usize = 17;

pub struct List {
    /// Each column but `person`, with its heading.
    pub(super) columns: Vec<(usize, String)>,
    pub(super) rows: Vec<Row>,
    pub(super) header: usize,
    person: usize,
    width: usize,
}

/// Who a row is about.
#[derive(Clone)]
pub(super) enum Addressee {
    Member(Person),
    /// An email address with no chat account.
    Guest(String),
}

/// Finds each person once, however many rows name them. An inner `Err` is a mistake, in words.
pub(super) struct People<'a> {
    platform: Option<&'a dyn Platform>,
    found: HashMap<String, Vec<Person>>,
    /// By field and id: whether the field's `among` allows the person.
    allowed: HashMap<(String, UserId), bool>,
    /// The row in which each person was first met.
    seen: HashMap<String, usize>,
    pub mistakes: Vec<String>,
}

impl List {
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let unreadable = |why: String| RequestRefusal::from(RoundRefusal::Unreadable(why));
        let found =
            import::read_list(bytes, "person").map_err(|why| unreadable(why.to_string()))?;
        let (person, header, rows) =
            found.ok_or_else(|| unreadable(plain!("admin-list-no-person")))?;
        if !(1..=MOST_ROWS).contains(&rows.len()) {
            return refuse(unreadable(plain!("admin-list-rows", limit = MOST_ROWS)));
        }
        let width = header.cells.last().map_or(0, |(at, _)| *at);
        let (header, cells) = (header.number, header.cells);
        let columns = cells.into_iter().filter(|(at, _)| *at != person).collect();
        Ok(Self {
            columns,
            rows,
            header,
            person,
            width,
        })
    }

    /// Of two platforms, the one whose ids look like the list's first.
    pub fn suits(&self, network: Network) -> bool {
        is_number(self.person_in(&self.rows[0])) != network.capabilities().bulk_dms
    }

    pub(super) fn person_in<'r>(&self, row: &'r Row) -> &'r str {
        bare(row.get(self.person))
    }
}

impl<'a> People<'a> {
    pub fn on(platform: Option<&'a dyn Platform>) -> Self {
        Self {
            platform,
            found: HashMap::new(),
            allowed: HashMap::new(),
            seen: HashMap::new(),
            mistakes: Vec::new(),
        }
    }

    pub fn mistake(&mut self, row: usize, column: &str, why: String) {
        let mistake = plain!(
            "admin-list-mistake",
            row = row.to_string(),
            column = column,
            why = why
        );
        self.mistakes.push(mistake);
    }

    pub fn require_no_mistakes(self) -> Result<()> {
        match self.mistakes.is_empty() {
            true => Ok(()),
            false => refuse(RoundRefusal::Mistakes(self.mistakes).into()),
        }
    }

    /// `None`, with the mistake noted, unless the row names one person whom no earlier row does.
    pub async fn subject(
        &mut self,
        list: &List,
        row: &Row,
        allows_guests: bool,
    ) -> Result<Option<Addressee>, PlatformError> {
        let (cell, network) = (list.person_in(row), self.platform.map(Platform::network));
        let is_trusted =
            list.rows.len() > MOST_LOOK_UPS && is_number(cell) && cell.len() >= ID_DIGITS;
        let who = match network.filter(|it| is_trusted && !it.capabilities().bulk_dms) {
            _ if row.cells.last().is_some_and(|(at, _)| *at > list.width) => {
                Err(plain!("admin-list-extra-cells"))
            }
            _ if cell.is_empty() => Err(plain!("admin-list-blank")),
            Some(platform) => Ok(Addressee::Member(Person {
                platform,
                id: UserId(cell.to_owned()),
                name: cell.to_owned(),
            })),
            None => match self.member(cell).await? {
                Err(_) if allows_guests && EmailAddress::is_valid(cell) => {
                    Ok(Addressee::Guest(cell.to_lowercase()))
                }
                member => member.map(Addressee::Member),
            },
        };
        let who = who.and_then(|who| {
            let (Addressee::Member(Person {
                id: UserId(key), ..
            })
            | Addressee::Guest(key)) = &who;
            match *self.seen.entry(key.clone()).or_insert(row.number) {
                first if first == row.number => Ok(who),
                first => Err(plain!("admin-list-twice", row = first.to_string())),
            }
        });
        Ok(who
            .map_err(|why| self.mistake(row.number, "person", why))
            .ok())
    }

    /// The answer to a `person` field.
    pub async fn answer(
        &mut self,
        app: &App,
        field: &Field,
        cell: &str,
    ) -> Result<Result<Value, String>, PlatformError> {
        let person = match self.member(cell).await? {
            Ok(person) => person,
            Err(why) => return Ok(Err(why)),
        };
        let key = (field.name.clone(), person.id.clone());
        if !self.allowed.contains_key(&key) {
            let is_allowed = may_be_named(app, field, &person).await?;
            self.allowed.insert(key.clone(), is_allowed);
        }
        Ok(match self.allowed[&key] {
            true => Ok(Value::Person((&person).into())),
            false => Err(plain!("admin-list-not-among")),
        })
    }

    /// By id, mention, email address or whole name. Part of a name would be a guess.
    pub async fn member(&mut self, cell: &str) -> Result<Result<Person, String>, PlatformError> {
        let typed = bare(cell);
        if !self.found.contains_key(typed) {
            let mut found = match self.platform.and_then(Platform::directory) {
                Some(directory) => directory.find_people(typed).await?,
                None => Vec::new(),
            };
            let is_address = EmailAddress::is_valid(typed);
            found.retain(|it| is_address || it.id.0 == typed || fold(&it.name) == fold(typed));
            self.found.insert(typed.to_owned(), found);
        }
        let is_on_discord = self.platform.map(Platform::network) == Some(Network::Discord);
        let is_rounded =
            typed.contains(['e', 'E']) && typed.replace(',', ".").parse::<f64>().is_ok();
        Ok(match &self.found[typed][..] {
            [only] => Ok(only.clone()),
            [] if is_on_discord && EmailAddress::is_valid(typed) => {
                Err(plain!("admin-list-no-addresses"))
            }
            [] if is_rounded => Err(plain!("admin-list-rounded")),
            [] => Err(plain!(
                "admin-list-nobody",
                words = typed.replace('\n', " ")
            )),
            _ => Err(plain!("admin-list-several", words = typed)),
        })
    }
}

fn is_number(cell: &str) -> bool {
    cell.bytes().all(|it| it.is_ascii_digit())
}

/// Without the marks round a mention or an address, or the apostrophe that keeps an id as text.
fn bare(cell: &str) -> &str {
    let inside = cell
        .rsplit_once('<')
        .and_then(|(_, rest)| rest.split(['|', '>']).next());
    inside
        .unwrap_or(cell)
        .trim_start_matches(['\'', '@', '!'])
        .trim_start_matches("mailto:")
        .trim()
}
