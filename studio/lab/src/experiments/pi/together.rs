//! Samples on several devices at once.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Instant;

use flamewright_auto::{BackendKind, DeviceId};
use flamewright_engine::backend::nth_device;

use super::sampler::{Hits, Plan, Sampler, estimate_row};
use crate::harness::{Chart, Error, Session, Timing, open_runner};

const CHART: &str = "devices at once";

/// Reads a list such as `wgpu:0,cpu`, and checks that each device exists.
pub fn parse_devices(text: &str) -> Result<Vec<DeviceId>, Error> {
    let parse = |part: &str| {
        let (name, index) = part.split_once(':').unwrap_or((part, "0"));
        let named = |kind: &BackendKind| kind.to_string().eq_ignore_ascii_case(name.trim());
        let (Some(backend), Ok(index)) = (
            BackendKind::ALL.into_iter().find(named),
            index.trim().parse(),
        ) else {
            return Err(Error::Setting(format!(
                "the setting `with` has {part:?}; a device is written as cuda:1 or cpu"
            )));
        };
        nth_device(backend.devices()?, index)?;
        Ok(DeviceId { backend, index })
    };
    let parts = text.split(',').map(str::trim);
    parts.filter(|part| !part.is_empty()).map(parse).collect()
}

/// What one device found: its hits, and the seconds of each run by its own clock.
type DeviceRuns = (Hits, Vec<f64>);

/// Runs the whole plan on one device at each signal from `starts`, until that channel closes.
fn sample_on(
    device: DeviceId,
    plan: Plan,
    starts: Receiver<()>,
    finished: Sender<()>,
) -> Result<DeviceRuns, Error> {
    let mut runner = open_runner(device)?;
    if let Some(lacking) = runner.as_deref().and_then(|runner| plan.lacking(runner)) {
        return Err(Error::Setting(format!("{}: {lacking}", device.backend)));
    }
    let mut sampler = Sampler::new(runner.as_mut(), plan)?;
    let mut seconds = Vec::new();
    for () in starts {
        seconds.push(sampler.run()?);
        // The receiver is gone only if another device has failed, and that failure is reported.
        let _ = finished.send(());
    }
    let hits = if seconds.is_empty() {
        Ok(0)
    } else {
        sampler.hits()?
    };
    Ok((hits, seconds))
}

/// Gives each device a host thread and a seed of its own, and times them together by the host's clock.
fn time_together(
    session: &mut Session,
    plan: Plan,
    devices: &[DeviceId],
) -> Result<(Timing, Vec<DeviceRuns>), Error> {
    std::thread::scope(|scope| {
        let (mut channels, mut threads) = (Vec::new(), Vec::new());
        for (number, &device) in (0..).zip(devices) {
            let ((start, starts), (finished, done)) = (channel(), channel());
            let plan = Plan {
                seed: plan.seed + (number << 32),
                ..plan
            };
            threads.push(scope.spawn(move || sample_on(device, plan, starts, finished)));
            channels.push((start, done));
        }
        let timing = session.time(plan.samples() * devices.len() as f64, || {
            let started = Instant::now();
            let all_ran = channels.iter().all(|(start, _)| start.send(()).is_ok())
                && channels.iter().all(|(_, done)| done.recv().is_ok());
            // If a thread has stopped, joining it gives the real error.
            all_ran
                .then(|| started.elapsed().as_secs_f64())
                .ok_or(Error::Cancelled)
        });
        drop(channels);
        let joined = threads.into_iter().map(|thread| {
            thread
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        });
        let runs = joined.collect::<Result<_, _>>()?;
        Ok((timing?, runs))
    })
}

pub fn run(session: &mut Session, plan: Plan, devices: &[DeviceId]) -> Result<(), Error> {
    let (timing, runs) = time_together(session, plan, devices)?;
    session.chart(Chart::bars(CHART, "samples/s"));
    for (device, (hits, seconds)) in devices.iter().zip(&runs) {
        let series = format!("{}:{}", device.backend, device.index);
        // The first run was the warm-up.
        let timing = Timing::new(plan.samples(), &seconds[1..]);
        session
            .run
            .rows
            .push(estimate_row(CHART, &series, hits, plan.samples(), timing));
    }
    let hits = runs.into_iter().map(|(hits, _)| hits).sum();
    let samples = plan.samples() * devices.len() as f64;
    session.add(estimate_row(
        CHART,
        "all, by the host's clock",
        &hits,
        samples,
        timing,
    ))
}
