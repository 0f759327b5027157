use intake::chat::{
    ChannelId, Directory, Finding, Member, Platform, PlatformError, RoleId, UserId,
};

use super::{connect, id};
use crate::support::{
    slack::{BOT, REVIEW, SlackSim},
    venue::{Membership, Venue},
};

#[tokio::test]
async fn members_are_the_workspaces_own_people_as_of_now() {
    let sim = SlackSim::start().await;
    let [ada, listed] = ["Ada", "Lee"].map(|name| sim.join(name, Membership::Member));
    let (admin, outsider) = (
        sim.join("Sam", Membership::Admin),
        sim.join("Oz", Membership::Outsider),
    );
    let admins = format!("{},{}", listed.id, outsider.id);
    let slack = connect(&sim, &[("SLACK_ADMINS", &admins)]).await.unwrap();
    for (user, is_admin) in [(&ada, false), (&listed, true), (&admin, true)] {
        let member = slack.member(&id(user)).await.unwrap().unwrap();
        assert_eq!((&member.name, member.admin), (&user.name, is_admin));
    }
    sim.leave(&admin);
    for user in [admin.id.as_str(), &outsider.id, BOT, "U0NOBODY"] {
        assert_eq!(slack.member(&UserId(user.into())).await, Ok(None), "{user}");
    }
}

#[tokio::test]
async fn a_role_is_a_user_group_or_one_user_and_cannot_be_granted() {
    let sim = SlackSim::start().await;
    let slack = connect(&sim, &[]).await.unwrap();
    let [ada, sam] = ["Ada", "Sam"].map(|name| sim.join(name, Membership::Member));
    let (group, only_sam) = (RoleId(sim.role(&[&ada])), RoleId(sam.id.clone()));
    let (ada, sam, member) = (id(&ada), id(&sam), Member::default());
    assert_eq!(
        slack.role_holders(&group).await,
        Ok(Some(vec![ada.clone()]))
    );
    for (user, role, holds) in [
        (&ada, &group, true),
        (&sam, &group, false),
        (&sam, &only_sam, true),
        (&ada, &only_sam, false),
    ] {
        assert_eq!(slack.holds_role(user, &member, role).await, Ok(holds));
    }
    for _ in 0..100 {
        assert_eq!(slack.holds_role(&ada, &member, &group).await, Ok(true));
    }
    assert!(sim.calls_to("usergroups.users.list") < 20);

    let deleted = RoleId("S0GONE".into());
    assert_eq!(slack.holds_role(&ada, &member, &deleted).await, Ok(false));
    assert!(matches!(
        slack.role_holders(&deleted).await,
        Err(PlatformError::Gone(_))
    ));
    assert!(slack.roles().is_none());
}

#[tokio::test]
async fn a_private_channel_is_seen_by_its_members_only() {
    let sim = SlackSim::start().await;
    let slack = connect(&sim, &[]).await.unwrap();
    let people: Vec<_> = (0..40)
        .map(|_| sim.join("Ada", Membership::Member).id)
        .collect();
    let (last, outside) = (&people[39], &people[0]);
    let members: Vec<_> = people[1..]
        .iter()
        .map(String::as_str)
        .chain([BOT])
        .collect();
    let private = sim.channel(true, &members);
    for (user, channel, sees) in [
        (last, private.as_str(), true),
        (outside, &private, false),
        (outside, REVIEW, true),
        (last, "C0ELSEWHERE", false),
    ] {
        let (user, channel) = (UserId(user.clone()), ChannelId(channel.into()));
        assert_eq!(
            slack.can_see(&user, &Member::default(), &channel).await,
            Ok(sees)
        );
    }
}

#[tokio::test]
async fn examining_names_each_channel_that_needs_the_bot() {
    let sim = SlackSim::start().await;
    let slack = connect(&sim, &[]).await.unwrap();
    let channels = [REVIEW.to_owned(), sim.channel(false, &[])].map(ChannelId);
    let findings = slack.examine(&channels, &[RoleId("S1".into())]).await;
    let [
        Finding::Fine(_),
        Finding::Problem(channel),
        Finding::Problem(role),
    ] = &findings[..]
    else {
        panic!("{findings:?}");
    };
    assert!(channel.contains(&channels[1].0) && role.contains("no roles"));
}

#[tokio::test]
async fn a_crowd_of_invitations_is_paced() {
    let sim = SlackSim::start().await;
    let slack = connect(&sim, &[]).await.unwrap();
    let crowd: Vec<_> = (0..200)
        .map(|_| id(&sim.join("Ada", Membership::Member)))
        .collect();
    let opening = crowd.iter().map(|user| slack.open_dm(user));
    let outcomes = futures_util::future::join_all(opening).await;
    let opened = outcomes.iter().filter(|it| it.is_ok()).count();
    let put_off = outcomes
        .iter()
        .filter(|it| matches!(it, Err(PlatformError::Throttled(_))));
    assert!((25..=50).contains(&opened), "{opened}");
    assert_eq!(
        (opened, put_off.count()),
        (sim.calls_to("conversations.open"), 200 - opened)
    );
}
