//! What a farm needs to know of a still or a film.

use anyhow::Result;
use flamewright_output::Shard;
use flamewright_output::farm::{Description, Farm};

pub trait Workload {
    /// All that the last job's output depends on. `None` if the shards write the output themselves.
    fn description(&self) -> Option<Description>;

    fn is_done(&self, farm: &Farm, shard: Shard) -> Result<bool>;

    fn run_shard(self: Box<Self>, farm: &Farm, shard: Shard) -> Result<()>;

    /// Makes the output from the finished shards.
    fn run_last_job(self: Box<Self>, farm: &Farm) -> Result<()>;
}
