//! `flamewright completions`

use anyhow::{Context, Result};
use clap::{CommandFactory, Subcommand};
use clap_complete::{Generator, Shell};
use flamewright_output::streams;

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

pub fn run(Arguments { shell }: &Arguments) -> Result<()> {
    // The window's file is left out, because zsh would take the name of a command for it.
    let name = crate::Arguments::command().get_name().to_owned();
    let bare = clap::Command::new(&name)
        .bin_name(name)
        .version(env!("CARGO_PKG_VERSION"));
    let mut command = crate::Command::augment_subcommands(bare);
    command.build();
    // Some of the generators panic when a write fails.
    let mut script = Vec::new();
    shell.generate(&command, &mut script);
    streams::offer(|out| out.write_all(&script)).context("cannot write to standard output")
}
