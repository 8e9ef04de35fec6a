//! Writes the next state of a checkpoint beside the last, from which it takes the rows that have not changed.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use flamewright_engine::Error;

use super::row::Row;
use super::{Checkpoint, Header, MAGIC, Place, VERSION};
use crate::file::{AtomicFile, Draft};

pub struct Writer {
    path: PathBuf,
    file: AtomicFile,
    pub header: Header,
    /// What the file holds now.
    pub saved: Option<Checkpoint>,
    /// Absent only after a failure.
    next: Option<Next>,
    /// A draft that is never finished. It keeps other processes out also between one save and the next.
    _lock: Draft,
}

struct Next {
    draft: Draft,
    offset: u64,
    sum: crc32fast::Hasher,
    places: Vec<Place>,
}

impl Next {
    fn begin(file: &AtomicFile) -> io::Result<Self> {
        Ok(Self {
            draft: file.begin()?,
            offset: 0,
            sum: crc32fast::Hasher::new(),
            places: Vec::new(),
        })
    }

    fn write(&mut self, parts: &[&[u8]]) -> io::Result<()> {
        parts.iter().try_for_each(|bytes| {
            self.offset += bytes.len() as u64;
            self.sum.update(bytes);
            self.draft.write_all(bytes)
        })
    }

    fn push(&mut self, header: &Header, row: &Row) -> io::Result<()> {
        if self.places.is_empty() {
            let header = serde_json::to_vec(header)?;
            self.write(&[
                MAGIC,
                &VERSION.to_le_bytes(),
                &(header.len() as u32).to_le_bytes(),
                &header,
            ])?;
        }
        let (iterations, length) = (row.iterations, row.bytes.len() as u32);
        self.write(&[&iterations.to_le_bytes(), &length.to_le_bytes()])?;
        self.places.push(Place {
            iterations,
            offset: self.offset,
            length,
        });
        self.write(&[&row.bytes])
    }
}

impl Writer {
    /// Fails if the file cannot be written, or another process is at it.
    pub fn new(path: &Path, header: Header) -> Result<Self, Error> {
        let begin = || {
            let file = AtomicFile::new(path)?;
            let _lock = AtomicFile::new(&file.path().with_added_extension("lock"))?.begin()?;
            Ok(Self {
                path: path.into(),
                next: Some(Next::begin(&file)?),
                file,
                header,
                saved: None,
                _lock,
            })
        };
        begin().map_err(|error: io::Error| Error::unwritable(path, error))
    }

    /// Keeps the samples of a checkpoint of the same flame.
    pub fn go_on_from(&mut self, saved: Checkpoint) {
        self.header.streams.extend(&saved.header.streams);
        self.saved = Some(saved);
    }

    /// Between two saves, rows are put in the order of their numbers.
    pub fn put(&mut self, number: usize, row: &Row) -> Result<(), Error> {
        let mut next = self.keep_until(number)?;
        assert_eq!(next.places.len(), number, "a row is out of order");
        next.push(&self.header, row)
            .map_err(|error| Error::unwritable(&self.path, error))?;
        self.next = Some(next);
        Ok(())
    }

    /// Replaces the file, if any row has been put.
    pub fn save(&mut self) -> Result<(), Error> {
        if self
            .next
            .as_ref()
            .is_some_and(|next| next.places.is_empty())
        {
            return Ok(());
        }
        let Next {
            mut draft,
            sum,
            places,
            ..
        } = self.keep_until(self.header.row_count())?;
        let failed = |error| Error::unwritable(&self.path, error);
        let file = draft
            .write_all(&sum.finalize().to_le_bytes())
            .and_then(|()| draft.finish())
            .map_err(failed)?;
        self.saved = Some(Checkpoint {
            path: self.path.clone(),
            file,
            header: self.header.clone(),
            places,
        });
        self.next = Some(Next::begin(&self.file).map_err(failed)?);
        Ok(())
    }

    fn keep_until(&mut self, end: usize) -> Result<Next, Error> {
        let mut next = self
            .next
            .take()
            .ok_or_else(|| Error::unwritable(&self.path, "an earlier write has failed"))?;
        for number in next.places.len()..end {
            let row = self
                .saved
                .as_ref()
                .map(|saved| saved.row(number))
                .transpose()?
                .unwrap_or_default();
            next.push(&self.header, &row)
                .map_err(|error| Error::unwritable(&self.path, error))?;
        }
        Ok(next)
    }
}
