//! `flamewright merge`

use anyhow::{Result, ensure};
use flamewright_output::checkpoint;
use flamewright_output::encode::Encoding;
use flamewright_output::overwrite::Kind;
use serde_json::json;

use crate::overwrite::ForceOption;
use crate::report::{self, amount, note, quality};
use crate::stdio::{Input, Output};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  flamewright merge monday.ckpt tuesday.ckpt -o both.ckpt")]
pub struct Arguments {
    /// Checkpoints of one flame at one size, each with a --shard or a --seed of its own
    #[arg(required = true)]
    files: Vec<Input>,
    /// The checkpoint to write: a new file, one of those that are merged, or - for standard output
    #[arg(short, long, value_name = "FILE")]
    output: Output,
    #[command(flatten)]
    force: ForceOption,
    /// Print what was done as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(
    Arguments {
        files,
        output,
        force,
        json,
    }: &Arguments,
) -> Result<()> {
    output.check_binary(*json)?;
    let is_picture = output.extension().is_some() && Encoding::of(output, false).is_ok();
    ensure!(
        !is_picture,
        "{output}: the sum is a checkpoint; `flamewright develop` makes a picture of it"
    );
    // Merging into one of the parts loses none of its samples, just as resuming loses none.
    if !output
        .path()
        .is_some_and(|path| force.rule(files).is_input(path))
    {
        force.check(output, Kind::Checkpoint, files)?;
    }
    let parts: Vec<_> = files
        .iter()
        .map(Input::open_checkpoint)
        .collect::<Result<_>>()?;
    let sum = checkpoint::merge(&parts, output)?;
    let (iterations, reached) = (sum.iterations(), sum.quality()?);
    note(format_args!(
        "{output}: {} iterations, quality {}",
        amount(iterations as f64),
        quality(reached)
    ));
    if *json {
        report::json(
            &json!({ "file": output.to_string(), "iterations": iterations, "quality": reached }),
        )?;
    }
    Ok(())
}
