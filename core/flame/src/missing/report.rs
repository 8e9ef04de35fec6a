//! Lists what a flame uses and flamewright lacks, and refuses such a flame.

use std::collections::HashSet;

use super::item::{Missing, MissingKind};
use super::{features, variations};
use crate::{Error, Flame, Layer, spelling};

/// An error names at most so many of the things that are lacking.
const NAMED: usize = 30;

impl Flame {
    /// Each variation, parameter and feature that is in use and that flamewright lacks, once.
    pub fn missing(&self) -> Vec<Missing> {
        let mut missing = features::of_flame(self);
        let xforms = self.drawn_layers().flat_map(Layer::titled_xforms);
        for (title, xform) in xforms.filter(|(_, xform)| !xform.extra.attributes.is_empty()) {
            let found = variations::of_xform(xform, self)
                .into_iter()
                .chain(features::of_xform(xform));
            for mut found in found {
                found.place = Some(title.clone());
                if missing.len() < NAMED {
                    found.likely = spelling::likely_on_xform(&found.name, xform);
                }
                missing.push(found);
            }
        }
        let mut seen = HashSet::new();
        missing.retain(|found| seen.insert((found.kind, found.name.to_lowercase())));
        missing
    }

    /// Fails if anything is lacking, unless the flame allows that.
    pub(crate) fn check_complete(&self) -> Result<(), Error> {
        let missing = if self.allow_missing {
            Vec::new()
        } else {
            self.missing()
        };
        let Some(first) = missing.first() else {
            return Ok(());
        };
        let name = |found: &Missing| match &found.likely {
            Some(likely) => format!("{found} (did you mean `{likely}`?)"),
            None => found.to_string(),
        };
        let mut names: Vec<_> = missing.iter().take(NAMED).map(name).collect();
        names
            .extend((missing.len() > NAMED).then(|| format!("and {} more", missing.len() - NAMED)));
        let place = first
            .place
            .as_deref()
            .filter(|_| missing.iter().all(|other| other.place == first.place));
        let what = match missing
            .iter()
            .all(|found| found.kind == MissingKind::Variation)
        {
            true if missing.len() == 1 => "a variation that",
            true => "variations that",
            false => "what",
        };
        let place = place.unwrap_or("the flame");
        Err(first.line.error(format!(
            "{place} uses {what} flamewright lacks: {}",
            names.join(", ")
        )))
    }
}
