//! Slurm, by way of its commands. Users' words reach a job as the arguments of a fixed script, so no shell reads them.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;
use std::process::Command;

use crate::AtomicFile;

/// A job that is waiting or running, or one task of an array.
#[derive(Debug, Clone, Copy)]
pub struct Queued {
    pub job: u64,
    pub task: Option<u32>,
}

/// What all jobs of a farm have in common.
pub struct Submission<'a> {
    pub name: &'a str,
    /// For scripts and logs. It is absolute.
    pub folder: &'a Path,
    /// The user's own for `sbatch`.
    pub options: &'a [OsString],
    /// The program, and what follows `farm --task N` on its command line.
    pub words: &'a [OsString],
}

/// Gives what the command printed.
fn ask(command: &mut Command) -> io::Result<String> {
    let name = command.get_program().display().to_string();
    let output = command.output().map_err(|error| {
        io::Error::other(format!(
            "cannot run Slurm's {name}: {error}; without Slurm, any scheduler can drive --shard"
        ))
    })?;
    if !output.status.success() {
        return Err(io::Error::other(format!(
            "{name} failed: {}",
            String::from_utf8_lossy(&output.stderr).trim()
        )));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

fn puzzling(command: &str, answer: &str) -> io::Error {
    io::Error::other(format!(
        "{command} gave an answer that is no job's number: {:?}",
        answer.trim()
    ))
}

pub fn queue(name: &str) -> io::Result<Vec<Queued>> {
    let listed = ask(Command::new("squeue").args([
        "--all",
        "--array",
        "--noheader",
        "--format=%F %K",
        "--name",
        name,
    ]))?;
    let queued = |line: &str| {
        let (job, task) = line.trim().split_once(' ')?;
        Some(Queued {
            job: job.parse().ok()?,
            task: task.parse().ok(),
        })
    };
    listed
        .lines()
        .map(|line| queued(line).ok_or_else(|| puzzling("squeue", line)))
        .collect()
}

pub fn cancel(job: u64) -> io::Result<()> {
    ask(Command::new("scancel").arg(job.to_string())).map(drop)
}

fn joined(numbers: impl IntoIterator<Item = impl ToString>, by: &str) -> String {
    numbers
        .into_iter()
        .map(|number| number.to_string())
        .collect::<Vec<_>>()
        .join(by)
}

impl Submission<'_> {
    pub fn array(&self, tasks: &[u32]) -> io::Result<u64> {
        self.submit(
            "shard",
            "\"$SLURM_ARRAY_TASK_ID\"",
            "shard-%a.log",
            Some(format!("--array={}", joined(tasks, ","))),
        )
    }

    /// It starts however the others end, so that it can say what is missing rather than wait for ever.
    pub fn last(&self, after: impl IntoIterator<Item = u64>) -> io::Result<u64> {
        let after = Some(joined(after, ":")).filter(|after| !after.is_empty());
        self.submit(
            "last",
            "last",
            "last.log",
            after.map(|after| format!("--dependency=afterany:{after}")),
        )
    }

    fn submit(&self, name: &str, task: &str, log: &str, option: Option<String>) -> io::Result<u64> {
        let script = self.folder.join(format!("{name}.sh"));
        let text =
            format!("#!/bin/sh\nprogram=$1\nshift\nexec \"$program\" farm --task {task} \"$@\"\n");
        AtomicFile::new(&script)?.write(|out: &mut dyn Write| out.write_all(text.as_bytes()))?;
        // Slurm fills in a log's name at each per cent sign, and has no way to keep a backslash as well.
        let folder = self.folder.to_str().filter(|folder| !folder.contains('\\'));
        let folder = folder.ok_or_else(|| {
            io::Error::other("Slurm cannot keep logs there; name another --folder")
        })?;
        let log = format!("--output={}/{log}", folder.replace('%', "%%"));

        let mut sbatch = Command::new("sbatch");
        sbatch.args([&log, "--open-mode=append"]).args(self.options);
        sbatch
            .args(["--parsable", "--job-name", self.name])
            .args(option)
            .arg(script)
            .args(self.words);
        let answer = ask(&mut sbatch)?;
        // A site's filter may print lines of its own, and a cluster's name may follow the number.
        let job = answer
            .lines()
            .rev()
            .find_map(|line| line.split(';').next()?.trim().parse().ok());
        job.ok_or_else(|| puzzling("sbatch", &answer))
    }
}
