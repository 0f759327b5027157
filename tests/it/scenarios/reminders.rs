use jiff::{SignedDuration, Timestamp, tz::TimeZone};

use super::{
    clockwork::let_days_pass,
    forms::{CLUB_ANSWERS, club, form},
};
use crate::support::{
    bot::{Bot, on_both_platforms},
    venue::{Place, Seen, User, Venue},
};

on_both_platforms!(
    reminders_outlive_the_process_come_by_day_and_end,
    a_reminder_is_kept_back_for_the_day_before_the_due_date,
    reminders_stop_when_the_person_asks_in_any_way,
    an_invitations_reminders_wait_while_its_form_is_closed,
);

fn to<'a>(sent: &'a [(Timestamp, Seen)], user: &User) -> Vec<&'a (Timestamp, Seen)> {
    let dm = Place::Dm(user.clone());
    sent.iter().filter(|(_, seen)| seen.place == dm).collect()
}

async fn reminders_outlive_the_process_come_by_day_and_end<V: Venue>() {
    // Twelve hours apart, so that whenever this runs it is night in one of them.
    let zones = [("east", "Asia/Dhaka"), ("west", "America/Regina")];
    let forms = zones.map(|(_, zone)| club(&format!("timezone: {zone}")));
    let mut bot = Bot::<V>::serving(&[("east", &forms[0]), ("west", &forms[1])]).await;
    let [ada, bo, done, gone] = ["Ada", "Bo", "Di", "Gil"].map(|name| bot.member(name));
    let began = Timestamp::now();
    bot.begin("east", &ada).await;
    bot.invite("west", &bo).await;
    bot.submit("east", &done, CLUB_ANSWERS).await;
    bot.begin("east", &gone).await;
    bot.venue.leave(&gone);

    let mut sent = let_days_pass(&mut bot, 14).await;
    sent.retain(|(_, seen)| seen.place != Place::Review);

    assert_eq!(
        sent.len(),
        6,
        "three each, and none after Submit or leaving"
    );
    for (user, (_, zone)) in [&ada, &bo].into_iter().zip(zones) {
        let mut last = began;
        for (at, _) in to(&sent, user) {
            let hour = TimeZone::get(zone).unwrap().to_datetime(*at).hour();
            assert!((9..18).contains(&hour), "{hour} o'clock in {zone}");
            assert!(at.duration_since(last) >= SignedDuration::from_hours(48));
            last = *at;
        }
    }
    to(&sent, &bo)[0].1.has("is waiting for you to start");
    let reminder = to(&sent, &ada)[2].1.has("is not finished yet");

    bot.start().await;
    bot.admin("form status", &[], "unreachable: they have left")
        .await;
    bot.taps(&ada, reminder, "Resume Chess club", "(1 of 2)")
        .await;
    bot.finish();
}

async fn a_reminder_is_kept_back_for_the_day_before_the_due_date<V: Venue>() {
    let mut bot = Bot::<V>::serving(&[("club", &club(""))]).await;
    let (ada, bo) = (bot.member("Ada"), bot.member("Bo"));
    let day = |time| TimeZone::UTC.to_datetime(time).date();
    let in_days = |days: i64| day(Timestamp::now() + SignedDuration::from_hours(24 * days));
    let (far, near) = (in_days(12), in_days(2));
    for (user, due) in [(&ada, far), (&bo, near)] {
        let options = [
            ("form", "club"),
            ("user", &user.id),
            ("due", &due.to_string()),
        ];
        bot.admin("form start", &options, "It is due by").await;
        bot.hears(user, "It is due by").await;
    }

    let sent = let_days_pass(&mut bot, 16).await;

    let to_ada = to(&sent, &ada);
    assert_eq!(to_ada.len(), 3);
    assert_eq!(day(to_ada[2].0), far.yesterday().unwrap());
    let to_bo = to(&sent, &bo);
    assert!(day(to_bo[0].0) <= near);
    to_bo[0].1.has("It is due by");
    to_bo[1].1.has("It was due on");
    bot.finish();
}

async fn reminders_stop_when_the_person_asks_in_any_way<V: Venue>() {
    let quiz = form("Quiz", "", &["{name: motto, type: text}"]);
    let mut bot = Bot::<V>::serving(&[("club", &club("")), ("quiz", &quiz)]).await;
    let [ada, bo, cy, di] = ["Ada", "Bo", "Cy", "Di"].map(|name| bot.member(name));
    for user in [&ada, &bo, &di] {
        bot.begin("club", user).await;
    }
    bot.invite("club", &cy).await;
    bot.invite("quiz", &di).await;
    let sent = let_days_pass(&mut bot, 3).await;
    assert_eq!(sent.len(), 5);

    bot.start().await;
    let stopped = "I will not remind you about";
    bot.taps(&ada, &to(&sent, &ada)[0].1, "Stop reminders", stopped)
        .await;
    bot.says(&bo, "Please stop reminding me!", stopped).await;
    bot.says(&cy, "STOP", stopped).await;
    let first = bot.says(&di, "stop reminders", stopped).await;
    let second = bot.says(&di, "stop reminders", stopped).await;
    assert_ne!(first.text, second.text, "one form, then the other");

    assert_eq!(let_days_pass(&mut bot, 8).await.len(), 0);
    bot.finish();
}

async fn an_invitations_reminders_wait_while_its_form_is_closed<V: Venue>() {
    let mut bot = Bot::<V>::serving(&[("club", &club(""))]).await;
    bot.invite("club", &bot.member("Ada")).await;
    bot.admin("form close", &[("form", "club")], "is closed")
        .await;
    assert_eq!(let_days_pass(&mut bot, 4).await.len(), 0);

    bot.start().await;
    bot.admin("form open", &[("form", "club")], "started again")
        .await;
    let sent = let_days_pass(&mut bot, 12).await;
    assert_eq!(sent.len(), 3);
    sent[0].1.has("is waiting for you to start");
    bot.finish();
}
