//! The accent colour, moved as far as it must be for text in it, and on it, to be readable.

use std::fmt;

/// WCAG asks 4.5 of text. The rest is for the tints that the accent also lies on.
const CONTRAST: f32 = 5.2;

const LIGHT_PAPER: BrandColour = BrandColour([0xfa, 0xf9, 0xf7]);
const DARK_SURFACE: BrandColour = BrandColour([0x1e, 0x1e, 0x21]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BrandColour([u8; 3]);

impl Default for BrandColour {
    fn default() -> Self {
        Self([0x3f, 0x4c, 0xd4])
    }
}

impl BrandColour {
    /// Six hexadecimal digits, with or without a `#`.
    pub fn parse(text: &str) -> Option<Self> {
        let bytes = hex::decode(text.strip_prefix('#').unwrap_or(text)).ok()?;
        bytes.try_into().ok().map(Self)
    }

    pub fn for_light(self) -> Self {
        self.readable(LIGHT_PAPER, 0)
    }

    pub fn for_dark(self) -> Self {
        self.readable(DARK_SURFACE, u8::MAX)
    }

    fn readable(self, background: Self, towards: u8) -> Self {
        let mixed = |percent: u16| {
            let mix = |it| (u16::from(it) * (100 - percent) + u16::from(towards) * percent) / 100;
            Self(self.0.map(|channel: u8| mix(channel) as u8))
        };
        let readable = (0..100)
            .map(mixed)
            .find(|it| it.contrast(background) >= CONTRAST);
        readable.unwrap_or(Self([towards; 3]))
    }

    fn contrast(self, other: Self) -> f32 {
        let ratio = (self.luminance() + 0.05) / (other.luminance() + 0.05);
        ratio.max(ratio.recip())
    }

    fn luminance(self) -> f32 {
        let [red, green, blue] = self.0.map(|it| match f32::from(it) / 255.0 {
            dark @ ..=0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }
}

impl fmt::Display for BrandColour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{}", hex::encode(self.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_accent_is_changed_only_where_it_could_not_be_read() {
        let [yellow, navy] = ["#ffe600", "001a4d"].map(|it| BrandColour::parse(it).unwrap());
        assert_eq!((yellow.for_dark(), navy.for_light()), (yellow, navy));
        assert!(yellow.for_light().contrast(BrandColour([255; 3])) >= 4.5);
        assert!(navy.for_dark().contrast(DARK_SURFACE) >= 4.5);
        assert_eq!(BrandColour::parse("red"), None);
    }
}
