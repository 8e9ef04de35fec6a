//! Builds the routines of a flame from its structure: which variations each xform has, and none of its real numbers.

use flamewright_flame::{Flame, Layer, Stage, Term, Variation, Xform};

use crate::channel::{Channel, Signature};
use crate::error::Error;
use crate::function::Function;
use crate::limits::{MAX_FLAME_OPERATIONS, MAX_LOOP_COST};
use crate::routine::Routine;
use crate::structure::{Rules, Structure, TermStructure};
use crate::xform::{Builder, too_large};

/// The code of one flame, or of several moments of one.
///
/// Both routines take x, y, colour and the channels, and give the same, with the weight to plot the point with. That
/// is 0 for a hidden point, and otherwise the one that came with an xform's record, or 1 for the final routine.
#[derive(Debug, Clone)]
pub struct Program {
    /// Xforms of one structure share a path.
    pub xform: Routine,
    /// The final xforms and then the 3D camera. This routine is never run unless `has_final`.
    pub final_xform: Routine,
    pub has_final: bool,
    structure: LayerStructure,
}

/// All that a program's code depends on.
#[derive(Debug, Clone, Default)]
struct LayerStructure {
    rules: Rules,
    /// The structure of each path of the xform routine.
    paths: Vec<Structure>,
    path_of_xform: Vec<usize>,
    finals: Vec<Structure>,
    has_camera: bool,
    /// The colour coordinate can grow until it overflows flam3's index into the palette.
    color_overflows: bool,
}

/// The layer that is rendered.
fn layer(flame: &Flame) -> &Layer {
    &flame.layers[0]
}

impl Program {
    /// Compiles for moments that all have as many xforms as the first, and follow its dialect.
    pub fn new(moments: &[&Flame]) -> Result<Self, Error> {
        LayerStructure::new(moments)?.compile()
    }

    /// How many opaque words a walker carries beside x, y and colour: 0 for a flat flame, and at most
    /// [`MAX_CHANNELS`](crate::MAX_CHANNELS).
    pub fn channels(&self) -> usize {
        self.xform.channels()
    }

    /// The most instructions that one step can spend in loops, if a warp takes every path: 0 without loops, and at most
    /// [`MAX_LOOP_COST`]. Loops can end early, so the time of past steps does not bound that of later ones.
    pub fn loop_cost(&self) -> usize {
        let paths = self.xform.paths.iter().chain(&self.final_xform.paths);
        paths
            .map(Function::loop_cost)
            .fold(0, usize::saturating_add)
    }

    /// The record of the xform at `index`, whose samples count for `weight`.
    pub fn xform_record(&self, index: usize, xform: &Xform, weight: f64) -> Vec<[f32; 4]> {
        let path = self.structure.path_of_xform[index];
        let mut arguments = self.structure.paths[path].arguments(xform);
        arguments.push(weight);
        self.xform.record(path, &arguments)
    }

    /// How likely a point is to be taken through the final routine.
    pub fn final_probability(&self, flame: &Flame) -> f64 {
        if self.structure.finishes_every_point() {
            1.0
        } else {
            final_opacity(layer(flame))
        }
    }

    pub fn final_record(&self, flame: &Flame) -> Vec<[f32; 4]> {
        let (structure, layer) = (&self.structure, layer(flame));
        let mut arguments = Vec::new();
        if structure.finishes_every_point() && !structure.finals.is_empty() {
            arguments.push(final_opacity(layer));
        }
        let absent = Xform::default();
        for (index, structure) in structure.finals.iter().enumerate() {
            arguments
                .extend(structure.arguments(layer.active_finals().get(index).unwrap_or(&absent)));
        }
        // The camera is a variation of weight 1.
        arguments.push(1.0);
        arguments.extend(flame.view_arguments());
        self.final_xform.record(0, &arguments)
    }
}

/// Compiles a variation with its default parameters. Fails with the file, line and column of the first mistake.
pub fn check_variation(variation: &'static Variation) -> Result<(), Error> {
    let path = Structure {
        terms: vec![TermStructure::of(&Term::of(variation, Stage::Sum, 1.0))],
        tilted: false,
    };
    let structure = LayerStructure {
        paths: vec![path],
        ..LayerStructure::default()
    };
    let builders = structure.build(&[Channel::Z])?;
    structure.finish(builders, &[Channel::Z]).map(drop)
}

/// The graphs of a program, before they are split between host and device.
struct Builders {
    paths: Vec<Builder>,
    last: Builder,
}

impl Builders {
    fn all(&self) -> impl Iterator<Item = &Builder> {
        self.paths.iter().chain([&self.last])
    }
}

impl LayerStructure {
    fn new(moments: &[&Flame]) -> Result<Self, Error> {
        let layers: Vec<_> = moments.iter().map(|flame| layer(flame)).collect();
        let count = layers.first().map_or(0, |layer| layer.xforms.len());
        if count == 0 || layers.iter().any(|layer| layer.xforms.len() != count) {
            return Err(Error(
                "the moments of a frame must all have the same number of xforms, and at least one"
                    .into(),
            ));
        }
        let of_xform: Vec<_> = (0..count)
            .map(|index| Structure::new(layers.iter().map(|layer| &layer.xforms[index])))
            .collect();
        let mut paths = of_xform.clone();
        paths.sort();
        paths.dedup();
        let finals = layers.iter().map(|layer| layer.active_finals());
        let nth_final =
            |index| Structure::new(finals.clone().filter_map(move |finals| finals.get(index)));
        let final_count = finals.clone().map(<[_]>::len).max().unwrap_or(0);
        let rules = Rules::of(moments[0]);
        Ok(Self {
            rules,
            path_of_xform: of_xform
                .iter()
                .map(|own| paths.partition_point(|other| other < own))
                .collect(),
            paths,
            finals: (0..final_count).map(nth_final).collect(),
            has_camera: moments.iter().any(|flame| flame.view.is_active()),
            color_overflows: rules.dialect.rules().color_overflows
                && layers.iter().any(|layer| color_runs_away(layer)),
        })
    }

    /// Whether every point needs the final routine. That routine then decides itself whether the final xform applies.
    fn finishes_every_point(&self) -> bool {
        self.has_camera || self.color_overflows
    }

    fn compile(self) -> Result<Program, Error> {
        let flat = self.build(&[])?;
        // Walkers keep z only if points leave the plane, and that shows.
        if flat.paths.iter().any(Builder::leaves_the_plane) {
            let with_z = self.build(&[Channel::Z])?;
            if with_z.all().any(Builder::shows_z) {
                return self.finish(with_z, &[Channel::Z]);
            }
        }
        self.finish(flat, &[])
    }

    fn build(&self, channels: &'static [Channel]) -> Result<Builders, Error> {
        let last = self.build_final(channels)?;
        let (mut operations, mut effort) = (last.operations(), last.effort());
        let mut paths = Vec::new();
        for structure in &self.paths {
            let path = Builder::new(self.rules, channels)
                .after(effort)
                .xform(structure)?;
            (operations, effort) = (operations + path.operations(), path.effort());
            if operations > MAX_FLAME_OPERATIONS {
                return Err(too_large());
            }
            paths.push(path);
        }
        Ok(Builders { paths, last })
    }

    fn build_final(&self, channels: &'static [Channel]) -> Result<Builder, Error> {
        let mut last = Builder::new(self.rules, channels);
        for (index, structure) in self.finals.iter().enumerate() {
            last = if index == 0 && self.finishes_every_point() {
                last.xform_by_chance(structure)?
            } else {
                last.xform(structure)?
            };
        }
        if self.has_camera {
            last = last.through(flamewright_shaders::view())?;
        }
        if self.color_overflows {
            last.overflow_color_as_flam3();
        }
        Ok(last)
    }

    fn finish(self, builders: Builders, channels: &[Channel]) -> Result<Program, Error> {
        let (_, costliest) = builders
            .all()
            .map(|builder| builder.costliest)
            .max()
            .unwrap_or_default();
        let routine = |name, paths| Routine {
            name,
            signature: Signature::Point(channels.into()),
            paths,
        };
        let paths = builders.paths.into_iter().map(Builder::finish_xform);
        let program = Program {
            xform: routine("xform", paths.collect()),
            final_xform: routine("final_xform", vec![builders.last.finish_final()]),
            has_final: self.finishes_every_point() || !self.finals.is_empty(),
            structure: self,
        };
        match program.loop_cost() {
            ..=MAX_LOOP_COST => Ok(program),
            cost => Err(Error(format!(
                "the flame's loops could take {cost} instructions in one step, more than the limit of {MAX_LOOP_COST}; \
                 lower the counts of `{costliest}`, which takes the most"
            ))),
        }
    }
}

fn final_opacity(layer: &Layer) -> f64 {
    layer
        .active_finals()
        .first()
        .map_or(0.0, |xform| xform.opacity)
}

/// An xform multiplies the colour coordinate by 1 − color_speed. If after every xform the next one's factor has a mean
/// size of at most 1, only about one colour in n reaches n, which is too few to show. Otherwise colours run away.
fn color_runs_away(layer: &Layer) -> bool {
    let growths = layer
        .xforms
        .iter()
        .map(|xform| (1.0 - xform.color_speed).abs() - 1.0);
    let grows_after = |previous| {
        let odds = layer.odds_after(Some(previous));
        odds.zip(growths.clone())
            .map(|(odds, growth)| odds * growth)
            .sum::<f64>()
            > 0.0
    };
    growths.clone().any(|growth| growth > 0.0) && (0..layer.xforms.len()).any(grows_after)
}

#[cfg(test)]
mod tests;
