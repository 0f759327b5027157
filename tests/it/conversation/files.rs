//! Receipts as people send them: several at once, one after another, and with a caption.

use intake::{
    interview::{Received, Timing},
    value::FileRef,
};
use serde_json::Value::Null;

use crate::support::chat::{Chat, fields};

fn claim(receipt: &str) -> String {
    fields(&format!(
        "{{name: amount, type: money, currency: GBP}}
         {{name: receipt, type: file, accept: [jpg], {receipt}}}
         {{name: day, type: date}}"
    ))
}

async fn attaches(chat: &mut Chat, caption: &str, names: &[&str]) {
    let file = |name: &&str| {
        Received::File(FileRef {
            name: (*name).to_owned(),
            size: 10,
            sha256: format!("{name:0>64}"),
        })
    };
    chat.sends(
        caption,
        names.iter().map(file).collect(),
        Timing::AfterQuestion,
    )
    .await;
}

#[tokio::test]
async fn a_field_takes_several_files_at_once_and_one_after_another() {
    let mut chat = Chat::guided(&claim("")).await;
    chat.says("£20").await;
    attaches(&mut chat, "", &["a.jpg", "b.jpg"]).await;
    attaches(&mut chat, "", &["c.jpg"]).await;
    chat.hears("✓ Receipt: a.jpg, b.jpg, c.jpg\n");
    chat.says("4 Jan 2027").await;
    attaches(&mut chat, "", &["d.jpg"]).await;
    chat.hears("Add d.jpg to Receipt?");
    chat.taps("Yes").await;
    assert_eq!(chat.answer("receipt").as_array().unwrap().len(), 4);

    chat.says("change receipt").await;
    attaches(&mut chat, "", &["e.jpg"]).await;
    assert_eq!(chat.answer("receipt")["name"], "e.jpg");
    chat.finish();
}

#[tokio::test]
async fn a_caption_can_bring_up_the_field_for_its_own_photo() {
    for (caption, taps) in [("£120", 1), ("£120, the hotel bill", 2)] {
        let mut chat = Chat::guided(&claim("when: amount > 25")).await;
        attaches(&mut chat, caption, &["bill.jpg"]).await;
        for _ in 0..taps {
            chat.taps("Yes").await;
        }
        assert_eq!(chat.answer("receipt")["name"], "bill.jpg", "{caption}");
        chat.finish();
    }
}

#[tokio::test]
async fn each_file_that_is_not_taken_is_named() {
    let mut chat = Chat::guided(&claim("when: amount > 25, max_files: 1")).await;
    attaches(&mut chat, "£5", &["bus.jpg"]).await;
    chat.hears("I don't need bus.jpg");
    assert_eq!(chat.answer("receipt"), Null);
    chat.says_each(&["change amount to £50", "change receipt"])
        .await;
    attaches(&mut chat, "", &["notes.txt", "a.jpg", "b.jpg"]).await;
    chat.hears("✓ Receipt: a.jpg\n");
    chat.hears("notes.txt: I can't take that type of file.");
    chat.hears("b.jpg: I can take only one file");
    chat.finish();
}
