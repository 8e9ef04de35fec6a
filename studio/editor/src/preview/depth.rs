//! What the render thread keeps track of for zooming: the whole flame's scale, the light of views, and the picture on screen.

use std::sync::Arc;

use flamewright_engine::sampling::{SamplingPlan, Trial, Wanted};
use flamewright_engine::{Backend, Error};
use flamewright_flame::Flame;

use super::messages::PreviewRequest;
use crate::camera::{self, Framing};

/// A picture that is scaled up is no better than one with so many samples in each of its own pixels.
const MOST_SAMPLES_PER_PIXEL: f64 = 4.0;
/// A picture with so many samples in each pixel is better than any coarse one.
const FINE_SAMPLES_PER_PIXEL: f64 = 2.0;

#[derive(Default)]
pub struct Depth {
    /// The flame that was last fitted, and the pixels per unit at which all of it shows.
    whole: Option<(Arc<Flame>, Option<f64>)>,
    /// The last flames whose light was measured, each with that light.
    lights: Vec<(Arc<Flame>, Option<f64>)>,
    /// The flame on screen, and the samples that its picture is worth.
    shown: Option<(Arc<Flame>, f64)>,
    shown_samples_per_pixel: f64,
}

/// Whether two flames have the same points, wherever their cameras are.
fn have_same_points(one: &Flame, other: &Flame) -> bool {
    (&one.layers, one.view, one.size) == (&other.layers, other.view, other.size)
}

impl Depth {
    /// The pixels per unit at which the whole flame shows.
    pub fn whole_scale(&mut self, flame: &Arc<Flame>) -> Option<f64> {
        if !self
            .whole
            .as_ref()
            .is_some_and(|(fitted, _)| have_same_points(fitted, flame))
        {
            let mut fitted = Flame::clone(flame);
            let is_fitted = camera::fit_without_zoom(&mut fitted).unwrap_or(false);
            self.whole = Some((flame.clone(), is_fitted.then(|| fitted.pixels_per_unit())));
        }
        self.whole.as_ref()?.1
    }

    /// Gives the request's flame the brightness at which it is as light as `other`. Also gives its view's plan.
    pub fn match_brightness(
        &mut self,
        backend: &mut dyn Backend,
        request: &mut PreviewRequest,
        other: &Arc<Flame>,
        wanted: Wanted,
    ) -> Result<SamplingPlan, Error> {
        let is_same_view = |flame: &Flame| {
            have_same_points(flame, other) && Framing::of(flame) == Framing::of(other)
        };
        self.lights.retain(|(flame, _)| is_same_view(flame));
        if self.lights.is_empty() {
            self.lights
                .push((other.clone(), Trial::of_view(backend, other, wanted)?.light));
        }
        let Trial { plan, light } = Trial::of_view(backend, &request.flame, wanted)?;
        let factor = self.lights[0]
            .1
            .zip(light)
            .map_or(1.0, |(old, new)| old / new);
        Arc::make_mut(&mut request.flame).tone.brightness = other.tone.brightness * factor;
        self.lights.push((request.flame.clone(), light));
        Ok(plan)
    }

    pub fn note_shown(&mut self, flame: &Arc<Flame>, samples: u64, pixels: f64) {
        self.shown = Some((
            flame.clone(),
            (samples as f64).min(MOST_SAMPLES_PER_PIXEL * pixels),
        ));
        self.shown_samples_per_pixel = samples as f64 / pixels;
    }

    /// The samples at which a picture of so many pixels is better than the coarse one of the same view that is on screen.
    /// The coarse picture of a deep view has few samples, so it must not stay for long.
    pub fn samples_to_refine_shown(&self, pixels: f64) -> f64 {
        self.shown_samples_per_pixel.min(FINE_SAMPLES_PER_PIXEL) * pixels
    }

    /// The samples at which a picture of so many pixels is better than the one on screen, moved to its camera.
    pub fn samples_to_replace_shown(&self, flame: &Flame, pixels: f64) -> f64 {
        let moved = self.shown.as_ref().filter(|(shown, _)| {
            have_same_points(shown, flame) && Framing::of(shown) != Framing::of(flame)
        });
        moved.map_or(0.0, |(shown, samples)| {
            let magnification = (flame.pixels_per_unit() / shown.pixels_per_unit()).max(1.0);
            (samples / magnification.powi(2)).clamp(pixels / 16.0, pixels)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sparse_coarse_picture_gives_way_sooner_than_a_dense_one() {
        let wait = |coarse_samples| {
            let mut depth = Depth::default();
            depth.note_shown(&Arc::default(), coarse_samples, 1000.0);
            depth.samples_to_refine_shown(16_000.0)
        };
        assert_eq!(
            [wait(125), wait(4000), wait(1_000_000)],
            [2000.0, 32_000.0, 32_000.0]
        );
    }
}
