//! The channel mixer as a table, which changes each cell's mean colour while it is exposed.

use flamewright_flame::{Flame, MixerMode};

use crate::square_filter::LUMINANCE;

/// The levels that each channel has in the table. The mixer's white is at 255, and layers' weights can go past it.
pub const MIXER_LEVELS: u32 = 512;

#[derive(Debug, Clone)]
pub struct MixerTable {
    /// For red, then green, then blue: what each level adds to the three channels. The fourth number is padding.
    pub shares: Vec<[f32; 4]>,
    /// Only the first curve counts, and it changes the luminance.
    pub by_luminance: bool,
    /// The level of a palette's white.
    pub white: f32,
}

impl MixerTable {
    /// There is none if the flame's mixer is off.
    pub fn new(flame: &Flame) -> Option<Self> {
        let mixer = Some(&flame.mixer).filter(|mixer| mixer.mode != MixerMode::Off)?;
        let of_channel = |from| {
            let [red, green, blue] =
                [0, 1, 2].map(|to| mixer.shares(from, to, (0..MIXER_LEVELS).map(f64::from)));
            (0..red.len()).map(move |level| {
                [red[level], green[level], blue[level], 0.0].map(|share| share as f32)
            })
        };
        Some(Self {
            shares: (0..3).flat_map(of_channel).collect(),
            by_luminance: mixer.mode == MixerMode::Brightness,
            white: 255.0 * flame.dialect.rules().palette_level as f32,
        })
    }

    /// A cell's totals after mixing. The passes `light` agree.
    pub fn apply(&self, [red, green, blue, alpha]: [f32; 4]) -> [f32; 4] {
        let levels = [red, green, blue].map(|total| total / alpha * self.white);
        let mixed: [f32; 3] = if self.by_luminance {
            let luminance = (0..3)
                .map(|channel| LUMINANCE[channel] * levels[channel])
                .sum::<f32>()
                .max(1e-3);
            levels.map(|level| level / luminance * self.share(0, luminance, 0))
        } else {
            std::array::from_fn(|to| (0..3).map(|from| self.share(from, levels[from], to)).sum())
        };
        let [red, green, blue] = mixed.map(|level| level * alpha / self.white);
        [red, green, blue, alpha]
    }

    fn share(&self, from: usize, level: f32, to: usize) -> f32 {
        let below = (level as u32).min(MIXER_LEVELS - 2);
        let [low, high] = [0, 1]
            .map(|step| self.shares[from * MIXER_LEVELS as usize + below as usize + step][to]);
        low + (high - low) * (level - below as f32)
    }
}
