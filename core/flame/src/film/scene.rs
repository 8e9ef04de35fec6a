//! A stretch of a film in which the same flames are blended.

use super::blend::{self, Weights};
use super::key::Key;
use super::{affine, align};
use crate::{Flame, InterpolationType, Xform};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// From one keyframe to the next.
    Blend,
    /// Motion elements play and the xforms turn once. One key makes a loop, and two a transition.
    Turn,
}

pub struct Scene {
    /// One, two or four, aligned.
    pub keys: Vec<Key>,
    pub action: Action,
    start: f64,
    length: f64,
}

impl Scene {
    pub fn new(keys: &[Key], action: Action, start: f64, length: f64) -> Self {
        let mut keys = keys.to_vec();
        if action == Action::Blend {
            keys.iter_mut()
                .flat_map(|key| &mut key.parts)
                .for_each(|part| part.motions.clear());
        }
        align::align(&mut keys);
        Self {
            keys,
            action,
            start,
            length,
        }
    }

    pub fn at(&self, time: f64) -> Flame {
        let phase = (time - self.start) / self.length;
        let eased = |u: f64| u * u * (3.0 - 2.0 * u);
        let progress = if self.action == Action::Turn {
            eased(phase.clamp(0.0, 1.0))
        } else {
            phase
        };
        let weights = Weights::new(self.keys.len(), progress);

        let flames: Vec<_> = self.keys.iter().map(|key| &key.flame).collect();
        let mut flame = blend::settings(&flames, weights);
        flame.animation.time = time;
        let first = &self.keys[0];
        first.with_xforms(
            flame,
            (0..first.parts.len()).map(|position| self.xform(position, phase, weights)),
        )
    }

    fn xform(&self, position: usize, phase: f64, weights: Weights) -> Xform {
        let polar = self.keys[0].flame.animation.interpolation_type == InterpolationType::Log;
        let parts = || self.keys.iter().map(|key| &key.parts[position]);
        let mut xforms: Vec<_> = parts().map(|part| part.xform.clone()).collect();
        for (xform, part) in xforms
            .iter_mut()
            .zip(parts())
            .filter(|(_, part)| !part.motions.is_empty())
        {
            part.motions
                .iter()
                .for_each(|motion| motion.apply(xform, phase));
            blend::restrain(xform);
        }
        let mut floors = None;
        if self.action == Action::Turn && position < self.keys[0].ordinary {
            floors = floors_of(&xforms);
            for (xform, part) in xforms.iter_mut().zip(parts()) {
                if xform.animate != 0.0 && (polar || !part.padding) {
                    affine::turn(&mut xform.coefs, phase);
                }
            }
        }
        if xforms.len() == 1 {
            return xforms.swap_remove(0);
        }
        let mut blended = blend::xform(&xforms, weights, polar, floors);
        blend::restrain(&mut blended);
        blended
    }
}

/// Where only one of two xforms turns, the short way between them would flip on the way. Their angles are kept within
/// one turn of where the turning one starts.
fn floors_of(xforms: &[Xform]) -> Option<[f64; 2]> {
    let [from, to] = xforms else { return None };
    let (first, second) = (affine::angles(&from.coefs), affine::angles(&to.coefs));
    match (from.animate != 0.0, to.animate != 0.0) {
        (true, false) => Some(first),
        (false, true) => Some([0, 1].map(|column| affine::near(second[column], first[column]))),
        _ => None,
    }
}
