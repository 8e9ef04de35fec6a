//! `flamewright completions`

use std::any::TypeId;

use anyhow::{Context, Result};
use clap::{Arg, Command, ValueHint};
use clap_complete::{Generator, Shell};
use flamewright_output::stdout;

use crate::stdio::{Input, Output};

#[derive(clap::Args)]
#[command(
    after_help = "Examples, each into a folder that the shell reads when it starts:
  flamewright completions bash > ~/.local/share/bash-completion/completions/flamewright
  flamewright completions fish > ~/.config/fish/completions/flamewright.fish
  flamewright completions zsh > /usr/local/share/zsh/site-functions/_flamewright"
)]
pub struct Arguments {
    /// The shell that will read the script
    #[arg(value_enum, ignore_case = true)]
    shell: Shell,
}

pub fn run(Arguments { shell }: &Arguments, command: Command) -> Result<()> {
    let mut command = with_file_hints(command);
    command.build();
    // The script is collected first, because some of the generators panic when a write fails.
    let mut script = Vec::new();
    shell.generate(&command, &mut script);
    stdout::write_result(|out| out.write_all(&script)).context("cannot write to standard output")
}

/// Makes shells offer file names for our own types of file argument, as clap does for plain paths.
fn with_file_hints(command: Command) -> Command {
    let hint = |argument: Arg| {
        let parsed = argument.get_value_parser().type_id();
        if parsed == TypeId::of::<Input>() || parsed == TypeId::of::<Output>() {
            argument.value_hint(ValueHint::AnyPath)
        } else {
            argument
        }
    };
    command.mut_args(hint).mut_subcommands(with_file_hints)
}
