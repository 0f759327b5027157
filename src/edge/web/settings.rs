//! The `INTAKE_WEB_*` variables.

use std::{
    fs, io,
    net::{IpAddr, SocketAddr, ToSocketAddrs},
    num::NonZeroU32,
    path::Path,
};

use ipnet::IpNet;
use url::Url;

use super::{api::ApiToken, colour::BrandColour};

const STARTS_AN_HOUR: u32 = 60;
const MAX_LOGO: usize = 200_000;

#[derive(Clone)]
pub struct Settings {
    pub listen: SocketAddr,
    url: Option<String>,
    pub(super) embed: Vec<String>,
    pub(super) proxies: Vec<IpNet>,
    /// For each client; `None` for no limit.
    pub(super) starts_an_hour: Option<NonZeroU32>,
    pub(super) brand: Brand,
    /// `None` while the API is off.
    pub(super) api_token: Option<ApiToken>,
    /// The page is framed by our own, and shows a reviewer's step at once.
    pub(super) is_preview: bool,
}

#[derive(Clone, Default)]
pub struct Brand {
    pub name: Option<String>,
    /// Its media type and its bytes.
    pub logo: Option<(&'static str, Vec<u8>)>,
    pub accent: BrandColour,
}

#[derive(Debug, thiserror::Error)]
pub enum SettingsError {
    /// The value is never repeated, since it may be a token on the wrong line.
    #[error("Set {0} to {1}.")]
    Malformed(&'static str, &'static str),
    #[error("Cannot read the file that INTAKE_WEB_LOGO names ({0}); check its path.")]
    Logo(#[from] io::Error),
}

type Variables<'a> = &'a dyn Fn(&str) -> Option<String>;

impl Settings {
    /// `None` while the web is off.
    pub fn read(var: Variables<'_>) -> Result<Option<Self>, SettingsError> {
        let expected = "an address and a port, such as 127.0.0.1:8080";
        let resolve = |address: &str| address.to_socket_addrs().ok()?.next();
        let secret = "32 or more letters, digits or signs, as from `openssl rand -hex 32`";
        let api_token = one(var, "INTAKE_API_TOKEN", secret, ApiToken::parse)?;
        let Some(listen) = one(var, "INTAKE_WEB_LISTEN", expected, resolve)? else {
            let for_the_api = "the address for the API, or else remove INTAKE_API_TOKEN";
            return match api_token {
                Some(_) => Err(SettingsError::Malformed("INTAKE_WEB_LISTEN", for_the_api)),
                None => Ok(None),
            };
        };
        let url = "the public address with no path, such as https://forms.example.com";
        let origins = "origins, such as https://www.example.com, with commas between them";
        let proxies =
            "addresses or ranges, such as 127.0.0.1 or 10.0.0.0/8, with commas between them";
        let count = "a whole number, or 0 for no limit";
        let starts = one(var, "INTAKE_WEB_STARTS_PER_HOUR", count, |it| {
            it.parse().ok()
        })?;
        Ok(Some(Self {
            listen,
            url: one(var, "INTAKE_WEB_URL", url, origin)?,
            embed: list(var, "INTAKE_WEB_EMBED", origins, origin)?,
            proxies: list(var, "INTAKE_WEB_PROXIES", proxies, range)?,
            starts_an_hour: NonZeroU32::new(starts.unwrap_or(STARTS_AN_HOUR)),
            brand: Brand::read(var)?,
            api_token,
            is_preview: false,
        }))
    }

    /// Takes the brand from the variables, and nothing else.
    pub fn for_preview(var: Variables<'_>, listen: SocketAddr) -> Result<Self, SettingsError> {
        Ok(Self {
            listen,
            url: None,
            embed: Vec::new(),
            proxies: Vec::new(),
            starts_an_hour: None,
            brand: Brand::read(var)?,
            api_token: None,
            is_preview: true,
        })
    }

    /// With no slash at its end.
    pub fn url(&self) -> String {
        let own = || match self.listen.ip().is_unspecified() {
            true => format!("http://localhost:{}", self.listen.port()),
            false => format!("http://{}", self.listen),
        };
        self.url.clone().unwrap_or_else(own)
    }

    pub(super) fn is_secure(&self) -> bool {
        self.url.as_ref().is_some_and(|it| it.starts_with("https:"))
    }
}

impl Brand {
    fn read(var: Variables<'_>) -> Result<Self, SettingsError> {
        let colour = "a colour in quotes, such as \"#0b6e4f\"";
        Ok(Self {
            name: var("INTAKE_WEB_NAME"),
            logo: var("INTAKE_WEB_LOGO").as_deref().map(logo).transpose()?,
            accent: one(var, "INTAKE_WEB_ACCENT", colour, BrandColour::parse)?.unwrap_or_default(),
        })
    }
}

fn logo(path: &str) -> Result<(&'static str, Vec<u8>), SettingsError> {
    let expected = "the path of an SVG, PNG, WebP or JPEG file of at most 200 KB";
    let malformed = SettingsError::Malformed("INTAKE_WEB_LOGO", expected);
    let extension = Path::new(path).extension().unwrap_or_default();
    let media_type = match extension.to_ascii_lowercase().to_str() {
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("webp") => "image/webp",
        Some("jpg" | "jpeg") => "image/jpeg",
        _ => return Err(malformed),
    };
    let bytes = fs::read(path)?;
    let fits = bytes.len() <= MAX_LOGO;
    fits.then_some((media_type, bytes)).ok_or(malformed)
}

fn one<T>(
    var: Variables<'_>,
    name: &'static str,
    expected: &'static str,
    parse: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>, SettingsError> {
    let parsed = var(name).map(|it| parse(&it).ok_or(SettingsError::Malformed(name, expected)));
    parsed.transpose()
}

fn list<T>(
    var: Variables<'_>,
    name: &'static str,
    expected: &'static str,
    parse: impl Fn(&str) -> Option<T>,
) -> Result<Vec<T>, SettingsError> {
    let each = |items: &str| {
        let items = items.split([',', ' ']).filter(|it| !it.is_empty());
        items.map(&parse).collect()
    };
    Ok(one(var, name, expected, each)?.unwrap_or_default())
}

fn origin(text: &str) -> Option<String> {
    let url = Url::parse(text).ok()?;
    let origin = url.origin().ascii_serialization();
    let is_bare = url.as_str().strip_suffix('/') == Some(&origin) && !origin.contains([';', '\'']);
    (is_bare && matches!(url.scheme(), "http" | "https")).then_some(origin)
}

fn range(text: &str) -> Option<IpNet> {
    let single = || text.parse::<IpAddr>().ok().map(IpNet::from);
    text.parse().ok().or_else(single)
}
