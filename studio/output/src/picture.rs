//! The file that a still's picture goes to.

use std::io;

use flamewright_engine::{Error, Format, Image};
use flamewright_flame::Flame;
use sysinfo::System;

use crate::encode::{Embed, Encoding};
use crate::file::Draft;
use crate::png_rows::PngRows;
use crate::still::Sink;
use crate::{AtomicFile, Destination};

/// The file appears when its last row has come. A PNG is encoded as its rows come, and other formats at the end.
pub struct PictureFile {
    destination: Destination,
    file: AtomicFile,
    encoding: Encoding,
    embed: Embed,
    format: Format,
    size: [u32; 2],
    rows_received: u32,
    png: Option<PngRows<Draft>>,
    /// Collects the rows of a JPEG or an EXR that comes in pieces.
    whole: Image,
}

impl PictureFile {
    /// Fails if the picture could not be written later. The caller applies [the overwrite rule](crate::overwrite).
    pub fn new(
        destination: &Destination,
        encoding: Encoding,
        size: [u32; 2],
        transparent: bool,
    ) -> Result<Self, Error> {
        let refused = |reason: &str| Error::File(format!("{destination}: {reason}"));
        let format = encoding.format(size, transparent).map_err(refused)?;
        let picture = Self {
            destination: destination.clone(),
            file: AtomicFile::at(destination).map_err(|error| destination.unwritable(error))?,
            encoding,
            embed: Embed::default(),
            format,
            size,
            rows_received: 0,
            png: None,
            whole: Image::new(format),
        };
        match picture.host_bytes() {
            Some(bytes) if host_memory().is_some_and(|memory| bytes > memory) => {
                Err(refused(&format!(
                    "it would be put together in {} GiB of memory, more than there is; a PNG needs next to none",
                    bytes >> 30
                )))
            }
            _ => Ok(picture),
        }
    }

    pub fn with_embed(self, embed: Embed) -> Self {
        Self { embed, ..self }
    }

    /// The host memory needed to put the picture together. `None` for a PNG, which is streamed.
    pub fn host_bytes(&self) -> Option<u64> {
        let bytes_per_pixel = match self.encoding {
            Encoding::Png8 | Encoding::Png16 => return None,
            Encoding::Jpeg => 7,
            Encoding::Exr => 40,
        };
        Some(bytes_per_pixel * u64::from(self.size[0]) * u64::from(self.size[1]))
    }

    fn write_whole(&self, flame: Option<&Flame>, image: &Image) -> io::Result<()> {
        self.file
            .write(|out| self.encoding.write(image, flame, out))
    }

    fn stream(&mut self, flame: Option<&Flame>, rows: &Image) -> io::Result<()> {
        let mut png = match self.png.take() {
            Some(png) => png,
            None => PngRows::new(self.file.begin()?, self.size, self.format, flame)?,
        };
        png.add(rows)?;
        if self.rows_received == self.size[1] {
            return png.finish()?.finish().map(drop);
        }
        self.png = Some(png);
        Ok(())
    }
}

/// The bytes of memory that this process could get, where the system tells.
fn host_memory() -> Option<u64> {
    let mut system = System::new();
    system.refresh_memory();
    let limited = system.cgroup_limits().map(|limits| limits.total_memory);
    Some(limited.unwrap_or(system.total_memory())).filter(|&bytes| bytes > 0)
}

impl Sink for PictureFile {
    fn format(&self) -> Format {
        self.format
    }

    fn rows(&mut self, flame: &Flame, rows: Image) -> Result<(), Error> {
        let flame = self.embed.of(flame);
        let bytes_above =
            self.rows_received as usize * self.size[0] as usize * self.format.depth.pixel_bytes();
        self.rows_received += rows.size()[1];
        let written = if rows.size() == self.size {
            self.write_whole(flame, &rows)
        } else if self.host_bytes().is_none() {
            self.stream(flame, &rows)
        } else {
            self.whole.resize(self.size)?;
            self.whole.bytes_mut()[bytes_above..][..rows.bytes().len()]
                .copy_from_slice(rows.bytes());
            if self.rows_received == self.size[1] {
                self.write_whole(flame, &self.whole)
            } else {
                Ok(())
            }
        };
        written.map_err(|error| self.destination.unwritable(error))
    }
}
