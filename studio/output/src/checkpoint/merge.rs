//! Adds checkpoints up, a few rows at a time and without a device.

use std::collections::{BTreeMap, BTreeSet};

use flamewright_engine::Error;
use flamewright_engine::histogram::Cell;
use flamewright_engine::work::MAX_ITERATIONS;
use rayon::prelude::*;

use super::file::Checkpoint;
use super::header::Header;
use super::row::Row;
use super::write::Writer;
use crate::Destination;
use crate::pieces::{overlap, pieces};

/// The sum has the first part's name and tone. The caller applies [the overwrite rule](crate::overwrite).
pub fn merge(parts: &[Checkpoint], destination: &Destination) -> Result<Checkpoint, Error> {
    let first = parts
        .first()
        .ok_or_else(|| destination.unwritable("there is nothing to merge"))?;
    let mut header = Header {
        halves: None,
        streams: distinct_streams(parts)?,
        ..first.header.clone()
    };
    for part in parts {
        if let Some(halves) = &part.header.halves {
            header
                .halves
                .get_or_insert_default()
                .add(halves, worth(part, first));
        }
    }
    let iterations: f64 = parts
        .iter()
        .map(|part| part.iterations() as f64 * worth(part, first))
        .sum();
    if iterations > MAX_ITERATIONS {
        return Err(Error::Limit(format!(
            "the sum would have more than the limit of {MAX_ITERATIONS:e} iterations"
        )));
    }

    let is_solid = first.flame()?.solid.enabled;
    let mut writer = Writer::new(destination, header)?;
    for pass in 0..first.header.passes {
        overlap(
            pieces(0..first.header.rows, first.header.columns),
            |piece, sums: &mut Vec<Row>| {
                sums.resize_with(piece.len(), Row::default);
                let rows = sums.par_iter_mut().zip(piece);
                rows.try_for_each_init(Vec::new, |cells, (sum, row)| {
                    add_row(parts, is_solid, [pass, row], cells, sum)
                })
            },
            |piece, sums| writer.put(pass, piece.start, sums),
        )?;
    }
    writer.save()?;
    Ok(writer.saved.expect("a histogram has rows, so it was saved"))
}

/// How many of the first part's iterations one of a part's stands for. Steered parts from different devices differ a little.
fn worth(part: &Checkpoint, first: &Checkpoint) -> f64 {
    part.header.sampling.worth() / first.header.sampling.worth()
}

/// The random streams of all parts. Fails if the parts are of different flames, or have samples in common.
fn distinct_streams(parts: &[Checkpoint]) -> Result<BTreeSet<u64>, Error> {
    let mut owners = BTreeMap::new();
    for part in parts {
        if let Some(difference) = part.header.difference(&parts[0].header) {
            return Err(part.refusal(format!("unlike {}, it is of {difference}", parts[0].name)));
        }
        let [own, firsts] =
            [part, &parts[0]].map(|part| (part.header.precision, part.header.sampling.sampling()));
        if own != firsts {
            return Err(part.refusal(format!(
                "unlike {}, it is of {} sampling in {}",
                parts[0].name, own.1, own.0
            )));
        }
        let mut streams = part.header.streams.iter();
        if let Some(other) = streams.find_map(|&stream| owners.insert(stream, &part.name)) {
            return Err(part.refusal(format!(
                "it has the same samples as {other}; give each render a --shard or a --seed of its own"
            )));
        }
    }
    Ok(owners.into_keys().collect())
}

/// `cells` is scratch space.
fn add_row(
    parts: &[Checkpoint],
    is_solid: bool,
    [pass, row]: [u32; 2],
    cells: &mut Vec<Cell>,
    sum: &mut Row,
) -> Result<(), Error> {
    let header = &parts[0].header;
    cells.clear();
    cells.resize(header.columns as usize, Cell::default());
    for part in parts {
        part.decode_row(pass, row, |column, cell| {
            cells[column] = cells[column].joined(cell, is_solid)
        })?;
    }
    let iterations = parts
        .iter()
        .map(|part| {
            (part.iterations_of_row(pass, row) as f64 * worth(part, &parts[0])).round() as u64
        })
        .sum();
    sum.encode(iterations, cells.iter().copied(), header.has_hits());
    Ok(())
}
