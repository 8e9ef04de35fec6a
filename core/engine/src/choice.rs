//! Tables for choosing the next xform.

use flamewright_flame::Layer;

use crate::constants::{ALIAS_MASK, GRAINS};

#[derive(Debug, Clone)]
pub struct Choices {
    /// Alias tables: for a trajectory's first choice and, with xaos, for the choice after each xform.
    pub aliases: Vec<u32>,
    /// The first choice again, as running totals of grains.
    pub cumulative: Vec<u32>,
}

impl Choices {
    /// The tables have room for so many `xforms`. Those that the layer lacks are never chosen. Chances are
    /// rounded to whole `grains` of the dialect, whose number divides `GRAINS`.
    pub fn new(layer: &Layer, xforms: usize, xaos: bool, grains: u32) -> Self {
        let after = |previous: Option<usize>| {
            let odds = layer.odds_after(previous.filter(|&xform| xform < layer.xforms.len()));
            cumulative(odds.chain(std::iter::repeat(0.0)).take(xforms), grains)
        };
        let first = after(None);
        let mut aliases = alias_table(&first);
        if xaos {
            aliases.extend((0..xforms).flat_map(|xform| alias_table(&after(Some(xform)))));
        }
        Self {
            aliases,
            cumulative: first,
        }
    }

    /// The xform that a draw chooses first in a trajectory, which is row 0, or with xaos after the xform `row` − 1.
    #[inline]
    pub fn choose(&self, row: usize, draw: u32) -> u32 {
        let columns = self.cumulative.len().next_power_of_two();
        let column = draw & (columns as u32 - 1);
        let entry = self.aliases[row * columns + column as usize];
        if draw | ALIAS_MASK < entry {
            column
        } else {
            entry & ALIAS_MASK
        }
    }

    /// With xaos, a row for each xform: its chance of following each xform, over the largest of those chances.
    pub fn follows(&self) -> Vec<f32> {
        let (xforms, columns) = (
            self.cumulative.len(),
            self.cumulative.len().next_power_of_two(),
        );
        let mut chances = vec![0.0; xforms * xforms];
        for (last, table) in self.aliases.chunks(columns).skip(1).enumerate() {
            for (column, &entry) in table.iter().enumerate() {
                let own = (entry & !ALIAS_MASK) as f32 / 2f32.powi(32);
                for (next, chance) in [(column, own), ((entry & ALIAS_MASK) as usize, 1.0 - own)] {
                    chances
                        .get_mut(next * xforms + last)
                        .into_iter()
                        .for_each(|sum| *sum += chance);
                }
            }
        }
        for row in chances.chunks_mut(xforms) {
            let largest = row.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
            row.iter_mut().for_each(|chance| *chance /= largest);
        }
        chances
    }
}

/// Whether two layers choose alike, as the moments of a loop do.
pub fn are_alike(one: &Layer, other: &Layer) -> bool {
    let mut pairs = one.xforms.iter().zip(&other.xforms);
    one.xforms.len() == other.xforms.len()
        && pairs.all(|(a, b)| a.weight == b.weight && a.chaos == b.chaos)
}

pub fn has_xaos(layer: &Layer) -> bool {
    let mut factors = layer
        .xforms
        .iter()
        .flat_map(|xform| xform.chaos.iter().take(layer.xforms.len()));
    factors.any(|&factor| factor != 1.0)
}

/// For each xform, how many of the grains go to it or to an earlier one. flam3 rounds these up.
fn cumulative(odds: impl Iterator<Item = f64> + Clone, grains: u32) -> Vec<u32> {
    let total: f64 = odds.clone().sum();
    let mut sum = 0.0;
    let through = |odds| {
        sum += odds;
        // A row without odds belongs to an xform that is never chosen.
        if total > 0.0 {
            (sum / total * f64::from(grains)).ceil() as u32 * (GRAINS / grains)
        } else {
            GRAINS
        }
    };
    odds.map(through).collect()
}

/// Walker's alias table, with a power of two of columns, exact to the grain.
///
/// The low bits of a draw pick a column. If the draw is below the column's entry, low bits aside, the choice is the
/// column's own number, and otherwise the alias in the entry's low bits.
fn alias_table(cumulative: &[u32]) -> Vec<u32> {
    let columns = cumulative.len().next_power_of_two();
    let height = GRAINS / columns as u32;
    let mut grains = vec![0; columns];
    for (index, &through) in cumulative.iter().enumerate() {
        grains[index] = through - index.checked_sub(1).map_or(0, |before| cumulative[before]);
    }
    let (mut short, mut tall): (Vec<_>, Vec<_>) =
        (0..columns).partition(|&column| grains[column] < height);
    let mut table: Vec<u32> = (0..columns as u32).collect();
    while let (Some(column), Some(&donor)) = (short.pop(), tall.last()) {
        table[column] =
            ((u64::from(grains[column]) << 32) / u64::from(height)) as u32 | donor as u32;
        grains[donor] -= height - grains[column];
        if grains[donor] < height {
            short.extend(tall.pop());
        }
    }
    debug_assert!(columns as u32 <= ALIAS_MASK + 1);
    table
}

#[cfg(test)]
mod tests {
    use super::*;

    fn choose(entry: u32, column: u32, draw: u32) -> u32 {
        if draw | ALIAS_MASK < entry {
            column
        } else {
            entry & ALIAS_MASK
        }
    }

    #[test]
    fn an_alias_table_gives_each_xform_exactly_its_grains() {
        let many: Vec<f64> = (0..2000).map(|index| f64::from(index % 7)).collect();
        for odds in [
            &[3.0][..],
            &[0.0, 1.0, 0.0],
            &[1e-9, 5.0, 0.3, 0.0, 2.0],
            &many,
        ] {
            let cumulative = cumulative(odds.iter().copied(), GRAINS);
            let table = alias_table(&cumulative);
            let height = GRAINS / table.len() as u32;
            let mut chosen = vec![0; odds.len()];
            for (column, level) in
                (0..table.len() as u32).flat_map(|column| (0..height).map(move |l| (column, l)))
            {
                let draw = ((u64::from(level) << 32) / u64::from(height)) as u32 | column;
                chosen[choose(table[column as usize], column, draw) as usize..]
                    .iter_mut()
                    .for_each(|n| *n += 1);
            }
            assert_eq!(chosen, cumulative);
        }
    }

    #[test]
    fn a_rare_first_xform_gets_one_grain_and_a_weightless_one_none() {
        assert_eq!(
            cumulative([0.0, 1e-9, 1.0, 0.0].into_iter(), GRAINS),
            [0, 1, GRAINS, GRAINS]
        );
    }
}
