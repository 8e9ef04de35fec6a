//! What a sample adds to its cell.
//!
//! Cells hold integers. A channel at full strength adds `FULL` times a gain, and every fraction is rounded up or down
//! at random in proportion, so that the sums have no bias. Small integers make carries rare, and let an opaque
//! sample travel in 32 bits together with its cell.

use flamewright_flame::{Flame, Layer, PaletteMode};

use crate::grid::cells_per_unit;

/// What a channel at full strength adds at a gain of 1. It is twice the largest number in an opaque sample's five bits.
pub const FULL: u32 = 62;
/// Fraction bits of a palette level.
pub const FRACTION_BITS: u32 = 10;
/// Keeps the most that one sample adds to a channel below 2¹².
const MAX_GAIN: u32 = 64;
/// Levels that a linear palette is refined to, at most. A sample takes one of its two neighbours at random.
const LINEAR_LEVELS: usize = 1024;

/// The most that modulation may brighten a colour by. The higher this is, the noisier all other colours are.
const MAX_MODULATION_GAIN: f64 = 8.0;
/// A solid's depth has so many levels in the width of a cell, unless that would leave it less than `LEAST_DEPTH_RANGE`.
const DEPTH_LEVELS_PER_CELL: f64 = 64.0;
const LEAST_DEPTH_RANGE: f64 = 16.0;

/// How samples become integers, for all moments of a frame.
#[derive(Debug, Clone, Copy)]
pub struct Quantization {
    /// The factor on all that samples add. It is above 1 where faint xforms need finer units.
    pub gain: u32,
    /// The weight of the most opaque xform, which counts as 1.
    pub heaviest: f64,
    /// Palette alphas or temporal weights make a cell's alpha differ from its hits, which are then counted apart.
    pub translucent: bool,
    /// How many times a palette's white a channel at full strength is. Layers' weights and RGB colour can raise it.
    pub color_range: f64,
    /// For a solid, the depth at nearness 0 and the depth of one level. Its cells hold the nearest sample, and no sums.
    pub depths: Option<[f64; 2]>,
    /// A colour coordinate c selects level ⌊c · scale + U · spread⌋, clamped to 0 and `last_level`.
    pub scale: f32,
    pub spread: f32,
    pub last_level: u32,
    /// The entries of the longest palette.
    entries: usize,
    levels_per_entry: usize,
    /// An entry has two levels, of which the upper has the colour of the next entry.
    nearest: bool,
    /// Samples bring their own red, green and blue, and a row of the palette is one white level that they multiply.
    rgb: bool,
}

impl Quantization {
    /// `rgb` tells that the program plots red, green and blue.
    pub fn new(moments: &[(&Flame, f64)], rgb: bool) -> Self {
        let (flame, rules) = (moments[0].0, moments[0].0.dialect.rules());
        let layers = || moments.iter().flat_map(|(flame, _)| flame.drawn_layers());
        let weights = layers().flat_map(|layer| {
            let chosen = (0..layer.xforms.len()).filter(|&index| layer.xforms[index].weight > 0.0);
            chosen.map(|index| weight(layer, index))
        });
        let visible = weights.filter(|&weight| weight > 0.0);
        let mut heaviest = visible.clone().reduce(f64::max).unwrap_or(1.0);
        let mut faintest = visible.fold(heaviest, f64::min) / heaviest;
        if rules.opacity_is_chance {
            (heaviest, faintest) = (heaviest.max(1.0), 1.0);
        }
        let has_alpha = |layer: &Layer| {
            layer
                .palette
                .entries()
                .iter()
                .any(|color| color[3] != 255.0)
        };
        let translucent =
            moments.iter().any(|&(_, exposure)| exposure != 1.0) || !rgb && layers().any(has_alpha);
        let brightest = |layer: &Layer| {
            layer.weight
                * if rgb {
                    modulation_gain(layer) / rules.palette_level
                } else {
                    1.0
                }
        };

        let entries = if rgb {
            1
        } else {
            layers()
                .map(|layer| layer.palette.entries().len())
                .fold(1, usize::max)
        };
        let linear = !rgb && flame.palette_mode == PaletteMode::Linear;
        let nearest = !linear && rules.nearest_palette_entry;
        let levels_per_entry = if linear {
            (LINEAR_LEVELS / entries).max(1)
        } else {
            1 + usize::from(nearest)
        };
        let depth_level = (DEPTH_LEVELS_PER_CELL * cells_per_unit(flame))
            .recip()
            .max(LEAST_DEPTH_RANGE / 2f64.powi(24));
        Self {
            gain: ((0.5 / faintest).ceil() as u32).clamp(1, MAX_GAIN),
            heaviest,
            translucent: translucent && !flame.solid.enabled,
            color_range: layers().map(brightest).fold(1.0, f64::max),
            depths: flame
                .solid
                .enabled
                .then_some([-depth_level * 2f64.powi(23), depth_level]),
            scale: (entries.saturating_sub(rules.unreached_palette_entries) * levels_per_entry)
                as f32,
            spread: f32::from(linear),
            last_level: ((entries - 1) * levels_per_entry) as u32,
            entries,
            levels_per_entry,
            nearest,
            rgb,
        }
    }

    pub fn is_solid(&self) -> bool {
        self.depths.is_some()
    }

    /// What a sample of the most opaque xform adds to a channel at full strength.
    pub fn unit(&self) -> u32 {
        FULL * self.gain
    }

    /// The weight of an xform's samples, or their chance of being plotted: at most 1.
    pub fn relative_weight(&self, layer: &Layer, index: usize) -> f64 {
        (weight(layer, index) / self.heaviest).min(1.0)
    }

    /// One moment's row of the time × colour table.
    pub fn levels(&self, layer: &Layer, exposure: f64) -> Vec<[u16; 4]> {
        let (entries, gain) = match self.rgb {
            true => (&[[255.0; 4]][..], 1.0),
            false => (layer.palette.entries(), layer.weight / self.color_range),
        };
        let level = |level: usize| {
            let (entry, step) = (level / self.levels_per_entry, level % self.levels_per_entry);
            let [from, to] = [entry, entry + 1]
                .map(|entry| entries[entry.min(self.entries - 1) * entries.len() / self.entries]);
            let share = step as f64
                / if self.nearest {
                    1.0
                } else {
                    self.levels_per_entry as f64
                };
            let strength = |channel: usize| {
                (from[channel] + share * (to[channel] - from[channel])) / 255.0
                    * exposure
                    * [gain, gain, gain, 1.0][channel]
            };
            std::array::from_fn(|channel| {
                (strength(channel) * f64::from(FULL << FRACTION_BITS) + 0.5) as u16
            })
        };
        (0..=self.last_level as usize).map(level).collect()
    }
}

fn weight(layer: &Layer, index: usize) -> f64 {
    let visible = layer.solo_xform.is_none_or(|solo| solo == index);
    f64::from(visible) * layer.xforms[index].sample_weight() * layer.density.powi(2)
}

/// The most that a layer's changes to gamma, contrast and saturation make of white in shaders/steps/plot_color.wgsl.
fn modulation_gain(layer: &Layer) -> f64 {
    let [gamma, contrast, saturation] = [0, 1, 2].map(|index| {
        let targets = layer
            .xforms
            .iter()
            .map(|xform| xform.modulation[index].target);
        targets.fold(0.0, f64::max).min(2.0)
    });
    let powered = 255f64.powf(gamma / (4.2 - gamma));
    ((0.5 + (powered - 0.5) / (1.0 - contrast / 2.4)) * (1.0 + saturation)).min(MAX_MODULATION_GAIN)
}
