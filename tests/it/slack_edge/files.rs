//! Files that are not what they should be, and files that must go.

use intake::chat::{Body, Outgoing, Platform, PlatformError, Upload};

use super::Edge;
use crate::support::{bot::Bot, slack::SlackSim, venue::Venue};

impl Edge {
    async fn uploaded(&mut self, name: &str, bytes: &[u8]) -> Upload {
        self.sim.upload(&self.ada, name, bytes).await;
        match self.stored().await.body {
            Body::Message { mut files, .. } => files.remove(0),
            other => panic!("{other:?}"),
        }
    }
}

#[tokio::test]
async fn a_sign_in_page_is_told_from_somebodys_own_web_page() {
    let mut edge = Edge::start().await;
    let page = b"<!DOCTYPE html><html>My portfolio</html>";
    let direct = edge.uploaded("me.html", page).await;
    assert_eq!(edge.slack.download(&direct, 999).await.unwrap(), page);

    edge.sim.remove_scope("files:read");
    let redirected = Upload {
        url: direct.url.replace("/files/", "/moved/"),
        ..direct.clone()
    };
    for (file, limit) in [(&direct, 999), (&direct, direct.size), (&redirected, 999)] {
        let fetched = edge.slack.download(file, limit).await;
        assert!(
            matches!(fetched, Err(PlatformError::Forbidden(_))),
            "{fetched:?}"
        );
    }
    edge.finish().await;
}

#[tokio::test]
async fn a_sign_in_page_gets_no_tick_and_the_log_names_the_scope() {
    let form = "title: Claim\ngroups: [{name: all, fields: [{name: receipt, type: file}]}]";
    let bot = Bot::<SlackSim>::serving(&[("claim", form)]).await;
    let ada = bot.member("Ada");
    bot.begin("claim", &ada).await;
    bot.venue.remove_scope("files:read");
    bot.venue.upload(&ada, "r.pdf", b"%PDF-1.7").await;
    bot.hears(&ada, "download").await.lacks("✓");
    assert!(bot.log().contains("files:read"), "{}", bot.log());
    bot.finish();
}

#[tokio::test]
async fn a_file_that_the_bot_shared_can_be_deleted() {
    let mut edge = Edge::start().await;
    edge.sim.slash(&edge.ada, &edge.dm().0, "/myforms", "");
    let handle = edge.stored().await.reply.unwrap();
    let message = Outgoing::new("Evidence").file("a.pdf", vec![1]);
    let mut message = message.file("b.pdf", vec![2]);
    let ids = edge.slack.share_files(&handle, &mut message).await.unwrap();
    edge.slack.reply(&handle, message).await.unwrap();
    assert_eq!(edge.sim.files_of(&edge.ada), ["a.pdf", "b.pdf"]);

    edge.slack.delete_file(&ids[0]).await.unwrap();
    assert_eq!(edge.sim.files_of(&edge.ada), ["b.pdf"]);
    let again = edge.slack.delete_file(&ids[0]).await;
    assert!(matches!(again, Err(PlatformError::Gone(_))), "{again:?}");
    edge.finish().await;
}

#[tokio::test]
async fn files_whose_sharing_is_in_doubt_are_deleted() {
    let mut edge = Edge::start().await;
    edge.sim.slash(&edge.ada, &edge.dm().0, "/myforms", "");
    let handle = edge.stored().await.reply.unwrap();
    edge.sim
        .refuse("files.completeUploadExternal", "internal_error");
    let mut message = Outgoing::new("Evidence").file("a.pdf", vec![1]);
    let shared = edge.slack.share_files(&handle, &mut message).await;
    assert!(
        matches!(shared, Err(PlatformError::Uncertain(_))),
        "{shared:?}"
    );
    assert_eq!(
        (message.files.len(), edge.sim.calls_to("files.delete")),
        (1, 1)
    );
    edge.finish().await;
}
