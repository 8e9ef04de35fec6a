//! Random palettes and random colours of xforms.

use flamewright_flame::{Layer, Palette};

use crate::explore::FlameRng;

/// How far apart on the colour wheel the hues of neighbouring bands may be, in turns: akin, a third, and opposite.
const HUE_STEPS: [f64; 5] = [0.12, 0.3, 0.38, 0.45, 0.5];
/// The most by which a hue is shifted between its dark and its light colour, in turns.
const HUE_DRIFT: f64 = 0.09;

/// A palette of two or three bands, each of which runs between a deep and a pale colour of one hue.
///
/// Rendering mixes and whitens colours, so the deep ones are saturated and never black. Bands meet at their pale or at
/// their deep ends, where opposite hues do not mix to a dull grey.
pub fn random_palette(rng: &mut FlameRng) -> Palette {
    let (mut hue, direction) = (rng.between(0.0, 1.0), rng.pick(&[-1.0, 1.0]));
    let mut stops = Vec::new();
    for band in 0..rng.pick(&[2, 2, 3]) {
        // Like a glow, a colour nears yellow, cyan or magenta as it gets lighter, and red, green or blue as it darkens.
        let lightest = ((3.0 * hue).floor() + 0.5) / 3.0;
        let darkest = (3.0 * hue).round() / 3.0;
        let towards =
            |other: f64, share: f64| hue + share * (other - hue).clamp(-HUE_DRIFT, HUE_DRIFT);
        let mut colors = [
            [
                towards(darkest, 0.7),
                rng.between(0.85, 1.0),
                rng.between(90.0, 150.0),
                255.0,
            ],
            [
                hue,
                rng.between(0.75, 0.95),
                rng.between(190.0, 240.0),
                255.0,
            ],
            [towards(lightest, 1.0), rng.between(0.3, 0.65), 255.0, 255.0],
        ];
        if band % 2 == 1 {
            colors.reverse();
        }
        stops.extend(colors);
        hue += direction * rng.pick(&HUE_STEPS);
    }
    Palette::through(Palette::from_hsv_entries(stops).entries())
}

/// Gives the ordinary xforms random colours. Each is from another part of the palette, so that they differ.
pub fn randomize_colors(rng: &mut FlameRng, layer: &mut Layer) {
    let coloring = layer
        .xforms
        .iter_mut()
        .filter(|xform| xform.color_speed != 0.0);
    let mut xforms: Vec<_> = coloring.collect();
    let count = xforms.len();
    for part in 0..count {
        let [low, high] = [part, part + 1].map(|edge| edge as f64 / count as f64);
        xforms.swap_remove(rng.index(count - part)).color = rng.between(low, high);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn random_palettes_are_smooth_and_have_deep_and_pale_colours_but_no_black() {
        for seed in 0..200 {
            let palette = random_palette(&mut FlameRng::new(seed, 0));
            let any = |test: fn([f64; 4]) -> bool| palette.hsv_entries().any(test);
            assert!(
                any(|[_, saturation, value, _]| saturation > 0.8 && value < 160.0),
                "{seed}"
            );
            assert!(
                any(|[_, _, value, _]| value > 245.0) && !any(|[_, _, value, _]| value < 45.0),
                "{seed}"
            );
            let levels = palette.entries().as_flattened();
            assert!(
                levels
                    .iter()
                    .zip(&levels[4..])
                    .all(|(a, b)| (a - b).abs() <= 9.0),
                "{seed}"
            );
        }
    }
}
