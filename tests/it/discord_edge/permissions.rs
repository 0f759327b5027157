use intake::chat::{Directory, Finding, RoleId, Roles};

use super::*;
use crate::support::discord::{ADMIN_ROLE, BOT, GENERAL};

#[tokio::test]
async fn membership_is_as_of_now() {
    let edge = Edge::start().await;
    let admin = async |user: UserId| edge.discord.member(&user).await.unwrap().map(|it| it.admin);
    assert_eq!(admin(id(&edge.sam)).await, Some(true));
    edge.sim.set_role(&edge.sam, ADMIN_ROLE, false);
    assert_eq!(admin(id(&edge.sam)).await, Some(false));
    edge.sim.leave(&edge.sam);
    assert_eq!(admin(id(&edge.sam)).await, None);
    assert_eq!(admin(UserId(BOT.into())).await, None);
    edge.finish().await;
}

#[tokio::test]
async fn who_sees_a_channel_follows_its_overwrites() {
    let edge = Edge::start().await;
    let review = edge.discord.review_channel();
    let sees = async |user: &User, channel: &ChannelId| {
        let member = edge.discord.member(&id(user)).await.unwrap().unwrap();
        edge.discord
            .can_see(&id(user), &member, channel)
            .await
            .unwrap()
    };
    assert!(sees(&edge.sam, &review).await);
    assert!(sees(&edge.ada, &ChannelId(GENERAL.into())).await);
    assert!(!sees(&edge.ada, &review).await);
    assert!(!sees(&edge.ada, &edge.dm_channel().await).await);
    edge.sim.let_review(&edge.ada.id);
    assert!(sees(&edge.ada, &review).await);
    edge.finish().await;
}

#[tokio::test]
async fn roles_are_granted_only_below_the_granter() {
    let edge = Edge::start().await;
    let (low, high) = (RoleId(edge.sim.role(&[])), RoleId(edge.sim.high_role()));
    let (ada, sam) = (id(&edge.ada), id(&edge.sam));
    let member = edge.discord.member(&sam).await.unwrap().unwrap();
    for (role, below) in [
        (&*low.0, true),
        (ADMIN_ROLE, false),
        (&high.0, false),
        ("5", false),
    ] {
        let role = RoleId(role.into());
        assert_eq!(edge.discord.outranks(&sam, &member, &role).await, Ok(below));
    }
    edge.discord.grant(&ada, &low).await.unwrap();
    assert!(matches!(
        edge.discord.grant(&ada, &high).await,
        Err(PlatformError::Forbidden(_))
    ));
    assert_eq!(edge.sim.roles_of(&edge.ada), [&*low.0]);
    edge.discord.revoke(&ada, &low).await.unwrap();
    assert!(edge.sim.roles_of(&edge.ada).is_empty());
    edge.finish().await;
}

#[tokio::test]
async fn an_examination_says_how_to_mend_each_fault() {
    let edge = Edge::start().await;
    edge.sim.set_writable(&Place::General, false);
    let channels = [
        edge.discord.review_channel(),
        ChannelId(GENERAL.into()),
        ChannelId("5".into()),
    ];
    let roles = [edge.sim.role(&[]), edge.sim.high_role()].map(RoleId);
    let findings = edge.discord.examine(&channels, &roles).await;
    let lines = findings.iter().map(|finding| match finding {
        Finding::Fine(line) => (true, line),
        Finding::Problem(line) => (false, line),
    });
    let expected = [
        (true, "serving Example"),
        (true, "can post in #review"),
        (false, "lacks Send Messages in #general"),
        (false, "cannot see channel 5"),
        (true, "can grant"),
        (false, "drag the bot's role above it"),
    ];
    assert_eq!(findings.len(), expected.len());
    for ((fine, line), (expected_fine, part)) in lines.zip(expected) {
        assert!(fine == expected_fine && line.contains(part), "{line}");
    }
    edge.finish().await;
}
