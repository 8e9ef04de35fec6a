//! Moves a strip's cells between devices and encoded rows.
//!
//! Devices are read and written a piece at a time, while all cores encode, decode or add the piece beside it.

use std::ops::Range;

use flamewright_engine::histogram::Cell;
use flamewright_engine::{Backend, Cells, Error};
use rayon::prelude::*;

use super::strips::Strip;
use crate::checkpoint::{Checkpoint, Row};
use crate::pieces::{overlap, pieces};

/// Encodes the sum of the devices' rows, and passes each piece to `take` with the number of its first row.
pub fn encode(
    backends: &mut [&mut dyn Backend],
    strip: &Strip,
    rows: Range<u32>,
    iterations: u64,
    mut take: impl FnMut(u32, &[Row]) -> Result<(), Error> + Send,
) -> Result<(), Error> {
    let (width, with_hits) = (strip.width(), strip.work.quantization.translucent);
    // `take` is a third stage, which works on the piece before the one that is being encoded.
    let (mut encoding, mut encoded, mut first_encoded) = (Vec::new(), Vec::new(), None);
    let encode_piece = |piece: Range<u32>, parts: &mut Vec<Cells>| {
        encoding.resize_with(piece.len(), Row::default);
        let encode_row = |(index, row): (usize, &mut Row)| {
            let cells = (index * width..(index + 1) * width).map(|cell| sum(strip, parts, cell));
            row.encode(iterations, cells, with_hits);
        };
        let (taken, ()) = rayon::join(
            || first_encoded.map_or(Ok(()), |first| take(first, &encoded)),
            || encoding.par_iter_mut().enumerate().for_each(encode_row),
        );
        std::mem::swap(&mut encoding, &mut encoded);
        first_encoded = Some(piece.start);
        taken
    };
    let read_piece = |piece, parts: &mut _| read_each(backends, strip.cells(&piece), parts);
    overlap(pieces(rows, width as u32), read_piece, encode_piece)?;
    first_encoded.map_or(Ok(()), |first| take(first, &encoded))
}

/// Adds the other devices' rows to the first one's.
pub fn gather(
    backends: &mut [&mut dyn Backend],
    strip: &Strip,
    rows: Range<u32>,
) -> Result<(), Error> {
    let Some((first, others @ [_, ..])) = backends.split_first_mut() else {
        return Ok(());
    };
    let (mut own, mut sums) = (Cells::default(), Cells::default());
    overlap(
        pieces(rows, strip.width() as u32),
        |piece, parts| read_each(others, strip.cells(&piece), parts),
        |piece, parts| {
            let range = strip.cells(&piece);
            first.read_cells(range.clone(), &mut own)?;
            sums.fill(range.len(), |cell| {
                own.get(cell)
                    .joined(sum(strip, parts, cell), strip.work.quantization.is_solid())
            });
            first.write_cells(range.start, &sums)
        },
    )
}

/// Puts a checkpoint's rows into a histogram. Rows with fewer than `iterations` are scaled up to that many.
pub fn load(
    backend: &mut dyn Backend,
    strip: &Strip,
    saved: &Checkpoint,
    pass: u32,
    rows: Range<u32>,
    iterations: u64,
) -> Result<(), Error> {
    let decode_piece = |piece: Range<u32>, cells: &mut Cells| {
        cells.try_fill_rows(piece.len(), strip.width(), |index, cells| {
            let row = piece.start + index as u32;
            // More samples would not make a solid any brighter.
            let had = if strip.work.quantization.is_solid() {
                iterations
            } else {
                saved.iterations_of_row(pass, row)
            };
            saved.decode_row(pass, row, |column, cell| {
                cells.set(column, scaled(cell, had, iterations))
            })
        })
    };
    let write_piece =
        |piece, cells: &mut Cells| backend.write_cells(strip.cells(&piece).start, cells);
    overlap(
        pieces(rows, strip.width() as u32),
        decode_piece,
        write_piece,
    )
}

/// Puts rows that [`encode`] gave at the top of a histogram.
pub fn restore(backend: &mut dyn Backend, strip: &Strip, rows: &[Row]) -> Result<(), Error> {
    let (width, with_hits) = (strip.width(), strip.work.quantization.translucent);
    let decode_piece = |piece: Range<u32>, cells: &mut Cells| {
        cells.try_fill_rows(piece.len(), width, |index, cells| {
            rows[piece.start as usize + index]
                .decode(width, with_hits, |column, cell| cells.set(column, cell))
                .ok_or_else(|| {
                    Error::Device(
                        "the device's histogram holds more than its samples can add".into(),
                    )
                })
        })
    };
    let write_piece = |piece: Range<u32>, cells: &mut Cells| {
        backend.write_cells(piece.start as usize * width, cells)
    };
    overlap(
        pieces(0..rows.len() as u32, width as u32),
        decode_piece,
        write_piece,
    )
}

/// Reads the same cells of all devices at once, each device's into its own part.
fn read_each(
    backends: &mut [&mut dyn Backend],
    range: Range<usize>,
    parts: &mut Vec<Cells>,
) -> Result<(), Error> {
    parts.resize_with(backends.len(), Cells::default);
    let reads = backends.par_iter_mut().zip(parts);
    reads.try_for_each(|(backend, cells)| backend.read_cells(range.clone(), cells))
}

#[inline(always)]
fn sum(strip: &Strip, parts: &[Cells], cell: usize) -> Cell {
    parts[1..].iter().fold(parts[0].get(cell), |sum, part| {
        sum.joined(part.get(cell), strip.work.quantization.is_solid())
    })
}

/// A cell of `had` iterations as it would be after `wanted`, if those are more.
#[inline(always)]
fn scaled(cell: Cell, had: u64, wanted: u64) -> Cell {
    if had == 0 || had >= wanted {
        return cell;
    }
    let scale = |total: f64| total * wanted as f64 / had as f64;
    Cell {
        totals: cell.totals.map(|total| scale(total as f64) as u64),
        hits: scale(cell.hits.into()) as u32,
    }
}
