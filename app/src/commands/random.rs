//! `flamewright random`

use anyhow::{Context, Result};
use flamewright_auto::BackendKind;
use flamewright_editor::explore::{Origin, generate};
use flamewright_flame::Envelope;
use flamewright_output::AtomicFile;
use flamewright_output::overwrite::Kind;
use indicatif::ProgressIterator;

use crate::overwrite::ForceOption;
use crate::progress;
use crate::report::note;
use crate::stdio::Output;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  flamewright random -n 20 -o new.flame
  flamewright random --seed 7 -o - | flamewright render - -o seven.png")]
pub struct Arguments {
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

pub fn run(
    &Arguments {
        count,
        seed,
        ref output,
        force,
    }: &Arguments,
) -> Result<()> {
    force.check(output, Kind::Flames, None)?;
    let unwritable = || format!("cannot write {output}");
    let file = AtomicFile::at(output).with_context(unwritable)?;
    let (seed, mut cpu) = (
        seed.unwrap_or_else(|| fastrand::u64(..1_000_000)),
        BackendKind::Cpu.open(0)?,
    );
    let flame =
        |number: u32| Ok(generate(cpu.as_mut(), &Origin::Random, seed, number.into())?.to_xml());
    let flames = (0..count)
        .progress_with(progress::counting(count as usize, "flames"))
        .map(flame)
        .collect::<Result<Vec<_>>>()?;
    file.write(|out| out.write_all(Envelope::default().wrap(flames).as_bytes()))
        .with_context(unwritable)?;
    note(format_args!("{output}: {count} from seed {seed}"));
    Ok(())
}
