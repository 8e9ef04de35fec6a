//! The passes of the sort on the CPU. They are timed themselves, and are the reference for the GPUs.

use rayon::prelude::*;

pub const DIGITS: usize = 256;

fn digit_of(key: u32, shift: u32) -> usize {
    usize::from((key >> shift) as u8)
}

/// A row for each tile of keys, with the count of each digit in it.
pub fn histogram(keys: &[u32], shift: u32, tile: usize) -> Vec<u32> {
    let count = |keys: &[u32]| {
        let mut counts = [0; DIGITS];
        for &key in keys {
            counts[digit_of(key, shift)] += 1;
        }
        counts
    };
    keys.par_chunks(tile)
        .map(count)
        .collect::<Vec<_>>()
        .into_flattened()
}

/// A row for each tile, with the place in the output of its first key of each digit.
pub fn scan(counts: &[u32]) -> Vec<u32> {
    let mut places = counts.to_vec();
    let mut totals = [0; DIGITS];
    for row in places.chunks_mut(DIGITS) {
        for (count, total) in row.iter_mut().zip(&mut totals) {
            *total += std::mem::replace(count, *total);
        }
    }
    let mut starts = totals;
    starts
        .iter_mut()
        .fold(0, |sum, total| sum + std::mem::replace(total, sum));
    places.par_chunks_mut(DIGITS).for_each(|row| {
        for (place, start) in row.iter_mut().zip(starts) {
            *place += start;
        }
    });
    places
}

/// The keys in the order of one digit, and otherwise in their old order. Each thread takes a run of tiles.
pub fn split(keys: &[u32], places: &[u32], shift: u32, tile: usize) -> Vec<u32> {
    let tiles_per_thread = keys
        .len()
        .div_ceil(tile)
        .div_ceil(rayon::current_num_threads());
    let first_rows: Vec<_> = places.chunks(DIGITS).step_by(tiles_per_thread).collect();
    let mut out = vec![0; keys.len()];
    // The output is cut, from its end, into a piece for each digit and thread.
    let mut rest = &mut out[..];
    let mut pieces: Vec<Vec<_>> = first_rows.iter().map(|_| Vec::new()).collect();
    for digit in (0..DIGITS).rev() {
        for (row, pieces) in first_rows.iter().zip(&mut pieces).rev() {
            let piece;
            (rest, piece) = rest.split_at_mut(row[digit] as usize);
            pieces.push(piece.iter_mut());
        }
    }
    keys.par_chunks(tiles_per_thread * tile)
        .zip(pieces)
        .for_each(|(keys, mut pieces)| {
            pieces.reverse();
            for &key in keys {
                let place = pieces[digit_of(key, shift)].next();
                *place.expect("the histogram has counted every key") = key;
            }
        });
    out
}

pub fn sort(keys: &[u32], tile: usize) -> Vec<u32> {
    let pass = |keys: &[u32], shift| split(keys, &scan(&histogram(keys, shift, tile)), shift, tile);
    [8, 16, 24]
        .into_iter()
        .fold(pass(keys, 0), |keys, shift| pass(&keys, shift))
}
