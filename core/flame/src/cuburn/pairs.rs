//! Which xform of an edge's first node becomes which of its second.

use serde_json::{Map, Value, json};

/// An xform with one of these variations blends with a `linear` that is turned half way round and negated.
const INVERTING: &str = "spherical ngon julian juliascope polar wedge_sph wedge_julia bipolar";
/// Variations that blend with themselves, and cuburn's defaults for their parameters.
const NEUTRAL: [(&str, &[(&str, f64)]); 5] = [
    ("rectangles", &[("x", 0.0), ("y", 0.0)]),
    ("fan2", &[("x", 0.0), ("y", 0.0)]),
    ("blob", &[("low", 1.0), ("high", 1.0), ("waves", 1.0)]),
    ("perspective", &[("angle", 0.0), ("dist", 1.0)]),
    (
        "super_shape",
        &[
            ("rnd", 0.0),
            ("m", 0.0),
            ("n1", 1.0),
            ("n2", 1.0),
            ("n3", 1.0),
            ("holes", 0.0),
        ],
    ),
];

/// A node's number is its position, with or without a velocity.
fn position(value: &Value) -> Option<f64> {
    value.as_f64().or(value[0].as_f64())
}

/// Whether each of the xform's two affines is mirrored.
fn mirrored(xform: &Value) -> [bool; 2] {
    ["pre_affine", "post_affine"]
        .map(|affine| position(&xform[affine]["spread"]).is_some_and(|spread| spread > 90.0))
}

/// The keys of each pair of xforms. The pairs that `map` lists come first. The others pair up in the order `sort`,
/// among those that are mirrored alike.
pub fn pairs<'a>(
    xforms: [&'a Value; 2],
    map: &'a Value,
    sort: Option<&str>,
) -> Vec<[Option<&'a str>; 2]> {
    let mut pairs: Vec<[Option<&str>; 2]> = Vec::new();
    for pair in map
        .as_array()
        .into_iter()
        .flatten()
        .take(crate::limits::XFORMS)
    {
        let keys = [0, 1].map(|side| {
            pair[side]
                .as_str()
                .filter(|key| xforms[side].get(key).is_some())
        });
        pairs.retain(|old| (0..2).all(|side| keys[side].is_none() || old[side] != keys[side]));
        pairs.push(keys);
    }
    pairs.retain(|keys| *keys != [None; 2]);
    let (listed, sort) = (pairs.clone(), sort.unwrap_or("weightflip"));
    for class in [[false, false], [false, true], [true, false], [true, true]] {
        let [from, to] = [0, 1].map(|side| {
            let all = xforms[side]
                .as_object()
                .into_iter()
                .flatten()
                .take(crate::limits::XFORMS + 1);
            let mut left: Vec<_> = all
                .filter(|(key, xform)| {
                    mirrored(xform) == class && listed.iter().all(|pair| pair[side] != Some(key))
                })
                .collect();
            let rank = |(key, xform): &(&String, &Value)| match sort {
                "weight" | "weightflip" => position(&xform["weight"]).unwrap_or(0.0),
                "color" => position(&xform["color"]).unwrap_or(0.0),
                _ => key.parse().unwrap_or(f64::MAX),
            };
            left.sort_by(|a, b| rank(a).total_cmp(&rank(b)));
            if side == 1 && sort == "weightflip" {
                left.reverse();
            }
            left
        });
        let pair =
            |index: usize| [&from, &to].map(|side| side.get(index).map(|(key, _)| key.as_str()));
        pairs.extend((0..from.len().max(to.len())).map(pair));
    }
    pairs
}

/// The xform that stands in for the partner that `xform` lacks.
pub fn padding(xform: &Value, is_final: bool) -> Value {
    let has = |name: &str| xform["variations"].get(name).is_some();
    let [pre, post] = mirrored(xform).map(|is_mirrored| if is_mirrored { 135.0 } else { 45.0 });
    let is_inverting = INVERTING.split(' ').any(has);
    let neutral: Vec<_> = NEUTRAL.into_iter().filter(|(name, _)| has(name)).collect();
    let variation = |&(name, defaults): &(&str, &[(&str, f64)])| {
        let numbers = defaults
            .iter()
            .copied()
            .chain([("weight", 1.0 / neutral.len() as f64)]);
        (name.to_owned(), numbers.collect::<Value>())
    };
    json!({
        "pre_affine": {"angle": pre + if is_inverting { 180.0 } else { 0.0 }, "spread": pre},
        "post_affine": {"angle": post, "spread": post},
        "color_speed": if is_final { 0.0 } else { 0.5 },
        "variations": match (is_inverting, neutral.is_empty()) {
            (true, _) => json!({"linear": {"weight": -1}}),
            (false, true) => json!({"linear": {"weight": 1}}),
            (false, false) => neutral.iter().map(variation).collect::<Map<_, _>>().into(),
        },
    })
}
