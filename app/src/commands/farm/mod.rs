//! `flamewright farm`

mod film;
mod still;
mod workload;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Subcommand;
use flamewright_output::Destination;
use flamewright_output::farm::{Farm, MAX_SHARDS, Remaining, Submitted};

use self::film::FilmWorkload;
use self::still::StillWorkload;
use self::workload::Workload;
use crate::commands::{animate, render};
use crate::overwrite::refusal;
use crate::report::{self, note};
use crate::status::UsageError;
use crate::stdio::Input;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  flamewright farm --shards 8 --sbatch=--gpus=1 render sheep.flame -o sheep.png --quality 1000000
  flamewright farm --shards 20 --sbatch=--partition=long animate flock.flame --transition 160 -o flock.mp4

Run the same line again to submit what is still missing.")]
pub struct Arguments {
    /// The number of shards, each a task of the job array
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_SHARDS)))]
    shards: u32,
    /// One option for sbatch, as in --sbatch=--gpus=1. It may be given several times
    #[arg(long, value_name = "OPTION", allow_hyphen_values = true)]
    sbatch: Vec<OsString>,
    /// The folder for shards and logs. All nodes must see it [default: OUT.farm, beside the output]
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

pub fn run(arguments: Arguments) -> Result<()> {
    let (output, inputs, force) = match &arguments.command {
        Command::Render(render) => (render.output.as_ref(), render.inputs(), render.force),
        Command::Animate(animate) => (Some(&animate.output), animate.inputs(), animate.force),
    };
    let output = output.context("a farm keeps checkpoints of its own, and needs -o")?;
    let output = output
        .path()
        .ok_or(UsageError(
            "a farm's jobs cannot write to standard output; name a file",
        ))?
        .to_owned();
    ensure!(
        !inputs.contains(&Input::Standard),
        "a farm's jobs cannot read standard input; name a file"
    );
    let folder = arguments
        .folder
        .unwrap_or_else(|| Farm::folder_beside(&output));
    let label = || folder.display().to_string();
    let farm = Farm::new(&folder, arguments.shards).with_context(label)?;
    let workload: Box<dyn Workload> = match arguments.command {
        Command::Render(render) => {
            Box::new(StillWorkload::new(*render, &Destination::from(&output))?)
        }
        Command::Animate(animate) => Box::new(FilmWorkload::new(*animate, &farm)?),
    };
    match arguments.task.as_deref() {
        Some("last") => run_last_job(workload, &farm),
        Some(index) => {
            let shard = format!("{index}/{}", arguments.shards).parse();
            workload.run_shard(&farm, shard.map_err(anyhow::Error::msg)?)
        }
        None => {
            farm.check_folder(&force.rule(&inputs)).map_err(refusal)?;
            let queue = farm.queue()?;
            let remaining = remaining(workload.as_ref(), &farm, &output)?;
            let needs_last_job = remaining.needs_last_job;
            let submitted = farm
                .submit(queue, remaining, &arguments.sbatch, &job_command()?)
                .with_context(label)?;
            summarise(&submitted, &output, &folder, needs_last_job);
            if arguments.json {
                report::json(&submitted)
            } else {
                Ok(())
            }
        }
    }
}

fn done_shards(workload: &dyn Workload, farm: &Farm) -> Result<Vec<u32>> {
    let mut done = Vec::new();
    for shard in farm.shards() {
        if workload.is_done(farm, shard)? {
            done.push(shard.index);
        }
    }
    Ok(done)
}

fn remaining(workload: &dyn Workload, farm: &Farm, output: &Path) -> Result<Remaining> {
    Ok(match workload.description() {
        Some(description) if output.is_file() && farm.has_finished(&description) => Remaining {
            done: farm.shards().map(|shard| shard.index).collect(),
            needs_last_job: false,
        },
        description => Remaining {
            done: done_shards(workload, farm)?,
            needs_last_job: description.is_some(),
        },
    })
}

fn run_last_job(workload: Box<dyn Workload>, farm: &Farm) -> Result<()> {
    let (shards, description) = (farm.shards().count(), workload.description());
    let missing = shards - done_shards(workload.as_ref(), farm)?.len();
    ensure!(
        missing == 0,
        "{missing} of {shards} shards are not done; run the farm again"
    );
    workload.run_last_job(farm)?;
    Ok(description.map_or(Ok(()), |description| farm.record_finished(&description))?)
}

/// This program, and the arguments that followed `farm`. Each job runs them again.
fn job_command() -> Result<Vec<OsString>> {
    let program = std::env::current_exe().context("cannot find this program's own file")?;
    let arguments = std::env::args_os()
        .skip(1)
        .skip_while(|word| word != "farm");
    Ok([program.into()]
        .into_iter()
        .chain(arguments.skip(1))
        .collect())
}

fn summarise(found: &Submitted, output: &Path, folder: &Path, needs_last_job: bool) {
    let (output, [done, queued, submitted]) = (
        output.display(),
        [&found.done, &found.queued, &found.submitted].map(Vec::len),
    );
    if queued + submitted == 0 && !needs_last_job {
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
        None if needs_last_job => note(format_args!(
            "The job that writes {output} is in the queue."
        )),
        None => (),
    }
    note(format_args!(
        "The logs are in {}. Run this again to submit what is still missing.",
        folder.display()
    ));
}
