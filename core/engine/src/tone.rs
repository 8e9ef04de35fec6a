//! Tone mapping's routine, and a flame's numbers for it.

use std::sync::LazyLock;

use flamewright_compiler::{Routine, tone_routine};
use flamewright_flame::{Curve, Grade, Piece, Tone};

use crate::{Error, Format};

const PARAMETERS: &str = "brightness gamma gamma_threshold vibrancy highlight_power \
    background_red background_green background_blue transparent headroom full speck";
const GRADING: &str =
    "gain_red gain_green gain_blue cover more_saturation curves_before curves_after";
const NEUTRAL_GRADING: [f64; 7] = [1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0];
const PIECES: usize = Curve::MAX_POINTS - 1;
/// flam3's factor on every exposure.
pub const EXPOSURE_GAIN: f64 = Grade::FLAM3_GAIN;

/// shaders/tone.wgsl, compiled, with a flame's numbers.
#[derive(Debug, Clone)]
pub struct ToneMap {
    pub routine: &'static Routine,
    pub record: Vec<[f32; 4]>,
}

impl ToneMap {
    pub fn new(tone: &Tone, format: Format) -> Result<Self, Error> {
        static PLAIN: LazyLock<Result<Routine, Error>> = LazyLock::new(|| {
            Ok(tone_routine(
                None,
                &PARAMETERS.split(' ').collect::<Vec<_>>(),
            )?)
        });
        static GRADED: LazyLock<Result<Routine, Error>> = LazyLock::new(graded_routine);

        let rules = tone.grade.dialect.rules();
        let gain = tone.grade.brightness_scale() / EXPOSURE_GAIN;
        let full = if tone.grade.white_level > 0.0 {
            255.0
        } else {
            rules.full_level
        };
        let speck = if rules.draws_specks { full } else { 0.0 };
        let curve = [
            gain * tone.brightness,
            tone.gamma,
            tone.gamma_threshold,
            tone.vibrancy,
            tone.highlight_power,
        ];
        let output = [
            f64::from(format.transparent),
            format.depth.headroom(),
            full,
            speck,
        ];
        let mut arguments = [&curve[..], &tone.background, &output].concat();

        let grading = grading(tone);
        let routine = if grading == NEUTRAL_GRADING {
            &PLAIN
        } else {
            arguments.extend(
                grading
                    .into_iter()
                    .chain(tone.curves.iter().flat_map(curve_arguments)),
            );
            &GRADED
        };
        let routine = routine.as_ref().map_err(Error::clone)?;
        Ok(Self {
            routine,
            record: routine.record(0, &arguments),
        })
    }
}

fn grading(Tone { grade, curves, .. }: &Tone) -> [f64; 7] {
    let [red, green, blue] = grade.channel_gains();
    let cover = 1.0 - (3.0 * (grade.translucency - 1.0)).atan() / 1.25;
    let (curved, early) = (
        !curves.iter().all(Curve::changes_nothing),
        grade.dialect.rules().curves_spare_background,
    );
    [
        red,
        green,
        blue,
        cover,
        grade.saturation - 1.0,
        f64::from(curved && early),
        f64::from(curved && !early),
    ]
}

/// A curve's numbers: its first point, and then every piece. The pieces that it lacks have no width.
fn curve_arguments(curve: &Curve) -> impl Iterator<Item = f64> {
    let pieces = curve
        .pieces()
        .chain(std::iter::repeat(Piece::default()))
        .take(PIECES);
    let numbers = |Piece {
                       start,
                       width,
                       slope,
                       bend,
                       twist,
                   }| [start, width, slope, bend, twist];
    [curve.points()[0][1]]
        .into_iter()
        .chain(pieces.flat_map(numbers))
}

/// An override is one number, so the curves' functions are written out term by term.
fn graded_routine() -> Result<Routine, Error> {
    let (mut wgsl, mut names) = (String::new(), Vec::new());
    for curve in 0..4 {
        let own: Vec<_> = (0..=5 * PIECES)
            .map(|index| format!("curve_{curve}_{index}"))
            .collect();
        let rises: String = own[1..]
            .chunks(5)
            .map(|piece| format!(" + rise(x, {})", piece.join(", ")))
            .collect();
        wgsl.extend(own.iter().map(|name| format!("override {name}: f32;\n")));
        wgsl += &format!(
            "fn curve_{curve}(x: f32) -> f32 {{ return clamp({}{rises}, 0.0, 1.0); }}\n",
            own[0]
        );
        names.extend(own);
    }
    let fixed = PARAMETERS.split(' ').chain(GRADING.split(' '));
    Ok(tone_routine(
        Some(&wgsl),
        &fixed
            .chain(names.iter().map(String::as_str))
            .collect::<Vec<_>>(),
    )?)
}

#[cfg(test)]
mod worked_examples;

#[cfg(test)]
mod tests {
    use flamewright_flame::Flame;

    use super::*;

    /// At gamma 1, the colour of a pixel whose density is a half.
    fn toned(attributes: &str, color: [f64; 3]) -> [f64; 3] {
        let flame: Flame = format!(r#"<flame brightness="1" gamma="1" {attributes}/>"#)
            .parse()
            .unwrap();
        let ToneMap { routine, record } = ToneMap::new(&flame.tone, Format::default()).unwrap();
        let mut pixel = [color[0] / 2.0, color[1] / 2.0, color[2] / 2.0, 0.5];
        routine.evaluate(&record, &mut pixel, || 0.0);
        let [r, g, b, _] = pixel;
        [r, g, b].map(f64::round)
    }

    #[test]
    fn neutral_settings_cost_nothing() {
        let flame: Flame = r#"<flame red_curve="0 0 0.3 0.3 1 1" saturation="1"/>"#
            .parse()
            .unwrap();
        let map = |tone| ToneMap::new(tone, Format::default()).unwrap();
        assert!(std::ptr::eq(
            map(&flame.tone).routine,
            map(&Flame::default().tone).routine
        ));
    }

    #[test]
    fn the_curve_for_all_comes_before_a_channels_own() {
        let curves = r#"overall_curve="0 0 1 0.5" red_curve="0 1 1 0""#;
        assert_eq!(toned(curves, [1.0, 1.0, 0.5]), [192.0, 64.0, 32.0]);
    }

    #[test]
    fn only_apophysis_keeps_curves_off_the_background() {
        let halved = r#"overall_curve="0 0 1 0.5" background="1 1 1""#;
        assert_eq!(toned(halved, [0.5; 3]), [96.0; 3]);
        assert_eq!(
            toned(&format!(r#"{halved} dialect="apophysis""#), [0.5; 3]),
            [160.0; 3]
        );
    }

    #[test]
    fn jwildfire_settings_have_its_meanings() {
        // 255 · ½ · 2 / ln 10 · 256 / 268 is 105.8.
        assert_eq!(
            toned(r#"white_level="400" balancing_red="2""#, [1.0; 3]),
            [106.0, 53.0, 53.0]
        );
        assert_eq!(toned(r#"saturation="0""#, [1.0, 0.5, 0.0]), [64.0; 3]);
        assert_eq!(
            toned(r#"saturation="1.25""#, [0.75, 0.5, 0.25]),
            [112.0, 64.0, 16.0]
        );
    }
}
