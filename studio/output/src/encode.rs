//! The formats of picture files.

use std::io::{self, Cursor, Write};

use flamewright_engine::image::png_writer;
use flamewright_engine::{Depth, Format, Image};
use flamewright_flame::Flame;
use image::codecs::jpeg::JpegEncoder;
use image::codecs::openexr::OpenExrEncoder;
use image::{ExtendedColorType, ImageEncoder};
use png::text_metadata::TEXtChunk;

use crate::Destination;
use crate::content::JPEG_END;
use crate::stamp::{self, Stamp};

/// Flames are all fine grain, which lower qualities smear.
const JPEG_QUALITY: u8 = 95;
/// The format allows 65535 pixels, but libjpeg, which most programs read with, refuses more than this.
const MAX_JPEG_SIDE: u32 = 65_500;

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
pub enum Encoding {
    #[strum(to_string = "PNG, 8 bits")]
    Png8,
    #[strum(to_string = "PNG, 16 bits")]
    Png16,
    #[strum(to_string = "JPEG")]
    Jpeg,
    #[strum(to_string = "EXR, linear")]
    Exr,
}

/// What a PNG carries besides its pixels. A JPEG and an EXR never carry the flame.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Embed {
    /// The flame without its edit history.
    #[default]
    Flame,
    Nothing,
}

impl Embed {
    /// The flame to pass to [`Encoding::write`].
    pub fn of(self, flame: &Flame) -> Option<&Flame> {
        (self == Self::Flame).then_some(flame)
    }
}

impl Encoding {
    pub const ALL: [Self; 4] = [Self::Png8, Self::Png16, Self::Jpeg, Self::Exr];

    /// Goes by the extension. No extension means PNG.
    pub fn of(destination: &Destination, sixteen_bits: bool) -> Result<Self, &'static str> {
        match (destination.extension().as_deref(), sixteen_bits) {
            (None | Some("png"), false) => Ok(Self::Png8),
            (None | Some("png"), true) => Ok(Self::Png16),
            (Some("jpg" | "jpeg"), false) => Ok(Self::Jpeg),
            (Some("jpg" | "jpeg"), true) => Err("a JPEG has 8 bits a channel"),
            (Some("exr"), _) => Ok(Self::Exr),
            _ => Err("a picture's name must end in .png, .jpg or .exr"),
        }
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Png8 | Self::Png16 => "png",
            Self::Jpeg => "jpg",
            Self::Exr => "exr",
        }
    }

    /// The pixel format to develop for this encoding. Fails if the encoding cannot hold such a picture.
    pub fn format(self, size: [u32; 2], transparent: bool) -> Result<Format, &'static str> {
        let depth = match self {
            Self::Jpeg if transparent => return Err("a JPEG cannot be transparent"),
            Self::Jpeg if size[0].max(size[1]) > MAX_JPEG_SIDE => {
                return Err("most programs refuse a JPEG of over 65500 pixels a side; write a PNG");
            }
            Self::Png8 | Self::Jpeg => Depth::Eight,
            Self::Png16 => Depth::Sixteen,
            Self::Exr => Depth::Highlights,
        };
        Ok(Format { depth, transparent })
    }

    /// Encodes an image whose format came from [`Encoding::format`]. A PNG carries the flame, if one is given.
    pub fn write(
        self,
        image: &Image,
        flame: Option<&Flame>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        match self {
            Self::Png8 | Self::Png16 => write_png(image, flame, None, out),
            Self::Jpeg => write_jpeg(image, out),
            Self::Exr => write_exr(image, out),
        }
    }

    /// Like [`Encoding::write`], and ends the file with a frame's stamp.
    pub(crate) fn write_stamped(
        self,
        image: &Image,
        flame: Option<&Flame>,
        stamp: &Stamp,
        out: &mut Vec<u8>,
    ) -> io::Result<()> {
        let labelled = format!("{}\0{}", stamp::KEYWORD, stamp.text());
        match self {
            Self::Png8 | Self::Png16 => write_png(image, flame, Some(stamp), out),
            // The stamp is a comment segment before the end marker. A segment's length counts its own two bytes.
            Self::Jpeg => {
                write_jpeg(image, out)?;
                out.truncate(out.len() - JPEG_END.len());
                out.extend([0xff, 0xfe, 0, labelled.len() as u8 + 2]);
                out.write_all(&[labelled.as_bytes(), JPEG_END].concat())
            }
            // Readers find an EXR's blocks by a table, and ignore what follows them.
            Self::Exr => write_exr(image, out).and_then(|()| out.write_all(labelled.as_bytes())),
        }
    }
}

/// The text that stands for a pixel format in a frame's stamp and in a farm's `finished` file. Users' files depend on
/// it, so it must never change.
pub(crate) fn stored_text(format: Format) -> String {
    let depth = match format.depth {
        Depth::Eight => "Eight",
        Depth::Sixteen => "Sixteen",
        Depth::Highlights => "Highlights",
    };
    format!(
        "Format {{ depth: {depth}, transparent: {} }}",
        format.transparent
    )
}

fn write_png(
    image: &Image,
    flame: Option<&Flame>,
    stamp: Option<&Stamp>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut writer = png_writer(out, image.size(), image.format(), flame)?;
    writer.write_image_data(&image.file_channels())?;
    if let Some(stamp) = stamp {
        writer.write_text_chunk(&TEXtChunk::new(stamp::KEYWORD, stamp.text()))?;
    }
    Ok(writer.finish()?)
}

fn write_jpeg(image: &Image, out: &mut dyn Write) -> io::Result<()> {
    let [width, height] = image.size();
    JpegEncoder::new_with_quality(out, JPEG_QUALITY)
        .write_image(
            &image.file_channels(),
            width,
            height,
            ExtendedColorType::Rgb8,
        )
        .map_err(io::Error::other)
}

fn write_exr(image: &Image, out: &mut dyn Write) -> io::Result<()> {
    let [width, height] = image.size();
    // The encoder must be able to seek.
    let mut file = Cursor::new(Vec::new());
    OpenExrEncoder::new(&mut file)
        .write_image(&linear(image), width, height, ExtendedColorType::Rgba32F)
        .map_err(io::Error::other)?;
    out.write_all(file.get_ref())
}

/// The light that an sRGB screen gives for each pixel, as the bytes of f32s. EXR wants it premultiplied by alpha.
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
                encoding.write(&image, None, &mut file).unwrap();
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
