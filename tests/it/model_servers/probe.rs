//! The check behind `intake doctor`.

use intake::model::probe;

use super::*;

#[tokio::test]
async fn a_model_that_calls_the_tool_passes() {
    for vars in [&[][..], &[RESPONSES]] {
        let (_server, client) = playing([Reply::fill(&[("full_name", "Ada", "Ada")])], vars).await;
        assert_eq!(probe(&client, AMPLE).await, Ok(()));
    }
}

#[tokio::test]
async fn any_other_model_fails_with_a_remedy() {
    for (reply, patience, remedy) in [
        (Reply::prose("Hello Ada!"), AMPLE, "--jinja"),
        (
            Reply::call("fill_qualification_form", "{"),
            AMPLE,
            "more capable",
        ),
        (bare(json!({}), "length"), AMPLE, "INTAKE_MODEL_MAX_TOKENS"),
        (Reply::status(401), AMPLE, "OPENAI_API_KEY"),
        (
            Reply::hang(),
            Duration::from_millis(20),
            "INTAKE_MODEL_TIMEOUT",
        ),
    ] {
        let (_server, client) = playing([reply], &[]).await;
        let problem = probe(&client, patience).await.unwrap_err();
        assert!(problem.contains(remedy), "{problem}");
    }
}
