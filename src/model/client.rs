//! The `Model` that calls a real server: queue, breaker, request, reply.

use std::time::{Duration, Instant};

use async_trait::async_trait;
use parking_lot::Mutex;
use tokio::{sync::Semaphore, time::timeout};

use super::{
    breaker::{Breaker, Health, Outage},
    completions,
    dialect::{Calls, Dialect, ModelApi},
    exchange::{Completion, Model, ModelError, Request},
    json_calls,
    request_error::RequestError,
    responses,
    settings::{Settings, SettingsError},
    transport::Transport,
};

pub struct ModelClient {
    transport: Transport,
    model: String,
    /// Grows plainer as the server refuses parameters.
    dialect: Mutex<Dialect>,
    slots: Semaphore,
    breaker: Breaker,
    /// A call that was given less time than this may time out on a healthy server.
    fair_wait: Duration,
}

impl ModelClient {
    /// Touches neither the network nor the disk.
    pub fn new(settings: Settings) -> Result<Self, SettingsError> {
        Ok(Self {
            transport: Transport::new(&settings)?,
            model: settings.model,
            dialect: Mutex::new(settings.dialect),
            slots: Semaphore::new(settings.concurrency),
            breaker: Breaker::default(),
            fair_wait: settings.time_limit / 2,
        })
    }

    /// Repeats the request only while the server names a parameter that it can do without.
    async fn negotiate(&self, request: &Request) -> Result<Completion, RequestError> {
        let mut dialect = self.dialect.lock().clone();
        let mut outcome = self.send(&dialect, request).await;
        let mut dropped = Vec::new();
        while let Err(RequestError::Unsupported(refused)) = &outcome
            && refused.iter().any(|it| !dropped.contains(it))
            && let Some(plainer) = dialect.without(refused)
        {
            dropped.extend_from_slice(refused);
            dialect = plainer;
            outcome = self.send(&dialect, request).await;
        }
        // An error can quote a person's words, so it is believed only if heeding it helped.
        if outcome.is_ok() && !dropped.is_empty() {
            tracing::warn!(refused = ?dropped, "the model server refuses these; doing without");
            *self.dialect.lock() = dialect.clone();
        }
        match outcome {
            Ok(lost) if dialect.calls == Calls::NativeUntilLost && json_calls::was_lost(&lost) => {
                tracing::warn!("the model server lost a tool call; asking for JSON from now on");
                dialect.calls = Calls::AsJson;
                *self.dialect.lock() = dialect.clone();
                let mut completion = self.send(&dialect, request).await?;
                completion.usage.prompt_tokens += lost.usage.prompt_tokens;
                completion.usage.completion_tokens += lost.usage.completion_tokens;
                Ok(completion)
            }
            outcome => outcome,
        }
    }

    async fn send(&self, dialect: &Dialect, request: &Request) -> Result<Completion, RequestError> {
        match dialect.api {
            api @ ModelApi::ChatCompletions if dialect.calls == Calls::AsJson => {
                let mut body =
                    completions::body(&self.model, dialect, &json_calls::request(request));
                body["response_format"] = json_calls::response_format(&request.tools);
                completions::read(&self.transport.post(api, &body).await?).map(json_calls::read)
            }
            api @ ModelApi::ChatCompletions => {
                let body = completions::body(&self.model, dialect, request);
                completions::read(&self.transport.post(api, &body).await?)
            }
            api @ ModelApi::Responses => {
                let body = responses::body(&self.model, dialect, request);
                responses::read(&self.transport.post(api, &body).await?)
            }
        }
    }
}

#[async_trait]
impl Model for ModelClient {
    async fn complete(
        &self,
        request: &Request,
        time_limit: Duration,
    ) -> Result<Completion, ModelError> {
        let arrived = Instant::now();
        if self.breaker.is_resting(arrived) {
            return Err(ModelError::Resting);
        }
        let Ok(Ok(_slot)) = timeout(time_limit, self.slots.acquire()).await else {
            return Err(ModelError::Timeout);
        };
        // Asked again, because the call ahead in the queue may have failed.
        let pass = self.breaker.admit(Instant::now());
        let pass = pass.ok_or(ModelError::Resting)?;
        let left = time_limit.saturating_sub(arrived.elapsed());
        if left.is_zero() {
            return Err(ModelError::Timeout);
        }
        match timeout(left, self.negotiate(request)).await {
            Ok(Ok(completion)) => {
                pass.report(Health::Up, Instant::now());
                Ok(completion)
            }
            Ok(Err(error)) => {
                tracing::warn!("{error}");
                pass.report(error.health(), Instant::now());
                Err(ModelError::Failed(error.to_string()))
            }
            Err(_) => {
                tracing::warn!(waited = ?left, "the model did not answer in time");
                if left >= self.fair_wait {
                    pass.report(Health::Down(Outage::Slow), Instant::now());
                }
                Err(ModelError::Timeout)
            }
        }
    }
}
