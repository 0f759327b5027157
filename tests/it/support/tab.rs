//! A browser tab with no JavaScript: it fetches pages and posts their forms.

use std::sync::LazyLock;

use regex::Regex;
use reqwest::{Client, RequestBuilder, header::HeaderMap};

use super::{
    bot::{Bot, eventually},
    venue::{PATIENCE, Venue},
};

static TAG: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"<[^>]*>").unwrap());
static FORM: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"(?s)<form.*?</form>").unwrap());
static HIDDEN: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"type="hidden" name="(\w+)" value="([^"]*)""#).unwrap());
static CONTROL: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?s)<(?:button|input type="checkbox")([^>]*)>(.*?)</(?:button|label)>"#).unwrap()
});
static NAMED: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"name="(\w+)" value="([^"]*)""#).unwrap());

#[derive(Clone)]
pub struct Tab {
    pub client: Client,
    /// Where the tab is, after any redirect.
    pub url: String,
    pub status: u16,
    pub headers: HeaderMap,
    pub html: String,
}

pub fn client(headers: &[(&'static str, &str)]) -> Client {
    intake::http::install_tls();
    let header = |(name, value): &(&str, &str)| (name.parse().unwrap(), value.parse().unwrap());
    let builder = Client::builder().default_headers(headers.iter().map(header).collect());
    builder.no_proxy().timeout(PATIENCE).build().unwrap()
}

/// The address that the log last gave for the web.
pub fn address_in(log: &str) -> Option<String> {
    let (_, rest) = log.rsplit_once("serving the web page at ")?;
    Some(rest.split_once('\n')?.0.trim().to_owned())
}

impl<V: Venue> Bot<V> {
    /// Starts it with the web on, and gives the web's address.
    pub async fn start_with_web(&mut self) -> String {
        self.home.set("INTAKE_WEB_LISTEN", "127.0.0.1:0");
        self.home.write("log", "");
        self.start().await;
        eventually("the web", || address_in(&self.log())).await
    }
}

impl Tab {
    pub async fn open(url: &str) -> Self {
        Self::open_with(client(&[]), url).await
    }

    pub async fn open_with(client: Client, url: &str) -> Self {
        let mut tab = Self {
            client,
            url: url.to_owned(),
            status: 0,
            headers: HeaderMap::new(),
            html: String::new(),
        };
        tab.reload().await;
        tab
    }

    /// Opens a cover and presses Start.
    pub async fn start(url: &str) -> Self {
        let mut tab = Self::open(url).await;
        tab.presses("Start").await.has("1 of");
        tab
    }

    pub async fn load(&mut self, request: RequestBuilder) -> reqwest::Result<&mut Self> {
        let response = request.send().await?;
        let (url, status, headers) = (
            response.url().clone(),
            response.status(),
            response.headers().clone(),
        );
        self.html = response.text().await?;
        (self.url, self.status, self.headers) = (url.into(), status.as_u16(), headers);
        Ok(self)
    }

    pub async fn reload(&mut self) -> &mut Self {
        self.load(self.client.get(&self.url)).await.unwrap()
    }

    pub fn post(&self, fields: &[(String, String)]) -> RequestBuilder {
        let mut body = url::form_urlencoded::Serializer::new(String::new());
        let request = self
            .client
            .post(&self.url)
            .body(body.extend_pairs(fields).finish());
        request.header("content-type", "application/x-www-form-urlencoded")
    }

    /// What the text box would send.
    pub fn typing(&self, text: &str) -> Vec<(String, String)> {
        let composer = self.html.split_once(r#"id="composer""#);
        let [_, seen] = HIDDEN
            .captures(composer.expect(&self.html).1)
            .unwrap()
            .extract()
            .1;
        vec![("seen".into(), seen.into()), ("text".into(), text.into())]
    }

    /// What one form would send with these buttons pressed, or boxes ticked.
    pub fn choosing(&self, labels: &[&str]) -> Vec<(String, String)> {
        let pair = |found: regex::Captures<'_>| (found[1].to_owned(), found[2].to_owned());
        for form in FORM.find_iter(&self.html).map(|it| it.as_str()) {
            let is_chosen = |it: &regex::Captures<'_>| {
                labels
                    .iter()
                    .any(|label| text_of(&it[2]).starts_with(label))
            };
            let chosen = Vec::from_iter(CONTROL.captures_iter(form).filter(is_chosen));
            if chosen.len() == labels.len() {
                let named = chosen
                    .iter()
                    .filter_map(|it| NAMED.captures(&it[1]).map(pair));
                return HIDDEN.captures_iter(form).map(pair).chain(named).collect();
            }
        }
        panic!("no {labels:?} in:\n{}", self.text());
    }

    pub async fn says(&mut self, text: &str) -> &mut Self {
        self.load(self.post(&self.typing(text))).await.unwrap()
    }

    pub async fn presses(&mut self, label: &str) -> &mut Self {
        self.ticks(&[label]).await
    }

    pub async fn ticks(&mut self, labels: &[&str]) -> &mut Self {
        self.load(self.post(&self.choosing(labels))).await.unwrap()
    }

    pub fn text(&self) -> String {
        text_of(&self.html)
    }

    #[track_caller]
    pub fn has(&mut self, words: &str) -> &mut Self {
        assert!(
            self.text().contains(words),
            "no “{words}” in:\n{}",
            self.text()
        );
        self
    }

    #[track_caller]
    pub fn lacks(&mut self, words: &str) -> &mut Self {
        assert!(!self.html.contains(words), "“{words}” in:\n{}", self.html);
        self
    }

    #[track_caller]
    pub fn is(&mut self, status: u16) -> &mut Self {
        assert_eq!(self.status, status, "{}", self.text());
        self
    }
}

fn text_of(html: &str) -> String {
    let text = TAG.replace_all(html, " ").replace("&#39;", "'");
    Vec::from_iter(text.split_whitespace()).join(" ")
}
