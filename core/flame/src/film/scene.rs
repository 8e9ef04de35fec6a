//! A stretch of a film in which the same flames are blended.

use super::key::{Key, KeyLayer, KeyXform};
use super::weights::Weights;
use super::{affine, align, blend};
use crate::parameter::HasParameters;
use crate::{Flame, InterpolationType, Layer, Xform};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// One keyframe blends into the next.
    Blend,
    /// Motion elements play and the xforms turn once. One keyframe makes a loop, and two a transition.
    Turn,
}

pub struct Scene {
    /// One, two or four keyframes, aligned.
    pub keys: Vec<Key>,
    pub action: Action,
    /// The first frame of the scene.
    start: f64,
    /// The length in frames.
    length: f64,
}

impl Scene {
    /// The scene as the moments of one `frame` show it.
    pub fn new(keys: &[Key], action: Action, start: f64, length: f64, frame: f64) -> Self {
        let mut keys = keys.to_vec();
        keys.iter_mut().for_each(|key| key.begin_frame(frame));
        if action == Action::Blend {
            keys.iter_mut()
                .flat_map(|key| &mut key.layers)
                .flat_map(|layer| &mut layer.xforms)
                .for_each(|xform| xform.motions.clear());
        }
        align::align(&mut keys);
        Self {
            keys,
            action,
            start,
            length,
        }
    }

    pub fn has_tracks(&self) -> bool {
        self.keys.iter().any(|key| key.has_tracks)
    }

    pub fn at(&self, time: f64) -> Flame {
        if self.has_tracks() {
            let keys = self.keys.iter().map(|key| key.played(time)).collect();
            return Self { keys, ..*self }.at(time);
        }
        let phase = (time - self.start) / self.length;
        let eased = |u: f64| u * u * (3.0 - 2.0 * u);
        let progress = if self.action == Action::Turn {
            eased(phase.clamp(0.0, 1.0))
        } else {
            phase
        };
        let weights = Weights::new(self.keys.len(), progress);

        let settings: Vec<_> = self.keys.iter().map(|key| &key.settings).collect();
        let mut flame = blend::settings(&settings, weights);
        flame.animation.time = time;
        flame.layers = (0..self.keys[0].layers.len())
            .map(|index| self.layer(index, phase, weights))
            .collect();
        flame
    }

    fn layer(&self, index: usize, phase: f64, weights: Weights) -> Layer {
        let layers: Vec<_> = self.keys.iter().map(|key| &key.layers[index]).collect();
        let settings: Vec<_> = layers.iter().map(|layer| &layer.settings).collect();
        let layer = blend::layer(&settings, weights, &self.keys[0].settings.animation);
        let xforms = (0..layers[0].xforms.len())
            .map(|position| self.xform(&layers, position, phase, weights));
        layers[0].with_xforms(layer, xforms)
    }

    fn xform(&self, layers: &[&KeyLayer], position: usize, phase: f64, weights: Weights) -> Xform {
        let polar = self.keys[0].settings.animation.interpolation_type == InterpolationType::Log;
        let keys = || layers.iter().map(|layer| &layer.xforms[position]);
        let mut xforms: Vec<_> = keys().map(|key| moved(key, phase)).collect();
        let mut floors = None;
        if self.action == Action::Turn && position < layers[0].ordinary {
            floors = floors_of(&xforms);
            for (xform, key) in xforms.iter_mut().zip(keys()) {
                if xform.animate != 0.0 && (polar || !key.padding) {
                    affine::turn(&mut xform.coefs, phase);
                }
            }
        }
        if xforms.len() == 1 {
            return xforms.swap_remove(0);
        }
        blend::xform(&xforms.iter().collect::<Vec<_>>(), weights, polar, floors)
    }
}

/// A keyframe's xform with its motion elements applied.
fn moved(key: &KeyXform, phase: f64) -> Xform {
    let mut xform = key.xform.clone();
    if !key.motions.is_empty() {
        key.motions
            .iter()
            .for_each(|motion| motion.apply(&mut xform, phase));
        Xform::parameters().for_each(|parameter| parameter.restrain(&mut xform));
    }
    xform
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
