//! `flamewright merge`

use std::path::PathBuf;

use anyhow::{Result, ensure};
use flamewright_output::encode::Encoding;
use flamewright_output::{checkpoint, streams};
use serde_json::json;

use crate::report::{self, amount, note, quality};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  flamewright merge monday.ckpt tuesday.ckpt -o both.ckpt")]
pub struct Arguments {
    /// Checkpoints of one flame at one size, each with a --shard or a --seed of its own
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// The checkpoint to write, which may be one of them, or - for standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Print what was done as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let file = arguments.output.display().to_string();
    crate::stdio::check_output(&arguments.output, arguments.json)?;
    let picture = streams::extension(&arguments.output).is_some()
        && Encoding::of(&arguments.output, false).is_ok();
    ensure!(
        !picture,
        "{file}: the sum is a checkpoint; `flamewright develop` makes a picture of it"
    );
    let sum = checkpoint::merge(&arguments.files, &arguments.output)?;
    let (iterations, reached) = (sum.iterations(), sum.quality()?);
    note(format_args!(
        "{file}: {} iterations, quality {}",
        amount(iterations as f64),
        quality(reached)
    ));
    if arguments.json {
        report::json(&json!({ "file": file, "iterations": iterations, "quality": reached }))?;
    }
    Ok(())
}
