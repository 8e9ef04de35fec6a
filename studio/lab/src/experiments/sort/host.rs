//! The passes of the sort on the CPU, where they are both the reference and an entrant.

use rayon::prelude::*;

/// Keys that one block takes.
pub const TILE: usize = 4096;
pub const DIGITS: usize = 256;

/// For each digit, its count in each tile.
pub fn histogram(keys: &[u32], shift: u32) -> Vec<u32> {
    let count = |tile: &[u32]| {
        let mut counts = [0; DIGITS];
        tile.iter()
            .for_each(|key| counts[usize::from((key >> shift) as u8)] += 1);
        counts
    };
    let tiles: Vec<_> = keys.par_chunks(TILE).map(count).collect();
    (0..DIGITS)
        .into_par_iter()
        .flat_map_iter(|digit| tiles.iter().map(move |counts| counts[digit]))
        .collect()
}

/// For each digit, its count in the tiles before each; and then each digit's total.
pub fn scan(counts: &[u32]) -> Vec<u32> {
    let mut sums = counts.to_vec();
    let row = |row: &mut [u32]| {
        row.iter_mut()
            .fold(0, |sum, count| sum + std::mem::replace(count, sum))
    };
    let totals: Vec<_> = sums
        .par_chunks_mut(counts.len() / DIGITS)
        .map(row)
        .collect();
    [sums, totals].concat()
}

/// The keys in the order of one digit, and otherwise as they were. Each thread takes a run of tiles.
pub fn split(keys: &[u32], sums: &[u32], shift: u32) -> Vec<u32> {
    let tiles = keys.len().div_ceil(TILE);
    let a_thread = tiles.div_ceil(rayon::current_num_threads());
    let before = |digit: usize, tile: usize| {
        sums[if tile < tiles {
            digit * tiles + tile
        } else {
            DIGITS * tiles + digit
        }] as usize
    };
    let mut out = vec![0; keys.len()];
    let mut rest = &mut out[..];
    let mut shares: Vec<Vec<_>> = (0..tiles).step_by(a_thread).map(|_| Vec::new()).collect();
    for digit in 0..DIGITS {
        for (tile, share) in (0..).step_by(a_thread).zip(&mut shares) {
            let (own, after) =
                rest.split_at_mut(before(digit, tile + a_thread) - before(digit, tile));
            share.push(own.iter_mut());
            rest = after;
        }
    }
    keys.par_chunks(a_thread * TILE)
        .zip(shares)
        .for_each(|(keys, mut share)| {
            keys.iter().for_each(|&key| {
                share[usize::from((key >> shift) as u8)]
                    .next()
                    .into_iter()
                    .for_each(|place| *place = key)
            });
        });
    out
}

pub fn sort(keys: &[u32]) -> Vec<u32> {
    let pass = |keys: &[u32], shift| split(keys, &scan(&histogram(keys, shift)), shift);
    [8, 16, 24]
        .into_iter()
        .fold(pass(keys, 0), |keys, shift| pass(&keys, shift))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_split_is_the_standard_librarys_stable_sort_by_that_digit() {
        for count in [1, TILE, 5 * TILE + 77] {
            let mut keys = super::super::keys(count, true, 3);
            let split = split(&keys, &scan(&histogram(&keys, 8)), 8);
            keys.sort_by_key(|key| (key >> 8) as u8);
            assert!(split == keys);
        }
    }
}
