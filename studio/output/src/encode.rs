//! The kinds of picture file, which the command line and the window both write.

use std::io::{self, Cursor, Write};
use std::path::Path;

use flamewright_engine::{Depth, Format, Image};
use flamewright_flame::Flame;
use image::codecs::jpeg::JpegEncoder;
use image::codecs::openexr::OpenExrEncoder;
use image::{ExtendedColorType, ImageEncoder};

use crate::streams;

/// Flames are all fine grain, which lower qualities smear.
const JPEG_QUALITY: u8 = 95;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Encoding {
    Png8,
    Png16,
    Jpeg,
    Exr,
}

impl Encoding {
    pub const ALL: [Self; 4] = [Self::Png8, Self::Png16, Self::Jpeg, Self::Exr];

    /// By the extension, of which none means PNG. `deep` asks for 16 bits.
    pub fn of(path: &Path, deep: bool) -> Result<Self, &'static str> {
        match (streams::extension(path).as_deref(), deep) {
            (None | Some("png"), false) => Ok(Self::Png8),
            (None | Some("png"), true) => Ok(Self::Png16),
            (Some("jpg" | "jpeg"), false) => Ok(Self::Jpeg),
            (Some("jpg" | "jpeg"), true) => Err("a JPEG has 8 bits a channel"),
            (Some("exr"), _) => Ok(Self::Exr),
            _ => Err("a picture's name must end in .png, .jpg or .exr"),
        }
    }

    pub fn name(self) -> &'static str {
        ["PNG, 8 bits", "PNG, 16 bits", "JPEG", "EXR, linear"][self as usize]
    }

    pub fn extension(self) -> &'static str {
        ["png", "png", "jpg", "exr"][self as usize]
    }

    /// What to develop for it, if it can hold such a picture.
    pub fn format(self, size: [u32; 2], transparent: bool) -> Result<Format, &'static str> {
        match self {
            Self::Jpeg if transparent => Err("a JPEG cannot be transparent"),
            Self::Jpeg if size[0].max(size[1]) > u16::MAX.into() => {
                Err("a JPEG has at most 65535 pixels a side")
            }
            Self::Png8 | Self::Jpeg => Ok(Format {
                depth: Depth::Eight,
                transparent,
            }),
            Self::Png16 => Ok(Format {
                depth: Depth::Sixteen,
                transparent,
            }),
            Self::Exr => Ok(Format {
                depth: Depth::Highlights,
                transparent,
            }),
        }
    }

    /// The image has the format that [`Encoding::format`] gave.
    pub fn write(self, image: &Image, flame: &Flame, out: &mut dyn Write) -> io::Result<()> {
        let [width, height] = image.size();
        match self {
            Self::Png8 | Self::Png16 => image.write_png(out, flame),
            Self::Jpeg => {
                let rgb: Vec<_> = image
                    .bytes()
                    .as_chunks()
                    .0
                    .iter()
                    .flat_map(|&[r, g, b, _]| [r, g, b])
                    .collect();
                let encoder = JpegEncoder::new_with_quality(out, JPEG_QUALITY);
                encoder
                    .write_image(&rgb, width, height, ExtendedColorType::Rgb8)
                    .map_err(io::Error::other)
            }
            Self::Exr => {
                // The encoder must be able to seek.
                let mut file = Cursor::new(Vec::new());
                let encoder = OpenExrEncoder::new(&mut file);
                encoder
                    .write_image(&linear(image), width, height, ExtendedColorType::Rgba32F)
                    .map_err(io::Error::other)?;
                out.write_all(file.get_ref())
            }
        }
    }
}

/// The bytes of f32s: the light that an sRGB screen gives for each pixel, premultiplied by alpha as EXR has it.
fn linear(image: &Image) -> Vec<u8> {
    let white = 255.0 * 256.0 / image.format().depth.headroom() as f32;
    let decoded = |value: f32| {
        if value <= 0.04045 {
            value / 12.92
        } else {
            ((value + 0.055) / 1.055).powf(2.4)
        }
    };
    let lights: Vec<f32> = (0..=u16::MAX)
        .map(|level| decoded(f32::from(level) / white))
        .collect();
    let pixel = |pixel: &[[u8; 2]; 4]| {
        let [r, g, b, alpha] = pixel.map(u16::from_be_bytes);
        let alpha = f32::from(alpha) / 65_535.0;
        let [r, g, b] = [r, g, b].map(|level| lights[usize::from(level)] * alpha);
        [r, g, b, alpha].map(f32::to_ne_bytes)
    };
    image
        .bytes()
        .as_chunks()
        .0
        .as_chunks()
        .0
        .iter()
        .flat_map(pixel)
        .flatten()
        .collect()
}

#[cfg(test)]
mod tests {
    use flamewright_auto::BackendKind;
    use flamewright_engine::Render;

    use super::*;

    #[test]
    fn a_jpeg_and_an_exr_hold_the_pngs_picture_and_the_exr_its_highlights() {
        let mut flame: Flame =
            r#"<flame size="64 36" scale="30" center="0.5 0.5" quality="100" filter="1.5">
            <xform weight="1" color="0" linear="1" coefs="0.5 0 0 0.5 0 0"/>
            <xform weight="3" color="1" linear="1" coefs="0.5 0 0 0.5 0.5 0"/>
            <xform weight="1" color="1" linear="1" coefs="0.5 0 0 0.5 0 0.5"/>
            <palette count="2" format="RGB">c08060c0a080</palette>
        </flame>"#
                .parse()
                .unwrap();
        (flame.tone.highlight_power, flame.tone.brightness) = (-1.0, 8.0);
        let mut cpu = BackendKind::Cpu.open(0).unwrap();
        let mut render = Render::start(cpu.as_mut(), &flame, 0).unwrap();
        render.finish().unwrap();
        let [(plain, _), (_, jpeg), (_, exr)] = [Encoding::Png8, Encoding::Jpeg, Encoding::Exr]
            .map(|encoding| {
                let (mut image, mut file) = (
                    Image::new(encoding.format(flame.size, false).unwrap()),
                    Vec::new(),
                );
                render.develop(&mut image).unwrap();
                encoding.write(&image, &flame, &mut file).unwrap();
                (image, file)
            });
        let jpeg = image::load_from_memory(&jpeg).unwrap().into_rgba8();
        let error: f64 = plain
            .bytes()
            .iter()
            .zip(jpeg.iter())
            .map(|(&a, &b)| f64::from(a.abs_diff(b)))
            .sum();
        assert!(error / (plain.bytes().len() as f64) < 4.0, "{error}");

        let exr = image::load_from_memory(&exr).unwrap().into_rgba32f();
        for (&level, &light) in plain
            .bytes()
            .iter()
            .zip(exr.iter())
            .filter(|&(&level, _)| level > 10)
        {
            let shown = 255.0 * (1.055 * light.min(1.0).powf(1.0 / 2.4) - 0.055);
            assert!(
                (shown - f32::from(level) - 0.5).abs() < 0.6,
                "{level} {light}"
            );
        }
        assert!(exr.iter().any(|&light| light > 1.5));
    }
}
