//! What a checkpoint says about its samples.

use std::collections::BTreeSet;

use flamewright_engine::Error;
use flamewright_engine::histogram::HIT;
use flamewright_engine::work::Work;
use flamewright_flame::{Catalog, Document, Flame, MissingKind};
use serde::{Deserialize, Serialize};

use crate::Shard;

/// The version of the file format.
pub const VERSION: u32 = 1;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Header {
    /// The flame's XML.
    pub flame: String,
    /// The variations that were left out. Another release might have them, and make other samples.
    pub missing: BTreeSet<String>,
    pub passes: u32,
    pub columns: u32,
    pub rows: u32,
    /// What a sample of the most opaque xform adds to a total at full strength.
    pub unit: u32,
    /// What such a sample adds to the hits, or 0 if hits are not stored.
    pub hit_unit: u32,
    /// The seed of each run that has added samples.
    pub streams: BTreeSet<u64>,
}

impl Header {
    pub fn new(flame: &Flame) -> Result<Self, Error> {
        let work = Work::of_any_size(flame)?;
        let missing = flame
            .missing()
            .into_iter()
            .filter(|missing| missing.kind == MissingKind::Variation);
        Ok(Self {
            flame: flame.to_xml(),
            missing: missing.map(|missing| missing.name.to_lowercase()).collect(),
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
        let (Ok(own), Ok(mut others)) = (
            Self::parse_flame(&self.flame),
            Self::parse_flame(&other.flame),
        ) else {
            return Some("another flame".into());
        };
        if (own.size, own.supersample) != (others.size, others.supersample) {
            let size = |flame: &Flame| {
                format!(
                    "{}×{} at supersample {}",
                    flame.size[0], flame.size[1], flame.supersample
                )
            };
            return Some(format!(
                "another size: {}, not {}",
                size(&own),
                size(&others)
            ));
        }
        // A colour with alpha loses its last bit each time that it is written and read.
        let colors = [&own, &others].map(|flame| flame.layers[0].palette.entries().as_flattened());
        if colors[0].len() == colors[1].len()
            && colors[0]
                .iter()
                .zip(colors[1])
                .all(|(a, b)| (a - b).abs() < 1e-6)
        {
            others.layers[0].palette = own.layers[0].palette.clone();
        }
        (others.name, others.quality, others.tone) = (own.name.clone(), own.quality, own.tone);
        (own.to_xml() != others.to_xml()
            || self.layout() != other.layout()
            || self.missing != other.missing)
            .then(|| "another flame".into())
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
