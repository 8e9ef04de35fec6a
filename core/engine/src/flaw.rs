//! What can be wrong with the finished picture of a deep view.

use std::fmt;

use flamewright_flame::Flame;

use crate::Counts;
use crate::sampling::{DEEP_SHARE, SamplingPlan};

/// A deep view with fewer samples than this for each pixel shows mostly dots and blotches.
const SPARSE_SAMPLES_PER_PIXEL: f64 = 5.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Flaw {
    /// The two halves of a steered picture disagree.
    Unsettled,
    /// Plain sampling has brought some samples into the view, but too few.
    Sparse,
}

impl Flaw {
    /// The flaw of a picture that has reached its flame's quality. `counts` tell which share of the iterations land in it.
    pub fn of(
        flame: &Flame,
        plan: SamplingPlan,
        counts: Counts,
        halves_agree: Option<bool>,
    ) -> Option<Self> {
        let share = counts.plotted as f64 / counts.iterations as f64;
        let samples_per_pixel = share * plan.effort * flame.samples_per_pixel();
        let is_sparse =
            share > 0.0 && share < DEEP_SHARE && samples_per_pixel < SPARSE_SAMPLES_PER_PIXEL;
        match halves_agree {
            Some(agree) => (!agree).then_some(Self::Unsettled),
            None => is_sparse.then_some(Self::Sparse),
        }
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Unsettled => {
                "the steered picture has not settled: its two halves disagree, so some of its lines may be false; \
                 a higher quality helps"
            }
            Self::Sparse => {
                "too few samples land in this deep view to draw it; a higher quality or less zoom helps"
            }
        })
    }
}
