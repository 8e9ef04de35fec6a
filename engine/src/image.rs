//! Developed pixels, and PNG files of them.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use flamewright_flame::{Flame, GENOME_KEYWORD};
use tempfile::NamedTempFile;

/// Bits a channel.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Depth {
    #[default]
    Eight,
    Sixteen,
    /// Sixteen bits of which white takes only a part, so that highlights are kept.
    #[doc(hidden)]
    Highlights,
}

impl Depth {
    /// What a colour, from 0 to 255, and an alpha, from 0 to 1, are multiplied by before they are truncated.
    #[doc(hidden)]
    pub fn scales(self) -> [f32; 2] {
        match self {
            Self::Eight => [1.0, 255.0],
            Self::Sixteen | Self::Highlights => [256.0, 65_535.0],
        }
    }

    /// How many times white the largest value is.
    #[doc(hidden)]
    pub fn headroom(self) -> f64 {
        if self == Self::Highlights { 4.0 } else { 1.0 }
    }

    /// Bytes a pixel.
    #[doc(hidden)]
    pub fn pixel_bytes(self) -> usize {
        if self == Self::Eight { 4 } else { 8 }
    }
}

/// What kind of pixels to develop.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Format {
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
        Self { format, ..Self::default() }
    }

    /// Width and height.
    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    pub fn format(&self) -> Format {
        self.format
    }

    /// Red, green, blue and alpha of each pixel, row by row from the top. Sixteen bits are big-endian, as in PNG.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    #[doc(hidden)]
    pub fn bytes_mut(&mut self) -> &mut [u8] {
        &mut self.bytes
    }

    #[doc(hidden)]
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
        let mut encoder = png::Encoder::new(out, self.size[0], self.size[1]);
        encoder.set_color(if self.format.transparent { png::ColorType::Rgba } else { png::ColorType::Rgb });
        encoder.set_depth(if self.format.depth == Depth::Eight {
            png::BitDepth::Eight
        } else {
            png::BitDepth::Sixteen
        });
        // On a GPU, anything slower would take longer than the render.
        encoder.set_compression(png::Compression::Fast);
        encoder.add_itxt_chunk(GENOME_KEYWORD.into(), flame.to_xml())?;
        let mut writer = encoder.write_header()?;
        match (self.format.transparent, self.format.depth) {
            (true, _) => writer.write_image_data(&self.bytes)?,
            (false, Depth::Eight) => writer.write_image_data(without_alpha::<u8>(&self.bytes).as_flattened())?,
            (false, _) => {
                writer.write_image_data(without_alpha::<[u8; 2]>(&self.bytes).as_flattened().as_flattened())?;
            }
        }
        Ok(writer.finish()?)
    }
}

fn without_alpha<Channel: bytemuck::Pod>(bytes: &[u8]) -> Vec<[Channel; 3]> {
    bytemuck::cast_slice::<u8, [Channel; 4]>(bytes).iter().map(|&[r, g, b, _]| [r, g, b]).collect()
}

/// A file that appears whole or not at all.
#[derive(Debug)]
pub struct AtomicFile {
    path: PathBuf,
}

impl AtomicFile {
    /// Fails at once if the file could not be written later, so that no long job is lost to a mistyped path.
    pub fn new(path: &Path) -> io::Result<Self> {
        // A link is written through, not replaced.
        let file = Self { path: path.canonicalize().unwrap_or_else(|_| path.into()) };
        if file.path.metadata().is_ok_and(|existing| !existing.is_file()) {
            return Err(io::Error::other("it exists and is not a regular file"));
        }
        file.draft()?;
        Ok(file)
    }

    pub fn write(&self, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        let mut draft = BufWriter::new(self.draft()?);
        content(&mut draft)?;
        let draft = draft.into_inner()?;
        draft.as_file().sync_all()?;
        draft.persist(&self.path)?;
        Ok(())
    }

    /// A new file in the same folder, with the permissions of any new file rather than those of a secret.
    fn draft(&self) -> io::Result<NamedTempFile> {
        let folder = self.path.parent().unwrap_or(Path::new(""));
        tempfile::Builder::new().prefix(".flamewright-").make_in(folder, |path| std::fs::File::create_new(path))
    }
}
