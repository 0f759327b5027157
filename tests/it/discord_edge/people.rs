//! Finding people, and their language.

use intake::chat::{Action, Directory, PersonMenu};

use super::*;

#[tokio::test]
async fn a_name_or_an_id_finds_members_only() {
    let edge = Edge::start().await;
    let reed = edge.sim.join("Tom Reed", Membership::Member);
    edge.sim.join("Tom & Vega", Membership::Member);
    edge.sim.join("Tom Rees", Membership::Outsider);

    for (typed, count) in [
        ("tom", 2),
        ("@Tom ree", 1),
        (&reed.id, 1),
        ("t&limit=1", 0),
        ("tom@example.org", 0),
    ] {
        assert_eq!(
            edge.discord.find_people(typed).await.unwrap().len(),
            count,
            "{typed}"
        );
    }
    edge.finish().await;
}

#[tokio::test]
async fn a_command_has_its_authors_language_and_is_described_in_it() {
    let mut edge = Edge::start().await;
    edge.sim.set_language(&edge.ada, "es-419");
    edge.sim.command(&edge.ada, "myforms", &[]).await;
    assert_eq!(edge.event().await.language, "es".parse().ok());

    let commands = edge.sim.commands();
    let translations = commands[1]["description_localizations"]
        .as_object()
        .unwrap();
    assert_eq!(
        Vec::from_iter(translations.keys()),
        ["de", "es-ES", "fr", "pt-BR"]
    );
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
    let question = edge.show(&Place::Dm(edge.ada.clone()), &message).await;

    edge.sim.pick_person(&edge.ada, &question, &tom).await;
    let press = Body::Press {
        action,
        picks: Vec::new(),
        text: Some(tom.id),
    };
    assert_eq!(edge.event().await.body, press);
    edge.finish().await;
}
