//! Developed pixels, and PNG files of them.

use std::io::{self, Write};

use flamewright_flame::{Flame, GENOME_KEYWORD};

/// Bits a channel.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Depth {
    /// One byte.
    #[default]
    Eight,
    /// Two bytes, the high one first.
    Sixteen,
    /// Sixteen bits of which white takes only a part, so that highlights are kept.
    Highlights,
}

impl Depth {
    /// What a colour, from 0 to 255, and an alpha, from 0 to 1, are multiplied by before they are truncated.
    pub fn scales(self) -> [f32; 2] {
        match self {
            Self::Eight => [1.0, 255.0],
            Self::Sixteen | Self::Highlights => [256.0, 65_535.0],
        }
    }

    /// How many times white the largest value is.
    pub fn headroom(self) -> f64 {
        if self == Self::Highlights { 4.0 } else { 1.0 }
    }

    /// Bytes a pixel.
    pub fn pixel_bytes(self) -> usize {
        if self == Self::Eight { 4 } else { 8 }
    }
}

/// What kind of pixels to develop.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Format {
    /// Bits a channel.
    pub depth: Depth,
    /// Leaves the background out and gives an alpha, not premultiplied.
    pub transparent: bool,
}

/// A developed picture.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Image {
    size: [u32; 2],
    format: Format,
    bytes: Vec<u8>,
}

impl Image {
    /// An empty image for [`Render::develop`](crate::Render::develop) to fill, as often as wanted.
    pub fn new(format: Format) -> Self {
        Self {
            format,
            ..Self::default()
        }
    }

    /// Width and height.
    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    /// What its pixels are.
    pub fn format(&self) -> Format {
        self.format
    }

    /// Red, green, blue and alpha of each pixel, row by row from the top. Sixteen bits are big-endian, as in PNG.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn bytes_mut(&mut self) -> &mut [u8] {
        &mut self.bytes
    }

    pub fn resize(&mut self, size: [u32; 2]) -> Result<(), crate::Error> {
        let length = size[0] as usize * size[1] as usize * self.format.depth.pixel_bytes();
        if length != self.bytes.len() {
            let refused = |()| crate::Error::out_of_memory(length as u64, "the system refused it");
            self.bytes = bytemuck::try_zeroed_vec(length).map_err(refused)?;
        }
        self.size = size;
        Ok(())
    }

    /// Writes a PNG that carries the flame's XML. An opaque image has no alpha channel.
    pub fn write_png(&self, out: impl Write, flame: &Flame) -> io::Result<()> {
        let mut writer = png_writer(out, self.size, self.format, flame)?;
        self.with_png_samples(|samples| writer.write_image_data(samples))?;
        Ok(writer.finish()?)
    }

    pub fn with_png_samples<T>(&self, take: impl FnOnce(&[u8]) -> T) -> T {
        match (self.format.transparent, self.format.depth) {
            (true, _) => take(&self.bytes),
            (false, Depth::Eight) => take(without_alpha::<u8>(&self.bytes).as_flattened()),
            (false, _) => take(
                without_alpha::<[u8; 2]>(&self.bytes)
                    .as_flattened()
                    .as_flattened(),
            ),
        }
    }
}

/// Has written all that comes before the pixels.
pub fn png_writer<W: Write>(
    out: W,
    size: [u32; 2],
    format: Format,
    flame: &Flame,
) -> io::Result<png::Writer<W>> {
    let mut encoder = png::Encoder::new(out, size[0], size[1]);
    encoder.set_color(if format.transparent {
        png::ColorType::Rgba
    } else {
        png::ColorType::Rgb
    });
    encoder.set_depth(if format.depth == Depth::Eight {
        png::BitDepth::Eight
    } else {
        png::BitDepth::Sixteen
    });
    // On a GPU, anything slower would take longer than the render.
    encoder.set_compression(png::Compression::Fast);
    encoder.add_itxt_chunk(GENOME_KEYWORD.into(), flame.to_xml())?;
    Ok(encoder.write_header()?)
}

fn without_alpha<Channel: bytemuck::Pod>(bytes: &[u8]) -> Vec<[Channel; 3]> {
    bytemuck::cast_slice::<u8, [Channel; 4]>(bytes)
        .iter()
        .map(|&[r, g, b, _]| [r, g, b])
        .collect()
}
