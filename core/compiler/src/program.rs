//! Builds the routines of a flame from its structure: which variations each xform has, and none of its real numbers.

use std::collections::BTreeMap;

use flamewright_flame::{Flame, Xform};

use crate::channel::{Channel, Signature};
use crate::function::Function;
use crate::graph::Graph;
use crate::ir::Node;
use crate::lower::{Setting, Source, Value};
use crate::structure::{Rules, Structure};
use crate::xform::{Builder, MAX_OPERATIONS, too_large};
use crate::{Error, Routine};

/// The code of one flame, or of several moments of one.
///
/// Both routines take x, y, colour and the channels, and give the same, with the weight to plot the point with. That is 0 for a
/// hidden point, and otherwise the one that came with an xform's record, or 1 for the final xform.
#[derive(Debug, Clone)]
pub struct Program {
    /// Xforms of one structure share a path.
    pub xform: Routine,
    /// The final xform and then the 3D camera. Never run unless `has_final`.
    pub final_xform: Routine,
    pub has_final: bool,
    structures: Vec<Structure>,
    path_of_xform: Vec<usize>,
    final_structure: Option<Structure>,
    more_finals: Vec<Structure>,
    viewed: bool,
}

impl Program {
    /// Compiles for moments that all have as many xforms as the first, and follow its dialect.
    pub fn new(moments: &[&Flame]) -> Result<Self, Error> {
        let count = moments
            .first()
            .map_or(0, |flame| flame.layers[0].xforms.len());
        if count == 0
            || moments
                .iter()
                .any(|flame| flame.layers[0].xforms.len() != count)
        {
            return Err(Error(
                "the moments of a frame need xforms, and equally many".into(),
            ));
        }
        let of_xform: Vec<_> = (0..count)
            .map(|i| Structure::new(moments.iter().map(|flame| &flame.layers[0].xforms[i])))
            .collect();
        let mut structures = of_xform.clone();
        structures.sort();
        structures.dedup();
        let finals = moments
            .iter()
            .filter_map(|flame| flame.layers[0].active_finals().first());
        let final_structure = finals.clone().next().map(|_| Structure::new(finals));
        let nth_final = |n| {
            Structure::new(
                moments
                    .iter()
                    .filter_map(move |flame| flame.layers[0].active_finals().get(n)),
            )
        };
        let final_count = moments
            .iter()
            .map(|flame| flame.layers[0].active_finals().len())
            .max()
            .unwrap_or(0);
        let more_finals: Vec<_> = (1..final_count).map(nth_final).collect();
        let viewed = moments.iter().any(|flame| flame.view.is_active());

        let start = |channels| Builder::new(Rules::of(moments[0]), channels);
        let build = |channels: &'static [Channel]| {
            let last = match (&final_structure, viewed) {
                (Some(structure), true) => start(channels).xform_by_chance(structure)?,
                (Some(structure), false) => start(channels).xform(structure)?,
                (None, _) => start(channels),
            };
            let last = more_finals.iter().try_fold(last, Builder::xform)?;
            let last = if viewed {
                last.through(flamewright_shaders::view())?
            } else {
                last
            };
            let (mut operations, mut effort) = (last.operations(), last.effort());
            let path = |structure| {
                let path = start(channels).after(effort).xform(structure)?;
                (operations, effort) = (operations + path.operations(), path.effort());
                if operations > MAX_OPERATIONS {
                    Err(too_large())
                } else {
                    Ok(path)
                }
            };
            Ok::<_, Error>((
                structures.iter().map(path).collect::<Result<Vec<_>, _>>()?,
                last,
            ))
        };
        let mut channels: &[Channel] = &[];
        let (mut paths, mut last) = build(channels)?;
        // Walkers keep z only if points leave the plane, and that shows.
        if paths.iter().any(Builder::leaves_the_plane) {
            let with_z = &[Channel::Z];
            let (z_paths, z_last) = build(with_z)?;
            if z_paths.iter().chain([&z_last]).any(Builder::shows_z) {
                (paths, last, channels) = (z_paths, z_last, with_z);
            }
        }
        let signature = Signature::Point(channels.into());
        Ok(Self {
            xform: Routine {
                name: "xform",
                signature: signature.clone(),
                paths: paths.into_iter().map(Builder::finish_xform).collect(),
            },
            final_xform: Routine {
                name: "final_xform",
                signature,
                paths: vec![last.finish_final()],
            },
            has_final: viewed || final_structure.is_some(),
            path_of_xform: of_xform
                .iter()
                .map(|own| structures.partition_point(|other| other < own))
                .collect(),
            structures,
            final_structure,
            more_finals,
            viewed,
        })
    }

    /// How many opaque words a walker carries beside x, y and colour: 0 for a flat flame, and at most
    /// [`MAX_CHANNELS`](crate::MAX_CHANNELS).
    pub fn channels(&self) -> usize {
        self.xform.channels()
    }

    /// The record of the xform at `index`, whose samples count for `weight`.
    pub fn xform_record(&self, index: usize, xform: &Xform, weight: f64) -> Vec<[f32; 4]> {
        let path = self.path_of_xform[index];
        let mut arguments = self.structures[path].arguments(xform);
        arguments.push(weight);
        self.xform.record(path, &arguments)
    }

    /// How likely a point is to be taken through the final routine. With a camera all are, and the routine decides.
    pub fn final_probability(&self, flame: &Flame) -> f64 {
        if self.viewed {
            1.0
        } else {
            final_opacity(flame)
        }
    }

    pub fn final_record(&self, flame: &Flame) -> Vec<[f32; 4]> {
        let mut arguments = Vec::new();
        if let Some(structure) = &self.final_structure {
            arguments.extend(self.viewed.then(|| final_opacity(flame)));
            arguments.extend(
                structure.arguments(
                    flame.layers[0]
                        .active_finals()
                        .first()
                        .unwrap_or(&Xform::default()),
                ),
            );
        }
        for (index, structure) in self.more_finals.iter().enumerate() {
            arguments.extend(
                structure.arguments(
                    flame.layers[0]
                        .finals
                        .get(index + 1)
                        .unwrap_or(&Xform::default()),
                ),
            );
        }
        arguments.extend(
            [1.0]
                .into_iter()
                .chain({ flame.view }.reals().map(|(_, value)| *value)),
        );
        self.final_xform.record(0, &arguments)
    }
}

/// The built-in formulas that a flame uses and that have been revised, by name, each with its revision. All others
/// are at revision 1. Samples of one flame may be added up only if they were made with the same revisions.
pub fn revisions(flame: &Flame) -> BTreeMap<&'static str, u32> {
    let camera = flame.view.is_active().then(flamewright_shaders::view);
    let used = flame.variations().into_iter().chain(camera);
    used.map(|variation| (variation.name, variation.revision))
        .filter(|&(_, revision)| revision > 1)
        .collect()
}

fn final_opacity(flame: &Flame) -> f64 {
    flame.layers[0]
        .active_finals()
        .first()
        .map_or(0.0, |xform| xform.opacity)
}

/// Tone mapping, from a pixel's light to its colour and alpha. Its record's arguments are the named parameters.
/// Given the WGSL of the curves, it takes the steps that grade the colours too.
pub fn tone_routine(curves: Option<&str>, parameters: &[&str]) -> Result<Routine, Error> {
    let [plain, graded] = flamewright_shaders::TONE;
    routine(
        "tone",
        &curves.map_or(plain.into(), |curves| format!("{graded}{curves}")),
        parameters,
    )
}

/// The WGSL function `name`, from a vec4f to a vec4f, with the named overrides as its arguments.
pub(crate) fn routine(
    name: &'static str,
    wgsl: &str,
    parameters: &[&str],
) -> Result<Routine, Error> {
    let graph = &mut Graph::default();
    let input = Value::vector(&[0, 1, 2, 3].map(|index| graph.intern(Node::Input(index))));
    let parameter = |(index, &name)| (name, Value::real(graph.intern(Node::Parameter(index))));
    let mut setting = Setting {
        parameters: parameters.iter().enumerate().map(parameter).collect(),
        ..Setting::default()
    };
    let result = Source::parse(wgsl, "")
        .and_then(|source| source.call(graph, name, vec![input], &mut setting));
    let outputs = [
        result.map_err(|fault| Error(fault.message))?.ids(),
        vec![graph.constant(1.0)],
    ]
    .concat();
    if outputs.len() != Signature::Pixel.values() + 1 {
        return Err(Error(format!("`{name}` must return a vec4f")));
    }
    Ok(Routine {
        name,
        signature: Signature::Pixel,
        paths: vec![Function::new(graph, &outputs)],
    })
}

#[cfg(test)]
mod tests;
