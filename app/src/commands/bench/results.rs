//! The options that say where a benchmark's results go: the terminal, JSON, saved files and a plot.

use std::fmt::Display;

use anyhow::{Context, Result, anyhow, ensure};
use flamewright_lab::harness::{self, Run};
use flamewright_output::AtomicFile;
use flamewright_output::overwrite::Kind;

use crate::overwrite::ForceOption;
use crate::report::{self, note};
use crate::status::UsageError;
use crate::stdio::{Input, Output};

#[derive(clap::Args)]
#[group(id = "results")]
pub struct Options {
    /// Print the results as JSON
    #[arg(long)]
    pub json: bool,
    /// Write the results to a .json or a .csv file, or to standard output with - or csv:-. May be given twice
    #[arg(long, value_name = "FILE")]
    save: Vec<Output>,
    /// Draw the results into an SVG file, or to standard output with -
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<Output>,
    /// Also draw these saved results into the plot
    #[arg(long, value_name = "FILE.json", requires = "plot")]
    overlay: Vec<Input>,
    #[command(flatten)]
    force: ForceOption,
}

/// The files that will take the results, checked before any time is spent on measuring.
pub struct Destinations {
    files: Vec<(Output, AtomicFile)>,
    overlays: Vec<Run>,
    json: bool,
    /// Standard output carries a saved file or the plot.
    piped: bool,
}

impl Options {
    pub fn open(&self) -> Result<Destinations> {
        let saves = self.save.iter().map(|path| path.or_extension("json"));
        let plot = self.plot.iter().map(|path| path.or_extension("svg"));
        let paths: Vec<_> = saves.chain(plot).collect();
        let piped = paths
            .iter()
            .filter(|path| path.is_standard_output())
            .count();
        ensure!(
            piped + usize::from(self.json) <= 1,
            UsageError("only one of --json, --save and --plot can have standard output")
        );
        let mut files = Vec::new();
        for path in paths {
            let unwritable = || format!("cannot write {path}");
            harness::encode(path.extension().as_deref(), &[], &[])
                .map_err(|reason| anyhow!(reason))
                .with_context(unwritable)?;
            let is_plot = path.extension().as_deref() == Some("svg");
            let kind = if is_plot { Kind::Plot } else { Kind::Results };
            self.force.check(&path, kind, &self.overlay)?;
            let file = AtomicFile::at(&path).with_context(unwritable)?;
            files.push((path, file));
        }
        let mut overlays = Vec::new();
        for path in &self.overlay {
            overlays.extend(harness::read(path.open(), path).map_err(|error| anyhow!(error))?);
        }
        Ok(Destinations {
            files,
            overlays,
            json: self.json,
            piped: piped > 0,
        })
    }
}

impl Destinations {
    /// Prints results for people: not at all with `--json`, and to standard error if a file has standard output.
    pub fn show(&self, text: impl Display) -> Result<()> {
        if self.piped {
            note(text);
        } else if !self.json {
            report::line(text)?;
        }
        Ok(())
    }

    /// Writes the files of `--save` and `--plot`. Without any run they stay as they were.
    pub fn save(self, runs: &[Run]) -> Result<()> {
        for (path, file) in self.files.iter().filter(|_| !runs.is_empty()) {
            let bytes = harness::encode(path.extension().as_deref(), runs, &self.overlays)
                .map_err(|reason| anyhow!(reason))?;
            file.write(|out| out.write_all(&bytes))
                .with_context(|| format!("cannot write {path}"))?;
        }
        Ok(())
    }
}
