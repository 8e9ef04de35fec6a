//! What to render of a film, and the checksum by which its frames are recognised.

use std::collections::BTreeMap;

use flamewright_engine::{Format, precision};
use flamewright_flame::{Film, Precision};

use crate::encode::{Embed, stored_text};

/// A film, and how to render it.
#[derive(Debug, Clone)]
pub struct FilmSettings {
    pub film: Film,
    pub format: Format,
    pub seed: u64,
    /// The most bytes to take of each device's memory.
    pub memory: Option<u64>,
    pub embed: Embed,
}

impl FilmSettings {
    /// The checksum in each frame's stamp. It differs between two films if their frames do.
    ///
    /// Users' frames depend on the text that is summed, so it must never change. Whatever is added later goes at the
    /// end, and only where it differs from the first release.
    pub(super) fn checksum(&self) -> u32 {
        let mut sum = crc32fast::Hasher::new();
        for text in self.film.description() {
            sum.update(text.as_bytes());
        }
        sum.update(format!("{} {}", stored_text(self.format), self.seed).as_bytes());
        if self.embed == Embed::Nothing {
            sum.update(b" no flame");
        }
        let keyframes = self.film.keyframes();
        let revised: BTreeMap<_, _> = keyframes
            .flat_map(|flame| flamewright_compiler::revisions(&flame))
            .collect();
        for (name, revision) in revised {
            sum.update(format!(" {name} {revision}").as_bytes());
        }
        if precision::of_film(&self.film).is_ok_and(|precision| precision == Precision::F64) {
            sum.update(b" f64");
        }
        if let Some(sampling) = self.film.format().sampling {
            sum.update(format!(" {sampling}").as_bytes());
        }
        sum.finalize()
    }
}
