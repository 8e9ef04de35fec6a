//! Weighted means of aligned keyframes, by the rules in the table of parameters.

use super::affine;
use super::weights::Weights;
use crate::palette::{Color, from_hsv, mix, to_hsv};
use crate::parameter::{Blend, COLORING, FIELD, HasParameters, Parameter, XFORM, XFORM_AFFINES};
use crate::{Affine, Animation, Curve, Field, Flame, Layer, Palette, PaletteInterpolation, Xform};

/// A number that must stay above 0 falls no lower than this share of its least value in a keyframe.
const LEAST_SHARE: f64 = 1e-3;

/// Blends all of a flame but its layers.
pub fn settings(keys: &[&Flame], weights: Weights) -> Flame {
    let mut flame = keys[0].settings();
    parameters(Flame::parameters(), keys, weights, &mut flame);
    for (index, curve) in flame.tone.curves.iter_mut().enumerate() {
        if keys.iter().any(|key| key.tone.curves[index] != *curve) {
            let height = |x| weights.mix(keys.iter().map(|key| key.tone.curves[index].at(x)));
            *curve = Curve::sampled(Curve::MAX_POINTS, &height);
        }
    }
    let nearest = keys[weights.nearest];
    flame.name.clone_from(&nearest.name);
    flame.background_image.clone_from(&nearest.background_image);
    flame.mixer.curves.clone_from(&nearest.mixer.curves);
    flame.solid.lights = list(keys, weights, |key| &key.solid.lights);
    flame.solid.materials = list(keys, weights, |key| &key.solid.materials);
    flame.allow_missing = keys.iter().any(|key| key.allow_missing);
    flame
}

/// Blends lights or materials. There are as many as the nearest keyframe has, which stand in for those that others lack.
fn list<T: HasParameters>(keys: &[&Flame], weights: Weights, of: fn(&Flame) -> &Vec<T>) -> Vec<T> {
    let blended = |(index, nearest)| {
        let items: Vec<_> = keys
            .iter()
            .map(|key| of(key).get(index).unwrap_or(nearest))
            .collect();
        let mut item = T::default();
        parameters(T::parameters(), &items, weights, &mut item);
        item
    };
    of(keys[weights.nearest])
        .iter()
        .enumerate()
        .map(blended)
        .collect()
}

/// Blends all of a layer but its xforms. `animation` says how palettes blend.
pub fn layer(keys: &[&Layer], weights: Weights, animation: &Animation) -> Layer {
    let palettes: Vec<_> = keys.iter().map(|key| &key.palette).collect();
    let mut layer = Layer {
        palette: palette(&palettes, weights, animation),
        backgrounds: keys[weights.nearest].backgrounds.clone(),
        gradient_map: keys[weights.nearest].gradient_map.clone(),
        ..Layer::default()
    };
    parameters(Layer::parameters(), keys, weights, &mut layer);
    layer
}

/// Blends an xform. `floors` are for the angles of `coefs`, as in [`affine::polar`].
pub fn xform(keys: &[&Xform], weights: Weights, polar: bool, floors: Option<[f64; 2]>) -> Xform {
    let mix = |number: &dyn Fn(&Xform) -> f64| weights.mix(keys.iter().map(|key| number(key)));
    let mut xform = keys[0].clone();
    parameters(XFORM, keys, weights, &mut xform);
    let colorings = |key: &Xform| {
        (
            key.color_rule,
            key.target_color,
            key.modulation,
            key.material,
        )
    };
    if keys.iter().any(|key| colorings(key) != colorings(keys[0])) {
        parameters(COLORING, keys, weights, &mut xform);
    }
    if keys.iter().any(|key| key.field != keys[0].field) {
        xform.field = field(keys, weights);
    }
    for parameter in XFORM_AFFINES {
        if keys[1..].iter().any(|key| parameter.differs(keys[0], key)) {
            let of_key =
                |key: &&Xform| -> Affine { std::array::from_fn(|index| parameter.get(key, index)) };
            let affines: Vec<_> = keys.iter().map(of_key).collect();
            let floors = floors.filter(|_| parameter.name == "coefs");
            let blended = if polar {
                affine::polar(&affines, weights, floors)
            } else {
                affine::linear(&affines, weights)
            };
            (0..)
                .zip(blended)
                .for_each(|(index, value)| parameter.set(&mut xform, index, value));
        }
    }
    for (at, term) in xform.terms.iter_mut().enumerate() {
        term.weight = mix(&|key| key.terms[at].weight);
        for (index, value) in term.values.iter_mut().enumerate() {
            *value = mix(&|key| key.terms[at].values[index]);
        }
    }
    let targets = 0..keys.iter().map(|key| key.chaos.len()).max().unwrap_or(0);
    xform.chaos = targets
        .map(|next| mix(&|key| *key.chaos.get(next).unwrap_or(&1.0)).max(0.0))
        .collect();
    xform
}

/// Blends weighting fields. The first that is active sets the pattern, which fades in a keyframe that has none.
fn field(keys: &[&Xform], weights: Weights) -> Field {
    let mut blended = (*keys
        .iter()
        .find(|key| key.field.is_active())
        .unwrap_or(&keys[0]))
    .clone();
    let mut faded = blended.clone();
    let field = &mut faded.field;
    (field.color_intensity, field.weight_intensity, field.jitter) = (0.0, 0.0, 0.0);
    field
        .targets
        .iter_mut()
        .for_each(|target| target.intensity = 0.0);
    let keys: Vec<_> = keys
        .iter()
        .map(|&key| if key.field.is_active() { key } else { &faded })
        .collect();
    let reals = FIELD
        .iter()
        .filter(|parameter| parameter.blend == Blend::Linear);
    parameters(reals, &keys, weights, &mut blended);
    blended.field
}

/// Blends some parameters into `blended`, and keeps each within its range.
fn parameters<'a, T: 'a>(
    rows: impl IntoIterator<Item = &'a Parameter<T>>,
    keys: &[&T],
    weights: Weights,
    blended: &mut T,
) {
    for parameter in rows {
        for index in 0..parameter.count {
            let mut values = [0.0; 4];
            values
                .iter_mut()
                .zip(keys)
                .for_each(|(value, key)| *value = parameter.get(key, index));
            parameter.set(
                blended,
                index,
                number(parameter.blend, &values[..keys.len()], weights),
            );
        }
        parameter.restrain(blended);
    }
}

fn number(blend: Blend, values: &[f64], weights: Weights) -> f64 {
    let (first, each) = (values[0], values.iter().copied());
    let mean = weights.mix(each.clone());
    match blend {
        Blend::First => first,
        Blend::Nearest => values[weights.nearest],
        Blend::UnlessZero if values.contains(&0.0) => values[weights.nearest],
        Blend::Linear | Blend::UnlessZero | Blend::Affine => mean,
        Blend::Fraction => mean.clamp(0.0, 1.0),
        Blend::Positive => mean.max(LEAST_SHARE * each.fold(first, f64::min)),
        Blend::Capped => mean.min(each.fold(first, f64::max)),
        Blend::Geometric => first * weights.mix(each.map(|value| (value / first).ln())).exp(),
    }
}

/// Blends palettes of one length.
fn palette(keys: &[&Palette], weights: Weights, animation: &Animation) -> Palette {
    if keys.iter().all(|key| *key == keys[0]) {
        return keys[0].clone();
    }
    let (count, mode) = (keys[0].0.len(), animation.palette_interpolation);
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
            return keys[keys.len() / 2 - 1 + usize::from(swept)].0[index];
        }
        let (mut rgb, mut hsv) = ([[0.0; 4]; 4], [[0.0; 4]; 4]);
        for (at, key) in keys.iter().enumerate() {
            (rgb[at], hsv[at]) = (key.0[index], to_hsv(key.0[index]));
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
