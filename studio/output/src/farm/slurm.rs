//! Runs Slurm's commands. Users' arguments reach a job as the arguments of a fixed script, so no shell reads them.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::Command;

use crate::AtomicFile;

/// The scripts of the array's tasks and of the last job.
pub const SCRIPTS: [&str; 2] = ["shard.sh", "last.sh"];
pub const SCRIPT_START: &str = "#!/bin/sh\nprogram=$1\nshift\nexec \"$program\" farm --task";

/// Environment variables that start like this would hide jobs, change the output that is parsed, or turn the last job
/// into an array. The other `SBATCH_` variables are the user's way to choose an account or a partition, and stay.
const IGNORED_VARIABLES: [&str; 3] = ["SQUEUE_", "SCANCEL_", "SBATCH_ARRAY_INX"];

/// A job that is waiting or running, or one task of an array.
#[derive(Debug, Clone, Copy)]
pub struct Queued {
    pub job: u64,
    pub task: Option<u32>,
}

/// What all jobs of a farm have in common.
pub struct Submission<'a> {
    pub name: &'a str,
    /// The absolute folder for scripts and logs.
    pub folder: &'a Path,
    /// The user's options for `sbatch`.
    pub options: &'a [OsString],
    /// The program, and the arguments that follow `farm --task N`.
    pub command: &'a [OsString],
    /// The cluster that must take the next job. Each submission sets it to the one that did, unless that is the local one.
    pub cluster: Option<String>,
}

/// Runs a command, and returns what it printed.
fn run(command: &mut Command) -> io::Result<String> {
    for (variable, _) in std::env::vars_os() {
        if IGNORED_VARIABLES
            .iter()
            .any(|start| variable.to_string_lossy().starts_with(start))
        {
            command.env_remove(variable);
        }
    }
    let name = command.get_program().display().to_string();
    log::debug!(
        "running {name} with {:?}",
        command.get_args().collect::<Vec<_>>()
    );
    let output = command.output().map_err(|error| {
        io::Error::other(format!(
            "cannot run Slurm's {name}: {error}; without Slurm, any scheduler can drive --shard"
        ))
    })?;
    if !output.status.success() {
        let reason = String::from_utf8_lossy(&output.stderr);
        return Err(io::Error::other(format!(
            "{name} failed: {}",
            reason.trim()
        )));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

fn unexpected(command: &str, answer: &str) -> io::Error {
    io::Error::other(format!(
        "{command} printed {:?} where a job's number was expected",
        answer.trim()
    ))
}

fn cluster_option(cluster: Option<&str>) -> Option<String> {
    cluster.map(|name| format!("--clusters={name}"))
}

/// The jobs of this name on a cluster, by default the local one.
pub fn queue(name: &str, cluster: Option<&str>) -> io::Result<Vec<Queued>> {
    let options = [
        "--all",
        "--array",
        "--noheader",
        "--format=%F %K",
        "--name",
        name,
    ];
    let listed = run(Command::new("squeue")
        .args(options)
        .args(cluster_option(cluster)))?;
    let parse = |line: &str| {
        let (job, task) = line.split_once(' ')?;
        Some(Queued {
            job: job.parse().ok()?,
            task: task.parse().ok(),
        })
    };
    listed
        .lines()
        .map(str::trim)
        // With --clusters, squeue prints each cluster's name even under --noheader.
        .filter(|line| !line.is_empty() && !line.starts_with("CLUSTER:"))
        .map(|line| parse(line).ok_or_else(|| unexpected("squeue", line)))
        .collect()
}

pub fn cancel(job: u64, cluster: Option<&str>) -> io::Result<()> {
    run(Command::new("scancel")
        .args(cluster_option(cluster))
        .arg(job.to_string()))
    .map(drop)
}

fn joined(numbers: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    let numbers: Vec<_> = numbers
        .into_iter()
        .map(|number| number.to_string())
        .collect();
    numbers.join(separator)
}

impl Submission<'_> {
    pub fn array(&mut self, tasks: &[u32]) -> io::Result<u64> {
        let array = format!("--array={}", joined(tasks, ","));
        self.submit(
            SCRIPTS[0],
            "\"$SLURM_ARRAY_TASK_ID\"",
            "shard-%a.log",
            Some(array),
        )
    }

    /// The last job starts however the arrays end, so that it can say what is missing rather than wait for ever.
    pub fn last(&mut self, arrays: impl IntoIterator<Item = u64>) -> io::Result<u64> {
        let arrays = Some(joined(arrays, ":")).filter(|arrays| !arrays.is_empty());
        let dependency = arrays.map(|arrays| format!("--dependency=afterany:{arrays}"));
        self.submit(SCRIPTS[1], "last", "last.log", dependency)
    }

    fn submit(
        &mut self,
        script: &str,
        task: &str,
        log: &str,
        option: Option<String>,
    ) -> io::Result<u64> {
        let script = self.folder.join(script);
        AtomicFile::replace(
            &script,
            format!("{SCRIPT_START} {task} \"$@\"\n").as_bytes(),
        )?;
        // Slurm expands each per cent sign in a log's name, and has no way to keep a backslash as well.
        let folder = self.folder.to_str().filter(|folder| !folder.contains('\\'));
        let folder = folder.ok_or_else(|| {
            io::Error::other("Slurm cannot keep logs in this folder; name another --folder")
        })?;
        let log = format!("--output={}/{log}", folder.replace('%', "%%"));

        // Of a repeated option the last counts, so the user's can change the log but not what the farm relies on.
        let answer = run(Command::new("sbatch")
            .args([&log, "--open-mode=append"])
            .args(self.options)
            .args(["--parsable", "--job-name", self.name])
            .args(cluster_option(self.cluster.as_deref()))
            .args(option)
            .arg(script)
            .args(self.command))?;
        // The answer is `JOB` or `JOB;CLUSTER`. A site's filter may print lines of its own.
        let parse = |line: &str| {
            let mut fields = line.trim().split(';');
            Some((
                fields.next()?.parse().ok()?,
                fields.next().map(str::to_owned),
            ))
        };
        let (job, cluster) = answer
            .lines()
            .rev()
            .find_map(parse)
            .ok_or_else(|| unexpected("sbatch", &answer))?;
        self.cluster = cluster.or(self.cluster.take());
        Ok(job)
    }
}
