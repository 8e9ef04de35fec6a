//! The generators whose sequences define the pattern of a seed in JWildfire's flames.

/// The sequence that the documentation of `java.util.Random` specifies.
pub struct Java(u64);

impl Java {
    const MULTIPLIER: u64 = 0x5_DEEC_E66D;

    pub fn new(seed: i32) -> Self {
        Self(i64::from(seed).cast_unsigned() ^ Self::MULTIPLIER)
    }

    fn bits(&mut self, count: u32) -> u64 {
        self.0 = self.0.wrapping_mul(Self::MULTIPLIER).wrapping_add(11) & ((1 << 48) - 1);
        self.0 >> (48 - count)
    }

    /// Uniform in [0, 1).
    pub fn uniform(&mut self) -> f64 {
        ((self.bits(26) << 27) + self.bits(27)) as f64 / (1_u64 << 53) as f64
    }

    /// A standard normal number: the first of the pair that the polar method gives.
    pub fn normal(&mut self) -> f64 {
        loop {
            let [x, y] = [(); 2].map(|()| 2.0 * self.uniform() - 1.0);
            let square = x * x + y * y;
            if square > 0.0 && square < 1.0 {
                return x * (-2.0 * square.ln() / square).sqrt();
            }
        }
    }
}

/// Marsaglia's pair of multiply-with-carry generators, in signed words. Some seeds, such as 0, give only zeros.
pub struct Marsaglia([i32; 2]);

impl Marsaglia {
    pub fn new(seed: i32) -> Self {
        Self([seed << 16 >> 16, seed << 16])
    }

    /// Uniform in [0, 1].
    pub fn uniform(&mut self) -> f64 {
        for (word, multiplier) in self.0.iter_mut().zip([36969, 18000]) {
            *word = i32::wrapping_mul(*word & 0xffff, multiplier).wrapping_add(*word >> 16);
        }
        f64::from((self.0[0] << 16).wrapping_add(self.0[1])).abs() / f64::from(i32::MAX)
    }

    /// A point of the unit circle.
    pub fn direction(&mut self) -> [f64; 2] {
        let (sine, cosine) = (std::f64::consts::TAU * self.uniform()).sin_cos();
        [cosine, sine]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn javas_first_double_is_the_known_one() {
        assert_eq!(Java::new(42).uniform(), 0.7275636800328681);
    }
}
