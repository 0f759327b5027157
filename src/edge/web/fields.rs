//! The fields of a posted form, or of a query. A name may come more than once.

use std::str::FromStr;

use axum::{
    body::Bytes,
    extract::{FromRequest, Request},
};

use super::refusal::WebRefusal;

#[derive(Clone, Default)]
pub struct Fields(pub Vec<(String, String)>);

impl Fields {
    pub fn parse(encoded: &[u8]) -> Self {
        // A browser sends each line break as two characters.
        let pairs = url::form_urlencoded::parse(encoded);
        let own = pairs.map(|(name, value)| (name.into_owned(), value.replace("\r\n", "\n")));
        Self(own.collect())
    }

    pub fn of_query(query: Option<&str>) -> Self {
        Self::parse(query.unwrap_or_default().as_bytes())
    }

    pub fn get<T: FromStr>(&self, name: &str) -> Option<T> {
        self.all(name).next()
    }

    pub fn all<T: FromStr>(&self, name: &str) -> impl Iterator<Item = T> {
        let named = self.0.iter().filter(move |(own, _)| own == name);
        named.filter_map(|(_, value)| value.parse().ok())
    }
}

impl<S: Send + Sync> FromRequest<S> for Fields {
    type Rejection = WebRefusal;

    async fn from_request(request: Request, state: &S) -> Result<Self, WebRefusal> {
        Ok(Self::parse(&Bytes::from_request(request, state).await?))
    }
}
