//! The moments that one frame is blurred over.

use std::fmt::Write;

use super::align;
use super::key::Key;
use super::scene::{Action, Scene};
use super::timeline::Film;
use crate::parameter::{Cost, FORMULAS, HasParameters};
use crate::{Curve, Flame, Grade, Layer, Pull, TemporalFilter};

/// The stretch of a film that one frame is blurred over.
pub struct Shutter<'a> {
    film: &'a Film,
    /// The flame in the middle of the frame. Its settings say how the frame is blurred.
    pub flame: Flame,
    /// The scenes that the shutter is open for, aligned with each other, and their numbers.
    scenes: Vec<(usize, Scene)>,
}

impl Film {
    /// The shutter of the frame with this number.
    pub fn shutter(&self, frame: i64) -> Shutter<'_> {
        let flame = self.at(frame as f64);
        let blurred = flame.passes > 1 || flame.animation.temporal_samples > 1;
        let reach = if blurred {
            flame.animation.temporal_filter_width.abs() / 2.0
        } else {
            0.0
        };
        let [first, last] = [-reach, reach].map(|offset| self.scene_at(frame as f64 + offset));
        let mut scenes: Vec<_> = (first..=last)
            .map(|number| (number, self.scene(number, frame as f64)))
            .collect();
        align::widen(
            scenes
                .iter_mut()
                .flat_map(|(_, scene)| &mut scene.keys)
                .collect(),
        );
        Shutter {
            film: self,
            flame,
            scenes,
        }
    }
}

impl Shutter<'_> {
    /// How many moments each pass should have.
    pub fn samples(&self) -> usize {
        let standing = self.scenes.iter().all(|(_, scene)| {
            scene.action == Action::Blend && scene.keys.len() == 1 && !scene.has_tracks()
        });
        let animation = self.flame.animation;
        if standing && self.film.dive.is_none() || animation.temporal_filter_width == 0.0 {
            1
        } else {
            animation.temporal_samples.max(1) as usize
        }
    }

    /// The weights of so many moments, of which the largest is 1.
    pub fn weights(&self, count: usize) -> Vec<f64> {
        let (animation, n) = (self.flame.animation, count as f64);
        let exponent = animation.temporal_filter_exp;
        let weight = |i: f64| match animation.temporal_filter {
            TemporalFilter::Box => 1.0,
            TemporalFilter::Gaussian => (-4.5 * (2.0 * i / n - 1.0).powi(2)).exp(),
            TemporalFilter::Exponential => {
                (if exponent >= 0.0 { i + 1.0 } else { n - i } / n).powf(exponent.abs())
            }
        };
        let weights: Vec<_> = (0..count).map(|index| weight(index as f64)).collect();
        let largest = weights.iter().copied().fold(0.0, f64::max);
        weights.into_iter().map(|weight| weight / largest).collect()
    }

    /// The flame of one of `count` moments, which are spread evenly from the shutter's opening to its closing.
    pub fn moment(&self, index: usize, count: usize) -> Flame {
        let animation = self.flame.animation;
        let offset = if count > 1 {
            index as f64 / (count - 1) as f64 - 0.5
        } else {
            0.0
        };
        let time = animation.time + offset * animation.temporal_filter_width;
        let scene = self
            .film
            .scene_at(time)
            .saturating_sub(self.scenes[0].0)
            .min(self.scenes.len() - 1);
        self.film.dived(
            self.with_frames_formulas(self.scenes[scene].1.at(time)),
            time,
        )
    }

    /// A few flames whose code serves every moment, of this frame and of all others that show the same scenes.
    pub fn outline(&self) -> Vec<Flame> {
        let keys = || self.scenes.iter().flat_map(|(_, scene)| &scene.keys);
        let mut flames: Vec<_> = keys()
            .map(|key| self.with_frames_formulas(key.assembled()))
            .collect();
        // One flame has every term, in order, and another only the terms that never pass through 0.
        let mut all = flames[0].clone();
        let mut steady = all.clone();
        for key in keys() {
            for (xform, own) in steady.all_xforms_mut().zip(key.xforms()) {
                for (term, own_term) in xform.terms.iter_mut().zip(&own.xform.terms) {
                    if own.moves_weight(own_term) || own_term.weight * term.weight <= 0.0 {
                        term.weight = 0.0;
                    }
                }
            }
        }
        all.all_xforms_mut()
            .flat_map(|xform| &mut xform.terms)
            .for_each(|term| term.weight = 1.0);
        flames.splice(0..0, [all, steady]);
        // A track may switch on what the keyframe leaves off, such as the 3D camera.
        let extremes = keys().flat_map(Key::extremes);
        flames.extend(extremes.map(|key| self.with_frames_formulas(key.assembled())));
        flames
    }

    /// Text that is the same for frames that need the same code.
    pub fn structure(&self) -> String {
        let mut flames: Vec<_> = self.outline().iter().map(structure).collect();
        flames.sort();
        flames.dedup();
        let formulas: Vec<_> = FORMULAS
            .iter()
            .map(|parameter| parameter.text(&self.flame))
            .collect();
        let tone = self.flame.tone;
        let neutral = Grade {
            dialect: tone.grade.dialect,
            ..Grade::default()
        };
        let is_plain = (tone.grade, tone.curves) == (neutral, [Curve::default(); 4]);
        format!("{} {is_plain}{}", formulas.join(" "), flames.concat())
    }

    /// All moments of a frame run one program, so they take the formulas of the frame's middle.
    fn with_frames_formulas(&self, mut flame: Flame) -> Flame {
        let compiled_in = Flame::parameters().filter(|parameter| parameter.cost == Cost::Code);
        compiled_in
            .chain(FORMULAS)
            .for_each(|parameter| parameter.copy(&self.flame, &mut flame));
        (flame.palette_mode, flame.view.blur_parameters) =
            (self.flame.palette_mode, self.flame.view.blur_parameters);
        for (layer, frames) in flame.layers.iter_mut().zip(&self.flame.layers) {
            layer
                .gradient_map
                .image
                .clone_from(&frames.gradient_map.image);
            for (xforms, frames) in [
                (&mut layer.xforms, &frames.xforms),
                (&mut layer.finals, &frames.finals),
            ] {
                xforms
                    .iter_mut()
                    .zip(frames)
                    .for_each(|(xform, frames)| xform.color_rule = frames.color_rule);
            }
        }
        flame
    }
}

/// Text that is the same for flames whose xforms and camera need the same code.
fn structure(flame: &Flame) -> String {
    let (view, is_jittered) = (&flame.view, flame.antialias_amount > 0.0);
    let switches = [
        view.is_active(),
        view.depth_of_field != 0.0,
        view.fading > 0.0,
        is_jittered,
    ];
    let mut text = format!("\n{switches:?}{}", compiled_in(flame));
    for xform in flame.drawn_layers().flat_map(Layer::active_xforms) {
        let switches = [
            xform.tilts.is_some(),
            xform.field.is_active(),
            xform.modulation != [Pull::default(); 4],
        ];
        let _ = write!(text, ";{switches:?}{}", compiled_in(xform));
        for term in xform.terms.iter().filter(|term| term.weight != 0.0) {
            let values: Vec<_> = (0..)
                .zip(&term.values)
                .filter(|&(index, _)| term.is_compiled_in(index))
                .collect();
            let _ = write!(text, "{}{values:?}", term.name());
        }
    }
    text
}

/// The values of the parameters that code depends on.
fn compiled_in<T: HasParameters>(owner: &T) -> String {
    let parameters = T::parameters().filter(|parameter| parameter.cost == Cost::Code);
    parameters.map(|parameter| parameter.text(owner)).collect()
}
