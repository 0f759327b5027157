//! What is read back after downtime.

use intake::chat::{
    Action, Body, Button, History, Incoming, MessageId, Outgoing, Platform, Post, SendKey,
};
use jiff::Timestamp;
use serde_json::Value;

use super::Edge;
use crate::support::venue::Venue;

impl Edge {
    /// Fills several pages of history, and gives the last message.
    async fn chatter(&mut self) -> Incoming {
        for _ in 0..40 {
            self.sim.dm(&self.ada, "more").await;
            self.stored().await;
        }
        self.sim.dm(&self.ada, "last").await;
        self.stored().await
    }
}

#[tokio::test]
async fn a_reply_in_a_thread_of_any_age_is_found_and_names_its_thread() {
    let mut edge = Edge::start().await;
    let question = edge.show(Outgoing::new("Your name?")).await;
    let last = edge.chatter().await;
    edge.sim.reply_in_thread(&edge.ada, &question.id, "Ada");
    let live = edge.stored().await;
    let thread = |incoming: &Incoming| match &incoming.body {
        Body::Message { reply_to, .. } => reply_to.clone(),
        other => panic!("{other:?}"),
    };
    assert_eq!(thread(&live), Some(MessageId(question.id)));
    assert_eq!(thread(&last), None);
    assert_eq!(edge.missed(&last.order).await, [live]);
    edge.finish().await;
}

#[tokio::test]
async fn an_edit_of_any_age_is_the_same_live_and_from_history() {
    let mut edge = Edge::start().await;
    let first = edge.sim.dm(&edge.ada, "Ada").await;
    edge.stored().await;
    let reply = edge.sim.reply_in_thread(&edge.ada, &first, "Lovelace");
    edge.stored().await;
    let last = edge.chatter().await;
    edge.sim.edit(&edge.ada, &reply, "Hopper").await;
    edge.sim.edit(&edge.ada, &first, "Grace").await;
    let live = [edge.stored().await, edge.stored().await];
    assert_eq!(edge.missed(&last.order).await, live);
    assert_eq!(edge.missed(&live[1].order).await, []);
    edge.finish().await;
}

#[tokio::test]
async fn edits_stamped_in_whole_seconds_stay_apart_and_follow_their_messages() {
    fn in_whole_seconds(payload: &mut Value) {
        if let Some(ts) = payload.pointer_mut("/event/message/edited/ts") {
            *ts = format!("{}.000000", &ts.as_str().unwrap()[..10]).into();
        }
    }
    let mut edge = Edge::start().await;
    edge.sim.reshape(in_whole_seconds);
    let mut keys = Vec::new();
    for text in ["Ada", "Lovelace"] {
        let ts = edge.sim.dm(&edge.ada, text).await;
        edge.sim.edit(&edge.ada, &ts, "Grace").await;
        let (message, edit) = (edge.stored().await, edge.stored().await);
        assert!(edit.order > message.order);
        keys.push(edit.key);
    }
    assert_ne!(keys[0], keys[1]);
    edge.finish().await;
}

#[tokio::test]
async fn the_bots_own_messages_are_listed_with_their_buttons_and_threads() {
    let mut edge = Edge::start().await;
    let (since, dm) = (Timestamp::UNIX_EPOCH, edge.dm());
    let question = Outgoing::new("Sure?").button(Button::new("No", Action::Dismiss));
    let first = edge.send(&dm, &question).await.unwrap();
    edge.chatter().await;
    edge.sim.slash(&edge.ada, &dm.0, "/myforms", "");
    let handle = edge.stored().await.reply.unwrap();
    let private = Outgoing::new("Yours").file("a.txt", b"a".to_vec());
    edge.slack.reply(&handle, private).await.unwrap();
    let post = Post {
        channel: &dm,
        message: &Outgoing::new("Noted"),
        key: &SendKey("note".into()),
        under: Some(&first),
    };
    let note = edge.slack.send(&post).await.unwrap();

    let posts = edge.slack.own_posts(&dm, since).await.unwrap();
    let listed = posts
        .iter()
        .map(|it| (&it.id, &it.actions[..], it.under.as_ref()));
    assert_eq!(
        Vec::from_iter(listed),
        [
            (&first, &[Action::Dismiss][..], None),
            (&note, &[][..], Some(&first))
        ]
    );
    let sent = edge.slack.read_dm(&dm, &first).await.unwrap().sent;
    assert_eq!(Vec::from_iter(sent.into_iter().map(|it| it.id)), [note]);
    edge.finish().await;
}
