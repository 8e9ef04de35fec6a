//! `flamewright mutate` and `flamewright cross`

use std::sync::Arc;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use flamewright_editor::explore::{Cross, Mutant, Mutation, Origin};
use flamewright_editor::layer::EditedLayer;
use flamewright_flame::Flame;

use super::random::Batch;
use crate::input::{Changes, FlameFile};
use crate::report::warn;
use crate::status::UsageError;
use crate::stdio::Input;
use crate::variations::VariationsOption;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  flamewright mutate sheep.flame -n 16 -o mutants.flame
  flamewright mutate pack.zip --flame 3 --change variations --strength 0.8 -o mutant.flame")]
pub struct MutateArguments {
    /// A file of flames, or - for standard input
    file: Input,
    /// The flame to mutate, given by its index from 0 or its name [default: the first]
    #[arg(long, value_name = "INDEX|NAME")]
    flame: Option<String>,
    /// The part of the flame that changes
    #[arg(long, value_name = "PART", value_enum, default_value = "shape")]
    change: Part,
    /// How much changes, from 0.05 to 1
    #[arg(long, value_name = "S", value_parser = parse_strength, default_value_t = Mutant::USUAL_STRENGTH)]
    strength: f64,
    #[command(flatten)]
    batch: Batch,
    #[command(flatten)]
    reading: Reading,
}

#[derive(clap::Args)]
#[command(after_help = "Examples:
  flamewright cross ram.flame ewe.flame -n 16 -o lambs.flame
  flamewright cross flock.flame --flame 2 --with 7 -o lamb.flame")]
pub struct CrossArguments {
    /// The file of the first parent, or - for standard input
    file: Input,
    /// The file of the second parent [default: the same file]
    other_file: Option<Input>,
    /// The first parent, given by its index from 0 or its name [default: the first flame]
    #[arg(long, value_name = "INDEX|NAME")]
    flame: Option<String>,
    /// The second parent [default: the first flame of its own file, or else the flame after the first parent]
    #[arg(long, value_name = "INDEX|NAME")]
    with: Option<String>,
    #[command(flatten)]
    batch: Batch,
    #[command(flatten)]
    reading: Reading,
}

#[derive(clap::Args)]
struct Reading {
    /// Judge the flames without the variations and features that flamewright lacks, rather than refuse them
    #[arg(long)]
    allow_missing: bool,
    #[command(flatten)]
    variations: VariationsOption,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    Shape,
    Variations,
    #[value(alias = "colour")]
    Color,
}

fn parse_strength(text: &str) -> Result<f64, &'static str> {
    let strength = text.trim().parse().ok();
    strength
        .filter(|strength| Mutant::STRENGTHS.contains(strength))
        .ok_or("it must be a number from 0.05 to 1")
}

impl From<Reading> for Changes {
    fn from(
        Reading {
            allow_missing,
            variations,
        }: Reading,
    ) -> Self {
        Self {
            allow_missing,
            variations,
            ..Self::default()
        }
    }
}

fn read_parent(file: &FlameFile, index: usize, changes: &Changes) -> Result<Arc<Flame>> {
    let entry = file.read(index, changes)?;
    for warning in entry.warnings {
        warn(format_args!("{}: {warning}", file.label(index)));
    }
    Ok(entry.flame.into())
}

pub fn mutate(arguments: MutateArguments) -> Result<()> {
    let file = FlameFile::open(Some(&arguments.file))?;
    let index = file.find(arguments.flame.as_deref())?;
    let mutant = Mutant {
        parent: read_parent(&file, index, &arguments.reading.into())?,
        layer: EditedLayer::default(),
        mutation: match arguments.change {
            Part::Shape => Mutation::Shape,
            Part::Variations => Mutation::Variations,
            Part::Color => Mutation::Color,
        },
        strength: arguments.strength,
    };
    arguments
        .batch
        .write(&Origin::Mutant(mutant), [&arguments.file])
}

pub fn cross(arguments: CrossArguments) -> Result<()> {
    let file = FlameFile::open(Some(&arguments.file))?;
    let other_file = arguments
        .other_file
        .as_ref()
        .map(|other| FlameFile::open(Some(other)))
        .transpose()?;
    let (first, other) = (
        file.find(arguments.flame.as_deref())?,
        other_file.as_ref().unwrap_or(&file),
    );
    let second = match (&other_file, arguments.with.as_deref()) {
        (None, None) => (first + 1) % file.count(),
        (_, wanted) => other.find(wanted)?,
    };
    ensure!(
        other_file.is_some() || first != second,
        UsageError("crossing takes two flames; give a second file, or another flame after --with")
    );
    let changes = arguments.reading.into();
    let cross = Cross {
        parents: [
            read_parent(&file, first, &changes)?,
            read_parent(other, second, &changes)?,
        ],
        layer: EditedLayer::default(),
    };
    let inputs = [&arguments.file].into_iter().chain(&arguments.other_file);
    arguments.batch.write(&Origin::Cross(cross), inputs)
}
