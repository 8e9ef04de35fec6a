//! An open checkpoint.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::ops::Range;
use std::path::Path;

use flamewright_engine::Error;
use flamewright_engine::histogram::Cell;
use flamewright_engine::sampling::SamplingPlan;
use flamewright_engine::work::Work;
use flamewright_flame::Flame;

use super::header::Header;
use super::row::{Row, RowEntry};
use super::scan::{Scanned, damaged, read_at, scan_file, scan_stream};
use crate::Shard;

/// A checkpoint that has been checked from end to end. The file stays open, so it may be replaced meanwhile.
#[derive(Debug)]
pub struct Checkpoint {
    /// What messages call the file.
    pub(super) name: String,
    pub(super) file: File,
    pub(super) header: Header,
    /// The rows of the first pass from the top, then those of the next. A row's number is its index here.
    pub(super) rows: Vec<RowEntry>,
}

impl Checkpoint {
    pub fn open(path: &Path) -> Result<Self, Error> {
        let scan = || {
            if !path.metadata()?.is_file() {
                return Err(io::Error::other("it is not a regular file"));
            }
            scan_file(File::open(path)?)
        };
        Self::of_scan(path.display().to_string(), scan())
    }

    /// Reads a checkpoint from a pipe. Messages call it `name`.
    pub fn read(stream: impl Read, name: impl Display) -> Result<Self, Error> {
        Self::of_scan(name.to_string(), scan_stream(stream))
    }

    fn of_scan(name: String, scanned: io::Result<Scanned>) -> Result<Self, Error> {
        let Scanned { file, header, rows } = scanned.map_err(|error| match error.kind() {
            ErrorKind::UnexpectedEof => Error::File(format!("{name}: the checkpoint is truncated")),
            _ => Error::File(format!("{name}: {error}")),
        })?;
        let checkpoint = Self {
            name,
            file,
            header,
            rows,
        };
        let expected = checkpoint.header.expected();
        let (expected, _) =
            expected.map_err(|error| checkpoint.refusal(format!("its flame: {error}")))?;
        if expected.layout() != checkpoint.header.layout() {
            return Err(checkpoint.refusal(damaged("its histogram does not fit its flame")));
        }
        log::info!(
            "{} holds {} iterations",
            checkpoint.name,
            checkpoint.iterations()
        );
        Ok(checkpoint)
    }

    /// `None` if there is no such file yet; an error if it holds the samples of another flame.
    pub fn open_for(path: &Path, flame: &Flame) -> Result<Option<Self>, Error> {
        if !path.exists() {
            return Ok(None);
        }
        let checkpoint = Self::open(path)?;
        let (precision, sampling) = (
            checkpoint.header.precision,
            checkpoint.header.sampling.sampling(),
        );
        let difference = match (flame.precision, flame.sampling) {
            (Some(asked), _) if asked != precision => {
                Some(format!("a render in {precision}, not {asked}"))
            }
            (_, Some(asked)) if asked != sampling => {
                Some(format!("{sampling} sampling, not {asked}"))
            }
            _ => checkpoint.header.difference(&Header::new(flame)?),
        };
        match difference {
            None => Ok(Some(checkpoint)),
            Some(difference) => {
                Err(checkpoint.refusal(format!("this checkpoint is of {difference}")))
            }
        }
    }

    pub(crate) fn header(&self) -> &Header {
        &self.header
    }

    /// The flame, with the quality that was asked for.
    pub fn flame(&self) -> Result<Flame, Error> {
        Ok(self.header.drawn_flame()?)
    }

    /// What a unit of its totals is worth in one of a new render's.
    pub(crate) fn unit_factor(&self) -> Result<f64, Error> {
        Ok(self.header.expected()?.1)
    }

    /// The iterations of each pass's fullest row, added up.
    pub fn iterations(&self) -> u64 {
        (0..self.header.passes)
            .map(|pass| self.iterations_of_pass(pass))
            .sum()
    }

    /// The quality that has been reached.
    pub fn quality(&self) -> Result<f64, Error> {
        Ok(quality_of(
            &self.flame()?,
            self.header.sampling,
            self.iterations(),
        ))
    }

    /// Whether all rows of all passes have the same quality. Those of an interrupted print do not.
    pub fn is_even(&self) -> bool {
        self.rows
            .iter()
            .all(|row| row.iterations == self.rows[0].iterations)
    }

    /// Whether every row has a shard's share of the flame's quality.
    pub fn is_complete(&self, flame: &Flame, shard: Shard) -> Result<bool, Error> {
        let wanted = shard.share(Work::of_any_size(flame, self.header.sampling)?.iterations);
        Ok(self.rows.iter().all(|row| row.iterations >= wanted))
    }

    /// The iterations of all passes, averaged over the rows.
    pub(crate) fn mean_iterations(&self) -> u64 {
        let sum: u128 = self.rows.iter().map(|row| u128::from(row.iterations)).sum();
        (sum / u128::from(self.header.rows)) as u64
    }

    /// Whether no sample has landed in the histogram.
    pub(crate) fn is_blank(&self) -> bool {
        self.rows.iter().all(|row| row.length == 0)
    }

    /// The iterations of a pass's fullest row.
    pub(crate) fn iterations_of_pass(&self, pass: u32) -> u64 {
        let rows = 0..self.header.rows;
        rows.map(|row| self.iterations_of_row(pass, row))
            .max()
            .unwrap_or(0)
    }

    pub(crate) fn iterations_of_row(&self, pass: u32, row: u32) -> u64 {
        self.rows[self.header.row_number(pass, row)].iterations
    }

    /// Divides some rows of a pass into runs that have equal iterations, and gives each run with its iterations.
    pub(crate) fn even_runs(
        saved: Option<&Self>,
        pass: u32,
        rows: Range<u32>,
    ) -> Vec<(Range<u32>, u64)> {
        let mut runs: Vec<(Range<u32>, u64)> = Vec::new();
        for row in rows {
            let had = saved.map_or(0, |saved| saved.iterations_of_row(pass, row));
            match runs.last_mut() {
                Some((run, iterations)) if *iterations == had => run.end += 1,
                _ => runs.push((row..row + 1, had)),
            }
        }
        runs
    }

    /// Passes each cell of a row that is not empty to `take`, with its column. Several threads may do so at once.
    pub(crate) fn decode_row(
        &self,
        pass: u32,
        row: u32,
        take: impl FnMut(usize, Cell),
    ) -> Result<(), Error> {
        let encoded = self.read_row(self.header.row_number(pass, row))?;
        encoded
            .decode(self.header.columns as usize, self.header.has_hits(), take)
            .ok_or_else(|| self.refusal(damaged(format_args!("row {row} cannot be decoded"))))
    }

    pub(super) fn read_row(&self, number: usize) -> Result<Row, Error> {
        let entry = self.rows[number];
        let mut bytes = vec![0; (entry.end() - entry.offset) as usize];
        read_at(&self.file, &mut bytes, entry.offset).map_err(|error| self.refusal(error))?;
        Ok(Row { bytes })
    }

    pub(super) fn refusal(&self, reason: impl Display) -> Error {
        Error::File(format!("{}: {reason}", self.name))
    }
}

/// The quality at which a flame asks for this many iterations.
pub fn quality_of(flame: &Flame, plan: SamplingPlan, iterations: u64) -> f64 {
    iterations as f64 / f64::from(flame.size[0]) / f64::from(flame.size[1]) * flame.quality
        / flame.iterations_per_pixel()
        / plan.effort
}
