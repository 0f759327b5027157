//! Blocks and lines of text, drawn into a PNG.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, ScaleFont, point};

pub type Colour = [u8; 3];

static FONT: LazyLock<FontRef<'static>> = LazyLock::new(|| {
    FontRef::try_from_slice(dejavu::sans::regular()).expect("the built-in font is valid")
});

/// Letters are set left to right and never joined, which suits Latin, Greek and Cyrillic only.
pub fn is_in_font(c: char) -> bool {
    let is_simple = matches!(c, ' '..='\u{52f}' | '\u{1e00}'..='\u{2122}');
    is_simple && FONT.glyph_id(c).0 != 0
}

pub fn width(text: &str, size: f32) -> f32 {
    let font = FONT.as_scaled(size);
    text.chars().map(|c| font.h_advance(font.glyph_id(c))).sum()
}

pub struct Picture {
    width: usize,
    pixels: Vec<Colour>,
}

impl Picture {
    pub fn white(width: f32, height: f32) -> Self {
        Self {
            width: width as usize,
            pixels: vec![[u8::MAX; 3]; width as usize * height as usize],
        }
    }

    pub fn block(&mut self, left: f32, top: f32, width: f32, height: f32, colour: Colour) {
        for y in top as usize..(top + height) as usize {
            for x in left as usize..(left + width) as usize {
                self.paint(x, y, colour, 1.0);
            }
        }
    }

    pub fn words(&mut self, mut left: f32, baseline: f32, size: f32, colour: Colour, text: &str) {
        for id in text.chars().map(|c| FONT.glyph_id(c)) {
            let glyph = id.with_scale_and_position(size, point(left, baseline.round()));
            if let Some(outline) = FONT.outline_glyph(glyph) {
                let corner = outline.px_bounds().min;
                let (left, top) = (corner.x as usize, corner.y as usize);
                outline.draw(|x, y, cover| {
                    self.paint(left + x as usize, top + y as usize, colour, cover)
                });
            }
            left += FONT.as_scaled(size).h_advance(id);
        }
    }

    fn paint(&mut self, x: usize, y: usize, colour: Colour, cover: f32) {
        let pixel = self.pixels.get_mut(y * self.width + x);
        for (old, new) in pixel.into_iter().flatten().zip(colour) {
            *old = (f32::from(*old) + (f32::from(new) - f32::from(*old)) * cover.min(1.0)) as u8;
        }
    }

    pub fn png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let (mut bytes, height) = (Vec::new(), self.pixels.len() / self.width);
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, height as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder
            .write_header()?
            .write_image_data(self.pixels.as_flattened())?;
        Ok(bytes)
    }
}
