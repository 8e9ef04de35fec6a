//! Moves a histogram in pieces, so that the host never holds more than a few megabytes of it.

use std::ops::Range;

use flamewright_engine::Error;

/// A piece has enough rows to keep many cores busy, and is small enough to stay in their shared cache.
const PIECE_CELLS: u32 = 1 << 18;

/// Divides some rows of `width` cells into pieces.
pub fn pieces(rows: Range<u32>, width: u32) -> impl Iterator<Item = Range<u32>> {
    let step = (PIECE_CELLS / width).max(1);
    rows.clone()
        .step_by(step as usize)
        .map(move |first| first..(first + step).min(rows.end))
}

/// Takes each piece through two stages, by way of two buffers that are reused. While `fill` works on one piece,
/// `drain` works on the piece before it.
pub fn overlap<Buffer: Default + Send>(
    pieces: impl Iterator<Item = Range<u32>>,
    mut fill: impl FnMut(Range<u32>, &mut Buffer) -> Result<(), Error> + Send,
    mut drain: impl FnMut(Range<u32>, &mut Buffer) -> Result<(), Error> + Send,
) -> Result<(), Error> {
    let (mut filling, mut draining) = (Buffer::default(), Buffer::default());
    let mut earlier = None;
    for piece in pieces.map(Some).chain([None]) {
        let (filled, drained) = rayon::join(
            || {
                piece
                    .clone()
                    .map_or(Ok(()), |piece| fill(piece, &mut filling))
            },
            || {
                earlier
                    .take()
                    .map_or(Ok(()), |piece| drain(piece, &mut draining))
            },
        );
        drained.and(filled)?;
        std::mem::swap(&mut filling, &mut draining);
        earlier = piece;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_passes_both_stages_in_order_until_one_fails() {
        let fill = |piece: Range<u32>, buffer: &mut Vec<u32>| {
            *buffer = piece.collect();
            if buffer.contains(&100) {
                Err(Error::Stopped)
            } else {
                Ok(())
            }
        };
        for (rows, last, succeeds) in [(5..12, 11, true), (93..110, 98, false)] {
            let mut drained = Vec::new();
            let drain = |piece: Range<u32>, buffer: &mut Vec<u32>| {
                assert!(piece.eq(buffer.iter().copied()));
                drained.append(buffer);
                Ok(())
            };
            assert_eq!(
                overlap(pieces(rows.clone(), PIECE_CELLS / 3), fill, drain).is_ok(),
                succeeds
            );
            assert!((rows.start..=last).eq(drained));
        }
    }
}
