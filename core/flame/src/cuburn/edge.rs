//! Makes the animation that an edge stands for, from the nodes at its ends and its own knots.

use std::collections::BTreeSet;
use std::f64::consts::TAU;

use serde_json::{Map, Value, json};

use super::flame::SETTINGS;
use super::pairs::{padding, pairs};

/// The loops that an edge lasts unless it says otherwise.
const DURATION: f64 = 2.0;

/// A node, and the loops that it has run at its end of the edge.
pub struct End {
    pub node: Value,
    pub loops: f64,
}

struct Blend {
    /// The loops that each end has run.
    loops: [f64; 2],
    duration: f64,
}

pub fn animation(ends: &[End; 2], edge: &Value) -> Value {
    let nodes = ends.each_ref().map(|end| &end.node);
    let option = |name: &str| {
        let mut given = [edge, nodes[1], nodes[0]]
            .into_iter()
            .map(|genome| &genome["blend"][name]);
        given.find(|value| !value.is_null()).unwrap_or(&Value::Null)
    };
    let blend = Blend {
        loops: ends.each_ref().map(|end| end.loops),
        duration: option("duration").as_f64().unwrap_or(DURATION),
    };
    let part = |name: &str| {
        blend.merged(
            &format!("/{name}"),
            nodes.map(|node| &node[name]),
            &[&edge[name]],
        )
    };
    let mut animation = json!({
        "name": ([edge, nodes[1], nodes[0]].into_iter().find_map(|genome| genome.get("name"))),
        "author": ([edge, nodes[1], nodes[0]].into_iter().find_map(|genome| genome.get("author"))),
        "time": {"duration": blend.duration},
        "camera": part("camera"),
        "filters": part("filters"),
        "xforms": {},
    });
    let timed = |(time, node): (usize, &&Value)| {
        let lines = node["palette"].as_array()?;
        Some([&[time.into()], &lines[..]].concat().into())
    };
    let palettes: Vec<Value> = nodes.iter().enumerate().filter_map(timed).collect();
    if !palettes.is_empty() {
        animation["palette"] = palettes.into();
    }

    let xforms = nodes.map(|node| &node["xforms"]);
    let pairs = pairs(xforms, option("xform_map"), option("xform_sort").as_str());
    for (number, keys) in pairs.iter().enumerate() {
        let own = [0, 1].map(|side| keys[side].and_then(|key| xforms[side].get(key)));
        let edits = [(0, "src"), (1, "dst")]
            .map(|(side, name)| &edge["xforms"][name][keys[side].unwrap_or("")]);
        let mut xform = blend.xform(own, &edits, false);
        if own
            .iter()
            .flatten()
            .any(|xform| xform.get("chaos").is_some())
        {
            let factors = |(next, keys): (usize, &[Option<&str>; 2])| {
                let factor = |side: usize| own[side]?["chaos"][keys[side]?].as_f64();
                (
                    next.to_string(),
                    json!([factor(0).unwrap_or(1.0), factor(1).unwrap_or(1.0)]),
                )
            };
            xform["chaos"] = pairs
                .iter()
                .enumerate()
                .map(factors)
                .collect::<Map<_, _>>()
                .into();
        }
        animation["xforms"][number.to_string()] = xform;
    }
    let finals = nodes.map(|node| node.get("final_xform"));
    if finals != [None; 2] {
        animation["final_xform"] = blend.xform(finals, &[&edge["final_xform"]], true);
    }
    animation
}

impl Blend {
    /// An xform that has no partner blends with padding.
    fn xform(&self, own: [Option<&Value>; 2], edits: &[&Value], is_final: bool) -> Value {
        let stand_in = |side: usize| padding(own[1 - side].unwrap_or(&Value::Null), is_final);
        let [from, to] = [0, 1].map(|side| own[side].cloned().unwrap_or_else(|| stand_in(side)));
        match self.merged("", [&from, &to], edits) {
            Value::Object(mut fields) => {
                fields.remove("chaos");
                fields.into()
            }
            _ => json!({}),
        }
    }

    /// Merges what the two nodes and the edge's edits have at a place.
    fn merged(&self, place: &str, ends: [&Value; 2], edits: &[&Value]) -> Value {
        let all = || ends.iter().chain(edits);
        if all().all(|value| value.is_null()) || all().any(|value| value.is_object()) {
            let objects = all().filter_map(|value| value.as_object());
            let keys: BTreeSet<_> = objects.flat_map(Map::keys).collect();
            let field = |key: &String| {
                let edits: Vec<_> = edits.iter().map(|edit| &edit[key]).collect();
                (
                    key.clone(),
                    self.merged(&format!("{place}/{key}"), ends.map(|end| &end[key]), &edits),
                )
            };
            return keys.into_iter().map(field).collect::<Map<_, _>>().into();
        }
        // What is no number is passed on, for the reader of the animation to name.
        let faulty = || {
            all()
                .find(|value| !value.is_null() && !value.is_number())
                .map(|&value| value.clone())
        };
        self.spline(place, ends, edits)
            .or_else(faulty)
            .unwrap_or_default()
    }

    fn spline(&self, place: &str, ends: [&Value; 2], edits: &[&Value]) -> Option<Value> {
        let period = period(place);
        let moving = |side: usize| match ends[side] {
            Value::Array(pair) => {
                let (position, velocity) = (pair.first()?.as_f64()?, pair.get(1)?.as_f64()?);
                Some((
                    position + period.map_or(0.0, |_| self.loops[side] * velocity),
                    velocity,
                ))
            }
            value => Some((value.as_f64()?, 0.0)),
        };
        let is_parameter = place.starts_with("/variations/") && !place.ends_with("/weight");
        let end = |side: usize| match ends[side] {
            Value::Null if is_parameter => {
                Some((moving(1 - side).map_or(0.0, |(position, _)| position), 0.0))
            }
            Value::Null => Some((default(place), 0.0)),
            _ => moving(side),
        };
        let [(mut start, leaving), (mut end, arriving)] = [end(0)?, end(1)?];
        let lists = edits.iter().filter_map(|edit| edit.as_array());
        let mut knots: Vec<(f64, Option<f64>)> = Vec::new();
        for pair in lists
            .flat_map(|list| list.as_chunks::<2>().0)
            .take(super::spline::MOST_NUMBERS)
        {
            let time = pair[0].as_f64()?;
            knots.retain(|knot| knot.0 != time);
            knots.push((time, pair[1].as_f64()));
        }
        if let Some(period) = period {
            // An angle makes the whole turns that suit its mean velocity best, unless a knot at an end asks for others.
            let nearest =
                |angle: f64, wanted: f64| angle + period * ((wanted - angle) / period).round();
            let asked = |time: f64| {
                knots
                    .iter()
                    .find(|knot| knot.0 == time)
                    .and_then(|knot| knot.1)
            };
            end = nearest(
                end,
                asked(1.0).unwrap_or(start + self.duration * leaving.midpoint(arriving)),
            );
            start = nearest(start, asked(0.0).unwrap_or(start));
        }
        let between = knots
            .into_iter()
            .filter(|knot| ![0.0, 1.0].contains(&knot.0));
        let between = between
            .filter_map(|(time, value)| Some([time, value?]))
            .flatten();
        Some(
            [start, leaving, end, arriving]
                .into_iter()
                .chain(between)
                .collect(),
        )
    }
}

/// The change after which a number has its old effect again.
fn period(place: &str) -> Option<f64> {
    match place {
        "/variations/perspective/angle" | "/variations/radial_blur/angle" => Some(4.0),
        "/variations/escher/beta" => Some(TAU),
        "/camera/rotation" => Some(360.0),
        _ => {
            (place.ends_with("_affine/angle") || place.ends_with("_affine/spread")).then_some(360.0)
        }
    }
}

/// cuburn's value for a number that a node leaves out.
fn default(place: &str) -> f64 {
    let setting = SETTINGS.iter().find(|(_, own, _)| *own == place);
    match place {
        "/color_speed" => 0.5,
        "/opacity" | "/camera/scale" | "/camera/spp" => 1.0,
        _ if place.contains("/magnitude/") => 1.0,
        _ if place.ends_with("/angle") || place.ends_with("/spread") => 45.0,
        _ => setting.map_or(0.0, |&(.., default)| default),
    }
}
