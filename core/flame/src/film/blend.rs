//! Weighted means of aligned flames.

use super::affine;
use crate::limits::{FRAMES, OPACITY, PASSES};
use crate::palette::{Color, from_hsv, mix, to_hsv};
use crate::xform::IDENTITY;
use crate::{Affine, Curve, Flame, Palette, PaletteInterpolation, Xform};

/// What a number that must stay above 0 falls to at most, as a share of its least value in a key.
const LEAST_SHARE: f64 = 1e-3;

/// How much each key counts. They add up to 1, and some are negative outside two keys or on a smooth curve.
#[derive(Debug, Clone, Copy)]
pub struct Weights {
    each: [f64; 4],
    /// How far it is from the key before the scene to the one after.
    pub progress: f64,
}

impl Weights {
    /// Between the middle two of two or four keys; four lie on a Catmull–Rom curve.
    pub fn new(keys: usize, u: f64) -> Self {
        let v = 1.0 - u;
        let ease = |x: f64| x * (0.5 + x * (2.0 - 1.5 * x));
        let each = if keys == 4 {
            [-u * v * v / 2.0, ease(v), ease(u), -u * u * v / 2.0]
        } else {
            [v, u, 0.0, 0.0]
        };
        Self { each, progress: u }
    }

    /// Equal values give exactly that value, which the renderer's fast paths depend on.
    pub fn mix(self, values: impl IntoIterator<Item = f64>) -> f64 {
        let mut values = values.into_iter();
        let first = values.next().unwrap_or(0.0);
        values
            .zip(&self.each[1..])
            .fold(first, |sum, (value, weight)| sum + weight * (value - first))
    }

    fn mix_into<const N: usize>(self, reals: [(&str, &mut f64); N], keys: &[[f64; N]]) {
        (0..)
            .zip(reals)
            .for_each(|(index, (_, value))| *value = self.mix(keys.iter().map(|key| key[index])));
    }
}

/// All but the xforms. Modes are the first key's, and numbers stay within what can be rendered.
pub fn settings(keys: &[&Flame], weights: Weights) -> Flame {
    let mix = |number: &dyn Fn(&Flame) -> f64| weights.mix(keys.iter().map(|key| number(key)));
    let mut sources: Vec<_> = keys.iter().map(|key| key.settings()).collect();
    let mut flame = keys[0].settings();
    flame.layers[0].palette = palette(keys, weights);

    let reals: Vec<_> = sources
        .iter_mut()
        .map(|key| key.reals().map(|(_, value)| *value))
        .collect();
    for (index, (name, value)) in flame.reals().into_iter().enumerate() {
        let values = reals.iter().map(|reals| reals[index]);
        let (least, most) = values.clone().fold((f64::MAX, f64::MIN), |(low, high), x| {
            (low.min(x), high.max(x))
        });
        let mixed = weights.mix(values);
        *value = match name {
            "scale" | "quality" | "gamma" => mixed.max(LEAST_SHARE * least),
            // A key without an estimator may have any curve.
            "estimator_curve" => mixed.max(LEAST_SHARE),
            "temporal_filter_width" => mixed.clamp(-f64::from(FRAMES), FRAMES.into()),
            "brightness" | "gamma_threshold" => mixed.max(0.0),
            "estimator_radius" => mixed.clamp(0.0, most),
            _ => mixed,
        };
    }
    flame.estimator.minimum = flame.estimator.minimum.clamp(0.0, flame.estimator.radius);
    let views: Vec<_> = sources
        .iter_mut()
        .map(|key| key.view.reals().map(|(_, value)| *value))
        .collect();
    weights.mix_into(flame.view.reals(), &views);
    let grades: Vec<_> = sources
        .iter_mut()
        .map(|key| key.tone.grade.reals().map(|(_, value)| *value))
        .collect();
    weights.mix_into(flame.tone.grade.reals(), &grades);
    flame.contrast *= mix(&|key| (key.contrast / keys[0].contrast).ln()).exp();
    flame.center = std::array::from_fn(|axis| mix(&|key| key.center[axis]));
    flame.tone.background = std::array::from_fn(|channel| mix(&|key| key.tone.background[channel]));
    flame.passes = (mix(&|key| key.passes.into()).round_ties_even() as u32).clamp(1, PASSES);
    flame.animation.temporal_samples =
        mix(&|key| key.animation.temporal_samples.into()).round_ties_even() as u32;
    for (index, curve) in flame.tone.curves.iter_mut().enumerate() {
        if keys.iter().any(|key| key.tone.curves[index] != *curve) {
            *curve = Curve::sampled(Curve::MAX_POINTS, &|x| {
                mix(&|key| key.tone.curves[index].at(x))
            });
        }
    }

    // What has nothing between its values changes half way.
    let nearest =
        keys[(keys.len() - 1) / 2 + usize::from(keys.len() > 1 && weights.progress >= 0.5)];
    (flame.name, flame.dialect, flame.preserve_z) =
        (nearest.name.clone(), nearest.dialect, nearest.preserve_z);
    (flame.flam3_compat, flame.tone.grade.dialect) =
        (nearest.flam3_compat, nearest.tone.grade.dialect);
    if keys.iter().any(|key| key.tone.grade.white_level == 0.0) {
        flame.tone.grade.white_level = nearest.tone.grade.white_level;
    }
    if keys.iter().any(|key| key.view.focus_power == 0.0) {
        flame.view.focus_power = nearest.view.focus_power;
    }
    flame
}

fn palette(keys: &[&Flame], weights: Weights) -> Palette {
    if keys
        .iter()
        .all(|key| key.layers[0].palette == keys[0].layers[0].palette)
    {
        return keys[0].layers[0].palette.clone();
    }
    let (count, animation) = (keys[0].layers[0].palette.0.len(), keys[0].animation);
    let mode = animation.palette_interpolation;
    let rgb_share = match mode {
        PaletteInterpolation::Rgb => 1.0,
        PaletteInterpolation::HsvCircular => animation.hsv_rgb_palette_blend,
        _ => 0.0,
    };
    let mean = |[a, b, c, d]: [Color; 4]| {
        let ([_, wb, wc, wd], mut mean) = (weights.each, a);
        for at in 0..4 {
            mean[at] += wb * (b[at] - a[at]) + wc * (c[at] - a[at]) + wd * (d[at] - a[at]);
        }
        mean
    };
    let entry = |index: usize| {
        if mode == PaletteInterpolation::Sweep {
            let swept = index as f64 >= count as f64 * (1.0 - weights.progress);
            return keys[keys.len() / 2 - 1 + usize::from(swept)].layers[0]
                .palette
                .0[index];
        }
        let (mut rgb, mut hsv) = ([[0.0; 4]; 4], [[0.0; 4]; 4]);
        for (at, key) in keys.iter().enumerate() {
            (rgb[at], hsv[at]) = (
                key.layers[0].palette.0[index],
                to_hsv(key.layers[0].palette.0[index]),
            );
        }
        if mode == PaletteInterpolation::HsvCircular && keys.len() == 2 {
            hsv[0][0] += (hsv[1][0] - hsv[0][0]).round_ties_even();
        }
        let by_hsv = from_hsv(mean(hsv));
        if rgb_share == 0.0 {
            by_hsv
        } else {
            mix(by_hsv, mean(rgb), rgb_share)
        }
    };
    Palette::new((0..count).map(entry))
}

/// `floors` are for the angles of `coefs`, as in [`affine::polar`].
pub fn xform(keys: &[Xform], weights: Weights, polar: bool, floors: Option<[f64; 2]>) -> Xform {
    let mix = |number: &dyn Fn(&Xform) -> f64| weights.mix(keys.iter().map(number));
    let affine = |affine: &dyn Fn(&Xform) -> Affine, floors| {
        let affines: Vec<_> = keys.iter().map(affine).collect();
        if polar {
            affine::polar(&affines, weights, floors)
        } else {
            affine::linear(&affines, weights)
        }
    };
    let mut terms = keys[0].terms.clone();
    for (at, term) in terms.iter_mut().enumerate() {
        term.weight = mix(&|key| key.terms[at].weight);
        (0..)
            .zip(&mut term.values)
            .for_each(|(index, value)| *value = mix(&|key| key.terms[at].values[index]));
    }
    let tilted = keys.iter().any(|key| key.tilts.is_some());
    let chaos = 0..keys.iter().map(|key| key.chaos.len()).max().unwrap_or(0);
    Xform {
        weight: mix(&|key| key.weight),
        color: mix(&|key| key.color),
        color_speed: mix(&|key| key.color_speed).clamp(0.0, 1.0),
        opacity: mix(&|key| key.opacity),
        animate: mix(&|key| key.animate),
        direct_color: mix(&|key| key.direct_color),
        coefs: affine(&|key| key.coefs, floors),
        post: affine(&|key| key.post, None),
        tilts: tilted.then(|| {
            std::array::from_fn(|at| affine(&|key| key.tilts.map_or(IDENTITY, |all| all[at]), None))
        }),
        terms,
        chaos: chaos
            .map(|next| mix(&|key| *key.chaos.get(next).unwrap_or(&1.0)).max(0.0))
            .collect(),
        ..Xform::default()
    }
}

/// Brings back what a curve's overshoot or a motion element has taken out of range.
pub fn restrain(xform: &mut Xform) {
    xform.weight = xform.weight.max(0.0);
    xform.color = xform.color.clamp(0.0, 1.0);
    xform.opacity = xform.opacity.clamp(0.0, OPACITY);
}
