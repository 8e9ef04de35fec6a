//! What a checkpoint says about its samples.

use std::collections::{BTreeMap, BTreeSet};

use flamewright_engine::Error;
use flamewright_engine::histogram::HIT;
use flamewright_engine::sampling::SamplingPlan;
use flamewright_engine::steer::Halves;
use flamewright_engine::work::Work;
use flamewright_flame::parameter::Cost;
use flamewright_flame::{Catalog, Document, Flame, MissingKind, Precision};
use serde::{Deserialize, Serialize};

use super::first_release;
use crate::Shard;

/// The version of the file format.
pub const VERSION: u32 = 1;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Header {
    /// The flame's XML.
    pub flame: String,
    /// The variations that were left out. Another release might have them, and make other samples.
    pub missing: BTreeSet<String>,
    /// The revision of each built-in formula in use that is past its first. Two revisions make different samples.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub revisions: BTreeMap<String, u32>,
    pub passes: u32,
    pub columns: u32,
    pub rows: u32,
    /// What a sample of the most opaque xform adds to a total at full strength.
    pub unit: u32,
    /// What such a sample adds to the hits, or 0 if hits are not stored.
    pub hit_unit: u32,
    /// The seed of each run that has added samples.
    pub streams: BTreeSet<u64>,
    #[serde(default)]
    pub precision: Precision,
    /// How the samples were taken, which says what the rows' iterations stand for.
    #[serde(default)]
    pub sampling: SamplingPlan,
    /// The two halves of a steered picture.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub halves: Option<Halves>,
}

impl Header {
    pub fn new(flame: &Flame) -> Result<Self, Error> {
        let work = Work::of_any_size(flame, SamplingPlan::PLAIN)?;
        let missing = flame
            .missing()
            .into_iter()
            .filter(|missing| missing.kind == MissingKind::Variation);
        Ok(Self {
            flame: flame.to_xml(),
            missing: missing.map(|missing| missing.name.to_lowercase()).collect(),
            revisions: flamewright_compiler::revisions(flame)
                .into_iter()
                .map(|(name, revision)| (name.into(), revision))
                .collect(),
            passes: flame.passes,
            columns: work.grid.width,
            rows: work.grid.height,
            unit: work.quantization.unit(),
            hit_unit: if work.quantization.translucent {
                HIT
            } else {
                0
            },
            streams: BTreeSet::new(),
            precision: work.arithmetic.precision,
            sampling: SamplingPlan::PLAIN,
            halves: None,
        })
    }

    /// Reads a stored flame as it was rendered, whatever the user's folder of variations holds by now.
    pub fn parse_flame(xml: &str) -> Result<Flame, flamewright_flame::Error> {
        let mut flame = xml
            .parse::<Document>()?
            .entry_with(0, &Catalog::default())?
            .flame;
        flame.allow_missing = true;
        Ok(flame)
    }

    /// The flame as its samples were made.
    pub fn drawn_flame(&self) -> Result<Flame, flamewright_flame::Error> {
        let mut flame = Self::parse_flame(&self.flame)?;
        flame.precision = Some(self.precision);
        Ok(if first_release::made(self, &flame) {
            first_release::as_drawn(flame)
        } else {
            flame
        })
    }

    /// The header that this one must agree with, and what a unit of its totals is in one of today's.
    pub fn expected(&self) -> Result<(Self, f64), Error> {
        let flame = self.drawn_flame()?;
        let is_sound = |number: f64| number > 0.0 && number.is_finite();
        if !is_sound(self.sampling.effort) || !is_sound(self.sampling.worth()) {
            return Err(Error::File("its plan of sampling is damaged".into()));
        }
        let mut expected = Self::new(&flame)?;
        if !first_release::made(self, &flame) {
            return Ok((expected, 1.0));
        }
        let (unit, factor) = first_release::unit_and_factor(&flame)?;
        expected.unit = unit;
        Ok((expected, factor))
    }

    pub fn has_hits(&self) -> bool {
        self.hit_unit > 0
    }

    pub fn row_count(&self) -> usize {
        self.passes as usize * self.rows as usize
    }

    pub fn row_number(&self, pass: u32, row: u32) -> usize {
        pass as usize * self.rows as usize + row as usize
    }

    /// The numbers that must agree between two histograms for their cells to be added.
    pub fn layout(&self) -> [u32; 5] {
        [
            self.passes,
            self.columns,
            self.rows,
            self.unit,
            self.hit_unit,
        ]
    }

    /// Why the samples of two checkpoints cannot be added, worded to follow "this one is of". Name, quality, tone and
    /// history may differ.
    pub fn difference(&self, other: &Self) -> Option<String> {
        let (Ok(own), Ok(others)) = (
            Self::parse_flame(&self.flame),
            Self::parse_flame(&other.flame),
        ) else {
            return Some("another flame".into());
        };
        let size = |flame: &Flame| {
            let [width, height] = flame.size;
            format!("{width}×{height} at supersample {}", flame.supersample)
        };
        if size(&own) != size(&others) {
            return Some(format!(
                "another size: {}, not {}",
                size(&own),
                size(&others)
            ));
        }
        let same_flame = have_same_samples(&own, others) && self.missing == other.missing;
        let mut names = self.revisions.keys().chain(other.revisions.keys());
        match names.find(|&name| self.revisions.get(name) != other.revisions.get(name)) {
            Some(name) if same_flame => Some(format!(
                "another release's formula for {name}, so it can be developed but not added to"
            )),
            _ if !same_flame || self.layout() != other.layout() => Some("another flame".into()),
            _ => None,
        }
    }

    /// Finds the first random stream of this seed and shard that the checkpoint does not have yet, and records it.
    pub fn new_stream(&mut self, seed: u64, shard: Shard) -> u64 {
        let mut stream = first_stream(seed, shard);
        while !self.streams.insert(stream) {
            stream = mix(stream);
        }
        stream
    }
}

/// Whether two flames differ only in quality, in tone, and in what is not drawn.
fn have_same_samples(own: &Flame, mut other: Flame) -> bool {
    for (own, other) in own.layers.iter().zip(&mut other.layers) {
        // A colour with alpha loses its last bit each time that it is written and read.
        let [a, b] = [own, &*other].map(|layer| layer.palette.entries().as_flattened());
        if a.len() == b.len() && a.iter().zip(b).all(|(a, b)| (a - b).abs() < 1e-6) {
            other.palette = own.palette.clone();
        }
    }
    (other.quality, other.tone) = (own.quality, own.tone);
    own.cost_of_change(&other) <= Cost::Tone
}

/// An unsharded render has the samples that it would have without a checkpoint.
fn first_stream(seed: u64, shard: Shard) -> u64 {
    if shard == Shard::WHOLE {
        seed
    } else {
        mix(mix(seed) ^ u64::from(shard.count) << 32 ^ u64::from(shard.index))
    }
}

/// A step of SplitMix64: a bijection that takes near numbers far apart.
fn mix(number: u64) -> u64 {
    let x = number.wrapping_add(0xd1b5_4a32_d192_ed03);
    let x = (x ^ x >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let x = (x ^ x >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ x >> 31
}
