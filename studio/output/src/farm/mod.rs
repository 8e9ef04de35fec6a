//! Runs shards as a Slurm job array, with a last job that puts them together.
//!
//! A farm keeps no list of its shards. Their files tell which are done, and Slurm's queue tells which are under way.

mod description;
mod slurm;

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use flamewright_engine::Error;
use serde::Serialize;

pub use self::description::Description;
use self::slurm::{Queued, SCRIPT_START, SCRIPTS, Submission};
use crate::overwrite::{Conflict, Overwrite};
use crate::{AtomicFile, Shard};

/// Slurm's arrays end here by default, and merging keeps a file open for each shard.
pub const MAX_SHARDS: u32 = 1000;

/// The file that describes the output of the last job.
const FINISHED: &str = "finished";
/// The file that names the cluster which took the jobs, if that is not the local one.
const CLUSTER: &str = "cluster";
const SUM: &str = "sum.ckpt";

pub struct Farm {
    folder: PathBuf,
    shards: u32,
}

/// The farm's jobs that are waiting or running.
///
/// Ask for it before looking at the shards' files. Otherwise a shard that ends in between is missed in both.
pub struct Queue {
    cluster: Option<String>,
    jobs: Vec<Queued>,
}

/// What a farm still needs.
pub struct Remaining {
    /// The shards that need no job.
    pub done: Vec<u32>,
    pub needs_last_job: bool,
}

/// The shards by their state, and the jobs that were submitted.
#[derive(Debug, Default, Serialize)]
pub struct Submitted {
    pub done: Vec<u32>,
    pub queued: Vec<u32>,
    pub submitted: Vec<u32>,
    pub array_job: Option<u64>,
    pub last_job: Option<u64>,
}

impl Farm {
    pub fn new(folder: &Path, shards: u32) -> io::Result<Self> {
        Ok(Self {
            folder: std::path::absolute(folder)?,
            shards,
        })
    }

    /// The default folder of a farm that makes `output`.
    pub fn folder_beside(output: &Path) -> PathBuf {
        let name = output
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .replace(['%', '\\'], "");
        output.with_file_name(name + ".farm")
    }

    pub fn shards(&self) -> impl Iterator<Item = Shard> + use<> {
        let count = self.shards;
        (0..count).map(move |index| Shard { index, count })
    }

    pub fn checkpoint_of(&self, shard: Shard) -> PathBuf {
        self.folder
            .join(format!("shard-{}-of-{}.ckpt", shard.index, shard.count))
    }

    /// The checkpoint that the last job merges the shards into.
    pub fn sum(&self) -> PathBuf {
        self.folder.join(SUM)
    }

    /// The pattern of a video's frames.
    pub fn frames(&self) -> PathBuf {
        self.folder.join("frames/%05d.png")
    }

    /// Applies the overwrite rule to the files that a farm replaces as it goes. They are its own once it has written a
    /// script in the folder.
    pub fn check_folder(&self, overwrite: &Overwrite) -> Result<(), Conflict> {
        let is_own = |name| {
            std::fs::read(self.folder.join(name))
                .is_ok_and(|text| text.starts_with(SCRIPT_START.as_bytes()))
        };
        if SCRIPTS.into_iter().any(is_own) {
            return Ok(());
        }
        let paths = SCRIPTS
            .into_iter()
            .chain([FINISHED, CLUSTER, SUM])
            .map(|name| self.folder.join(name));
        paths
            .filter(|path| path.exists())
            .try_for_each(|path| overwrite.refuse(&path, "exists and is not the farm's"))
    }

    /// Whether the last job has written this very output.
    pub fn has_finished(&self, description: &Description) -> bool {
        std::fs::read_to_string(self.folder.join(FINISHED))
            .is_ok_and(|stored| stored == description.to_string())
    }

    pub fn record_finished(&self, description: &Description) -> Result<(), Error> {
        let path = self.folder.join(FINISHED);
        AtomicFile::replace(&path, description.to_string().as_bytes())
            .map_err(|error| Error::unwritable(&path, error))
    }

    /// The name by which the farm finds its jobs in the queue.
    fn job_name(&self) -> String {
        let folder = self
            .folder
            .canonicalize()
            .unwrap_or_else(|_| self.folder.clone());
        let hash = crc32fast::hash(folder.as_os_str().as_encoded_bytes());
        format!("flamewright-{hash:08x}-{}", self.shards)
    }

    pub fn queue(&self) -> io::Result<Queue> {
        let recorded = std::fs::read_to_string(self.folder.join(CLUSTER)).unwrap_or_default();
        let cluster = Some(recorded.trim().to_owned()).filter(|name| !name.is_empty());
        let jobs = slurm::queue(&self.job_name(), cluster.as_deref())?;
        Ok(Queue { cluster, jobs })
    }

    /// Submits the shards that are neither done nor queued, and a last job if one is needed and no queued one will do.
    ///
    /// `options` are the user's for `sbatch`. `command` is the program, and the arguments that follow `farm`.
    pub fn submit(
        &self,
        queue: Queue,
        remaining: Remaining,
        options: &[OsString],
        command: &[OsString],
    ) -> io::Result<Submitted> {
        let Remaining {
            done,
            needs_last_job,
        } = remaining;
        let (queued, submitted) = (0..self.shards)
            .filter(|index| !done.contains(index))
            .partition(|&index| queue.jobs.iter().any(|queued| queued.task == Some(index)));
        let mut report = Submitted {
            done,
            queued,
            submitted,
            ..Submitted::default()
        };
        std::fs::create_dir_all(&self.folder)?;
        let mut submission = Submission {
            name: &self.job_name(),
            folder: &self.folder,
            options,
            command,
            // A job can wait only for jobs of its own cluster. With none in the queue, the user's options choose anew.
            cluster: queue.cluster.filter(|_| !queue.jobs.is_empty()),
        };
        if !report.submitted.is_empty() {
            report.array_job = Some(submission.array(&report.submitted)?);
            self.record_cluster(&submission)?;
        }
        let (tasks, last_jobs): (Vec<Queued>, Vec<Queued>) =
            queue.jobs.iter().partition(|queued| queued.task.is_some());
        if needs_last_job && (report.array_job.is_some() || last_jobs.is_empty()) {
            // An earlier last job would not wait for the new array.
            last_jobs
                .iter()
                .try_for_each(|last| slurm::cancel(last.job, submission.cluster.as_deref()))?;
            let arrays: BTreeSet<_> = tasks
                .iter()
                .map(|task| task.job)
                .chain(report.array_job)
                .collect();
            report.last_job = Some(submission.last(arrays)?);
            self.record_cluster(&submission)?;
        }
        Ok(report)
    }

    fn record_cluster(&self, submission: &Submission) -> io::Result<()> {
        let path = self.folder.join(CLUSTER);
        match &submission.cluster {
            Some(name) => AtomicFile::replace(&path, format!("{name}\n").as_bytes()),
            None if path.exists() => std::fs::remove_file(path),
            None => Ok(()),
        }
    }
}
