//! Who gets what: owners, auditors and reviewers, anonymous forms, and records that must be kept.

use jiff::{SignedDuration, Timestamp};

use super::{
    clockwork::{audit_log, expire_at},
    forms::{CLUB_ANSWERS, club, form, reviewed_by},
};
use crate::support::{
    bot::{Bot, on_both_platforms},
    discord::DiscordSim,
    tab::Tab,
    venue::{Membership, Place, Seen, User, Venue},
};

on_both_platforms!(
    each_standing_has_its_commands_on_its_own_form_alone,
    an_owner_who_leaves_the_group_is_refused,
    only_reviewers_export_without_private_answers,
    seeing_the_channel_gives_only_what_was_posted_there,
    an_owner_publishes_no_change_to_who_sees_what,
    the_reference_stands_for_the_person_of_an_anonymous_form,
    a_kept_record_survives_delete_my_data_until_an_admin_confirms,
    nobody_exports_or_finds_what_their_own_form_keeps_from_them,
    an_owner_changes_only_the_wording_of_what_decides_who_approves,
    nobody_is_invited_to_an_anonymous_form_on_terms_of_their_own,
    inviting_everybody_again_gives_a_newcomer_no_due_date_of_their_own,
    an_owner_tries_and_offers_their_form_but_cannot_let_themselves_off_it,
);

const REFUSED: &str = "Only admins can do that";

/// Ada has submitted `pay`, which Olu owns, Aud audits and Rae reviews. `club` is nobody's.
pub struct Firm<V> {
    pub bot: Bot<V>,
    pub ada: User,
    pub owner: User,
    pub auditor: User,
    pub reviewer: User,
    pub member: User,
    pub post: Seen,
    yaml: String,
}

impl<V: Venue> Firm<V> {
    pub async fn with(settings: &str) -> Self {
        let mut bot = Bot::<V>::prepare().await;
        let [ada, owner, auditor, reviewer, member] =
            ["Ada", "Olu", "Aud", "Rae", "Bo"].map(|name| bot.member(name));
        let [owners, reviewers] = [&owner, &reviewer].map(|it| bot.venue.role(&[it]));
        let settings = format!(
            "owners: {{{on}: [\"{owners}\"]}}\nauditors: {{{on}: [\"{}\"]}}\n{}\n{settings}",
            auditor.id,
            reviewed_by::<V>(&reviewers),
            on = V::NAME,
        );
        let fields = [
            "{name: town, type: text}",
            "{name: diet, type: text, private: true}",
        ];
        let yaml = form("Payroll", &settings, &fields);
        bot.home.form("pay", &yaml);
        let nobody = reviewed_by::<V>(&bot.venue.role(&[]));
        bot.home.form("club", &club(&nobody));
        bot.start().await;
        let invitation = [("form", "pay"), ("user", &*ada.id)];
        bot.admin("form start", &invitation, "nvited").await;
        let invitation = bot.hears(&ada, "has a form for you").await;
        bot.taps(&ada, &invitation, "Start", "(1 of ").await;
        let summary = bot.answers(&ada, &["Leeds", "coeliac"]).await;
        bot.taps(&ada, &summary, "Submit", "Your reference is")
            .await;
        let post = bot.shows(&Place::Review, "audit hash").await;
        Self {
            bot,
            ada,
            owner,
            auditor,
            reviewer,
            member,
            post,
            yaml,
        }
    }

    pub async fn runs(
        &self,
        user: &User,
        verb: &str,
        options: &[(&str, &str)],
        reply: &str,
    ) -> Seen {
        let command = format!("form {verb}");
        self.bot.venue.command(user, &command, options).await;
        self.bot.is_told(user, reply).await
    }

    async fn publishes(&self, user: &User, name: &str, yaml: &str, reply: &str) {
        self.bot.venue.publish(user, name, yaml.as_bytes()).await;
        self.bot.is_told(user, reply).await;
    }
}

pub fn attached(reply: &Seen) -> String {
    String::from_utf8(reply.files[0].1.clone()).unwrap()
}

async fn each_standing_has_its_commands_on_its_own_form_alone<V: Venue>() {
    let it = Firm::<V>::with("").await;
    let other = it.bot.submit("club", &it.member, CLUB_ANSWERS).await;
    let ranks = [&it.member, &it.reviewer, &it.auditor, &it.owner];
    let (by_form, by_id) = (("form", "pay"), ("id", it.post.reference()));
    let ada = ("user", &*it.ada.id);
    for (least, verb, options, reply) in [
        (1, "find", vec![by_form], "One submission"),
        (1, "show", vec![by_id], "Leeds"),
        (1, "export", vec![by_form], "1 submission"),
        (
            2,
            "export",
            vec![by_form, ("format", "pack")],
            "1 submission",
        ),
        (2, "export", vec![by_form, ("roster", "true")], ""),
        (3, "remind", vec![by_form], ""),
        (2, "status", vec![by_form], "1 waiting"),
        (2, "stats", vec![by_form], "Payroll"),
        (2, "get", vec![by_form], "version 1"),
        (2, "audit", vec![by_id], it.post.reference()),
        (3, "start", vec![by_form, ada], "already submitted"),
        (3, "cancel", vec![by_form, ada], "no unfinished"),
        (3, "reassign", vec![by_id, ada], "step"),
        (3, "close", vec![by_form], "is closed"),
        (3, "open", vec![by_form], "started again"),
        (4, "retry", vec![], ""),
        (4, "erase", vec![ada], ""),
    ] {
        for (rank, user) in ranks.into_iter().enumerate() {
            let reply = if rank >= least { reply } else { REFUSED };
            let told = it.runs(user, verb, &options, reply).await;
            assert_eq!(told.text.contains(REFUSED), rank < least, "{verb}");
        }
        let elsewhere = options.iter().map(|option| match option.0 {
            "form" => ("form", "club"),
            "id" => ("id", other.reference()),
            _ => *option,
        });
        it.runs(&it.owner, verb, &Vec::from_iter(elsewhere), REFUSED)
            .await;
    }
    for verb in ["list", "status", "find"] {
        it.runs(&it.auditor, verb, &[], "Payroll")
            .await
            .lacks("Chess");
        it.runs(&it.member, verb, &[], REFUSED).await;
    }
    it.runs(&it.owner, "erase", &[("id", other.reference())], REFUSED)
        .await;
    it.runs(&it.auditor, "erase", &[by_id], REFUSED).await;
    for user in [&it.owner, &it.auditor] {
        it.bot
            .presses(user, &it.post, "Approve", "Only this form's reviewers")
            .await;
    }
    it.bot.finish();
}

/// Few commands, since Slack's groups are read afresh only a few times a minute.
async fn an_owner_who_leaves_the_group_is_refused<V: Venue>() {
    let (it, pay) = (Firm::<V>::with("").await, [("form", "pay")]);
    it.runs(&it.owner, "export", &pay, "with any private").await;
    it.bot.venue.demote(&it.owner);
    it.runs(&it.owner, "export", &pay, REFUSED).await;
    it.bot.finish();
}

async fn only_reviewers_export_without_private_answers<V: Venue>() {
    let it = Firm::<V>::with("").await;
    for (user, has_private) in [
        (&it.reviewer, false),
        (&it.auditor, true),
        (&it.owner, true),
    ] {
        for format in ["json", "csv", "html"] {
            let options = [("form", "pay"), ("format", format)];
            let reply = it.runs(user, "export", &options, "1 submission").await;
            assert_eq!(reply.text.contains("without private"), !has_private);
            let file = attached(&reply);
            assert!(file.contains("Leeds"));
            assert_eq!(file.contains("coeliac"), has_private, "{format}");
        }
    }
    it.bot.finish();
}

async fn seeing_the_channel_gives_only_what_was_posted_there<V: Venue>() {
    let bot = Bot::<V>::serving(&[("club", &club("review: {when: rating > 1000}"))]).await;
    let [ada, bo, rae] = ["Ada", "Bo", "Rae"].map(|name| bot.member(name));
    bot.venue.admit_to_review(&rae);
    bot.submit("club", &ada, CLUB_ANSWERS).await;
    bot.begin("club", &bo).await;
    let summary = bot.answers(&bo, &["Novice", "400"]).await;
    bot.taps(&bo, &summary, "Submit", "complete as it stands")
        .await;
    let found = bot.admin("form find", &[("text", "Novice")], "Bo").await;

    bot.presses(&rae, &found, &found.buttons[0], REFUSED).await;
    for (command, reply) in [
        ("form find", "One submission"),
        ("form export", "1 submission"),
    ] {
        bot.venue.command(&rae, command, &[("form", "club")]).await;
        bot.is_told(&rae, reply).await;
    }
}

async fn an_owner_publishes_no_change_to_who_sees_what<V: Venue>() {
    let it = Firm::<V>::with("").await;
    for (yaml, key) in [
        (it.yaml.replace(", private: true", ""), "private"),
        (it.yaml.replace(&it.auditor.id, &it.member.id), "auditors"),
        (format!("retention: 30 days\n{}", it.yaml), "retention"),
    ] {
        let refusal = format!("only an admin can change “{key}”");
        it.publishes(&it.owner, "pay.yaml", &yaml, &refusal).await;
    }
    let renamed = it.yaml.replace("Payroll", "Wages");
    for (user, name) in [
        (&it.owner, "club.yaml"),
        (&it.owner, "new.yaml"),
        (&it.auditor, "pay.yaml"),
        (&it.reviewer, "pay.yaml"),
    ] {
        it.publishes(user, name, &renamed, REFUSED).await;
    }
    it.publishes(&it.owner, "pay.yaml", &renamed, "as version 2")
        .await;

    let other = if V::NAME == "slack" {
        "discord: [\"1\"]"
    } else {
        "slack: [S0PEOPLE]"
    };
    let wider = renamed.replace("auditors: {", &format!("auditors: {{{other}, "));
    it.publishes(
        &it.bot.admin,
        "pay.yaml",
        &wider,
        "only by that platform's admins",
    )
    .await;
    it.bot.finish();
}

#[tokio::test]
async fn a_form_is_suggested_only_for_the_verbs_that_one_may_use_on_it() {
    let it = Firm::<DiscordSim>::with("").await;
    for (user, verb, forms) in [
        (&it.bot.admin, "form close", &["club", "pay"][..]),
        (&it.owner, "form close", &["pay"]),
        (&it.auditor, "form close", &[]),
        (&it.auditor, "form stats", &["pay"]),
        (&it.reviewer, "form stats", &[]),
        (&it.reviewer, "form export", &["pay"]),
        (&it.member, "form export", &[]),
    ] {
        assert_eq!(
            it.bot.venue.autocomplete(user, verb, "").await,
            forms,
            "{verb}"
        );
    }
}

async fn the_reference_stands_for_the_person_of_an_anonymous_form<V: Venue>() {
    let it = Firm::<V>::with("anonymous: true").await;
    let (bot, sam, id) = (&it.bot, &it.bot.admin, it.post.reference());
    let (pay, ada) = (("form", "pay"), ("user", &*it.ada.id));
    // The promise outlives the version that made it.
    let named = it.yaml.replace("anonymous: true", "");
    it.publishes(sam, "pay.yaml", &named, "as version 2").await;

    let mut seen = vec![
        bot.presses(sam, &it.post, "Evidence", id).await,
        bot.presses(sam, &it.post, "Record", id).await,
        bot.my_forms(sam, id).await,
        it.runs(sam, "status", &[], id).await,
        it.runs(sam, "find", &[pay], id).await,
        it.runs(sam, "show", &[("id", id)], id).await,
        it.runs(sam, "audit", &[("id", id)], id).await,
        it.runs(sam, "export", &[pay], "1 submission").await,
    ];
    it.runs(sam, "find", &[ada], "No submission").await;
    it.runs(sam, "find", &[("text", "Ada")], "No submission")
        .await;
    it.runs(sam, "start", &[pay, ada], "I do not say which")
        .await
        .lacks(id);

    bot.venue.press(sam, &it.post, "Ask").await;
    bot.venue.fill_dialog(sam, "Which office?").await;
    seen.push(bot.is_told(sam, "your question").await);
    bot.shows(&Place::Review, "Which office?").await;
    bot.hears(&it.ada, "Which office?").await;
    bot.says(&it.ada, "The north one", "passed your reply on")
        .await;
    bot.shows(&Place::Review, "The north one").await;
    bot.venue.set_writable(&Place::Dm(it.ada.clone()), false);
    seen.push(bot.presses(sam, &it.post, "Approve", "").await);
    seen.push(bot.is_told(sam, "").await);
    bot.stamped(&it.post, "Approved by").await;
    seen.extend(bot.venue.messages(&Place::Review));
    seen.push(it.runs(sam, "erase", &[("id", id)], "Erased").await);
    seen.push(bot.shows(&Place::Review, "has been erased").await);

    for message in seen {
        let files = message
            .files
            .iter()
            .map(|it| String::from_utf8_lossy(&it.1));
        let all = format!(
            "{} {} {}",
            message.text,
            message.raw,
            String::from_iter(files)
        );
        assert!(!all.contains("Ada") && !all.contains(&it.ada.id), "{all}");
    }
    it.bot.finish();
}

async fn a_kept_record_survives_delete_my_data_until_an_admin_confirms<V: Venue>() {
    let it = Firm::<V>::with("keep: 6 years").await;
    let (bot, sam, id) = (&it.bot, &it.bot.admin, it.post.reference());
    bot.begin("club", &it.ada).await;
    let question = bot.says(&it.ada, "Delete my data", "has to be kept").await;
    let done = bot
        .taps(&it.ada, &question, "Yes, delete everything", "for 1 form")
        .await;
    done.has(&format!("Payroll ({id}), until"));

    it.runs(&it.owner, "erase", &[("id", id)], "Only an admin can erase")
        .await;
    let by_id = it
        .runs(sam, "erase", &[("id", id)], "Nothing was erased")
        .await;
    let by_person = it.runs(sam, "erase", &[("user", &it.ada.id)], id).await;
    for user in [&it.owner, &it.auditor, &it.reviewer, &it.ada] {
        bot.presses(user, &by_id, "Erase anyway", REFUSED).await;
        bot.presses(user, &by_person, "Erase anyway", REFUSED).await;
        bot.presses(user, &by_person, "Erase only the rest", REFUSED)
            .await;
    }
    bot.presses(sam, &by_person, "Erase only the rest", "is to be kept")
        .await;
    it.runs(sam, "show", &[("id", id)], "Leeds").await;

    bot.presses(sam, &by_person, "Erase anyway", "Erased the answers")
        .await;
    bot.shows(&Place::Review, "has been erased").await;
    it.runs(sam, "show", &[("id", id)], "").await.lacks("Leeds");
    it.bot.finish();
}

async fn nobody_exports_or_finds_what_their_own_form_keeps_from_them<V: Venue>() {
    let yaml = "title: Hire
groups:
  - {name: you, fields: [{name: town, type: text}, {name: band, type: text, hidden: true}]}
  - {name: view, fields: [{name: verdict, type: text}]}
steps: [{name: view, fill: [view]}]";
    let mut bot = Bot::<V>::prepare().await;
    bot.home.form("hire", yaml);
    bot.start_with_web().await;
    let (sam, ada, hire) = (
        &bot.admin,
        bot.venue.join("Ada", Membership::Admin),
        ("form", "hire"),
    );
    let options = [hire, ("user", &ada.id), ("answers", "band=Platinum")];
    bot.admin("form start", &options, "Invited").await;
    let fills_in = async |who: &User, answer| {
        let dm = bot.hears(who, "").await;
        bot.taps(who, &dm, "Start", "").await;
        let summary = bot.answers(who, &[answer]).await;
        bot.taps(who, &summary, "Submit", "").await;
    };
    fills_in(&ada, "Leeds").await;
    let post = bot.shows(&Place::Review, "View: Hire").await;
    bot.presses(sam, &post, "Take this", "is yours").await;
    fills_in(sam, "Promising").await;
    bot.hears(&ada, "is complete").await;

    for (reader, is_whole) in [(sam, true), (&ada, false)] {
        let runs = async |verb, options: &[(&str, &str)]| {
            bot.venue.command(reader, verb, options).await;
            bot.is_told(reader, "").await
        };
        let mut copies = Vec::new();
        for format in ["json", "csv", "html"] {
            let reply = runs("form export", &[hire, ("format", format)]).await;
            assert_eq!(reply.text.contains("of your own"), !is_whole);
            copies.push(attached(&reply));
        }
        let link = runs("form table", &[hire]).await.text;
        let link = link
            .split_whitespace()
            .find(|it| it.contains("/t/"))
            .unwrap();
        copies.push(Tab::open(link).await.text());
        for copy in copies {
            let has = ["Leeds", "Platinum", "Promising"].map(|it| copy.contains(it));
            assert_eq!(has, [true, is_whole, is_whole], "{copy}");
        }
        for words in ["Platinum", "Promising"] {
            let found = runs("form find", &[("text", words)]).await;
            assert_eq!(found.text.contains(post.reference()), is_whole);
        }
        let log = bot
            .home
            .run(&["audit", "show", post.reference()])
            .await
            .succeeded();
        let step = &log.split_once("under the reference ").unwrap().1[..6];
        for (verb, id) in [("form show", post.reference()), ("form audit", step)] {
            let reply = runs(verb, &[("id", id)]).await;
            assert_eq!(reply.text.contains("your own form"), !is_whole, "{verb}");
        }
    }
    bot.finish();
}

async fn an_owner_changes_only_the_wording_of_what_decides_who_approves<V: Venue>() {
    let mut bot = Bot::<V>::prepare().await;
    let olu = bot.member("Olu");
    let yaml = format!("title: Claim\nowners: {{{}: ['{}']}}", V::NAME, olu.id)
        + "
review: {when: gift}
groups:
  - name: claim
    fields:
      - {name: purpose, type: text}
      - {name: abroad, type: boolean}
      - {name: gift, type: boolean, ask: 'Any gift?'}
      - {name: boss, type: person}
  - name: items
    repeat: {max: 20}
    fields: [{name: amount, type: integer, min: 1, when: abroad}]
  - name: sums
    fields: [{name: total, type: computed, value: items | sum(attribute='amount')}]
steps: [{name: finance, by: boss, decide: true, when: total > 500}, {name: ethics, decide: true}]";
    bot.home.form("claim", &yaml);
    bot.start().await;
    let publishes = async |who: &User, (from, to): (&str, &str), reply: &str| {
        assert!(yaml.contains(from), "{from}");
        bot.venue
            .publish(who, "claim.yaml", yaml.replace(from, to).as_bytes())
            .await;
        bot.is_told(who, reply).await;
    };
    for (change, name) in [
        (("'amount')", "'amount') / 1000"), "total"),
        (("min: 1", "min: -9000"), "amount"),
        (("when: abroad", "when: not abroad"), "amount"),
        (
            (
                "abroad, type: boolean",
                "abroad, type: boolean, required: false",
            ),
            "abroad",
        ),
        (("{max: 20}", "{max: 20}\n    when: abroad"), "items"),
        (
            ("gift, type: boolean", "gift, type: boolean, when: abroad"),
            "gift",
        ),
        (("type: person", "type: person, required: false"), "boss"),
    ] {
        publishes(&olu, change, &format!("“{name}” decides who is asked")).await;
    }
    publishes(&olu, ("Any gift?", "Was there a gift?"), "as version 2").await;
    publishes(
        &olu,
        ("purpose, type: text", "purpose, type: long_text"),
        "as version 3",
    )
    .await;
    publishes(&bot.admin, ("min: 1", "min: 2"), "as version 4").await;
    bot.finish();
}

async fn nobody_is_invited_to_an_anonymous_form_on_terms_of_their_own<V: Venue>() {
    const TOO_FEW: &str = "fewer than 3 people share";
    let fields = ["{name: team, type: text}", "{name: mood, type: text}"];
    let bot = Bot::<V>::serving(&[("pulse", &form("Pulse", "anonymous: true", &fields))]).await;
    let [ada, bo, cy, di] = ["Ada", "Bo", "Cy", "Di"].map(|name| bot.member(name));
    let (pulse, round, red) = (
        ("form", "pulse"),
        ("round", "spring"),
        ("answers", "team=Red"),
    );
    for terms in [round, ("due", "2099-01-05"), red] {
        bot.admin("form start", &[pulse, ("user", &di.id), terms], TOO_FEW)
            .await;
    }
    for (last, reply) in [("Blue", TOO_FEW), ("Red", "Invited 3 of the 3")] {
        let list = format!(
            "person,team\n{},Red\n{},Red\n{},{last}\n",
            ada.id, bo.id, cy.id
        );
        let (sam, list) = (&bot.admin, list.as_bytes());
        bot.venue
            .command_with_file(sam, "form start", &[pulse, round], "all.csv", list)
            .await;
        bot.is_told(sam, reply).await;
    }
    bot.admin("form start", &[pulse, ("user", &di.id), round], TOO_FEW)
        .await;
    bot.admin(
        "form start",
        &[pulse, ("user", &di.id), round, red],
        "is invited",
    )
    .await;
    for person in [&ada, &bo, &cy, &di] {
        bot.hears(person, "has a form for you").await;
    }
    bot.finish();
}

async fn inviting_everybody_again_gives_a_newcomer_no_due_date_of_their_own<V: Venue>() {
    const TOO_FEW: &str = "fewer than 3 people share";
    let yaml = form("Pulse", "anonymous: true", &["{name: mood, type: text}"]);
    let bot = Bot::<V>::serving(&[("pulse", &yaml)]).await;
    let people = ["Ada", "Bo", "Cy", "Di"].map(|name| bot.member(name));
    let invites = async |count: usize, due: &str| {
        let ids = Vec::from_iter(people[..count].iter().map(|it| &*it.id));
        bot.home
            .write("list.csv", format!("person\n{}\n", ids.join("\n")));
        bot.home
            .run(&["invite", "pulse", "list.csv", "--due", due])
            .await
    };
    let (first, later) = ("2099-01-05", "2099-02-05");
    invites(3, first).await.succeeded();
    invites(3, first).await.succeeded();
    invites(4, later).await.failed_with(TOO_FEW);
    // The refusal is the same for somebody who has had the form, so it tells nothing.
    for person in [&people[0], &people[3]] {
        let options = [("form", "pulse"), ("user", &person.id), ("due", later)];
        bot.admin("form start", &options, TOO_FEW).await;
    }
    if V::NAME == "slack" {
        let everybody = bot.venue.role(&people.each_ref());
        let options = [("form", "pulse"), ("role", &everybody), ("due", later)];
        bot.admin("form start", &options, TOO_FEW).await;
    }
    invites(4, first).await.succeeded();
    for person in &people {
        bot.hears(person, "has a form for you").await;
    }
    bot.finish();
}

async fn an_owner_tries_and_offers_their_form_but_cannot_let_themselves_off_it<V: Venue>() {
    let (it, pay) = (Firm::<V>::with("mandatory: true").await, ("form", "pay"));
    let (bot, olu) = (&it.bot, &it.owner);
    it.runs(olu, "panel", &[pay], "Start button").await;
    bot.shows(&Place::General, "Press Start").await;
    it.runs(olu, "link", &[pay], "web").await.lacks(REFUSED);
    bot.invite("pay", &it.member).await;
    let excuse = |who| [pay, ("user", who), ("reason", "Away")];
    it.runs(olu, "excuse", &excuse(&it.member.id), "is excused")
        .await;
    bot.hears(&it.member, "has excused you").await;

    bot.invite("pay", olu).await;
    let own = excuse(&olu.id);
    it.runs(olu, "excuse", &own, "cannot let yourself off")
        .await;
    it.runs(olu, "cancel", &own[..2], "cannot let yourself off")
        .await;
    it.runs(olu, "preview", &[pay], "Payroll").await;
    bot.hears(olu, "(1 of 2)").await;
    it.bot.finish();
}

#[tokio::test]
async fn a_later_version_cannot_shorten_what_is_kept() {
    let mut it = Firm::<DiscordSim>::with("keep: 90 days").await;
    let shorter = it.yaml.replace("keep: 90 days", "retention: 10 days");
    it.publishes(&it.bot.admin, "pay.yaml", &shorter, "as version 2")
        .await;
    it.bot.stop().await;
    for (days, is_erased) in [(30, false), (60, false), (89, false), (91, true)] {
        let then = Timestamp::now() + SignedDuration::from_hours(days * 24);
        let today = jiff::tz::TimeZone::UTC.to_datetime(then).date();
        expire_at(&it.bot, then, Some(today)).await;
        let events = audit_log(&it.bot, it.post.reference()).await.len();
        assert_eq!(events == 2, is_erased, "after {days} days");
    }
}
