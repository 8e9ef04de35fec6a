//! The options that say where a benchmark's results go: the terminal, JSON, saved files and a plot.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use flamewright_lab::harness::{self, Run};
use flamewright_output::{AtomicFile, streams};

use crate::report::{self, note};
use crate::status::Misuse;

#[derive(clap::Args)]
#[group(id = "results")]
pub struct Options {
    /// Print the results as JSON
    #[arg(long)]
    pub json: bool,
    /// Write the results to a .json or a .csv file, or to standard output with - or csv:-. May be given twice
    #[arg(long, value_name = "FILE")]
    save: Vec<PathBuf>,
    /// Draw the results into an SVG file, or to standard output with -
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
    /// Also draw these saved results into the plot
    #[arg(long, value_name = "FILE.json", requires = "plot")]
    overlay: Vec<PathBuf>,
}

/// The files that will take the results, checked before any time is spent on measuring.
pub struct Destinations<'a> {
    files: Vec<(&'a Path, AtomicFile)>,
    overlays: Vec<Run>,
    json: bool,
    /// Standard output carries a saved file or the plot.
    piped: bool,
}

impl Options {
    pub fn open(&self) -> Result<Destinations<'_>> {
        let saves = self.save.iter().map(|path| or_format(path, "json:-"));
        let plot = self.plot.iter().map(|path| or_format(path, "svg:-"));
        let paths: Vec<_> = saves.chain(plot).collect();
        let piped = paths
            .iter()
            .filter(|path| streams::is_standard(path))
            .count();
        ensure!(
            piped + usize::from(self.json) <= 1,
            Misuse("only one of --json, --save and --plot can have standard output")
        );
        let mut files = Vec::new();
        for path in paths {
            let unwritable = || format!("cannot write {}", path.display());
            harness::encode(path, &[], &[])
                .map_err(|reason| anyhow!(reason))
                .with_context(unwritable)?;
            files.push((path, AtomicFile::new(path).with_context(unwritable)?));
        }
        let mut overlays = Vec::new();
        for path in &self.overlay {
            overlays.extend(harness::from_file(path).map_err(|error| anyhow!(error))?);
        }
        Ok(Destinations {
            files,
            overlays,
            json: self.json,
            piped: piped > 0,
        })
    }
}

impl Destinations<'_> {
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
            let bytes =
                harness::encode(path, runs, &self.overlays).map_err(|reason| anyhow!(reason))?;
            file.write(|out| out.write_all(&bytes))
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(())
    }
}

/// A bare `-` names no format, so it stands for `usual`.
fn or_format<'a>(path: &'a Path, usual: &'a str) -> &'a Path {
    if path.as_os_str() == "-" {
        Path::new(usual)
    } else {
        path
    }
}
