//! `--force`, and the overwrite rule as the commands apply it.

use anyhow::{Result, anyhow};
use flamewright_output::Destination;
use flamewright_output::overwrite::{Conflict, Kind, Overwrite};

use crate::stdio::Input;

#[derive(clap::Args, Clone, Copy, Default)]
pub struct ForceOption {
    /// Let the output replace an input, a file of another kind, flames, a checkpoint or another film's frames
    #[arg(long)]
    force: bool,
}

impl ForceOption {
    pub fn rule<'a>(self, inputs: impl IntoIterator<Item = &'a Input>) -> Overwrite {
        let inputs = inputs.into_iter().map(|input| input.path().into());
        Overwrite {
            inputs: inputs.collect(),
            force: self.force,
        }
    }

    /// Fails if writing a file of this kind would lose something. Call it before the work.
    pub fn check<'a>(
        self,
        output: &Destination,
        kind: Kind,
        inputs: impl IntoIterator<Item = &'a Input>,
    ) -> Result<()> {
        output.path().map_or(Ok(()), |path| {
            self.rule(inputs).check(path, kind).map_err(refusal)
        })
    }
}

pub fn refusal(conflict: Conflict) -> anyhow::Error {
    anyhow!("{conflict}; choose another name, or give --force to replace it")
}
