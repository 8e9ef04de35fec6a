//! Developed pixels, and PNG files of them.

use std::borrow::Cow;
use std::io::{self, Write};

use flamewright_flame::{Flame, GENOME_KEYWORD};
use png::text_metadata::{ITXtChunk, ZTXtChunk};

/// Pillow refuses a whole PNG in which a compressed text unpacks to more than this, as a flame with an image can.
const MOST_COMPRESSED_TEXT: usize = 1 << 20;

/// The bits per channel.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Depth {
    /// One byte.
    #[default]
    Eight,
    /// Two bytes, the high one first.
    Sixteen,
    /// Two bytes in which white is below the largest value, so that highlights are kept.
    Highlights,
}

impl Depth {
    /// The factors by which a colour (0 to 255) and an alpha (0 to 1) are multiplied before they are truncated.
    pub fn scales(self) -> [f32; 2] {
        match self {
            Self::Eight => [1.0, 255.0],
            Self::Sixteen | Self::Highlights => [256.0, 65_535.0],
        }
    }

    /// The largest value as a multiple of white.
    pub fn headroom(self) -> f64 {
        if self == Self::Highlights { 4.0 } else { 1.0 }
    }

    /// The bytes per pixel.
    pub fn pixel_bytes(self) -> usize {
        if self == Self::Eight { 4 } else { 8 }
    }
}

/// What kind of pixels to develop.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Format {
    /// The bits per channel.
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

    /// The format of the pixels.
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

    /// Sets the size. The pixels are then arbitrary.
    pub fn resize(&mut self, size: [u32; 2]) -> Result<(), crate::Error> {
        let length = size[0] as usize * size[1] as usize * self.format.depth.pixel_bytes();
        if length != self.bytes.len() {
            let refused = |()| crate::Error::out_of_memory(length as u64, "the system refused it");
            self.bytes = bytemuck::try_zeroed_vec(length).map_err(refused)?;
        }
        self.size = size;
        Ok(())
    }

    /// Writes a PNG that carries the flame's XML, without its edit history. An opaque image has no alpha channel.
    pub fn write_png(&self, out: impl Write, flame: &Flame) -> io::Result<()> {
        let mut writer = png_writer(out, self.size, self.format, Some(flame))?;
        writer.write_image_data(&self.file_channels())?;
        Ok(writer.finish()?)
    }

    /// The bytes as a file holds them: without alpha, unless the image is transparent.
    pub fn file_channels(&self) -> Cow<'_, [u8]> {
        match (self.format.transparent, self.format.depth) {
            (true, _) => Cow::Borrowed(&self.bytes),
            (false, Depth::Eight) => Cow::Owned(first_bytes_of_each::<3, 4>(&self.bytes)),
            (false, _) => Cow::Owned(first_bytes_of_each::<6, 8>(&self.bytes)),
        }
    }
}

/// Writes all of a PNG that comes before its pixels. That includes the flame without its edit history, if one is given.
pub fn png_writer<W: Write>(
    out: W,
    size: [u32; 2],
    format: Format,
    flame: Option<&Flame>,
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
    // Stronger compression would take longer than a GPU takes to render.
    encoder.set_compression(png::Compression::Fast);
    let mut writer = encoder.write_header()?;
    match flame.map(|flame| flame.without_history().to_xml()) {
        Some(xml) if xml.len() >= MOST_COMPRESSED_TEXT => {
            writer.write_text_chunk(&ITXtChunk::new(GENOME_KEYWORD, xml))?
        }
        // flam3 uses a zTXt chunk, but that cannot hold UTF-8.
        Some(xml) if xml.is_ascii() => {
            writer.write_text_chunk(&ZTXtChunk::new(GENOME_KEYWORD, xml))?
        }
        Some(xml) => {
            let mut chunk = ITXtChunk::new(GENOME_KEYWORD, xml);
            chunk.compressed = true;
            writer.write_text_chunk(&chunk)?;
        }
        None => (),
    }
    Ok(writer)
}

/// The first `KEPT` bytes of each pixel of `PIXEL` bytes.
fn first_bytes_of_each<const KEPT: usize, const PIXEL: usize>(bytes: &[u8]) -> Vec<u8> {
    let pixels = bytes.as_chunks::<PIXEL>().0.iter();
    let kept: Vec<[u8; KEPT]> = pixels
        .map(|pixel| bytemuck::pod_read_unaligned(&pixel[..KEPT]))
        .collect();
    kept.into_flattened()
}
