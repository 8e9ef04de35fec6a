//! Shards as a Slurm job array, and a last job that puts them together.
//!
//! A farm keeps no account of its own: what is done it sees in the files, and what is under way in Slurm's queue.

mod slurm;

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use serde::Serialize;

use self::slurm::{Queued, Submission};
use crate::Shard;

/// Slurm's arrays end here by default, and merging keeps a file open for each.
pub const MAX_SHARDS: u32 = 1000;

pub struct Farm {
    folder: PathBuf,
    shards: u32,
}

/// What was in the queue. It is asked before the files, so that a shard which ends in between is not missed in both.
pub struct Queue(Vec<Queued>);

/// Which shards were found how, and the jobs that were submitted.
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

    /// The folder of a farm that makes `output`.
    pub fn folder_beside(output: &Path) -> PathBuf {
        let name = output
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .replace(['%', '\\'], "");
        output.with_file_name(name + ".farm")
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn shards(&self) -> impl Iterator<Item = Shard> + use<> {
        let count = self.shards;
        (0..count).map(move |index| Shard { index, count })
    }

    /// That of its jobs, by which it finds them again.
    fn name(&self) -> String {
        let folder = self
            .folder
            .canonicalize()
            .unwrap_or_else(|_| self.folder.clone());
        format!(
            "flamewright-{:08x}-{}",
            crc32fast::hash(folder.as_os_str().as_encoded_bytes()),
            self.shards
        )
    }

    pub fn queue(&self) -> io::Result<Queue> {
        slurm::queue(&self.name()).map(Queue)
    }

    /// Submits the shards that are neither `done` nor queued, and the last job if one is `wanted` and none would do.
    pub fn submit(
        &self,
        Queue(queue): Queue,
        (done, last_wanted): (Vec<u32>, bool),
        options: &[OsString],
        words: &[OsString],
    ) -> io::Result<Submitted> {
        let open = (0..self.shards).filter(|index| !done.contains(index));
        let (queued, submitted) =
            open.partition(|&index| queue.iter().any(|queued| queued.task == Some(index)));
        let mut found = Submitted {
            done,
            queued,
            submitted,
            ..Submitted::default()
        };
        std::fs::create_dir_all(&self.folder)?;
        let submission = Submission {
            name: &self.name(),
            folder: &self.folder,
            options,
            words,
        };
        if !found.submitted.is_empty() {
            found.array_job = Some(submission.array(&found.submitted)?);
        }
        let (tasks, lasts): (Vec<Queued>, Vec<Queued>) =
            queue.iter().partition(|queued| queued.task.is_some());
        if last_wanted && (found.array_job.is_some() || lasts.is_empty()) {
            // An earlier one would not wait for the new array.
            lasts.iter().try_for_each(|last| slurm::cancel(last.job))?;
            let arrays: BTreeSet<_> = tasks
                .iter()
                .map(|task| task.job)
                .chain(found.array_job)
                .collect();
            found.last_job = Some(submission.last(arrays)?);
        }
        Ok(found)
    }
}
