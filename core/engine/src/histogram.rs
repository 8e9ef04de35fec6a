//! How a cell's four totals are stored.
//!
//! A sample is one addition to a 64-bit word of four 16-bit fields: red lowest, then green, blue and alpha. Whoever
//! makes a field overflow sees that in the word's old value, and counts the carry apart. The carry has also spilled
//! into the next field, from which reading takes it out again. So the totals are exact, in whatever order they are added.
//!
//! A solid's cell has no carries. Its word is the largest [`Surface`](crate::solid::Surface) that has landed there.

/// The top bit of each field.
const TOPS: u64 = 0x8000_8000_8000_8000;

/// Units that a hit is worth in the separate count of a translucent flame.
pub const HIT: u32 = 256;
/// The count of hits stops here, far past where it changes the radius of density estimation.
pub const HITS_FULL: u32 = 1 << 31;

/// A cell as the host holds it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Cell {
    /// Red, green, blue and alpha, in the work's units.
    pub totals: [u64; 4],
    /// The samples in the cell, in units of [`HIT`]. They are counted only if the flame is translucent.
    pub hits: u32,
}

impl From<[u64; 4]> for Cell {
    fn from(totals: [u64; 4]) -> Self {
        Self { totals, hits: 0 }
    }
}

impl Cell {
    /// The cell that has the samples of both: their sum or, in a solid, the nearer one.
    #[inline(always)]
    pub fn joined(self, other: Self, is_solid: bool) -> Self {
        match is_solid {
            true => std::cmp::max_by_key(self, other, |cell| pack(cell.totals).0),
            false => self + other,
        }
    }
}

impl std::ops::Add for Cell {
    type Output = Self;

    #[inline(always)]
    fn add(mut self, other: Self) -> Self {
        self += other;
        self
    }
}

impl std::ops::AddAssign for Cell {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        self.totals = std::array::from_fn(|field| self.totals[field] + other.totals[field]);
        self.hits = self.hits.saturating_add(other.hits).min(HITS_FULL);
    }
}

/// The top bits of the fields that overflow when `added` is added to `old`.
#[inline(always)]
pub fn overflows(old: u64, added: u64) -> u64 {
    (old & added | (old | added) & !old.wrapping_add(added)) & TOPS
}

#[inline(always)]
pub fn unpack(word: u64, carries: [u64; 4]) -> [u64; 4] {
    let spilled = [0, carries[0], carries[1], carries[2]];
    std::array::from_fn(|field| {
        (word >> (16 * field) & 0xffff) + (carries[field] << 16) - spilled[field]
    })
}

#[inline(always)]
pub fn pack(totals: [u64; 4]) -> (u64, [u64; 4]) {
    let (mut word, mut spilled) = (0, 0);
    let carries = std::array::from_fn(|field| {
        let sum = totals[field] + spilled;
        word |= (sum & 0xffff) << (16 * field);
        spilled = sum >> 16;
        spilled
    });
    (word, carries)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generator::Generator;

    #[test]
    fn packed_additions_keep_exact_totals() {
        let mut generator = Generator::new(1, 0);
        let mut totals = [0xffff, 0xffff, 0xffff, 1 << 60];
        let (mut word, mut carries) = pack(totals);
        for round in 0..10_000 {
            // The first addition ripples through three fields.
            let added = if round == 0 {
                1
            } else {
                u64::from(generator.bits()) << 32 | u64::from(generator.bits())
            };
            for field in 0..4 {
                totals[field] += added >> (16 * field) & 0xffff;
                carries[field] += overflows(word, added) >> (16 * field + 15) & 1;
            }
            word = word.wrapping_add(added);
            assert_eq!(unpack(word, carries), totals);
        }
    }
}
