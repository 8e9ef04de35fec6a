//! The histogram of the colour coordinate, which shows how much of each part of its palette a picture uses.

use flamewright_engine::sampling::SamplingPlan;
use flamewright_engine::work::Work;
use flamewright_engine::{Error, survey};
use flamewright_flame::{Flame, Palette, Precision};

use crate::camera;
use crate::layer::EditedLayer;

const BINS: usize = 128;
/// The steps that each walker takes before any is counted, and those that are counted in all.
const FUSE: usize = 30;
const STEPS: usize = 32_000;

/// What the histogram of one layer depends on. It stays equal while only the palette is edited.
#[derive(Debug, Clone, PartialEq)]
pub struct ColorSurvey(Flame);

impl ColorSurvey {
    pub fn new(flame: &Flame, layer: EditedLayer) -> Self {
        let (mut flame, mut layer) = (flame.clone(), layer.of(flame).clone());
        (layer.palette, layer.visible) = (Palette::through(&[[255.0; 4]]), true);
        (flame.layers, flame.precision) = (vec![layer], Some(Precision::F32));
        Self(flame)
    }

    /// The share of the points in view whose colour coordinate lies in each of 128 equal parts of the palette.
    ///
    /// It is empty if no point is in view, or if points carry red, green and blue in place of a coordinate.
    pub fn histogram(&self) -> Result<Vec<f64>, Error> {
        let (flame, work) = (&self.0, Work::of_any_size(&self.0, SamplingPlan::PLAIN)?);
        if work.program.plots_rgb {
            return Ok(Vec::new());
        }
        let is_in_view = |point| {
            let place = camera::to_picture(flame, point);
            (0..2).all(|axis| 2.0 * place[axis].abs() < flame.size[axis].into())
        };
        let mut bins = vec![0.0; BINS];
        for visit in survey::steps(&work, flame, FUSE).take(STEPS) {
            if visit.shown.is_some_and(is_in_view) {
                bins[((visit.color * BINS as f64) as usize).min(BINS - 1)] += visit.weight;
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
