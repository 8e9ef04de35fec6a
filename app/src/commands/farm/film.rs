//! A film on a farm: the shards render frames, and for a video the last job encodes them.

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use flamewright_output::Shard;
use flamewright_output::farm::Farm;
use flamewright_output::film::{Frames, State, Target};

use super::Crop;
use crate::commands::{animate, encode};

pub struct Film {
    /// Those of a shard, whose output is frames.
    arguments: animate::Arguments,
    frames: Frames,
    numbers: std::ops::RangeInclusive<i64>,
    video: Option<PathBuf>,
}

impl Film {
    /// Fails for the mistakes that would make every job fail.
    pub fn new(mut arguments: animate::Arguments, farm: &Farm) -> Result<Self> {
        ensure!(
            arguments.shard.is_none(),
            "a farm makes shards of its own, so leave --shard out"
        );
        let (mut order, mut video) = (arguments.order()?, None);
        if let Target::Video(path, codec) = order.target {
            arguments.output = farm.folder().join("frames/%05d.png");
            arguments.picture.set_deep(codec.is_deep());
            (order, video) = (arguments.order()?, Some(path));
        }
        let Target::Frames(pattern, encoding) = order.target else {
            bail!("a farm's shards render frames")
        };
        Ok(Self {
            arguments,
            frames: Frames::new(pattern, encoding, &order.take),
            numbers: order.frames,
            video,
        })
    }
}

impl Crop for Film {
    fn description(&self) -> Option<String> {
        let (film, fps) = (self.frames.film(), self.arguments.fps);
        self.video.as_ref().map(|_| {
            format!(
                "film {film:08x}, frames {:?}, {fps} a second\n",
                self.numbers
            )
        })
    }

    fn is_done(&self, _: &Farm, shard: Shard) -> Result<bool> {
        let mut owned = (0..)
            .zip(self.numbers.clone())
            .filter(|&(nth, _)| shard.owns(nth));
        Ok(owned.all(|(_, number)| self.frames.state(number) == State::Finished))
    }

    fn run(mut self: Box<Self>, _: &Farm, shard: Shard) -> Result<()> {
        self.arguments.shard = Some(shard);
        animate::run(&self.arguments)
    }

    fn put_together(self: Box<Self>, _: &Farm) -> Result<()> {
        let Some(output) = self.video else {
            return Ok(());
        };
        let (pattern, fps) = (self.arguments.output, self.arguments.fps);
        encode::run(&encode::Arguments {
            pattern,
            output,
            frames: Some(self.numbers.into()),
            fps,
        })
    }
}
