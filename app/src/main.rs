//! The `flamewright` program.

mod commands;
mod device;
#[cfg(test)]
mod examples;
mod input;
mod interrupt;
mod palette;
mod progress;
mod report;
mod span;
mod status;
mod stdio;
mod still;
mod variations;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Renders fractal flames as flam3 does: on CUDA, on any other GPU through wgpu, or on the CPU.
#[derive(Parser)]
#[command(
    version,
    args_conflicts_with_subcommands = true,
    after_help = format!("Examples:
  flamewright
  flamewright sheep.flame
  flamewright render sheep.flame -o sheep.png --size 1920x1080
  flamewright random -o - | flamewright render - -o jpg:- > new.jpg

In the place of a file, - is standard input or output. jpg:- and the like also say the format.
{}", status::HELP)
)]
struct Arguments {
    /// The flames to open in the window, which is what no command gives
    file: Option<PathBuf>,
    #[command(flatten)]
    variations: variations::VariationsOption,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Render a flame to a PNG, JPEG or EXR
    Render(commands::render::Arguments),
    /// Make a picture of a checkpoint, with another tone if wanted, without iterating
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
    /// Make random flames, framed and with the dull ones left out
    Random(commands::random::Arguments),
    /// List the devices of each backend, or say why it has none
    Devices(commands::devices::Arguments),
    /// Render a flame on every backend, and compare speeds and pictures
    Compare(commands::compare::Arguments),
    /// Find the fastest way to launch a GPU, and keep it for its renders
    Tune(commands::tune::Arguments),
    /// Benchmarks and calculators for GPU programmers
    #[command(subcommand)]
    Bench(commands::bench::Experiment),
    /// Print the script with which a shell completes these commands and options
    Completions(commands::completions::Arguments),
    /// Put the window into the menu of a Linux desktop, with its icon
    Desktop(commands::desktop::Arguments),
}

fn main() -> ExitCode {
    let Arguments {
        file,
        variations,
        command,
    } = Arguments::parse();
    let done = command.map_or_else(
        || commands::window::run(file, &variations),
        |command| match command {
            Command::Render(arguments) => commands::render::run(&arguments),
            Command::Develop(arguments) => commands::develop::run(&arguments),
            Command::Merge(arguments) => commands::merge::run(&arguments),
            Command::Info(arguments) => commands::info::run(&arguments),
            Command::Convert(arguments) => commands::convert::run(&arguments),
            Command::Animate(arguments) => commands::animate::run(&arguments),
            Command::Encode(arguments) => commands::encode::run(&arguments),
            Command::Farm(arguments) => commands::farm::run(arguments),
            Command::Random(arguments) => commands::random::run(&arguments),
            Command::Devices(arguments) => commands::devices::run(&arguments),
            Command::Compare(arguments) => commands::compare::run(&arguments),
            Command::Tune(arguments) => commands::tune::run(&arguments),
            Command::Bench(experiment) => commands::bench::run(&experiment),
            Command::Completions(arguments) => commands::completions::run(&arguments),
            Command::Desktop(arguments) => commands::desktop::run(&arguments),
        },
    );
    let Err(error) = done else {
        return ExitCode::SUCCESS;
    };
    report::note(format_args!("error: {error:#}"));
    interrupt::obey();
    status::of(&error)
}
