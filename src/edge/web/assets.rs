//! Styles, scripts and pictures. They are in the binary, and their addresses change with them.

use std::{collections::HashMap, sync::Arc};

use axum::{
    body::Bytes,
    extract::{Path, State},
    http::header::{CACHE_CONTROL, CONTENT_TYPE},
    response::IntoResponse,
};
use sha2::{Digest, Sha256};

use super::{Site, refusal::WebRefusal, settings::Brand};

const CSS: &str = "text/css; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";

const FIXED: &[(&str, &str, &str)] = &[
    ("page.js", SCRIPT, include_str!("assets/page.js")),
    ("table.css", CSS, include_str!("assets/table.css")),
    ("table.js", SCRIPT, include_str!("assets/table.js")),
    ("preview.css", CSS, include_str!("assets/preview.css")),
    ("preview.js", SCRIPT, include_str!("assets/preview.js")),
];

pub struct Assets {
    pub name: Option<String>,
    files: HashMap<&'static str, Asset>,
}

struct Asset {
    path: String,
    media_type: &'static str,
    bytes: Bytes,
}

impl Assets {
    pub fn new(brand: &Brand) -> Self {
        let (light, dark) = (brand.accent.for_light(), brand.accent.for_dark());
        let rules = include_str!("assets/page.css");
        let style = format!(":root {{ --brand-light: {light}; --brand-dark: {dark}; }}\n{rules}");
        let icon = include_str!("assets/icon.svg").replace("currentColor", &light.to_string());
        let mut assets = Self {
            name: brand.name.clone(),
            files: HashMap::new(),
        };
        assets.add("page.css", CSS, style.into());
        assets.add("icon.svg", "image/svg+xml", icon.into());
        if let Some((media_type, bytes)) = brand.logo.clone() {
            assets.add("logo", media_type, bytes.into());
        }
        for &(name, media_type, text) in FIXED {
            assets.add(name, media_type, text.into());
        }
        assets
    }

    pub fn path(&self, name: &str) -> Option<&str> {
        self.files.get(name).map(|it| it.path.as_str())
    }

    fn add(&mut self, name: &'static str, media_type: &'static str, bytes: Bytes) {
        let version = hex::encode(&Sha256::digest(&bytes)[..6]);
        let asset = Asset {
            path: format!("/assets/{name}?v={version}"),
            media_type,
            bytes,
        };
        self.files.insert(name, asset);
    }
}

pub async fn serve(
    State(site): State<Arc<Site>>,
    Path(name): Path<String>,
) -> Result<impl IntoResponse, WebRefusal> {
    let asset = site.assets.files.get(&*name).ok_or(WebRefusal::NotFound)?;
    let headers = [
        (CONTENT_TYPE, asset.media_type),
        (CACHE_CONTROL, "public, max-age=31536000, immutable"),
    ];
    Ok((headers, asset.bytes.clone()))
}
