//! Every command and every button, tried by everybody whom it is not for. A verb or a button that
//! has no row here fails its test.

use intake::{
    app::verbs,
    chat::{
        Action, InterviewId, Manage, ParameterKind, Reply, ReviewStep, RoleId, StepTask, Tool,
        UserId,
    },
    form::FormId,
    wording::dialog,
};
use serde::de::DeserializeOwned;

use super::{
    clockwork::{audit_log, store},
    forms::{CLUB_ANSWERS, club, reviewed_by},
    permissions::not_a_member,
};
use crate::support::{
    bot::{Bot, on_both_platforms},
    venue::{Membership, Seen, User, Venue},
};

on_both_platforms!(
    every_command_is_refused_to_whoever_it_is_not_for,
    every_button_is_refused_to_whoever_it_is_not_for
);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Role {
    Outsider,
    Member,
    /// Has submitted both forms.
    Person,
    AnotherFormsOwner,
    /// Reviews the one step of `relay`, and nothing else.
    StepReviewer,
    Reviewer,
    Auditor,
    Owner,
    Admin,
}
use Role::*;

const ADMINS: &[Role] = &[Admin];
const OWNERS: &[Role] = &[Admin, Owner];
const AUDITORS: &[Role] = &[Admin, Owner, Auditor];
const READERS: &[Role] = &[Admin, Owner, Auditor, Reviewer];
const REVIEWERS: &[Role] = &[Admin, Reviewer];
const STEP_REVIEWERS: &[Role] = &[Admin, StepReviewer];

const NOT_ALLOWED: &str = "Only admins can do that";
const NOT_REVIEWER: &str = "Only this form's reviewers";
const NOT_YOURS: &str = "somebody else's form";

/// Who may use each verb on a form.
const VERBS: &[(&[&str], &[Role])] = &[
    (&["directory", "retry"], ADMINS),
    (
        &[
            "start", "remind", "excuse", "cancel", "panel", "link", "publish",
        ],
        OWNERS,
    ),
    (&["preview", "close", "open", "erase", "reassign"], OWNERS),
    (&["status", "get", "audit", "stats"], AUDITORS),
    (&["list"], &[Admin, Owner, Auditor, AnotherFormsOwner]),
    (&["export", "table", "find", "show"], READERS),
];

struct Cast<V> {
    bot: Bot<V>,
    people: Vec<(Role, User)>,
    /// Of `club`, which has one review, and of `relay`, which has a step.
    posts: [Seen; 2],
}

impl<V: Venue> Cast<V> {
    async fn new() -> Self {
        let mut bot = Bot::<V>::prepare().await;
        let members = [
            Member,
            Person,
            AnotherFormsOwner,
            StepReviewer,
            Reviewer,
            Auditor,
            Owner,
        ];
        let mut people = Vec::from(members.map(|role| (role, bot.member(&format!("{role:?}")))));
        people.push((Outsider, bot.venue.join("Eve", Membership::Outsider)));
        people.push((Admin, bot.admin.clone()));
        let who = |role| &people.iter().find(|it| it.0 == role).unwrap().1;
        let named = |key, role| format!("{key}: {{{}: ['{}']}}", V::NAME, who(role).id);
        let review = |role| reviewed_by::<V>(&who(role).id);
        let rights = [
            named("owners", Owner),
            named("auditors", Auditor),
            review(Reviewer),
        ]
        .join("\n");
        let steps = format!(
            "steps: [{{name: check, decide: true, {}}}]",
            review(StepReviewer)
        );
        bot.home.form("club", &club(&rights));
        bot.home.form("relay", &club(&format!("{rights}\n{steps}")));
        bot.home.form(
            "other",
            &club(&format!(
                "{}\n{}",
                named("owners", AnotherFormsOwner),
                review(Admin)
            )),
        );
        bot.start().await;
        let posts = [
            bot.submit("club", who(Person), CLUB_ANSWERS).await,
            bot.submit("relay", who(Person), CLUB_ANSWERS).await,
        ];
        Self { bot, people, posts }
    }

    fn person(&self) -> &User {
        &self.people.iter().find(|it| it.0 == Person).unwrap().1
    }

    fn all_but<'c>(&'c self, allowed: &'c [Role]) -> impl Iterator<Item = &'c (Role, User)> {
        self.people
            .iter()
            .filter(|(role, _)| !allowed.contains(role))
    }

    async fn log_lengths(&self) -> [usize; 2] {
        let length = async |post: &Seen| audit_log(&self.bot, post.reference()).await.len();
        [length(&self.posts[0]).await, length(&self.posts[1]).await]
    }
}

async fn every_command_is_refused_to_whoever_it_is_not_for<V: Venue>() {
    let cast = Cast::<V>::new().await;
    let (bot, before) = (&cast.bot, cast.log_lengths().await);
    for verb in verbs() {
        let row = VERBS.iter().find(|(names, _)| names.contains(&verb.name));
        let (_, allowed) = row.unwrap_or_else(|| panic!("{} has no row", verb.name));
        let options = Vec::from_iter(verb.parameters.iter().filter_map(|it| match it.name {
            "form" => Some(("form", "relay")),
            "id" => Some(("id", cast.posts[1].reference())),
            "user" if it.required => Some(("user", &*cast.person().id)),
            name => (it.required && it.kind != ParameterKind::File).then_some((name, "words")),
        }));
        let takes_file = verb
            .parameters
            .iter()
            .any(|it| it.required && it.kind == ParameterKind::File);
        let (command, yaml) = (format!("form {}", verb.name), club(""));
        for (role, user) in cast.all_but(allowed) {
            if takes_file {
                bot.venue
                    .command_with_file(user, &command, &options, "relay.yaml", yaml.as_bytes())
                    .await;
            } else {
                bot.venue.command(user, &command, &options).await;
            }
            let reply = bot.is_told(user, "").await;
            let refusal = if *role == Outsider {
                not_a_member::<V>()
            } else {
                NOT_ALLOWED
            };
            let is_refused = reply.text.contains(refusal) && reply.files.is_empty();
            assert!(is_refused, "{command} by {role:?}: {}", reply.text);
        }
    }
    assert_eq!(cast.log_lengths().await, before);
    cast.bot.finish();
}

/// The names of an enum's variants as a button encodes them, which serde lists in its error.
fn variants<T: DeserializeOwned>() -> Vec<String> {
    let error = serde_json::from_str::<T>("\"?\"")
        .err()
        .unwrap()
        .to_string();
    let names = Vec::from_iter(error.split('`').skip(3).step_by(2).map(str::to_owned));
    assert!(!names.is_empty(), "{error}");
    names
}

/// Each variant of an enum, with the first of a few contents that fits it.
fn each<T: DeserializeOwned>() -> impl Iterator<Item = T> {
    variants::<T>().into_iter().map(|name| {
        let with =
            ["null", "0", "[0]", "[0, []]"].map(|content| format!("{{\"{name}\": {content}}}"));
        with.iter()
            .find_map(|it| serde_json::from_str(it).ok())
            .expect(&name)
    })
}

async fn every_button_is_refused_to_whoever_it_is_not_for<V: Venue>() {
    let cast = Cast::<V>::new().await;
    let (bot, person) = (&cast.bot, UserId(cast.person().id.clone()));
    let [id, request] = [0, 1].map(|it| InterviewId::typed(cast.posts[it].reference()));
    let (panel, form) = (bot.panel("club").await, "club".parse::<FormId>().unwrap());
    let store = store(bot).await;
    let serial = store
        .interview(&request)
        .await
        .unwrap()
        .unwrap()
        .state
        .process
        .last_serial;
    store.close().await;

    let mut own = vec![Action::Erase(person.clone()), Action::Answer(id.clone(), 0)];
    own.extend(each::<Manage>().map(|it| Action::Manage(id.clone(), it)));
    own.extend(each::<Reply>().map(|it| Action::Reply(id.clone(), 1, it)));
    let mut review = vec![Action::Repost(id.clone())];
    review.extend(each::<ReviewStep>().map(|it| Action::Review(id.clone(), 1, it)));
    let mut step =
        Vec::from_iter(each::<ReviewStep>().map(|it| Action::Step(request.clone(), serial, it)));
    step.extend(each::<StepTask>().map(|it| Action::StepTask(request.clone(), serial, it)));
    let mut reading = Vec::new();
    for tool in each::<Tool>() {
        let (on_post, on_step) = (
            Action::Tool(id.clone(), None, tool),
            Action::Tool(request.clone(), Some(serial), tool),
        );
        match tool {
            Tool::Show | Tool::Record => reading.extend([on_post, on_step]),
            Tool::Ask | Tool::Note | Tool::ReadNotes => {
                review.push(on_post);
                step.push(on_step);
            }
        }
    }
    let erasing = vec![
        Action::EraseKept(id.clone()),
        Action::ErasePerson(person, None),
        Action::DeleteStrayPosts,
    ];
    let offer = Action::Offer(form.clone(), Some(RoleId(bot.venue.role(&[]))), None);
    let anybodys = vec![
        Action::MyForms(0),
        Action::AskErase,
        Action::Dismiss,
        Action::AskRepost,
    ];
    let members = Vec::from_iter(cast.all_but(&[Outsider]).map(|it| it.0));
    let rows: [(Vec<Action>, &[Role], &str); 9] = [
        (own, &[Person], NOT_YOURS),
        (review, REVIEWERS, NOT_REVIEWER),
        (step, STEP_REVIEWERS, NOT_REVIEWER),
        (reading, READERS, NOT_ALLOWED),
        (
            vec![Action::Status(Some(form.clone()), 0)],
            AUDITORS,
            NOT_ALLOWED,
        ),
        (erasing, ADMINS, NOT_ALLOWED),
        (vec![Action::Open(form)], &[], "is by invitation"),
        (vec![offer], &[], "This form is for"),
        (anybodys, &members, ""),
    ];
    for name in variants::<Action>() {
        let is_it = |it: &Action| it.encode().split('"').nth(1) == Some(&name);
        assert!(
            rows.iter().any(|row| row.0.iter().any(is_it)),
            "{name} has no row"
        );
    }

    let before = cast.log_lengths().await;
    for (actions, allowed, refusal) in &rows {
        for (role, user) in cast.all_but(allowed) {
            for action in actions {
                bot.venue.press_action(user, &panel, action).await;
                // Slack cannot tell an outsider until it has looked them up.
                if dialog::opened_by(action).is_some() && (*role != Outsider || V::NAME == "slack")
                {
                    bot.venue.fill_dialog(user, "Words.").await;
                }
                let refusal = if *role == Outsider {
                    not_a_member::<V>()
                } else {
                    refusal
                };
                let reply = bot.is_told(user, "").await;
                assert!(
                    reply.text.contains(refusal),
                    "{action:?} by {role:?}: {}",
                    reply.text
                );
            }
        }
    }
    assert_eq!(cast.log_lengths().await, before);
    cast.bot.finish();
}
