//! An image file that a flame uses.

use std::fmt;
use std::io::Cursor;
use std::sync::OnceLock;

use image::ImageReader;

use crate::limits;

/// How the name starts that an image gets if JWildfire has carried it in an attribute.
pub(super) const INLINED: &str = "inlined-";

/// The bytes of a PNG or JPEG file, which are decoded when they are first needed.
pub struct Bitmap {
    bytes: Vec<u8>,
    checksum: u32,
    /// It is laid on black, and has no transparency left.
    is_flattened: bool,
    pixels: OnceLock<Result<Pixels, String>>,
}

#[derive(Debug)]
pub struct Pixels {
    pub size: [u32; 2],
    /// Row by row from the top. Red is the lowest byte of a word, and alpha the highest.
    pub words: Vec<u32>,
}

impl Bitmap {
    pub(super) fn new(bytes: Vec<u8>) -> Self {
        Self {
            checksum: crc32fast::hash(&bytes),
            bytes,
            is_flattened: false,
            pixels: OnceLock::new(),
        }
    }

    /// An image that a flame carries under this name. JWildfire lays those that it has inlined on black.
    pub(super) fn carried(name: &str, bytes: Vec<u8>) -> Self {
        Self {
            is_flattened: name.starts_with(INLINED),
            ..Self::new(bytes)
        }
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Tells images apart without comparing all their bytes.
    pub(super) fn identity(&self) -> (usize, u32) {
        (self.bytes.len(), self.checksum)
    }

    /// The pixels, or why the file has none.
    pub fn pixels(&self) -> Result<&Pixels, &str> {
        let decoded = self.pixels.get_or_init(|| self.decode());
        decoded.as_ref().map_err(String::as_str)
    }

    fn decode(&self) -> Result<Pixels, String> {
        let reader = || {
            let guessed = ImageReader::new(Cursor::new(&self.bytes)).with_guessed_format();
            guessed.map_err(|error| error.to_string())
        };
        let unreadable = |error| format!("it is no PNG or JPEG that can be read: {error}");
        let (width, height) = reader()?.into_dimensions().map_err(unreadable)?;
        if u64::from(width) * u64::from(height) > limits::IMAGE_PIXELS {
            return Err(format!(
                "it has {width}×{height} pixels, more than the limit of {} in all",
                limits::IMAGE_PIXELS
            ));
        }
        let mut picture = reader()?.decode().map_err(unreadable)?.into_rgba8();
        if self.is_flattened {
            for pixel in picture.pixels_mut() {
                let alpha = u16::from(pixel[3]);
                pixel.0 = pixel
                    .0
                    .map(|byte| ((u16::from(byte) * alpha + 127) / 255) as u8);
                pixel[3] = u8::MAX;
            }
        }
        Ok(Pixels {
            size: [width, height],
            words: picture
                .pixels()
                .map(|pixel| u32::from_le_bytes(pixel.0))
                .collect(),
        })
    }
}

impl fmt::Debug for Bitmap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Bitmap").field(&self.identity()).finish()
    }
}
