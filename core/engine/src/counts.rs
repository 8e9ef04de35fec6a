use serde::Serialize;

/// What a render has done so far.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub struct Counts {
    /// Steps that count towards the quality: neither the fuse nor a step that was taken again.
    pub iterations: u64,
    /// Iterations that were visible and landed in the histogram.
    pub plotted: u64,
    /// Steps whose point came out as NaN or beyond 10¹⁰.
    pub bad_points: u64,
}

impl std::ops::Add for Counts {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            iterations: self.iterations + other.iterations,
            plotted: self.plotted + other.plotted,
            bad_points: self.bad_points + other.bad_points,
        }
    }
}

impl std::iter::Sum for Counts {
    fn sum<I: Iterator<Item = Self>>(counts: I) -> Self {
        counts.fold(Self::default(), std::ops::Add::add)
    }
}
