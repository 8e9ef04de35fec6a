//! `flamewright farm`

mod film;
mod still;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Subcommand;
use flamewright_output::farm::{Farm, MAX_SHARDS, Submitted};
use flamewright_output::{AtomicFile, Shard, streams};

use super::{animate, render};
use crate::report::{self, note};
use crate::status::Misuse;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  flamewright farm --shards 8 --sbatch=--gpus=1 render sheep.flame -o sheep.png --quality 1000000
  flamewright farm --shards 20 --sbatch=--partition=long animate flock.flame --transition 160 -o flock.mp4

Run the same line again to submit what is still missing.")]
pub struct Arguments {
    /// The tasks of the job array
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_SHARDS)))]
    shards: u32,
    /// One option for sbatch, as in --sbatch=--gpus=1. It may be given several times
    #[arg(long, value_name = "OPTION", allow_hyphen_values = true)]
    sbatch: Vec<OsString>,
    /// Where shards and logs are kept. All nodes must see it [default: OUT.farm, beside the output]
    #[arg(long, value_name = "FOLDER")]
    folder: Option<PathBuf>,
    /// Print what was submitted as JSON
    #[arg(long)]
    json: bool,
    /// Makes this process one of the farm's jobs: a shard's number, or `last`.
    #[arg(long, hide = true)]
    task: Option<String>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Share the samples of a still, then merge and develop them
    #[command(
        after_help = "Example:\n  flamewright farm --shards 8 render sheep.flame -o sheep.png --quality 1000000"
    )]
    Render(Box<render::Arguments>),
    /// Share the frames of a film, then encode them if it is a video
    #[command(
        after_help = "Example:\n  flamewright farm --shards 20 animate flock.flame --transition 160 -o flock.mp4"
    )]
    Animate(Box<animate::Arguments>),
}

/// What a farm makes.
trait Crop {
    /// Changes with anything that changes the output. `None` if the shards write that themselves.
    fn description(&self) -> Option<String>;

    fn is_done(&self, farm: &Farm, shard: Shard) -> Result<bool>;

    fn run(self: Box<Self>, farm: &Farm, shard: Shard) -> Result<()>;

    fn put_together(self: Box<Self>, farm: &Farm) -> Result<()>;
}

pub fn run(arguments: Arguments) -> Result<()> {
    let output = match &arguments.command {
        Command::Render(render) => render
            .output
            .clone()
            .context("a farm keeps checkpoints of its own, and needs -o")?,
        Command::Animate(animate) => animate.output.clone(),
    };
    ensure!(
        !streams::is_standard(&output),
        Misuse("a farm's jobs cannot write to standard output; name a file")
    );
    streams::withhold_input("a farm's jobs cannot read standard input; name a file");
    let folder = arguments
        .folder
        .unwrap_or_else(|| Farm::folder_beside(&output));
    let label = || folder.display().to_string();
    let farm = Farm::new(&folder, arguments.shards).with_context(label)?;
    let crop: Box<dyn Crop> = match arguments.command {
        Command::Render(render) => Box::new(still::Still::new(*render, &output)?),
        Command::Animate(animate) => Box::new(film::Film::new(*animate, &farm)?),
    };
    // It holds the description of the output that the last job wrote.
    let (record, description) = (farm.folder().join("finished"), crop.description());
    let done = || -> Result<Vec<u32>> {
        let done = |shard: Shard| {
            crop.is_done(&farm, shard)
                .map(|done| done.then_some(shard.index))
                .transpose()
        };
        farm.shards().filter_map(done).collect()
    };

    match arguments.task.as_deref() {
        Some("last") => {
            let missing = arguments.shards as usize - done()?.len();
            ensure!(
                missing == 0,
                "{missing} of {} shards are not done; run the farm again",
                arguments.shards
            );
            crop.put_together(&farm)?;
            let write = |file: AtomicFile| {
                file.write(|out| out.write_all(description.unwrap_or_default().as_bytes()))
            };
            AtomicFile::new(&record)
                .and_then(write)
                .with_context(|| format!("cannot write {}", record.display()))
        }
        Some(index) => crop.run(
            &farm,
            format!("{index}/{}", arguments.shards)
                .parse()
                .map_err(anyhow::Error::msg)?,
        ),
        None => {
            let queue = farm.queue()?;
            let finished = output.is_file()
                && description.is_some()
                && std::fs::read_to_string(&record).ok() == description;
            let done = if finished {
                (0..arguments.shards).collect()
            } else {
                done()?
            };
            let program = std::env::current_exe().context("cannot find this program's own file")?;
            let words: Vec<_> = [program.into()]
                .into_iter()
                .chain(std::env::args_os().skip(2))
                .collect();
            let last_wanted = description.is_some() && !finished;
            let found = farm
                .submit(queue, (done, last_wanted), &arguments.sbatch, &words)
                .with_context(label)?;
            tell(&found, &output, &folder, last_wanted);
            if arguments.json {
                report::json(&found)
            } else {
                Ok(())
            }
        }
    }
}

fn tell(found: &Submitted, output: &Path, folder: &Path, last_wanted: bool) {
    let (output, [done, queued, submitted]) = (
        output.display(),
        [&found.done, &found.queued, &found.submitted].map(Vec::len),
    );
    if queued + submitted == 0 && !last_wanted {
        return note(format_args!(
            "{output} is finished; there is nothing to submit."
        ));
    }
    let array = found
        .array_job
        .map_or(String::new(), |job| format!(" as job {job}"));
    note(format_args!(
        "Shards: {done} done, {queued} in the queue, {submitted} submitted{array}."
    ));
    match found.last_job {
        Some(job) => note(format_args!("Job {job} will write {output}.")),
        None if last_wanted => note(format_args!(
            "The job that writes {output} is in the queue."
        )),
        None => (),
    }
    note(format_args!(
        "The logs are in {}. Run this again to submit what is still missing.",
        folder.display()
    ));
}
