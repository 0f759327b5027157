//! Encryption and keyed hashes.

use chacha20::{R20, hchacha};
use hmac::{Hmac, KeyInit, Mac};
use ring::aead::{Aad, CHACHA20_POLY1305, LessSafeKey, MAX_TAG_LEN, Nonce, UnboundKey};
use serde::{Serialize, de::DeserializeOwned};
use sha2::Sha256;

use super::associated_data;
use crate::store::{Result, StoreError};

const NONCE_LENGTH: usize = 24;

pub type Hash = [u8; 32];

/// Each sealed thing is bound to its [`associated_data`], and opens with no other.
#[derive(Clone)]
pub struct Key {
    secret: [u8; 32],
    sealing: [u8; 32],
    hashing: Hmac<Sha256>,
}

impl Key {
    pub fn random() -> Self {
        Self::new(rand::random())
    }

    pub fn new(secret: [u8; 32]) -> Self {
        let subkey = |purpose: &[u8]| -> Hash {
            let mac = hmac(&secret).chain_update(purpose);
            mac.finalize().into_bytes().into()
        };
        Self {
            secret,
            sealing: subkey(b"seal"),
            hashing: hmac(&subkey(b"hash")),
        }
    }

    pub fn hash(&self, parts: &[&[u8]]) -> Hash {
        let mut mac = self.hashing.clone();
        for part in parts {
            mac.update(&(part.len() as u64).to_be_bytes());
            mac.update(part);
        }
        mac.finalize().into_bytes().into()
    }

    pub fn seal_bytes(&self, bound_to: &str, plain: &[u8]) -> Vec<u8> {
        let nonce: [u8; NONCE_LENGTH] = rand::random();
        let mut sealed = Vec::with_capacity(NONCE_LENGTH + plain.len() + MAX_TAG_LEN);
        sealed.extend_from_slice(&nonce);
        sealed.extend_from_slice(plain);
        let (key, nonce) = self.cipher(&nonce);
        let body = &mut sealed[NONCE_LENGTH..];
        let tag = key.seal_in_place_separate_tag(nonce, Aad::from(bound_to), body);
        sealed.extend_from_slice(tag.expect("only 256 GiB is too long").as_ref());
        sealed
    }

    pub fn open_bytes(&self, bound_to: &str, sealed: &[u8]) -> Result<Vec<u8>> {
        let open = |(nonce, body): (&[u8; NONCE_LENGTH], &[u8])| {
            let ((key, nonce), mut plain) = (self.cipher(nonce), body.to_vec());
            let opened = key.open_in_place(nonce, Aad::from(bound_to), &mut plain);
            let length = opened.ok()?.len();
            plain.truncate(length);
            Some(plain)
        };
        let plain = sealed.split_first_chunk().and_then(open);
        plain.ok_or_else(|| StoreError::damaged(bound_to))
    }

    /// XChaCha20-Poly1305 is ChaCha20-Poly1305 with a key derived from the nonce's first 16 bytes.
    /// ring has only the latter, but is several times as fast on short events as crates with both.
    fn cipher(&self, nonce: &[u8; NONCE_LENGTH]) -> (LessSafeKey, Nonce) {
        let (mut start, mut short) = ([0; 16], [0; 12]);
        start.copy_from_slice(&nonce[..16]);
        short[4..].copy_from_slice(&nonce[16..]);
        let derived = hchacha::<R20>(&self.sealing.into(), &start.into());
        let key = UnboundKey::new(&CHACHA20_POLY1305, &derived).expect("the key has 32 bytes");
        (LessSafeKey::new(key), Nonce::assume_unique_for_key(short))
    }

    pub fn seal(&self, bound_to: &str, value: &impl Serialize) -> Vec<u8> {
        let json = serde_json::to_vec(value).expect("stored types have only string keys");
        self.seal_bytes(bound_to, &json)
    }

    pub fn open<T: DeserializeOwned>(&self, bound_to: &str, sealed: &[u8]) -> Result<T> {
        let json = self.open_bytes(bound_to, sealed)?;
        from_json(&json).map_err(|cause| StoreError::newer(bound_to, cause))
    }

    pub fn wrap(&self, owner: &str, key: &Self) -> Vec<u8> {
        self.seal_bytes(&associated_data::key(owner), &key.secret)
    }

    pub fn unwrap_key(&self, owner: &str, wrapped: &[u8]) -> Result<Self> {
        let bound_to = associated_data::key(owner);
        let secret = self.open_bytes(&bound_to, wrapped)?.try_into();
        secret
            .map(Self::new)
            .map_err(|_| StoreError::damaged(&bound_to))
    }
}

/// Checking the whole as UTF-8 once is quicker than checking each of its strings.
pub fn from_json<T: DeserializeOwned>(json: &[u8]) -> serde_json::Result<T> {
    serde_json::from_str(str::from_utf8(json).map_err(serde::de::Error::custom)?)
}

fn hmac(key: &[u8; 32]) -> Hmac<Sha256> {
    Hmac::new_from_slice(key).expect("HMAC takes a key of any length")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sealed_content_opens_only_with_its_key_and_in_its_place() {
        let key = Key::random();
        let sealed = key.seal("here", &"Zoë");
        assert_eq!(key.open::<String>("here", &sealed).unwrap(), "Zoë");
        assert!(key.open::<String>("there", &sealed).is_err());
        assert!(Key::random().open::<String>("here", &sealed).is_err());
        assert!(key.open::<String>("here", &sealed[..10]).is_err());
    }

    #[test]
    fn sealed_content_is_standard_xchacha20_poly1305() {
        use chacha20poly1305::{
            XChaCha20Poly1305,
            aead::{Aead, Payload},
        };
        let key = Key::new([7; 32]);
        let standard = XChaCha20Poly1305::new(&key.sealing.into());
        for length in [0, 1, 63, 64, 65, 5000] {
            let plain = vec![b'a'; length];
            let sealed = key.seal_bytes("here", &plain);
            let (nonce, body) = sealed.split_first_chunk::<NONCE_LENGTH>().unwrap();
            let payload = Payload {
                msg: &plain,
                aad: b"here",
            };
            assert_eq!(standard.encrypt(&(*nonce).into(), payload).unwrap(), body);
            assert_eq!(key.open_bytes("here", &sealed).unwrap(), plain);
        }
    }

    #[test]
    fn intact_content_of_an_unknown_shape_asks_for_an_upgrade_and_is_not_quoted() {
        let key = Key::random();
        let error = key.open::<u32>("here", &key.seal("here", &"Zoë"));
        let message = error.unwrap_err().to_string();
        assert!(message.contains("upgrade") && !message.contains("Zoë"));
    }

    #[test]
    fn moving_a_boundary_between_parts_changes_the_hash() {
        let key = Key::random();
        assert_ne!(key.hash(&[b"ab", b"c"]), key.hash(&[b"a", b"bc"]));
    }
}
