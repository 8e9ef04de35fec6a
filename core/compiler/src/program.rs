//! Builds the routines of a flame from its outline, and makes their records from its numbers.

use std::collections::BTreeSet;
use std::sync::Arc;

use flamewright_flame::{Flame, Layer, Precision, Stage, Term, Variation, Xform};

use crate::argument::{Argument, Scene, Source};
use crate::builder::{Builder, Path, Shared};
use crate::channel::{Channel, MAX_OWN_CHANNELS, OFFSETS, Signature};
use crate::error::Error;
use crate::function::Function;
use crate::ir::Node;
use crate::limits::{MAX_LOOP_COST, WIDE_COST};
use crate::outline::{LayerOutline, Outline};
use crate::routine::Routine;
use crate::structure::Structure;

/// What a program is compiled for, beside its flame.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Mode {
    /// In f64, the final routine gives a point's offset from the camera's centre.
    pub precision: Precision,
    /// The routines have [`Channel::Offset`]s.
    pub is_steered: bool,
}

/// The code of one flame, or of several moments of one.
///
/// Both routines take x, y, colour and the channels, and give the same, with the weight to plot the point with. That
/// is 0 for a hidden point, and otherwise the one that came with an xform's record, or 1 for the final routine. The
/// walker keeps the channels that the final routine gives, but not its point.
#[derive(Debug, Clone)]
pub struct Program {
    /// Xforms of one structure share a path.
    pub xform: Routine,
    /// The final xforms and then the steps of plotting, with a path for each layer. It is never run unless `has_final`.
    pub final_xform: Routine,
    pub has_final: bool,
    /// The final routine gives red + 256 · green + 65536 · blue in place of a colour coordinate.
    pub plots_rgb: bool,
    /// The variations that may run out of rounds, which makes a step end at [`OUT_OF_ROUNDS`](crate::OUT_OF_ROUNDS).
    pub with_run_time_loops: BTreeSet<&'static str>,
    outline: Outline,
    /// For each layer, the path of each xform.
    paths: Vec<Vec<usize>>,
    /// For both routines, the arguments of each path.
    arguments: [Vec<Vec<Argument>>; 2],
}

impl Program {
    /// Compiles for moments that all have as many layers and xforms as the first, and follow its dialect.
    pub fn new(moments: &[&Flame]) -> Result<Self, Error> {
        Self::in_mode(moments, Mode::default())
    }

    pub fn in_mode(moments: &[&Flame], mode: Mode) -> Result<Self, Error> {
        let mut outline = Outline::new(moments)?;
        outline.rules.is_wide = mode.precision == Precision::F64;
        let offsets = (0..OFFSETS).filter(|_| mode.is_steered);
        Self::compile(outline, &Vec::from_iter(offsets.map(Channel::Offset)))
    }

    pub fn precision(&self) -> Precision {
        match self.outline.rules.is_wide {
            true => Precision::F64,
            false => Precision::F32,
        }
    }

    /// Compiles a flame for looking at single steps: walkers carry these channels whether they show or not, and far
    /// points stay where they land.
    pub fn carrying(flame: &Flame, channels: &[Channel]) -> Result<Self, Error> {
        let mut outline = Outline::new(&[flame])?;
        (outline.rules.holds_far_points, outline.rules.loses_points) = (false, false);
        outline.rules.tracks_rgb |= channels.contains(&Channel::Rgb(0));
        Self::compile(outline, channels)
    }

    /// How many opaque words a walker carries beside x, y and colour: 0 for a flat flame, and at most [`MAX_CHANNELS`](crate::MAX_CHANNELS).
    pub fn channels(&self) -> usize {
        self.xform.channels()
    }

    /// The most instructions that one step can spend in loops, if a warp takes every path: 0 without loops, and in f32 at
    /// most [`MAX_LOOP_COST`]. Loops can end early, so the time of past steps does not bound that of later ones.
    pub fn loop_cost(&self) -> usize {
        let factor = if self.outline.rules.is_wide {
            WIDE_COST
        } else {
            1
        };
        self.operations_in_loops().saturating_mul(factor)
    }

    fn operations_in_loops(&self) -> usize {
        let paths = self.xform.paths.iter().chain(&self.final_xform.paths);
        paths
            .map(Function::loop_cost)
            .fold(0, usize::saturating_add)
    }

    /// Whether a [`Scene`] must tell where its palette is.
    pub fn reads_palette(&self) -> bool {
        let functions = self.xform.paths.iter().chain(&self.final_xform.paths);
        functions
            .zip(self.arguments.iter().flatten())
            .any(|(function, arguments)| {
                let start = arguments
                    .iter()
                    .position(|argument| *argument == Argument::PaletteStart);
                start.is_some_and(|start| function.host.reads(Node::WordParameter(start)))
            })
    }

    /// Adds words to the routines' tables, and tells where they start.
    pub fn add_table(&mut self, words: &[u32]) -> u32 {
        let start = self.xform.tables.len() as u32;
        self.xform.tables = Arc::new([&self.xform.tables, words].concat());
        self.final_xform.tables = self.xform.tables.clone();
        start
    }

    /// The record of the xform at `index` in a scene's layer, whose samples count for `weight`.
    pub fn xform_record(&self, scene: Scene, index: usize, weight: f64) -> Vec<[f32; 4]> {
        let (layer, path) = (scene.drawn_layer(), self.paths[scene.layer][index]);
        let (xform, structure) = (
            &layer.xforms[index],
            &self.outline.layers[scene.layer].xforms[index],
        );
        let source = Source {
            scene,
            layer,
            xforms: vec![(xform, structure.terms_of(xform))],
            weight,
        };
        self.xform
            .record(path, &values(&self.arguments[0][path], &source))
    }

    /// How likely a point is to be taken through the final routine.
    pub fn final_probability(&self, scene: Scene) -> f64 {
        if self.outline.finishes_every_point() {
            1.0
        } else {
            final_opacity(scene.drawn_layer())
        }
    }

    pub fn final_record(&self, scene: Scene) -> Vec<[f32; 4]> {
        let (layer, absent) = (scene.drawn_layer(), Xform::default());
        let finals = layer
            .active_finals()
            .iter()
            .chain(std::iter::repeat(&absent));
        let shape = self.outline.plotting.blur_shape.as_ref();
        let blur = shape.and_then(|_| scene.flame.view.blur_xform());
        let finals = self.outline.layers[scene.layer].finals.iter().zip(finals);
        let xforms = finals.chain(shape.map(|shape| (shape, blur.as_ref().unwrap_or(&absent))));
        let xforms = xforms
            .map(|(structure, xform)| (xform, structure.terms_of(xform)))
            .collect();
        let source = Source {
            scene,
            layer,
            xforms,
            weight: final_opacity(layer),
        };
        self.final_xform.record(
            scene.layer,
            &values(&self.arguments[1][scene.layer], &source),
        )
    }

    /// Walkers carry a channel only if some path gives it a value, and that shows in the picture.
    fn compile(outline: Outline, demanded: &[Channel]) -> Result<Self, Error> {
        let mut structures: Vec<_> = outline
            .layers
            .iter()
            .flat_map(|layer| &layer.xforms)
            .collect();
        structures.sort();
        structures.dedup();
        let build = |channels: &BTreeSet<Channel>| {
            Graphs::new(&outline, &structures, channels.iter().copied().collect())
        };
        let mut needed = BTreeSet::from_iter(demanded.iter().copied());
        needed.extend(
            [Channel::Nearness, Channel::ShownMaterial]
                .iter()
                .filter(|_| outline.rules.is_solid),
        );
        let (mut made, mut graphs) = (needed.clone(), build(&needed)?);
        let mut least = None;
        loop {
            made.extend(graphs.all().flat_map(Path::makes));
            if made.len() == graphs.channels.len() {
                break;
            }
            least.get_or_insert(std::mem::replace(&mut graphs, build(&made)?));
        }
        let mut shown = graphs.shown_channels(needed);
        let own = shown
            .iter()
            .filter(|own| !matches!(own, Channel::Offset(_)))
            .count();
        if own > MAX_OWN_CHANNELS {
            return Err(Error(format!(
                "each point of the flame would carry {own} numbers, more than the limit of {MAX_OWN_CHANNELS}; \
                 use fewer subflames, or fewer variations that remember earlier steps"
            )));
        }
        if outline.rules.is_wide {
            let axes = if shown.remove(&Channel::Z) { 3 } else { 2 };
            shown.extend((0..2 * axes).map(Channel::Half));
        }
        let graphs = match least {
            Some(least) if least.channels.iter().eq(&shown) => least,
            _ if made == shown => graphs,
            _ => build(&shown)?,
        };
        let path_of = |own| structures.partition_point(|&other| other < own);
        let paths = outline
            .layers
            .iter()
            .map(|layer| layer.xforms.iter().map(path_of).collect())
            .collect();
        graphs.finish(outline, paths)
    }
}

/// Compiles a variation with its default parameters. Fails with the file, line and column of the first mistake.
pub fn check_variation(variation: &'static Variation) -> Result<(), Error> {
    let (mut xform, mut layer) = (Xform::default(), Layer::default());
    xform.terms.push(Term::of(variation, Stage::Sum, 1.0));
    layer.xforms.push(xform);
    let outline = Outline {
        layers: vec![LayerOutline::new(&[&layer])],
        ..Outline::default()
    };
    Program::compile(outline, &[Channel::Z]).map(drop)
}

fn values(arguments: &[Argument], source: &Source) -> Vec<f64> {
    arguments
        .iter()
        .map(|argument| argument.value(source))
        .collect()
}

fn final_opacity(layer: &Layer) -> f64 {
    layer
        .active_finals()
        .first()
        .map_or(0.0, |xform| xform.opacity)
}

/// The graphs of a program, before they are split between host and device.
struct Graphs {
    channels: Vec<Channel>,
    xforms: Vec<Path>,
    finals: Vec<Path>,
    plots_rgb: bool,
    shared: Shared,
}

impl Graphs {
    fn new(
        outline: &Outline,
        structures: &[&Structure],
        channels: Vec<Channel>,
    ) -> Result<Self, Error> {
        let memory = outline
            .layers
            .iter()
            .map(|layer| layer.memory)
            .max()
            .unwrap_or(0);
        let (start, mut shared) = (
            || Builder::new(outline.rules, &channels, memory),
            Shared::default(),
        );
        let (mut xforms, mut builders, mut finals) = (Vec::new(), Vec::new(), Vec::new());
        for structure in structures {
            let mut builder = start();
            builder.sharing(&mut shared, |builder| builder.xform(structure, 0))?;
            builder.move_modulation_and_material();
            xforms.push(builder.finish_xform(!outline.finals_decide_hiding()));
        }
        for layer in &outline.layers {
            let mut builder = start();
            for (index, structure) in layer.finals.iter().enumerate() {
                let take = if index == 0 && outline.finishes_every_point() {
                    Builder::xform_by_chance
                } else {
                    Builder::xform
                };
                builder.sharing(&mut shared, |builder| take(builder, structure, index))?;
            }
            builders.push(builder);
        }
        let plots_rgb = outline.plotting.needs_rgb || shared.sets_rgb;
        for (mut builder, layer) in builders.into_iter().zip(&outline.layers) {
            builder.sharing(&mut shared, |builder| {
                builder.plot(&outline.plotting, layer.finals.len(), plots_rgb)
            })?;
            let surface = outline.rules.is_solid.then(|| builder.surface());
            finals.push(builder.finish_final(surface));
        }
        Ok(Self {
            channels,
            xforms,
            finals,
            plots_rgb,
            shared,
        })
    }

    fn all(&self) -> impl Iterator<Item = &Path> {
        self.xforms.iter().chain(&self.finals)
    }

    /// The channels that are `shown` anyway, and those that affect them or the plotted points.
    fn shown_channels(&self, mut shown: BTreeSet<Channel>) -> BTreeSet<Channel> {
        while shown.len() < self.channels.len() {
            let read: Vec<_> = self
                .all()
                .flat_map(|path| path.reads(&self.channels, &shown))
                .collect();
            if read.iter().all(|channel| shown.contains(channel)) {
                break;
            }
            shown.extend(read);
        }
        shown
    }

    fn finish(self, outline: Outline, paths: Vec<Vec<usize>>) -> Result<Program, Error> {
        let Self {
            channels, shared, ..
        } = self;
        let tables = Arc::new(shared.tables.words);
        let routine = |name, paths: Vec<Path>| {
            let (paths, arguments) = paths
                .into_iter()
                .map(|path| path.into_function(&channels))
                .unzip();
            (
                Routine {
                    name,
                    signature: Signature::Point(channels.clone()),
                    paths,
                    tables: tables.clone(),
                },
                arguments,
            )
        };
        let ((xform, of_xforms), (final_xform, of_finals)) = (
            routine("xform", self.xforms),
            routine("final_xform", self.finals),
        );
        let program = Program {
            xform,
            final_xform,
            has_final: outline.finishes_every_point() || outline.has_finals(),
            plots_rgb: self.plots_rgb,
            with_run_time_loops: shared.with_run_time_loops,
            outline,
            paths,
            arguments: [of_xforms, of_finals],
        };
        match program.operations_in_loops() {
            ..=MAX_LOOP_COST => Ok(program),
            cost => Err(Error(format!(
                "the flame's loops could take {cost} instructions in one step, more than the limit of {MAX_LOOP_COST}; \
                 lower the counts of `{}`, which takes the most",
                shared.costliest.1
            ))),
        }
    }
}

#[cfg(test)]
mod tests;
