//! Histograms in files. docs/long-jobs.md describes the format, which knows nothing of devices or strips.

mod header;
mod merge;
mod read;
pub(crate) mod row;
mod write;

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use flamewright_engine::Error;
use flamewright_engine::histogram::Cell;
use flamewright_engine::work::Work;
use flamewright_flame::Flame;
use rayon::prelude::*;

pub(crate) use self::header::Header;
pub use self::merge::merge;
use self::row::Row;
pub(crate) use self::write::Writer;
use crate::Shard;

const MAGIC: &[u8; 8] = b"\x89FWHIST\n";
const VERSION: u32 = 1;

/// A file that has been checked from end to end. It stays open, so it may be replaced meanwhile.
#[derive(Debug)]
pub struct Checkpoint {
    path: PathBuf,
    file: File,
    header: Header,
    /// The rows of the first pass from the top, then those of the next.
    places: Vec<Place>,
}

#[derive(Debug, Clone, Copy)]
struct Place {
    iterations: u64,
    offset: u64,
    length: u32,
}

impl Checkpoint {
    /// `None` if there is no such file yet; an error if it holds the samples of another flame.
    pub fn open_for(path: &Path, flame: &Flame) -> Result<Option<Self>, Error> {
        if !path.exists() {
            return Ok(None);
        }
        let checkpoint = Self::open(path)?;
        match checkpoint.header.difference(&Header::new(flame)?) {
            None => Ok(Some(checkpoint)),
            Some(difference) => Err(refusal(path, format!("this checkpoint is of {difference}"))),
        }
    }

    /// The flame, with the quality that was asked for.
    pub fn flame(&self) -> Result<Flame, Error> {
        Ok(self.header.flame()?)
    }

    /// Those of each pass's best row, added up.
    pub fn iterations(&self) -> u64 {
        self.passes().map(|pass| pass.max().unwrap_or(0)).sum()
    }

    /// What those iterations amount to.
    pub fn quality(&self) -> Result<f64, Error> {
        Ok(quality(&self.flame()?, self.iterations()))
    }

    /// Whether all rows of all passes have the same quality, which an interrupted print's do not.
    pub fn is_even(&self) -> bool {
        self.places
            .iter()
            .all(|place| place.iterations == self.places[0].iterations)
    }

    /// Whether it has a shard's share of the flame's quality.
    pub fn is_complete(&self, flame: &Flame, shard: Shard) -> Result<bool, Error> {
        let wanted = shard.share(Work::of_any_size(flame)?.iterations);
        Ok(self.places.iter().all(|place| place.iterations >= wanted))
    }

    pub(crate) fn mean_iterations(&self) -> u64 {
        (self
            .places
            .iter()
            .map(|place| u128::from(place.iterations))
            .sum::<u128>()
            / u128::from(self.header.rows)) as u64
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.places.iter().all(|place| place.length == 0)
    }

    /// For each pass, the iterations of each row.
    pub(crate) fn passes(&self) -> impl Iterator<Item = impl Iterator<Item = u64>> {
        self.places
            .chunks(self.header.rows as usize)
            .map(|pass| pass.iter().map(|place| place.iterations))
    }

    /// Rows are numbered through all passes.
    pub(crate) fn iterations_of(&self, row: usize) -> u64 {
        self.places[row].iterations
    }

    /// Adds as many rows from `first` on as `cells` has.
    pub(crate) fn add_rows(&self, first: usize, cells: &mut [Cell]) -> Result<(), Error> {
        let width = self.header.columns as usize;
        let rows = (first..first + cells.len() / width)
            .map(|row| self.row(row))
            .collect::<Result<Vec<_>, _>>()?;
        let added = cells
            .par_chunks_mut(width)
            .zip(rows)
            .try_for_each(|(cells, row)| row.add_to(cells, self.header.has_hits()));
        added.ok_or_else(|| {
            refusal(
                &self.path,
                "the checkpoint is damaged: a row makes no sense",
            )
        })
    }

    fn row(&self, row: usize) -> Result<Row, Error> {
        let Place {
            iterations,
            offset,
            length,
        } = self.places[row];
        let (mut file, mut bytes) = (&self.file, vec![0; length as usize]);
        let read = file
            .seek(SeekFrom::Start(offset))
            .and_then(|_| file.read_exact(&mut bytes));
        read.map(|()| Row { iterations, bytes })
            .map_err(|error| refusal(&self.path, error))
    }
}

/// The quality that would make a flame ask for so many iterations.
pub(crate) fn quality(flame: &Flame, iterations: u64) -> f64 {
    iterations as f64 / f64::from(flame.size[0]) / f64::from(flame.size[1]) * flame.quality
        / flame.samples_per_pixel()
}

fn refusal(path: &Path, reason: impl std::fmt::Display) -> Error {
    Error::File(format!("{}: {reason}", path.display()))
}
