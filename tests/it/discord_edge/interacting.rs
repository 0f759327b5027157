use intake::chat::{
    Action, Button, Command, InterviewId, Menu, MenuOption, Reply, ReviewStep, RoleId, Target,
};
use serde_json::json;

use super::*;

fn reply(reply: Reply) -> Action {
    Action::Reply(InterviewId("7K3F9Q".into()), 3, reply)
}

fn review(step: ReviewStep) -> Action {
    Action::Review(InterviewId("7K3F9Q".into()), 1, step)
}

fn press(action: Action, picks: &[u16], text: Option<&str>) -> Body {
    Body::Press {
        action,
        picks: picks.to_vec(),
        text: text.map(str::to_owned),
    }
}

fn with_menu(action: Action) -> Outgoing {
    let options = [(4, "Red"), (7, "Blue")].map(|(pick, label)| MenuOption {
        pick,
        label: label.into(),
    });
    let menu = Menu {
        placeholder: "Pick".into(),
        action,
        options: options.into(),
        max_picks: 2,
    };
    Outgoing {
        menus: vec![menu],
        ..Outgoing::new("Which?")
    }
}

#[tokio::test]
async fn every_subcommand_arrives_with_its_options() {
    let mut edge = Edge::start().await;
    let (form, user) = (("form", "leave"), ("user", "77"));
    for (name, options) in [
        ("status", vec![form]),
        ("cancel", vec![form, user]),
        ("list", vec![]),
        ("panel", vec![form]),
        ("get", vec![form]),
        ("preview", vec![form]),
        ("close", vec![form]),
        ("open", vec![form]),
        ("export", vec![form, ("format", "csv")]),
        ("audit", vec![("id", "7K3F9Q")]),
        ("stats", vec![form]),
        ("erase", vec![user]),
        ("retry", vec![]),
    ] {
        edge.sim
            .command(&edge.sam, &format!("form {name}"), &options)
            .await;
        let fields: serde_json::Value = options.iter().copied().collect();
        let expected = if options.is_empty() {
            json!(name)
        } else {
            json!({name: fields})
        };
        assert_eq!(json!(edge.event().await.body), json!({"command": expected}));
    }

    edge.sim
        .command(
            &edge.sam,
            "form start",
            &[form, user, ("role", "8"), ("due", "Friday")],
        )
        .await;
    let targets = [
        Target::User(UserId("77".into())),
        Target::Role(RoleId("8".into())),
    ];
    let start = Command::new("start")
        .with("form", "leave")
        .with("targets", targets)
        .with("due", "Friday");
    assert_eq!(edge.event().await.body, Body::Command(start));

    edge.sim
        .publish(&edge.sam, "leave.yaml", b"title: Leave")
        .await;
    let Body::Command(publish) = edge.event().await.body else {
        panic!("not /form publish");
    };
    let file = publish.get("file").unwrap();
    assert_eq!(
        edge.discord.download(&file, 99).await.unwrap(),
        b"title: Leave"
    );
    edge.finish().await;
}

#[tokio::test]
async fn a_long_reply_and_its_files_are_private_and_whole() {
    let mut edge = Edge::start().await;
    edge.sim.command(&edge.sam, "form list", &[]).await;
    let handle = edge.event().await.reply.unwrap();
    let text = "😀_*".repeat(1_000);
    let long = Outgoing::new(text.clone())
        .file("a.csv", vec![1])
        .file("b.png", vec![2]);
    edge.discord.reply(&handle, long).await.unwrap();
    edge.discord
        .reply(&handle, Outgoing::new("More"))
        .await
        .unwrap();

    let parts = edge.sim.messages(&Place::Private(edge.sam.clone()));
    assert_eq!(
        parts.iter().map(|part| &*part.text).collect::<String>(),
        text + "More"
    );
    let files: Vec<_> = parts.into_iter().flat_map(|part| part.files).collect();
    assert_eq!(
        files,
        [("a.csv".into(), vec![1]), ("b.png".into(), vec![2])]
    );
    edge.finish().await;
}

#[tokio::test]
async fn a_command_says_who_its_author_is_only_in_the_served_server() {
    let mut edge = Edge::start().await;
    assert!(edge.sim.commands()[0]["default_member_permissions"].is_null());
    for (user, admin) in [(edge.sam.clone(), true), (edge.ada.clone(), false)] {
        edge.sim.command(&user, "myforms", &[]).await;
        assert_eq!(edge.event().await.member.unwrap().admin, admin);
    }
    edge.sim.command_in_dm(&edge.sam, "myforms").await;
    let in_dm = edge.event().await;
    assert!(in_dm.member.is_none() && in_dm.reply.is_some());

    let eve = edge.sim.join("Eve", Membership::Outsider);
    edge.sim.command(&eve, "form list", &[]).await;
    assert!(
        edge.sim
            .autocomplete(&eve, "form start", "")
            .await
            .is_empty()
    );
    assert!(
        edge.sim
            .next(&Place::Private(eve))
            .await
            .text
            .contains("another server")
    );
    edge.finish().await;
}

#[tokio::test]
async fn the_admin_role_makes_an_admin_who_can_see_the_command() {
    let sim = DiscordSim::start().await;
    let kim = sim.join("Kim", Membership::Member);
    let role = sim.role(&[&kim]);
    let mut edge = Edge::listen(sim, &[("DISCORD_ADMIN_ROLE", &role)])
        .await
        .ready()
        .await;
    assert!(edge.sim.commands()[0]["default_member_permissions"].is_null());
    edge.sim.command(&kim, "form list", &[]).await;
    assert!(edge.event().await.member.unwrap().admin);
    assert!(edge.discord.member(&id(&kim)).await.unwrap().unwrap().admin);
    edge.finish().await;
}

#[tokio::test]
async fn forms_are_suggested_to_admins_only() {
    let edge = Edge::start().await;
    assert_eq!(
        edge.sim.autocomplete(&edge.sam, "form get", "").await.len(),
        25
    );
    assert_eq!(
        edge.sim
            .autocomplete(&edge.sam, "form get", "GRÖßE 29")
            .await,
        ["form29"]
    );
    assert!(
        edge.sim
            .autocomplete(&edge.ada, "form get", "")
            .await
            .is_empty()
    );
    edge.finish().await;
}

#[tokio::test]
async fn a_press_in_a_dm_is_handed_in_once_and_takes_the_controls_away() {
    let mut edge = Edge::start().await;
    let question = with_menu(reply(Reply::Menu(0))).button(Button::new("Done", reply(Reply::Done)));
    let question = edge.show(&edge.dm(), &question).await;
    edge.sim.pick(&edge.ada, &question, &["Blue", "Red"]).await;
    edge.sim.redeliver().await;
    assert_eq!(
        edge.event().await.body,
        press(reply(Reply::Menu(0)), &[7, 4], None)
    );
    assert_eq!(edge.sim.messages(&edge.dm())[0].buttons, ["Done"]);

    edge.sim.press(&edge.ada, &question, "Done").await;
    let done = edge.event().await;
    assert_eq!(
        (done.body, done.reply),
        (press(reply(Reply::Done), &[], None), None)
    );
    let is_bare = |now: &[Seen]| now[0].buttons.is_empty() && now[0].text == "Which?";
    edge.sim.until_messages(&edge.dm(), is_bare).await;
    edge.finish().await;
}

#[tokio::test]
async fn only_the_submission_of_a_dialog_is_handed_in() {
    let mut edge = Edge::start().await;
    let private = Outgoing::new("Address?").button(Button::new("Answer", reply(Reply::Private)));
    let question = edge.show(&edge.dm(), &private).await;
    edge.sim.press(&edge.ada, &question, "Answer").await;
    edge.sim.fill_dialog(&edge.ada, "1 Rue d'Été").await;
    assert_eq!(
        edge.event().await.body,
        press(reply(Reply::Private), &[], Some("1 Rue d'Été"))
    );

    let post = edge
        .show(
            &Place::Review,
            &with_menu(review(ReviewStep::Return(vec![1]))),
        )
        .await;
    edge.sim.pick(&edge.sam, &post, &["Blue"]).await;
    edge.sim.fill_dialog(&edge.sam, "Check these").await;
    let note = edge.event().await;
    assert_eq!(
        note.body,
        press(
            review(ReviewStep::Return(vec![1, 7])),
            &[],
            Some("Check these")
        )
    );
    edge.discord
        .reply(&note.reply.unwrap(), Outgoing::new("Sent back"))
        .await
        .unwrap();
    assert_eq!(
        edge.sim.next(&Place::Private(edge.sam.clone())).await.text,
        "Sent back"
    );
    assert_eq!(edge.sim.messages(&Place::Review)[0].raw, post.raw);
    edge.finish().await;
}

#[tokio::test]
async fn an_unknown_control_is_refused_kindly() {
    let edge = Edge::start().await;
    let message = edge.show(&edge.dm(), &Outgoing::new("Old")).await;
    edge.sim
        .press_id(&edge.ada, &message, "from-another-version")
        .await;
    let refusal = edge.sim.next(&Place::Private(edge.ada.clone())).await;
    assert!(refusal.text.contains("no longer works"));
    edge.finish().await;
}
