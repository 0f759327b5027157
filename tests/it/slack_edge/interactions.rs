use intake::chat::{
    Action, Body, Button, ChannelId, Command, InterviewId, Menu, MenuOption, Outgoing, Platform,
    Reply, ReviewStep, RoleId, Target,
};

use super::{Edge, id};
use crate::support::{
    slack::REVIEW,
    venue::{Fault, Place, Venue},
};

fn reply(reply: Reply) -> Action {
    Action::Reply(InterviewId("7K3F9Q".into()), 4, reply)
}

fn review(step: ReviewStep) -> Action {
    Action::Review(InterviewId("7K3F9Q".into()), 1, step)
}

fn with_menu(action: Action, max_picks: usize) -> Outgoing {
    let options = (0..).zip(["Tea", "Coffee", "Water"]);
    let options = options.map(|(pick, label)| MenuOption {
        pick,
        label: label.into(),
    });
    let menu = Menu {
        placeholder: "Drinks".into(),
        action,
        options: options.collect(),
        max_picks,
    };
    Outgoing {
        menus: vec![menu],
        ..Outgoing::new("Which?")
    }
}

fn press(action: Action, picks: &[u16], text: Option<&str>) -> Body {
    Body::Press {
        action,
        picks: picks.to_vec(),
        text: text.map(str::to_owned),
    }
}

#[tokio::test]
async fn a_press_in_the_dm_follows_its_question_and_has_no_handle() {
    let mut edge = Edge::start().await;
    let skip = Button::new("Skip", reply(Reply::Skip));
    let question = edge.show(Outgoing::new("Phone?").button(skip)).await;
    edge.sim.press(&edge.ada, &question, "Skip").await;
    edge.sim.redeliver().await;
    let pressed = edge.stored().await;
    assert_eq!(pressed.body, press(reply(Reply::Skip), &[], None));
    assert!(pressed.reply.is_none() && pressed.order.0 > question.id);
    assert_eq!(edge.stored().await, pressed);
    edge.finish().await;
}

#[tokio::test]
async fn a_menu_is_handed_in_once_with_all_its_picks() {
    let mut edge = Edge::start().await;
    let action = reply(Reply::Menu(0));
    let single = edge.show(with_menu(action.clone(), 1)).await;
    edge.sim.pick(&edge.ada, &single, &["Coffee"]).await;
    assert_eq!(edge.stored().await.body, press(action.clone(), &[1], None));

    let several = edge.show(with_menu(action.clone(), 3)).await;
    edge.sim.press(&edge.ada, &several, "Use these").await;
    assert!(
        edge.sim
            .next(&edge.in_private())
            .await
            .text
            .contains("at least one")
    );
    edge.sim.pick(&edge.ada, &several, &["Water", "Tea"]).await;
    assert_eq!(edge.stored().await.body, press(action, &[2, 0], None));
    edge.finish().await;
}

#[tokio::test]
async fn a_private_answer_is_handed_in_from_its_modal_untouched() {
    let mut edge = Edge::start().await;
    let button = Button::new("Answer privately", reply(Reply::Private));
    let question = edge.show(Outgoing::new("Address?").button(button)).await;
    edge.sim
        .press(&edge.ada, &question, "Answer privately")
        .await;
    edge.sim.fill_dialog(&edge.ada, "<1> Mill &amp; Lane").await;
    let answer = edge.stored().await;
    assert_eq!(
        answer.body,
        press(reply(Reply::Private), &[], Some("<1> Mill &amp; Lane"))
    );
    assert!(answer.order.0 > question.id);
    assert_eq!((answer.channel, answer.reply), (edge.dm(), None));

    edge.sim.dm(&edge.ada, "next").await;
    assert!(edge.stored().await.order > answer.order);
    edge.finish().await;
}

#[tokio::test]
async fn a_reviewer_picks_fields_and_writes_a_note_in_private() {
    let mut edge = Edge::start().await;
    let channel = ChannelId(REVIEW.into());
    let button = Button::new("Request changes", review(ReviewStep::Pick(0, vec![])));
    edge.send(&channel, &Outgoing::new("A submission").button(button))
        .await
        .unwrap();
    let post = edge.sim.next(&Place::Review).await;
    edge.sim.press(&edge.ada, &post, "Request changes").await;
    let handle = edge.stored().await.reply.unwrap();
    let fields = with_menu(review(ReviewStep::Return(vec![7])), 3);
    edge.slack.reply(&handle, fields).await.unwrap();

    let fields = edge.sim.next(&edge.in_private()).await;
    edge.sim.pick(&edge.ada, &fields, &["Water", "Tea"]).await;
    edge.sim.fill_dialog(&edge.ada, "Look again").await;
    let note = edge.stored().await;
    assert_eq!(
        note.body,
        press(
            review(ReviewStep::Return(vec![0, 2, 7])),
            &[],
            Some("Look again")
        )
    );
    assert_eq!(note.channel, channel);
    edge.slack
        .reply(&note.reply.unwrap(), Outgoing::new("Sent"))
        .await
        .unwrap();
    assert_eq!(edge.sim.next(&edge.in_private()).await.text, "Sent");
    assert!(edge.sim.unread().is_empty());
    edge.finish().await;
}

#[tokio::test]
async fn a_command_is_parsed_and_a_mistake_gets_help_instead() {
    let mut edge = Edge::start().await;
    edge.sim.command(&edge.ada, "form <!channel>", &[]).await;
    assert!(
        edge.sim
            .next(&edge.in_private())
            .await
            .text
            .contains("/form start")
    );

    let options = [
        ("form", "new hire"),
        ("user", &edge.ada.id),
        ("role", "S1"),
        ("due", "4 Jan"),
    ];
    edge.sim.command(&edge.ada, "form start", &options).await;
    let targets = [
        Target::User(id(&edge.ada)),
        Target::Role(RoleId("S1".into())),
    ];
    let start = Command::new("start")
        .with("form", "new hire")
        .with("targets", targets)
        .with("due", "4 Jan");
    assert_eq!(edge.stored().await.body, Body::Command(start));
    edge.finish().await;
}

#[tokio::test]
async fn publishing_asks_for_the_file_and_replies_carry_files_by_dm() {
    let mut edge = Edge::start().await;
    edge.sim
        .publish(&edge.ada, "exit.yaml", b"title: Exit")
        .await;
    let incoming = edge.stored().await;
    let Body::Command(publish) = incoming.body else {
        panic!()
    };
    let file: intake::chat::Upload = publish.get("file").unwrap();
    let bytes = edge.slack.download(&file, 100).await.unwrap();

    let message = Outgoing::new("Here it is.").file(file.name, bytes);
    edge.slack
        .reply(&incoming.reply.unwrap(), message)
        .await
        .unwrap();
    let seen = edge.sim.next(&edge.in_private()).await;
    assert_eq!(
        seen.files,
        [("exit.yaml".to_owned(), b"title: Exit".to_vec())]
    );
    assert!(seen.text.starts_with("Here it is.") && seen.text.contains("direct messages"));
    edge.finish().await;
}

#[tokio::test]
async fn a_long_reply_outlasts_a_rate_limit_and_its_response_url() {
    let mut edge = Edge::start().await;
    edge.sim
        .slash(&edge.ada, &edge.sim.channel(true, &[]), "/myforms", "");
    let handle = edge.stored().await.reply.unwrap();
    edge.sim.inject(&edge.in_private(), &[Fault::RateLimit]);
    let lines: Vec<_> = (0..800)
        .map(|n| format!("{n} <é&🎉> and a few more words"))
        .collect();
    edge.slack
        .reply(&handle, Outgoing::new(lines.join("\n")))
        .await
        .unwrap();
    let parts = edge.sim.messages(&edge.in_private());
    assert!(parts.len() > 5);
    assert_eq!(
        Vec::from_iter(parts.iter().flat_map(|part| part.text.lines())),
        lines
    );
    edge.finish().await;
}

#[tokio::test]
async fn a_press_on_a_private_reply_is_answered_privately_even_in_a_dm() {
    let mut edge = Edge::start().await;
    edge.sim.slash(&edge.ada, "D0ADAANDSAM", "/myforms", "");
    let handle = edge.stored().await.reply.unwrap();
    let list = Outgoing::new("Yours").button(Button::new("Delete", Action::AskErase));
    edge.slack.reply(&handle, list).await.unwrap();
    let list = edge.sim.next(&edge.in_private()).await;
    edge.sim.press(&edge.ada, &list, "Delete").await;
    assert!(edge.stored().await.reply.is_some());
    edge.finish().await;
}
