//! The walkers' random numbers. kernels/cuda/generator.cuh and shaders/passes/generator.wgsl give the same bits.

use crate::constants::CREW;

/// The multipliers as little-endian u32s. `cargo xtask multipliers` finds them.
pub const MULTIPLIER_BYTES: &[u8] = include_bytes!("multipliers.bin");

/// How many multipliers there are, and so how many walkers may be under way at once.
pub const MULTIPLIERS: u32 = (MULTIPLIER_BYTES.len() / 4) as u32;

/// Marsaglia's multiply-with-carry. Its multiplier a makes a·2³² − 1 a safe prime, so its period is a·2³¹ − 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Generator {
    pub value: u32,
    pub carry: u32,
    pub multiplier: u32,
}

impl Generator {
    /// The generator of the walker with this number, which counts through the lanes of one assignment and then the next.
    pub fn new(seed: u64, walker: u64) -> Self {
        let (assignment, lane) = (
            (walker / u64::from(CREW)) as u32,
            (walker % u64::from(CREW)) as u32,
        );
        let [low, high] = key(seed);
        let value = scramble(scramble(assignment ^ low).wrapping_add(lane));
        // Odd and below 2³¹, the carry avoids both states that never change.
        let carry = scramble(scramble(value ^ high).wrapping_add(assignment)) >> 1 | 1;
        Self {
            value,
            carry,
            multiplier: multiplier(walker as u32 % MULTIPLIERS),
        }
    }

    pub fn bits(&mut self) -> u32 {
        let product = u64::from(self.value) * u64::from(self.multiplier) + u64::from(self.carry);
        (self.value, self.carry) = (product as u32, (product >> 32) as u32);
        self.value
    }

    /// Uniform in [0, 1).
    pub fn unit(&mut self) -> f32 {
        unit(self.bits())
    }
}

/// The top 23 bits as a fraction.
#[inline]
pub fn unit(bits: u32) -> f32 {
    f32::from_bits(bits >> 9 | 0x3f80_0000) - 1.0
}

/// Two words that each depend on all of the seed, so that near seeds share no walkers.
pub fn key(seed: u64) -> [u32; 2] {
    let low = scramble(seed as u32 ^ scramble((seed >> 32) as u32 ^ 0x6a09_e667));
    [low, scramble((seed >> 32) as u32 ^ low)]
}

/// A bijection in which each bit of the input reaches each bit of the output. The constants are Chris Wellons's.
#[inline]
pub(crate) fn scramble(mut x: u32) -> u32 {
    x = (x ^ x >> 16).wrapping_mul(0x7feb_352d);
    x = (x ^ x >> 15).wrapping_mul(0x846c_a68b);
    x ^ x >> 16
}

fn multiplier(index: u32) -> u32 {
    u32::from_le_bytes(MULTIPLIER_BYTES.as_chunks().0[index as usize])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_multiplier_is_distinct_and_gives_a_safe_prime() {
        assert!(MULTIPLIERS.is_power_of_two());
        let mut previous = 1 << 31;
        for a in (0..MULTIPLIERS).map(multiplier) {
            let modulus = (u64::from(a) << 32) - 1;
            assert!(
                a > previous
                    && machine_prime::is_prime(modulus)
                    && machine_prime::is_prime(modulus / 2),
                "{a}"
            );
            previous = a;
        }
    }

    #[test]
    fn first_draws_of_neighbouring_walkers_and_seeds_fill_the_square_evenly() {
        let first = |seed, walker| (Generator::new(seed, walker).unit() * 16.0) as usize;
        for (seed, offset) in [(0, 1), (0, u64::from(CREW)), (1, 0)] {
            let mut cells = [0.0; 256];
            (0..25_600).for_each(|n| {
                cells[16 * first(0, 1000 * n) + first(seed, 1000 * n + offset)] += 1.0
            });
            let chi_square: f64 = cells
                .iter()
                .map(|count: &f64| (count - 100.0).powi(2) / 100.0)
                .sum();
            // 255 degrees of freedom: a mean of 255 and a standard deviation of 23.
            assert!((160.0..350.0).contains(&chi_square), "{chi_square}");
        }
    }
}
