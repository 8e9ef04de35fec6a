//! The file that a still's picture goes to.

use std::io;
use std::path::{Path, PathBuf};

use flamewright_auto::BackendKind;
use flamewright_engine::{Error, Format, Image};
use flamewright_flame::Flame;

use crate::encode::Encoding;
use crate::still::Sink;
use crate::{AtomicFile, Draft, PngRows};

/// It appears when its last row has come. Only a PNG is written before that.
pub struct PictureFile {
    path: PathBuf,
    file: AtomicFile,
    encoding: Encoding,
    format: Format,
    size: [u32; 2],
    rows: u32,
    png: Option<PngRows<Draft>>,
    whole: Image,
}

impl PictureFile {
    /// Fails if the picture could not be written later.
    pub fn new(
        path: &Path,
        encoding: Encoding,
        size: [u32; 2],
        transparent: bool,
    ) -> Result<Self, Error> {
        let refused = |reason: &str| Error::File(format!("{}: {reason}", path.display()));
        let format = encoding.format(size, transparent).map_err(refused)?;
        let file = AtomicFile::new(path).map_err(|error| Error::unwritable(path, error))?;
        let whole = Image::new(format);
        let picture = Self {
            path: path.into(),
            file,
            encoding,
            format,
            size,
            rows: 0,
            png: None,
            whole,
        };
        let too_much = |bytes: &u64| {
            *bytes > 1 << 30
                && BackendKind::Cpu
                    .devices()
                    .is_ok_and(|cpu| cpu[0].memory.is_some_and(|memory| *bytes > memory))
        };
        match picture
            .host_bytes()
            .filter(too_much)
            .map(|bytes| bytes >> 30)
        {
            Some(gibibytes) => Err(refused(&format!(
                "it would be put together in {gibibytes} GiB of memory, more than there is; a PNG needs next to none"
            ))),
            None => Ok(picture),
        }
    }

    /// The host's memory that it takes, unless it can be streamed.
    pub fn host_bytes(&self) -> Option<u64> {
        let a_pixel = match self.encoding {
            Encoding::Png8 | Encoding::Png16 => return None,
            Encoding::Jpeg => 7,
            Encoding::Exr => 40,
        };
        Some(a_pixel * u64::from(self.size[0]) * u64::from(self.size[1]))
    }

    fn write_whole(&self, flame: &Flame, image: &Image) -> io::Result<()> {
        self.file
            .write(|out| self.encoding.write(image, flame, out))
    }

    fn stream(&mut self, flame: &Flame, rows: &Image) -> io::Result<()> {
        let mut png = self
            .png
            .take()
            .map_or_else(|| PngRows::new(self.file.begin()?, flame, self.format), Ok)?;
        png.add(rows)?;
        if self.rows == self.size[1] {
            return png.finish()?.finish().map(drop);
        }
        self.png = Some(png);
        Ok(())
    }
}

impl Sink for PictureFile {
    fn format(&self) -> Format {
        self.format
    }

    fn rows(&mut self, flame: &Flame, rows: Image) -> Result<(), Error> {
        let above = self.rows as usize * self.size[0] as usize * self.format.depth.pixel_bytes();
        self.rows += rows.size()[1];
        let written = if rows.size() == self.size {
            self.write_whole(flame, &rows)
        } else if self.host_bytes().is_none() {
            self.stream(flame, &rows)
        } else {
            self.whole.resize(self.size)?;
            self.whole.bytes_mut()[above..][..rows.bytes().len()].copy_from_slice(rows.bytes());
            if self.rows == self.size[1] {
                self.write_whole(flame, &self.whole)
            } else {
                Ok(())
            }
        };
        written.map_err(|error| Error::unwritable(&self.path, error))
    }
}
