//! Waiting: the queue, timeouts and recovery.

use tokio_util::sync::CancellationToken;

use super::*;

const BRIEF: Duration = Duration::from_millis(50);
const ONE_AT_A_TIME: (&str, &str) = ("INTAKE_MODEL_CONCURRENCY", "1");
const IMPATIENT: (&str, &str) = ("INTAKE_MODEL_TIMEOUT", "0.01");

#[tokio::test]
async fn one_timeout_spares_the_next_person_the_wait() {
    let (_server, client) = playing([Reply::hang()], &[IMPATIENT]).await;
    let first = client.complete(&question(), BRIEF * 4).await;
    assert_eq!(first.unwrap_err(), ModelError::Timeout);
    assert_eq!(ask(&client).await.unwrap_err(), ModelError::Resting);
}

#[tokio::test]
async fn running_out_of_a_turns_last_moments_is_not_the_servers_fault() {
    let gate = CancellationToken::new();
    let (server, client) = playing([], &[]).await;
    let held = Reply::prose("Hello").held_until(&gate);
    server.respond_with(move |_| held.clone());
    for time_budget in [Duration::ZERO, BRIEF] {
        let late = client.complete(&question(), time_budget).await;
        assert_eq!(late.unwrap_err(), ModelError::Timeout);
    }
    gate.cancel();
    assert_eq!(ask(&client).await.unwrap().text, "Hello");
}

#[tokio::test]
async fn queueing_uses_up_patience_but_does_not_rest_the_model() {
    let gate = CancellationToken::new();
    let held = Reply::prose("Hello").held_until(&gate);
    let (server, client) = playing([held], &[ONE_AT_A_TIME, IMPATIENT]).await;
    let (first, queued) = tokio::join!(ask(&client), async {
        server.wait_for_requests(1).await;
        let queued = client.complete(&question(), BRIEF).await;
        gate.cancel();
        queued
    });
    assert_eq!(first.unwrap().text, "Hello");
    assert_eq!(queued.unwrap_err(), ModelError::Timeout);
    assert_eq!(server.requests().len(), 1);
    ask(&client).await.unwrap();
}

#[tokio::test]
async fn those_queued_behind_a_failure_make_no_request() {
    let (server, client) = playing([Reply::status(503)], &[ONE_AT_A_TIME]).await;
    let outcomes = futures_util::future::join_all([(); 4].map(|()| ask(&client))).await;
    let errors: Vec<_> = outcomes.into_iter().map(Result::unwrap_err).collect();
    assert_eq!(errors[1..], [const { ModelError::Resting }; 3]);
    assert_eq!(server.requests().len(), 1);
}

#[tokio::test]
async fn after_the_announced_wait_one_call_tries_and_its_success_lets_everybody_in() {
    let gate = CancellationToken::new();
    let limited = Reply::status(429).header("retry-after", "0");
    let (server, client) = playing([limited, Reply::prose("Back").held_until(&gate)], &[]).await;
    assert!(ask(&client).await.is_err());
    let (trial, other) = tokio::join!(ask(&client), async {
        server.wait_for_requests(2).await;
        let other = ask(&client).await;
        gate.cancel();
        other
    });
    assert_eq!(trial.unwrap().text, "Back");
    assert_eq!(other.unwrap_err(), ModelError::Resting);
    tokio::try_join!(ask(&client), ask(&client)).unwrap();
}
