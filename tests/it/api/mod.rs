//! The API, mail and the table, through the real binary. `tests/api` holds the API to its schema.

mod guests;
mod inviting;
mod limits;
mod mail;
mod records;
mod table;

use reqwest::{Client, Method, RequestBuilder, header::HeaderMap};
use serde_json::{Value, json};

use crate::support::{
    bot::Bot,
    slack::SlackSim,
    tab::client,
    venue::{Seen, Venue},
};

const TOKEN: &str = "0123456789abcdef0123456789abcdef";

const VENDOR: &str = "
title: Vendor
access: public
groups:
  - name: about
    fields:
      - {name: company, type: text}
      - {name: staff, type: integer, min: 1}
      - {name: turnover, type: integer, private: true}
";

/// The bot with the API on, and the web's address.
struct Served<V: Venue = SlackSim> {
    bot: Bot<V>,
    web: String,
    client: Client,
}

#[derive(Debug)]
struct Reply {
    status: u16,
    headers: HeaderMap,
    json: Value,
}

impl<V: Venue> Served<V> {
    async fn start(forms: &[(&str, &str)], settings: &[(&str, &str)]) -> Self {
        let mut bot = Bot::<V>::prepare().await;
        forms.iter().for_each(|(id, yaml)| bot.home.form(id, yaml));
        bot.home.set("INTAKE_API_TOKEN", TOKEN);
        settings
            .iter()
            .for_each(|(name, it)| bot.home.set(name, it));
        let web = bot.start_with_web().await;
        Self {
            bot,
            web,
            client: client(&[]),
        }
    }

    fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let url = format!("{}/api/v1{path}", self.web);
        self.client.request(method, url).bearer_auth(TOKEN)
    }

    async fn get(&self, path: &str) -> Reply {
        send(self.request(Method::GET, path)).await
    }

    async fn delete(&self, path: &str) -> Reply {
        send(self.request(Method::DELETE, path)).await
    }

    async fn post(&self, path: &str, body: &Value) -> Reply {
        send(self.request(Method::POST, path).json(body)).await
    }

    async fn post_once(&self, key: &str, path: &str, body: &Value) -> Reply {
        let request = self.request(Method::POST, path).json(body);
        send(request.header("Idempotency-Key", key)).await
    }

    /// Gives the path of the record.
    async fn invite(&self, form: &str, body: Value) -> String {
        let reply = self
            .post(&format!("/forms/{form}/invitations"), &body)
            .await;
        format!("/records/{}", reply.is(201)["id"].as_str().unwrap())
    }

    /// Gives the last reply.
    async fn say(&self, record: &str, texts: &[&str]) -> Value {
        let (path, mut last) = (format!("{record}/messages"), Value::Null);
        for text in texts {
            last = self.post(&path, &json!({"text": text})).await.is(200);
        }
        last
    }

    /// Gives the path of a guest's submitted record.
    async fn submitted(&self, form: &str, company: &str) -> String {
        let answers = json!({"company": company, "staff": 12, "turnover": 987_654});
        let body = json!({"person": {"name": "Maya"}, "answers": answers});
        let record = self.invite(form, body).await;
        assert_eq!(
            self.say(&record, &["Start", "Submit"]).await["status"],
            "submitted"
        );
        record
    }

    /// What `/form link` tells the admin.
    async fn link(&self, form: &str, email: &str, reply: &str) -> Seen {
        let options = [("form", form), ("name", "Maya"), ("email", email)];
        self.bot.admin("form link", &options, reply).await
    }

    async fn journal(&self) -> String {
        self.bot
            .home
            .run(&["audit", "show", "journal"])
            .await
            .succeeded()
    }
}

async fn send(request: RequestBuilder) -> Reply {
    let response = request.send().await.unwrap();
    Reply {
        status: response.status().as_u16(),
        headers: response.headers().clone(),
        json: response.json().await.unwrap_or_default(),
    }
}

impl Reply {
    /// Any error has to be a problem.
    #[track_caller]
    fn is(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{self:?}");
        if status >= 400 {
            assert_eq!(self.headers["content-type"], "application/problem+json");
            assert_eq!(self.json["status"], status);
        }
        self.json.clone()
    }
}
