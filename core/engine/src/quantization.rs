//! What a sample adds to its cell.
//!
//! Cells hold integers. A channel at full strength adds `FULL` times a gain, and every fraction is rounded up or down
//! at random in proportion, so that the sums have no bias. Small integers make carries rare, and let an opaque
//! sample travel in 32 bits together with its cell.

use flamewright_flame::{Flame, PaletteMode};

/// What a channel at full strength adds at a gain of 1. It is twice the largest number in an opaque sample's five bits.
pub const FULL: u32 = 62;
/// Fraction bits of a palette level.
pub const FRACTION_BITS: u32 = 10;
/// Keeps the most that one sample adds to a channel below 2¹².
const MAX_GAIN: u32 = 64;
/// Levels that a linear palette is refined to, at most. A sample takes one of its two neighbours at random.
const LINEAR_LEVELS: usize = 1024;

/// How samples become integers, for all moments of a frame.
#[derive(Debug, Clone, Copy)]
pub struct Quantization {
    /// The factor on all that samples add. It is above 1 where faint xforms need finer units.
    pub gain: u32,
    /// The weight of the most opaque xform, which counts as 1.
    pub heaviest: f64,
    /// Palette alphas or temporal weights make a cell's alpha differ from its hits, which are then counted apart.
    pub translucent: bool,
    /// A colour coordinate c selects level ⌊c · scale + U · spread⌋, clamped to 0 and `last_level`.
    pub scale: f32,
    pub spread: f32,
    pub last_level: u32,
    levels_per_entry: usize,
    /// An entry has two levels, of which the upper has the colour of the next entry.
    nearest: bool,
}

impl Quantization {
    pub fn new(moments: &[(&Flame, f64)]) -> Self {
        let weights = moments.iter().flat_map(|(flame, _)| {
            (0..flame.layers[0].xforms.len())
                .filter(|&index| flame.layers[0].xforms[index].weight > 0.0)
                .map(|index| weight(flame, index))
        });
        let visible = weights.filter(|&weight| weight > 0.0);
        let heaviest = visible.clone().reduce(f64::max).unwrap_or(1.0);
        let faintest = visible.fold(heaviest, f64::min) / heaviest;
        let translucent = moments.iter().any(|&(flame, exposure)| {
            exposure != 1.0
                || flame.layers[0]
                    .palette
                    .entries()
                    .iter()
                    .any(|color| color[3] != 255.0)
        });

        let flame = moments[0].0;
        let entries = flame.layers[0].palette.entries();
        let linear = flame.palette_mode == PaletteMode::Linear;
        let rules = flame.dialect.rules();
        let spanned = entries
            .len()
            .saturating_sub(rules.unreached_palette_entries);
        let nearest = !linear && rules.nearest_palette_entry;
        let levels_per_entry = if linear {
            (LINEAR_LEVELS / entries.len()).max(1)
        } else {
            1 + usize::from(nearest)
        };
        Self {
            gain: ((0.5 / faintest).ceil() as u32).clamp(1, MAX_GAIN),
            heaviest,
            translucent,
            scale: (spanned * levels_per_entry) as f32,
            spread: f32::from(linear),
            last_level: ((entries.len() - 1) * levels_per_entry) as u32,
            levels_per_entry,
            nearest,
        }
    }

    /// What a sample of the most opaque xform adds to a channel at full strength.
    pub fn unit(&self) -> u32 {
        FULL * self.gain
    }

    /// The weight of an xform's samples, at most 1.
    pub fn relative_weight(&self, flame: &Flame, index: usize) -> f64 {
        (weight(flame, index) / self.heaviest).min(1.0)
    }

    /// One moment's row of the time × colour table.
    pub fn levels(&self, flame: &Flame, exposure: f64) -> Vec<[u16; 4]> {
        let entries = flame.layers[0].palette.entries();
        let level = |level: usize| {
            let (entry, step) = (level / self.levels_per_entry, level % self.levels_per_entry);
            let [from, to] = [entry, entry + 1].map(|entry| entries[entry.min(entries.len() - 1)]);
            let share = step as f64
                / if self.nearest {
                    1.0
                } else {
                    self.levels_per_entry as f64
                };
            let strength = |channel: usize| {
                (from[channel] + share * (to[channel] - from[channel])) / 255.0 * exposure
            };
            std::array::from_fn(|channel| {
                (strength(channel) * f64::from(FULL << FRACTION_BITS) + 0.5) as u16
            })
        };
        (0..=self.last_level as usize).map(level).collect()
    }
}

/// flam3 makes an opacity of ½ weigh a tenth.
fn weight(flame: &Flame, index: usize) -> f64 {
    let visible = flame.layers[0].solo_xform.is_none_or(|solo| solo == index);
    if visible {
        flame.layers[0].xforms[index]
            .opacity
            .powf(std::f64::consts::LOG2_10)
    } else {
        0.0
    }
}
