//! `flamewright random`

use anyhow::{Context, Result};
use flamewright_auto::BackendKind;
use flamewright_editor::explore::{Origin, generate};
use flamewright_flame::Envelope;
use flamewright_output::overwrite::Kind;
use flamewright_output::{AtomicFile, words};
use indicatif::ProgressIterator;

use crate::overwrite::ForceOption;
use crate::progress;
use crate::report::note;
use crate::stdio::{Input, Output};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  flamewright random -n 20 -o new.flame
  flamewright random --seed 7 -o - | flamewright render - -o seven.png")]
pub struct Arguments {
    #[command(flatten)]
    batch: Batch,
}

/// The options of the commands that make new flames.
#[derive(clap::Args)]
pub struct Batch {
    /// How many flames to make
    #[arg(short = 'n', long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=10_000), default_value_t = 1)]
    count: u32,
    /// The same seed gives the same flames [default: a new one each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The file of flames to write, or - for standard output
    #[arg(short, long, value_name = "OUT.flame")]
    output: Output,
    #[command(flatten)]
    force: ForceOption,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    arguments.batch.write(&Origin::Random, None)
}

impl Batch {
    /// Makes the flames and writes their file. `inputs` are the files of their parents.
    pub fn write<'a>(
        &self,
        origin: &Origin,
        inputs: impl IntoIterator<Item = &'a Input>,
    ) -> Result<()> {
        let Self { count, output, .. } = self;
        self.force.check(output, Kind::Flames, inputs)?;
        let unwritable = || format!("cannot write {output}");
        let file = AtomicFile::at(output).with_context(unwritable)?;
        let seed = self.seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
        let mut cpu = BackendKind::Cpu.open(0)?;
        let flame = |number: u32| Ok(generate(cpu.as_mut(), origin, seed, number.into())?.to_xml());
        let flames = (0..*count)
            .progress_with(progress::counting(*count as usize, "flames"))
            .map(flame)
            .collect::<Result<Vec<_>>>()?;
        file.write(|out| out.write_all(Envelope::default().wrap(flames).as_bytes()))
            .with_context(unwritable)?;
        let written = words::count(*count as usize, "flame");
        note(format_args!("{output}: {written} from seed {seed}"));
        Ok(())
    }
}
