//! A still on a farm: a checkpoint for each shard, which the last job merges and develops.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use flamewright_flame::Flame;
use flamewright_output::Shard;
use flamewright_output::checkpoint::{self, Checkpoint};
use flamewright_output::farm::Farm;
use flamewright_output::still::Sink;

use super::Crop;
use crate::commands::render::{self, Arguments};
use crate::input::Source;
use crate::still::ensure_apart;

pub struct Still {
    arguments: Arguments,
    flame: Flame,
    description: String,
}

impl Still {
    /// Fails for the mistakes that would make every job fail.
    pub fn new(arguments: Arguments, output: &Path) -> Result<Self> {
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
        let source = Source::open(arguments.file.as_deref())?;
        let index = source.find(arguments.flame.as_deref())?;
        let flame = source.read(index, &arguments.changes)?.flame;
        flamewright_output::still::check(&flame).with_context(|| source.label(index))?;
        ensure_apart(output, arguments.file.as_deref(), "flame")?;
        let description = format!(
            "{:?}\n{}",
            arguments.picture.file(output, &flame)?.format(),
            flame.to_xml()
        );
        Ok(Self {
            arguments,
            flame,
            description,
        })
    }
}

fn path(farm: &Farm, shard: Shard) -> PathBuf {
    farm.folder()
        .join(format!("shard-{}-of-{}.ckpt", shard.index, shard.count))
}

impl Crop for Still {
    fn description(&self) -> Option<String> {
        Some(self.description.clone())
    }

    fn is_done(&self, farm: &Farm, shard: Shard) -> Result<bool> {
        let saved = Checkpoint::open_for(&path(farm, shard), &self.flame)?;
        Ok(saved.map_or(Ok(false), |saved| saved.is_complete(&self.flame, shard))?)
    }

    fn run(mut self: Box<Self>, farm: &Farm, shard: Shard) -> Result<()> {
        let arguments = &mut self.arguments;
        (arguments.output, arguments.checkpoint, arguments.shard) =
            (None, Some(path(farm, shard)), Some(shard));
        render::run(arguments)
    }

    /// The sum has the quality that is asked for, so rendering from it only develops it.
    fn put_together(mut self: Box<Self>, farm: &Farm) -> Result<()> {
        let sum = self
            .arguments
            .checkpoint
            .insert(farm.folder().join("sum.ckpt"));
        checkpoint::merge(
            &farm
                .shards()
                .map(|shard| path(farm, shard))
                .collect::<Vec<_>>(),
            sum,
        )?;
        render::run(&self.arguments)
    }
}
