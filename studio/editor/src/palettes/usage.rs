//! The histogram of the colour coordinate, which shows how much of each part of its palette a picture uses.

use flamewright_engine::Error;
use flamewright_engine::work::Work;
use flamewright_flame::{Flame, Palette};

use crate::camera;
use crate::layer::EditedLayer;

const BINS: usize = 128;
const WALKERS: usize = 16;
/// The steps that each walker takes before any is counted, and the steps in all.
const FUSE: usize = 30;
const STEPS: usize = 2000;

/// What the histogram of one layer depends on. It stays equal while only the palette is edited.
#[derive(Debug, Clone, PartialEq)]
pub struct ColorSurvey(Flame);

impl ColorSurvey {
    pub fn new(flame: &Flame, layer: EditedLayer) -> Self {
        let (mut flame, mut layer) = (flame.clone(), layer.of(flame).clone());
        (layer.palette, layer.visible) = (Palette::through(&[[255.0; 4]]), true);
        flame.layers = vec![layer];
        Self(flame)
    }

    /// The share of the points in view whose colour coordinate lies in each of 128 equal parts of the palette.
    ///
    /// It is empty if no point is in view, or if points carry red, green and blue in place of a coordinate.
    pub fn histogram(&self) -> Result<Vec<f64>, Error> {
        let (flame, work) = (&self.0, Work::surveyed(&self.0)?);
        let (program, moment, layer) = (&work.program, &work.moments[0], &flame.layers[0]);
        if program.plots_rgb {
            return Ok(Vec::new());
        }
        let mut rng = fastrand::Rng::with_seed(0);
        let mut bins = vec![0.0; BINS];
        for _ in 0..WALKERS {
            let (mut point, mut xform) = (vec![f64::NAN; program.xform.values()], None);
            for step in 0..STEPS {
                if !point[..2].iter().all(|part| part.abs() < 1e10) {
                    point.fill(0.0);
                    point[..3].fill_with(|| rng.f64());
                }
                let mut left = rng.f64() * layer.odds_after(xform).sum::<f64>();
                xform = layer.odds_after(xform).position(|odds| {
                    left -= odds;
                    left < 0.0
                });
                let record = work.record(0, xform.unwrap_or(0));
                let mut weight = program.xform.evaluate(record, &mut point, || rng.f64());
                let mut shown = point.clone();
                if rng.f32() < moment.final_probability {
                    weight *=
                        program
                            .final_xform
                            .evaluate(&moment.final_record, &mut shown, || rng.f64());
                }
                let place = camera::to_picture(flame, [shown[0], shown[1]]);
                let in_view = (0..2).all(|axis| 2.0 * place[axis].abs() < flame.size[axis].into());
                if step >= FUSE && in_view && weight > 0.0 {
                    bins[((shown[2] * BINS as f64) as usize).min(BINS - 1)] += weight;
                }
            }
        }
        let total: f64 = bins.iter().sum();
        Ok(bins
            .into_iter()
            .filter(|_| total > 0.0)
            .map(|bin| bin / total)
            .collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_histogram_goes_by_weights_and_counts_only_what_is_in_view() {
        // The first xform puts a point at the origin with colour 0, and the second at (3, 0) with colour 0.75.
        let ends = |scale: u32| {
            let flame = format!(
                r#"<flame size="100 100" scale="{scale}">
                <xform weight="1" color="0" color_speed="1" linear="1" coefs="0 0 0 0 0 0"/>
                <xform weight="3" color="0.75" color_speed="1" linear="1" coefs="0 0 0 0 3 0"/>
                <color index="0" rgb="9 9 9"/></flame>"#
            );
            let survey = ColorSurvey::new(&flame.parse().unwrap(), EditedLayer::default());
            let bins = survey.histogram().unwrap();
            [bins[0], bins[96]].map(|share| (share * 20.0).round() / 20.0)
        };
        assert_eq!([ends(10), ends(50)], [[0.25, 0.75], [1.0, 0.0]]);
    }
}
