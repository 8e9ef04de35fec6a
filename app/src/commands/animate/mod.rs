//! `flamewright animate`

mod arguments;
mod dive;

use std::sync::OnceLock;
use std::time::Instant;

use anyhow::{Result, bail, ensure};
use flamewright_engine::{Backend, Error, Flaw};
use flamewright_output::film::{self, FilmWriter, FrameReport, Observer, Target};
use flamewright_output::{Shard, words};
use indicatif::ProgressBar;
use parking_lot::Mutex;
use serde::Serialize;
use serde_json::Value;

pub use self::arguments::{Arguments, Request};
use crate::report::{self, BLANK, amount, note, time, warn};
use crate::{device, interrupt, progress};

/// The command's JSON.
#[derive(Serialize)]
struct FilmReport {
    file: String,
    size: [u32; 2],
    seed: u64,
    first: i64,
    last: i64,
    devices: Vec<Value>,
    rendered: usize,
    skipped: usize,
    #[serde(flatten)]
    timed: TimedFrames,
    warnings: Vec<String>,
}

/// The frames that were rendered, timed from the end of compiling.
#[derive(Serialize)]
struct TimedFrames {
    seconds: f64,
    frames_per_second: f64,
    iterations_per_second: f64,
    frames: Vec<FrameReport>,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    arguments.output.check_binary(arguments.json)?;
    let (request, shard) = (
        arguments.request()?,
        arguments.shard.unwrap_or(Shard::WHOLE),
    );
    let Request {
        settings, target, ..
    } = &request;
    ensure!(
        matches!(target, Target::Frames(..)) || shard.count == 1,
        "shards cannot share a video; render frames, and `flamewright encode` them"
    );
    let asked = request.frames_of(shard);
    let survey = arguments.survey(&request, &asked)?;
    interrupt::catch()?;
    let writer = FilmWriter::open(target, settings, request.rate(), &survey)?;
    let warnings = [&request.warnings[..], &survey.warnings].concat();
    warnings.iter().for_each(warn);
    let (numbers, skipped) = (&survey.to_render, asked.len() - survey.to_render.len());
    if skipped > 0 {
        note(format_args!(
            "{skipped} of {} frames are finished already.",
            asked.len()
        ));
    }

    let (devices, timed) = render(arguments, &request, numbers, writer)?;
    let mut report = FilmReport {
        file: arguments.output.to_string(),
        size: settings.film.format().size,
        seed: settings.seed,
        first: *request.frames.start(),
        last: *request.frames.end(),
        devices,
        rendered: numbers.len(),
        skipped,
        timed,
        warnings,
    };
    report.summarise();
    if arguments.json {
        report::json(&report)
    } else {
        Ok(())
    }
}

/// Renders these frames, and returns the devices as JSON. No device is opened if there is no frame to render.
fn render(
    arguments: &Arguments,
    request: &Request,
    numbers: &[i64],
    writer: FilmWriter,
) -> Result<(Vec<Value>, TimedFrames)> {
    let opened = if numbers.is_empty() {
        Vec::new()
    } else {
        arguments.device.open()?
    };
    let describe =
        |(kind, backend): (_, Box<dyn Backend>)| (device::json(kind, backend.as_ref()), backend);
    let (devices, mut backends): (Vec<_>, Vec<_>) = opened.into_iter().map(describe).unzip();
    let tracker = Tracker::new(numbers.len());
    match film::render(&request.settings, numbers, &mut backends, &writer, &tracker) {
        Err(error @ Error::Stopped) if matches!(writer, FilmWriter::Frames(_)) => {
            bail!("{error}; the same command goes on with the frames that are left")
        }
        rendered => rendered?,
    }
    writer.finish()?;
    backends
        .iter()
        .for_each(|backend| device::note_fallback(backend.as_ref()));
    Ok((devices, tracker.finish()))
}

impl FilmReport {
    /// Prints what was rendered, if anything was, and warns if all of it is blank.
    fn summarise(&mut self) {
        let TimedFrames {
            seconds,
            frames_per_second,
            iterations_per_second,
            ref frames,
        } = self.timed;
        if frames.is_empty() {
            return;
        }
        if frames.iter().all(|frame| frame.sampled.counts.plotted == 0) {
            warn(self.warnings.push_mut(BLANK.into()));
        }
        for flaw in [Flaw::Unsettled, Flaw::Sparse] {
            let mut flawed = frames
                .iter()
                .filter(|frame| frame.sampled.flaw == Some(flaw));
            if let Some(first) = flawed.next() {
                let others = Some(flawed.count())
                    .filter(|&count| count > 0)
                    .map(|count| format!(" and {count} more"));
                warn(self.warnings.push_mut(format!(
                    "frame {}{}: {flaw}",
                    first.frame,
                    others.unwrap_or_default()
                )));
            }
        }
        let (file, [width, height], count) = (&self.file, self.size, frames.len());
        let (took, rate) = (time(seconds), amount(iterations_per_second));
        let frames = words::count(count, "frame");
        note(format_args!(
            "{file}: {frames} of {width}×{height} in {took}; {frames_per_second:.1} frames and {rate} iterations a second"
        ));
    }
}

/// Shows a progress bar, and collects the frames' reports.
struct Tracker {
    bar: ProgressBar,
    begun: OnceLock<Instant>,
    frames: Mutex<Vec<FrameReport>>,
}

impl Tracker {
    fn new(count: usize) -> Self {
        Self {
            bar: progress::counting(count, "frames"),
            begun: OnceLock::new(),
            frames: Mutex::default(),
        }
    }

    fn finish(self) -> TimedFrames {
        let seconds = self
            .begun
            .get()
            .map_or(0.0, |begun| begun.elapsed().as_secs_f64());
        let mut frames = self.frames.into_inner();
        frames.sort_by_key(|report| report.frame);
        let iterations: u64 = frames
            .iter()
            .map(|frame| frame.sampled.counts.iterations)
            .sum();
        TimedFrames {
            seconds,
            frames_per_second: frames.len() as f64 / seconds,
            iterations_per_second: iterations as f64 / seconds,
            frames,
        }
    }
}

impl Observer for Tracker {
    fn is_wanted(&self) -> bool {
        !interrupt::asked()
    }

    fn begun(&self) {
        self.begun.get_or_init(Instant::now);
        self.bar.reset();
    }

    fn written(&self, report: FrameReport) {
        self.frames.lock().push(report);
        self.bar.inc(1);
    }
}
