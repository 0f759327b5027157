//! Fetching a file that somebody attached.

use url::Url;

use super::{Discord, api::TRANSFER_TIMEOUT, error::broken};
use crate::{
    chat::{PlatformError, Upload},
    http::{is_loopback, read_capped},
    plain,
    wording::catalogue::fixed,
};

const CDN_HOSTS: [&str; 2] = ["cdn.discordapp.com", "media.discordapp.net"];

impl Discord {
    pub(super) async fn fetch(
        &self,
        upload: &Upload,
        limit: u64,
    ) -> Result<Vec<u8>, PlatformError> {
        let url = Url::parse(&upload.url)
            .ok()
            .filter(|url| is_trusted(url, self.settings.proxy.as_deref()))
            .ok_or_else(|| PlatformError::Invalid(fixed("discord-file-elsewhere").to_owned()))?;
        let request = self.api.client.get(url).timeout(TRANSFER_TIMEOUT);
        let response = request.send().await.map_err(broken)?;
        match response.status().as_u16() {
            200 => {}
            status @ (429 | 500..) => {
                let why = plain!("discord-file-refused", status = status.to_string());
                return Err(PlatformError::Uncertain(why));
            }
            _ => return Err(PlatformError::Gone(fixed("discord-file-gone").to_owned())),
        }
        let bytes = read_capped(response.bytes_stream(), limit)
            .await
            .map_err(broken)?;
        bytes.ok_or(PlatformError::TooLarge)
    }
}

fn is_trusted(url: &Url, proxy: Option<&str>) -> bool {
    let on_cdn = url.domain().is_some_and(|host| CDN_HOSTS.contains(&host));
    let proxy = proxy.and_then(|proxy| Url::parse(proxy).ok());
    (on_cdn && url.scheme() == "https")
        || proxy.is_some_and(|proxy| is_loopback(url) || proxy.host() == url.host())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_come_from_discord_or_from_what_stands_in_for_it() {
        let proxy = Some("http://proxy.example:3000");
        for (url, proxy, trusted) in [
            ("https://cdn.discordapp.com/a?ex=1", None, true),
            ("http://cdn.discordapp.com/a", None, false),
            ("https://cdn.discordapp.com.example.org/a", None, false),
            ("https://cdn.discordapp.com@example.org/a", None, false),
            ("http://127.0.0.1:1/a", None, false),
            ("http://127.0.0.1:1/a", proxy, true),
            ("http://proxy.example/a", proxy, true),
            ("http://other.example/a", proxy, false),
        ] {
            assert_eq!(is_trusted(&url.parse().unwrap(), proxy), trusted, "{url}");
        }
    }
}
