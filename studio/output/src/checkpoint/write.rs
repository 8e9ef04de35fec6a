//! Writes the next state of a checkpoint beside the last, from which it copies the rows that have not changed.

use std::io::{self, Write};

use flamewright_engine::Error;
use rayon::prelude::*;

use super::file::Checkpoint;
use super::header::{Header, VERSION};
use super::row::{Row, RowEntry};
use crate::content::CHECKPOINT_MAGIC;
use crate::file::Draft;
use crate::{AtomicFile, Destination};

/// After each stretch of this many bytes the disk is told to start writing, so that little is left for the end.
const SYNC_BYTES: u64 = 16 << 20;

pub struct Writer {
    destination: Destination,
    file: AtomicFile,
    pub header: Header,
    /// What the file holds now.
    pub saved: Option<Checkpoint>,
    /// `None` only after a failure.
    next: Option<NextSave>,
    _lock: Option<Draft>,
}

struct NextSave {
    draft: Draft,
    length: u64,
    checksum: crc32fast::Hasher,
    rows: Vec<RowEntry>,
}

impl NextSave {
    fn begin(file: &AtomicFile) -> io::Result<Self> {
        Ok(Self {
            draft: file.begin()?,
            length: 0,
            checksum: crc32fast::Hasher::new(),
            rows: Vec::new(),
        })
    }

    fn write_header(&mut self, header: &Header) -> io::Result<()> {
        let json = serde_json::to_vec(header)?;
        let (version, length) = (VERSION.to_le_bytes(), (json.len() as u32).to_le_bytes());
        let bytes = [&CHECKPOINT_MAGIC[..], &version, &length, &json].concat();
        self.length = bytes.len() as u64;
        self.checksum.update(&bytes);
        self.draft.write_all(&bytes)
    }

    /// Other threads sum the rows while this one writes them.
    fn write_rows(&mut self, header: &Header, rows: &[Row]) -> io::Result<()> {
        if self.rows.is_empty() {
            self.write_header(header)?;
        }
        let before = self.length;
        let write = || {
            rows.iter().try_for_each(|row| {
                self.length = self
                    .rows
                    .push_mut(RowEntry::from_prefix(&row.bytes, self.length))
                    .end();
                self.draft.write_all(&row.bytes)
            })
        };
        let (written, checksum) = rayon::join(write, || checksum_of(rows));
        written?;
        self.checksum.combine(&checksum);
        if self.length / SYNC_BYTES > before / SYNC_BYTES {
            self.draft.sync_in_background()?;
        }
        Ok(())
    }
}

fn checksum_of(rows: &[Row]) -> crc32fast::Hasher {
    rows.par_iter()
        .fold(crc32fast::Hasher::new, |mut sum, row| {
            sum.update(&row.bytes);
            sum
        })
        .reduce(crc32fast::Hasher::new, |mut earlier, later| {
            earlier.combine(&later);
            earlier
        })
}

impl Writer {
    /// Fails if the file cannot be written, or if another process is writing it.
    pub fn new(destination: &Destination, header: Header) -> Result<Self, Error> {
        let begin = || {
            let file = AtomicFile::at(destination)?;
            let _lock = file.lock()?;
            let next = Some(NextSave::begin(&file)?);
            Ok(Self {
                destination: destination.clone(),
                file,
                header,
                saved: None,
                next,
                _lock,
            })
        };
        begin().map_err(|error: io::Error| destination.unwritable(error))
    }

    /// Keeps the samples of a checkpoint of the same flame.
    pub fn go_on_from(&mut self, saved: Checkpoint) {
        self.header.streams.extend(&saved.header.streams);
        self.header.halves.clone_from(&saved.header.halves);
        self.saved = Some(saved);
    }

    /// Adds consecutive rows of a pass to the next save. Between two saves, rows must come in the file's order.
    pub fn put(&mut self, pass: u32, first_row: u32, rows: &[Row]) -> Result<(), Error> {
        let number = self.header.row_number(pass, first_row);
        let mut next = self.copy_saved_rows_until(number)?;
        assert_eq!(next.rows.len(), number, "a row is out of order");
        next.write_rows(&self.header, rows)
            .map_err(|error| self.destination.unwritable(error))?;
        self.next = Some(next);
        Ok(())
    }

    /// Replaces the file, if any row has been put since the last save.
    pub fn save(&mut self) -> Result<(), Error> {
        if self.next.as_ref().is_some_and(|next| next.rows.is_empty()) {
            return Ok(());
        }
        let NextSave {
            mut draft,
            length,
            checksum,
            rows,
        } = self.copy_saved_rows_until(self.header.row_count())?;
        let failed = |error| self.destination.unwritable(error);
        draft
            .write_all(&checksum.finalize().to_le_bytes())
            .map_err(failed)?;
        let file = draft.finish().map_err(failed)?;
        let saved = Checkpoint {
            name: self.destination.to_string(),
            file,
            header: self.header.clone(),
            rows,
        };
        log::info!(
            "{} is saved: {} iterations in {length} bytes",
            saved.name,
            saved.iterations()
        );
        self.saved = Some(saved);
        self.next = Some(NextSave::begin(&self.file).map_err(failed)?);
        Ok(())
    }

    fn copy_saved_rows_until(&mut self, end: usize) -> Result<NextSave, Error> {
        let mut next = self
            .next
            .take()
            .ok_or_else(|| self.destination.unwritable("an earlier write has failed"))?;
        for number in next.rows.len()..end {
            let saved = self.saved.as_ref().map(|saved| saved.read_row(number));
            let row = saved.transpose()?.unwrap_or_default();
            next.write_rows(&self.header, &[row])
                .map_err(|error| self.destination.unwritable(error))?;
        }
        Ok(next)
    }
}
