//! A film on a farm: the shards render frames, and for a video the last job encodes them.

use anyhow::{Result, bail, ensure};
use flamewright_output::farm::{Description, Farm};
use flamewright_output::film::{FrameFiles, Target};
use flamewright_output::{Destination, Shard};

use super::workload::Workload;
use crate::commands::animate::{self, Request};
use crate::commands::encode;
use crate::overwrite::refusal;
use crate::stdio::Output;

pub struct FilmWorkload {
    /// The arguments of a shard, whose output is frames.
    arguments: animate::Arguments,
    request: Request,
    files: FrameFiles,
    video: Option<Destination>,
}

impl FilmWorkload {
    /// Fails for the mistakes that would make every job fail.
    pub fn new(mut arguments: animate::Arguments, farm: &Farm) -> Result<Self> {
        ensure!(
            arguments.shard.is_none(),
            "a farm makes shards of its own, so leave --shard out"
        );
        let (mut request, mut video) = (arguments.request()?, None);
        if let Target::Video(destination, codec) = request.target.clone() {
            arguments.survey(&request, &[])?;
            arguments.output = Output(Destination::File(farm.frames()));
            arguments
                .picture
                .set_sixteen_bits(codec.takes_sixteen_bits());
            (request, video) = (arguments.request()?, Some(destination));
        }
        let Target::Frames(pattern, encoding) = request.target.clone() else {
            bail!("a farm's shards render frames")
        };
        let files = FrameFiles::new(pattern, encoding, &request.settings);
        Ok(Self {
            arguments,
            request,
            files,
            video,
        })
    }
}

impl Workload for FilmWorkload {
    fn description(&self) -> Option<Description> {
        self.video.as_ref().map(|_| Description::Video {
            checksum: self.files.checksum(),
            frames: self.request.frames.clone(),
            rate: self.request.rate(),
        })
    }

    fn is_done(&self, _: &Farm, shard: Shard) -> Result<bool> {
        let survey = self
            .files
            .survey(&self.request.frames_of(shard), &self.arguments.overwrite());
        Ok(survey.map_err(refusal)?.to_render.is_empty())
    }

    fn run_shard(mut self: Box<Self>, _: &Farm, shard: Shard) -> Result<()> {
        self.arguments.shard = Some(shard);
        animate::run(&self.arguments)
    }

    fn run_last_job(self: Box<Self>, farm: &Farm) -> Result<()> {
        let Some(video) = self.video else {
            return Ok(());
        };
        encode::run(&encode::Arguments {
            pattern: farm.frames(),
            output: Output(video),
            fps: self.request.rate(),
            sound: self
                .request
                .settings
                .film
                .setup()
                .sound_file()?
                .map(Into::into),
            frames: Some(self.request.frames.into()),
            force: self.arguments.force,
        })
    }
}
