//! The web edge, through the real binary and plain HTTP. `tests/browser` drives it in Chromium.

mod getting_in;
mod journey;
#[cfg(unix)]
mod kills;
mod limits;

use std::{fs, process::Stdio};

use serde_json::Value;
use tokio::process::Child;

use crate::support::{
    bot::eventually,
    home::Home,
    tab::{Tab, address_in},
};

const ENQUIRY: &str = "
title: Enquiry
access: public
groups:
  - name: about
    fields:
      - {name: town, type: text}
      - {name: salary, type: integer, private: true}
      - {name: source, type: text, hidden: true, from_link: true, required: false}
      - {name: tier, type: text, hidden: true, required: false}
";

const HANDBOOK: &str = "
title: Handbook
access: open
groups:
  - name: about
    fields:
      - {name: desk, type: text}
";

fn home_with_forms() -> Home {
    let home = Home::new();
    home.form("enquiry", ENQUIRY);
    home.form("handbook", HANDBOOK);
    home
}

/// Serves the web alone, and gives its address.
async fn serve(home: &Home) -> (Child, String) {
    let log = fs::File::create(home.path("log")).unwrap();
    let mut command = home.command(&["serve"]);
    command.env("INTAKE_WEB_LISTEN", "127.0.0.1:0");
    let process = command.stdin(Stdio::null()).stderr(log).spawn().unwrap();
    let address = || address_in(&fs::read_to_string(home.path("log")).unwrap());
    (process, eventually("the web", address).await)
}

async fn submit_enquiry(page: &mut Tab, town: &str) {
    page.says(town).await.says("41000").await;
    page.presses("Submit").await;
}

/// Drafts included.
async fn records(home: &Home, form: &str) -> Vec<Value> {
    let json = home.run(&["export", form, "--all"]).await.succeeded();
    serde_json::from_str(&json).unwrap()
}
