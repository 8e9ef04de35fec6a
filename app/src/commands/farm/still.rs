//! A still on a farm: each shard fills a checkpoint, and the last job merges and develops them.

use anyhow::{Context, Result, ensure};
use flamewright_engine::Format;
use flamewright_flame::Flame;
use flamewright_output::checkpoint::{self, Checkpoint};
use flamewright_output::farm::{Description, Farm};
use flamewright_output::still::Sink;
use flamewright_output::{Destination, Shard};

use super::workload::Workload;
use crate::commands::render::{self, Arguments};
use crate::input::FlameFile;
use crate::stdio::Output;

pub struct StillWorkload {
    arguments: Arguments,
    flame: Flame,
    format: Format,
}

impl StillWorkload {
    /// Fails for the mistakes that would make every job fail.
    pub fn new(arguments: Arguments, output: &Destination) -> Result<Self> {
        ensure!(
            arguments.checkpoint.is_none(),
            "a farm keeps checkpoints of its own, so leave --checkpoint out"
        );
        ensure!(
            !arguments.all,
            "a farm makes one picture, so leave --all out"
        );
        ensure!(
            arguments.time.is_none(),
            "a farm tells by --quality what is missing, so leave --time out"
        );
        let file = FlameFile::open(arguments.file.as_ref())?;
        let index = file.find(arguments.flame.as_deref())?;
        let flame = file.read(index, &arguments.changes)?.flame;
        flamewright_output::still::check(&flame).with_context(|| file.label(index))?;
        let format = arguments.picture_file(output, &flame)?.format();
        Ok(Self {
            arguments,
            flame,
            format,
        })
    }
}

impl Workload for StillWorkload {
    fn description(&self) -> Option<Description> {
        Some(Description::Picture {
            format: self.format,
            embed: self.arguments.picture.embed(),
            flame: Box::new(self.flame.clone()),
        })
    }

    fn is_done(&self, farm: &Farm, shard: Shard) -> Result<bool> {
        let saved = Checkpoint::open_for(&farm.checkpoint_of(shard), &self.flame)?;
        Ok(saved.map_or(Ok(false), |saved| saved.is_complete(&self.flame, shard))?)
    }

    fn run_shard(mut self: Box<Self>, farm: &Farm, shard: Shard) -> Result<()> {
        self.arguments.output = None;
        self.arguments.checkpoint = Some(Output(Destination::File(farm.checkpoint_of(shard))));
        self.arguments.shard = Some(shard);
        render::run(&self.arguments)
    }

    /// The sum has the quality that is asked for, so rendering from it only develops it.
    fn run_last_job(mut self: Box<Self>, farm: &Farm) -> Result<()> {
        let parts = farm
            .shards()
            .map(|shard| Checkpoint::open(&farm.checkpoint_of(shard)));
        let sum = Destination::File(farm.sum());
        checkpoint::merge(&parts.collect::<Result<Vec<_>, _>>()?, &sum)?;
        self.arguments.checkpoint = Some(Output(sum));
        render::run(&self.arguments)
    }
}
