//! The check behind `intake doctor`.

use intake::{form::Form, interview::tool_definitions, model::probe};

use super::*;
use crate::support::home::Home;

fn real_tools() -> Vec<Tool> {
    let yaml = b"title: Club\ngroups: [{name: all, fields: [{name: full_name, type: text}]}]";
    let (form, _) = Form::check("club.yaml", yaml, &|_| unreachable!("no file is named")).unwrap();
    tool_definitions(&form)
}

#[tokio::test]
async fn doctor_sends_the_tools_of_an_interview() {
    let (server, _) = playing([Reply::fill(&[("full_name", "Ada", "Ada")])], &[]).await;
    let mut home = Home::new();
    for (name, value) in server.env() {
        home.set(name, &value);
    }
    home.run(&["doctor"]).await;
    let body = server.requests().remove(0).body;
    let sent = body["tools"].as_array().unwrap().iter();
    let sent: Vec<_> = sent.map(|tool| tool["function"]["name"].clone()).collect();
    let real: Vec<_> = real_tools().iter().map(|tool| tool.name).collect();
    assert_eq!(sent, real);
}

#[tokio::test]
async fn a_schema_that_gemini_refuses_fails_the_probe() {
    let (server, client) = playing([], &[("INTAKE_MODEL_SERVER", "gemini")]).await;
    let mut tools = question().tools;
    tools[0].parameters["properties"]["name"]["type"] = json!(["string", "null"]);
    let problem = probe(&client, tools, AMPLE).await.unwrap_err();
    assert!(problem.contains("tool definitions"), "{problem}");
    assert_eq!(
        server.take_refusals(),
        ["invalid schema for note: type is a list"]
    );
}

#[tokio::test]
async fn gemini_gets_no_closed_object_and_no_empty_one() {
    let reply = Reply::fill(&[("full_name", "Ada", "Ada")]);
    let (server, client) = playing([reply], &[("INTAKE_MODEL_SERVER", "gemini")]).await;
    let mut tools = real_tools();
    tools.push(Tool {
        name: "wait",
        description: "Takes no arguments.",
        parameters: json!({"type": "object", "properties": {}}),
    });
    assert_eq!(probe(&client, tools, AMPLE).await, Ok(()));
    let sent = server.sent();
    assert!(sent.contains(r#""answers":{"#), "{sent}");
    assert!(!sent.contains("additionalProperties"), "{sent}");
    assert!(!sent.contains(r#""properties":{}"#), "{sent}");
}

#[tokio::test]
async fn a_model_that_calls_the_tool_passes() {
    for vars in [&[][..], &[RESPONSES]] {
        let (_server, client) = playing([Reply::fill(&[("full_name", "Ada", "Ada")])], vars).await;
        assert_eq!(probe(&client, real_tools(), AMPLE).await, Ok(()));
    }
}

#[tokio::test]
async fn any_other_model_fails_with_a_remedy() {
    for (reply, time_budget, remedy) in [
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
        let problem = probe(&client, real_tools(), time_budget).await.unwrap_err();
        assert!(problem.contains(remedy), "{problem}");
    }
}
