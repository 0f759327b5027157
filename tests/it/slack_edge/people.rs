//! Finding and picking people.

use intake::chat::{Action, Directory, PersonMenu};

use super::*;

async fn names(edge: &Edge, typed: &str) -> Vec<String> {
    let found = edge.slack.find_people(typed).await.unwrap();
    let mut names = Vec::from_iter(found.into_iter().map(|it| it.name));
    names.sort();
    names
}

#[tokio::test]
async fn a_name_finds_members_only_and_an_exact_one_stands_alone() {
    let edge = Edge::start().await;
    for name in ["Tom Reed", "Tomás Vega", "Tom"] {
        edge.sim.join(name, Membership::Member);
    }
    edge.sim.join("Tom Rees", Membership::Outsider);
    edge.sim
        .leave(&edge.sim.join("Tom Reeve", Membership::Member));

    assert_eq!(names(&edge, "@tom").await, ["Tom"]);
    assert_eq!(names(&edge, "tom ree").await, ["Tom Reed"]);
    assert_eq!(names(&edge, "To").await, ["Tom", "Tom Reed", "Tomás Vega"]);
    assert_eq!(names(&edge, "").await, [""; 0]);
    edge.finish().await;
}

#[tokio::test]
async fn a_long_list_of_addresses_takes_few_requests() {
    let edge = Edge::start().await;
    edge.sim.set_email(&edge.ada, "Ada@example.org");
    for _ in 0..100 {
        assert_eq!(names(&edge, "ada@Example.org").await, ["Ada"]);
        assert_eq!(names(&edge, "nobody@example.org").await, [""; 0]);
    }
    assert!(edge.sim.calls_to("users.lookupByEmail") < 50);
    edge.finish().await;
}

#[tokio::test]
async fn a_member_has_the_language_of_their_client() {
    let edge = Edge::start().await;
    edge.sim.set_language(&edge.ada, "pt-BR");
    let member = edge.slack.member(&id(&edge.ada)).await.unwrap().unwrap();
    assert_eq!(member.language, "pt".parse().ok());
    edge.finish().await;
}

#[tokio::test]
async fn a_pick_from_the_menu_of_people_is_a_press_with_their_id() {
    let mut edge = Edge::start().await;
    let tom = edge.sim.join("Tom", Membership::Member);
    let (placeholder, action) = ("Pick somebody".to_owned(), Action::Dismiss);
    let mut message = Outgoing::new("Who is your manager?");
    message.person_menu = Some(PersonMenu {
        placeholder,
        action: action.clone(),
    });
    let question = edge.show(message).await;

    edge.sim.pick_person(&edge.ada, &question, &tom).await;
    let press = Body::Press {
        action,
        picks: Vec::new(),
        text: Some(tom.id),
    };
    assert_eq!(edge.stored().await.body, press);
    edge.finish().await;
}
