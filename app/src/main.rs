//! The `flamewright` program.

mod commands;
mod device;
#[cfg(test)]
mod examples;
mod frame_range;
mod input;
mod interrupt;
mod logging;
mod overwrite;
mod palette;
mod progress;
mod report;
mod status;
mod stdio;
mod still;
mod system;
mod variations;

use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::{Args, CommandFactory, Parser, Subcommand};

use crate::logging::VerboseOption;
use crate::status::UsageError;

/// Renders fractal flames as flam3 does: on CUDA, on any other GPU through wgpu, or on the CPU.
#[derive(Parser)]
#[command(
    version,
    override_usage = "flamewright [OPTIONS] [FILE]\n       flamewright <COMMAND>",
    after_help = format!("Examples:
  flamewright
  flamewright sheep.flame
  flamewright render sheep.flame -o sheep.png --size 1920x1080
  flamewright random -o - | flamewright render - -o jpg:- > new.jpg

In the place of a file, - is standard input or output. jpg:- and the like also choose the format.
{}", status::HELP)
)]
struct Arguments {
    /// A file of flames to open. Without a command, flamewright opens its window
    file: Option<stdio::Input>,
    #[command(flatten)]
    variations: variations::VariationsOption,
    #[command(flatten)]
    device: device::Options,
    #[command(flatten)]
    verbose: VerboseOption,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Render a flame to a PNG, JPEG or EXR
    Render(commands::render::Arguments),
    /// Make a picture of a checkpoint without iterating, perhaps with another tone
    Develop(commands::develop::Arguments),
    /// Add up the samples of several checkpoints
    Merge(commands::merge::Arguments),
    /// List the flames of a file, and what each uses that flamewright lacks
    Info(commands::info::Arguments),
    /// Write the flames of any file that flamewright reads as flam3 XML
    Convert(commands::convert::Arguments),
    /// Render keyframes, a loop or a chain of flames to frames or to a video
    Animate(commands::animate::Arguments),
    /// Make a video of finished frames
    Encode(commands::encode::Arguments),
    /// Submit a render or a film to Slurm in shards; run again, submit what is missing
    Farm(commands::farm::Arguments),
    /// Make random flames that fill their picture
    Random(commands::random::Arguments),
    /// Make variants of a flame, with another shape, other variations or other colours
    Mutate(commands::breed::MutateArguments),
    /// Make flames that have parts of two others
    Cross(commands::breed::CrossArguments),
    /// Run a script that makes flames, or edits those of a file
    Script(commands::script::Arguments),
    /// List the devices of each backend, or say why it has none
    Devices(commands::devices::Arguments),
    /// Render a flame on every backend, and compare speeds and pictures
    Compare(commands::compare::Arguments),
    /// Find a GPU's fastest launch settings, and keep them for its renders
    Tune(commands::tune::Arguments),
    /// Run benchmarks and calculators for GPU programmers
    #[command(subcommand)]
    Bench(commands::bench::Experiment),
    /// Print a script that lets a shell complete commands and options
    Completions(commands::completions::Arguments),
    /// Add flamewright to a Linux desktop's menu
    Desktop(commands::desktop::Arguments),
}

fn main() -> ExitCode {
    #[allow(unsafe_code, reason = "the environment belongs to the system")]
    // SAFETY: nothing has started a thread yet.
    unsafe {
        system::prepare()
    };
    let arguments = Arguments::parse();
    arguments.verbose.start_logging();
    let Err(error) = run(arguments) else {
        return ExitCode::SUCCESS;
    };
    report::note(format_args!("error: {error:#}"));
    interrupt::obey();
    status::of(&error)
}

fn run(
    Arguments {
        file,
        variations,
        device,
        command,
        ..
    }: Arguments,
) -> Result<()> {
    let Some(command) = command else {
        return commands::window::run(file, &variations, &device);
    };
    ensure!(
        file.is_none()
            && variations.folder.is_none()
            && device.named().is_none()
            && device.device == 0,
        UsageError("the command must come before its files and options")
    );
    match command {
        Command::Render(arguments) => commands::render::run(&arguments),
        Command::Develop(arguments) => commands::develop::run(&arguments),
        Command::Merge(arguments) => commands::merge::run(&arguments),
        Command::Info(arguments) => commands::info::run(&arguments),
        Command::Convert(arguments) => commands::convert::run(&arguments),
        Command::Animate(arguments) => commands::animate::run(&arguments),
        Command::Encode(arguments) => commands::encode::run(&arguments),
        Command::Farm(arguments) => commands::farm::run(arguments),
        Command::Random(arguments) => commands::random::run(&arguments),
        Command::Mutate(arguments) => commands::breed::mutate(arguments),
        Command::Cross(arguments) => commands::breed::cross(arguments),
        Command::Script(arguments) => commands::script::run(&arguments),
        Command::Devices(arguments) => commands::devices::run(&arguments),
        Command::Compare(arguments) => commands::compare::run(&arguments),
        Command::Tune(arguments) => commands::tune::run(&arguments),
        Command::Bench(experiment) => commands::bench::run(&experiment),
        Command::Completions(arguments) => {
            commands::completions::run(&arguments, completed_commands())
        }
        Command::Desktop(arguments) => commands::desktop::run(&arguments),
    }
}

/// The command line without the window's file, because zsh would take the name of a command for that file.
fn completed_commands() -> clap::Command {
    let name = Arguments::command().get_name().to_owned();
    let bare = clap::Command::new(&name)
        .bin_name(name)
        .version(env!("CARGO_PKG_VERSION"));
    Command::augment_subcommands(VerboseOption::augment_args(bare))
}
