//! Tone mapping's routine, and a flame's numbers for it.

use std::sync::{Arc, OnceLock};

use flamewright_compiler::{Routine, tone_routine};
use flamewright_flame::{BackgroundKind, Curve, Flame, Grade, Piece, Tone};
use flamewright_shaders::tone as wgsl;

use crate::{Depth, Error, Format, filter};

const PARAMETERS: &str = "brightness gamma gamma_threshold vibrancy highlight_power \
    background_red background_green background_blue transparent headroom full speck";
const GRADING: &str =
    "gain_red gain_green gain_blue cover more_saturation curves_before curves_after in_bytes solid";
const NEUTRAL_GRADING: [f64; 9] = [1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0];
const BACKDROP: &str = "position_scale position_x position_y picture_width picture_height backdrop";
const PIECES: usize = Curve::MAX_POINTS - 1;
/// flam3's factor on every exposure.
pub const EXPOSURE_GAIN: f64 = Grade::FLAM3_GAIN;

/// shaders/tone.wgsl, compiled, with a flame's numbers.
#[derive(Debug, Clone)]
pub struct ToneMap {
    pub routine: Arc<Routine>,
    pub record: Vec<[f32; 4]>,
    /// The background differs from pixel to pixel, so the routine reads their positions.
    pub has_backdrop: bool,
}

impl ToneMap {
    pub fn new(flame: &Flame, format: Format) -> Result<Self, Error> {
        Self::with_tone(flame, &flame.tone, format, 0)
    }

    /// The map for a flame with another tone, and for an exposure that begins at the picture's row `top`.
    pub fn with_tone(flame: &Flame, tone: &Tone, format: Format, top: u32) -> Result<Self, Error> {
        static ROUTINES: [OnceLock<Result<Arc<Routine>, Error>>; 4] =
            [const { OnceLock::new() }; 4];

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

        let grading = grading(tone, format, flame.solid.enabled);
        let is_graded = grading != NEUTRAL_GRADING;
        if is_graded {
            arguments.extend(
                grading
                    .into_iter()
                    .chain(tone.curves.iter().flat_map(curve_arguments)),
            );
        }
        let image = flame
            .background_image
            .image()
            .and_then(|image| image.pixels().ok());
        let is_special = image.is_some()
            || flame
                .drawn_layers()
                .any(|layer| !layer.backgrounds.is_empty());
        let has_backdrop = is_special || tone.background_kind != BackgroundKind::Color;
        if has_backdrop {
            let kind = image.map_or(f64::from(tone.background_kind as u8), |_| 3.0);
            arguments.extend(
                positions(flame, top)
                    .into_iter()
                    .chain(flame.size.map(f64::from))
                    .chain([kind]),
            );
            arguments.extend(tone.background_corners.as_flattened());
        }
        let compile = || compiled(is_graded, has_backdrop, flame);
        let kept = &ROUTINES[2 * usize::from(is_graded) + usize::from(has_backdrop)];
        let routine = if is_special {
            compile()
        } else {
            kept.get_or_init(compile).clone()
        }?;
        Ok(Self {
            record: routine.record(0, &arguments),
            routine,
            has_backdrop,
        })
    }
}

/// The scale and the shifts from a place in the exposure, which holds cells with early clipping, to one in the picture.
fn positions(flame: &Flame, top: u32) -> [f64; 3] {
    let holds_cells = flame.early_clip && !flame.solid.enabled;
    let scale = if holds_cells {
        f64::from(flame.supersample).recip()
    } else {
        1.0
    };
    let shift = -scale * f64::from(holds_cells) * f64::from(filter::width(flame) - 1) / 2.0;
    [scale, shift, shift + f64::from(top)]
}

fn grading(Tone { grade, curves, .. }: &Tone, format: Format, is_solid: bool) -> [f64; 9] {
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
        f64::from(grade.white_level > 0.0 && format.depth == Depth::Eight),
        f64::from(is_solid),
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

fn compiled(is_graded: bool, has_backdrop: bool, flame: &Flame) -> Result<Arc<Routine>, Error> {
    let parts = [
        (wgsl::COMMON.into(), words(PARAMETERS)),
        if is_graded {
            graded_source()
        } else {
            (wgsl::PLAIN.into(), Vec::new())
        },
        if has_backdrop {
            backdrop_source()
        } else {
            (wgsl::FLAT.into(), Vec::new())
        },
    ];
    let source: String = parts.iter().map(|(source, _)| source.as_str()).collect();
    let names: Vec<_> = parts
        .iter()
        .flat_map(|(_, names)| names)
        .map(String::as_str)
        .collect();
    Ok(Arc::new(tone_routine(&source, &names, flame)?))
}

/// Some WGSL, and its overrides in the order of their arguments.
type Source = (String, Vec<String>);

fn words(text: &str) -> Vec<String> {
    text.split(' ').map(String::from).collect()
}

fn backdrop_source() -> Source {
    let own: Vec<_> = (0..15).map(|index| format!("corner_{index}")).collect();
    let overrides: String = own
        .iter()
        .map(|name| format!("override {name}: f32;\n"))
        .collect();
    let colors: String = own
        .chunks(3)
        .map(|color| format!("vec3f({}), ", color.join(", ")))
        .collect();
    let corner = format!("fn corner(index: i32) -> vec3f {{ return array({colors})[index]; }}\n");
    (
        [wgsl::BACKDROP, &overrides, &corner].concat(),
        [words(BACKDROP), own].concat(),
    )
}

/// An override is one number, so the curves' functions are written out term by term.
fn graded_source() -> Source {
    let (mut wgsl, mut names) = (String::from(wgsl::GRADED), words(GRADING));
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
    (wgsl, names)
}

#[cfg(test)]
mod worked_examples;

#[cfg(test)]
mod tests {
    use super::*;

    /// At gamma 1, the colour of a pixel whose density is a half.
    fn toned(attributes: &str, color: [f64; 3]) -> [f64; 3] {
        let flame: Flame = format!(r#"<flame brightness="1" gamma="1" {attributes}/>"#)
            .parse()
            .unwrap();
        let ToneMap {
            routine, record, ..
        } = ToneMap::new(&flame, Format::default()).unwrap();
        let mut pixel = [
            color[0] / 2.0,
            color[1] / 2.0,
            color[2] / 2.0,
            0.5,
            0.0,
            0.0,
        ];
        routine.evaluate(&record, &mut pixel, || 0.0);
        let [r, g, b, ..] = pixel;
        [r, g, b].map(f64::round)
    }

    #[test]
    fn neutral_settings_cost_nothing() {
        let flame: Flame = r#"<flame red_curve="0 0 0.3 0.3 1 1" saturation="1"/>"#
            .parse()
            .unwrap();
        let map = |flame| ToneMap::new(flame, Format::default()).unwrap();
        assert!(Arc::ptr_eq(
            &map(&flame).routine,
            &map(&Flame::default()).routine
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
