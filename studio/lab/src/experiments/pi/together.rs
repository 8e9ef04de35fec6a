//! Several devices at once.

use std::sync::{Mutex, mpsc};
use std::time::Instant;

use flamewright_auto::BackendKind;

use super::darts::{Plan, Ready};
use super::with_estimate;
use crate::harness::{Chart, Error, Row, Session, Target, Timing, open_rig};

pub fn targets(text: &str) -> Result<Vec<Target>, Error> {
    let target = |part: &str| {
        let (name, index) = part.split_once(':').unwrap_or((part, "0"));
        let kind = BackendKind::ALL
            .into_iter()
            .find(|kind| kind.to_string().eq_ignore_ascii_case(name.trim()));
        kind.zip(index.trim().parse().ok()).ok_or_else(|| {
            Error::Setting(format!(
                "with has {part:?}; a device is written as cuda:1 or cpu"
            ))
        })
    };
    let targets = text
        .split(',')
        .map(str::trim)
        .filter(|part| !part.is_empty())
        .map(target)
        .collect::<Result<Vec<Target>, _>>()?;
    for &(kind, index) in &targets {
        flamewright_engine::backend::nth_device(kind.devices()?, index)?;
    }
    Ok(targets)
}

/// Each device has a host thread and a seed of its own, and does the whole plan each time that it is told to go.
pub fn together(session: &mut Session, plan: Plan, targets: &[Target]) -> Result<(), Error> {
    const CHART: &str = "devices at once";
    let own_seconds = Mutex::new(vec![Vec::new(); targets.len()]);
    let (timing, hits) = std::thread::scope(|scope| {
        let worker = |(number, &target): (usize, &Target)| {
            let ((go, orders), (finished, done), own_seconds) =
                (mpsc::channel(), mpsc::channel(), &own_seconds);
            let thread = scope.spawn(move || {
                let mut rig = open_rig(target)?;
                let plan = Plan {
                    seed: plan.seed + ((number as u64) << 32),
                    ..plan
                };
                let mut ready = Ready::new(rig.as_mut(), plan)?
                    .map_err(|lack| Error::Setting(format!("{}: {lack}", target.0)))?;
                let mut ran = false;
                for () in orders {
                    ran = true;
                    let seconds = ready.once()?;
                    own_seconds
                        .lock()
                        .into_iter()
                        .for_each(|mut all| all[number].push(seconds));
                    let _ = finished.send(());
                }
                if ran { ready.hits() } else { Ok(Ok(0)) }
            });
            ((go, done), thread)
        };
        let (lines, threads): (Vec<_>, Vec<_>) = targets.iter().enumerate().map(worker).unzip();
        let timing = session.time(plan.samples() * targets.len() as f64, || {
            let started = Instant::now();
            let heard = lines.iter().all(|(go, _)| go.send(()).is_ok())
                && lines.iter().all(|(_, done)| done.recv().is_ok());
            // A thread that has stopped says why when it is joined.
            if heard {
                Ok(started.elapsed().as_secs_f64())
            } else {
                Err(Error::Cancelled)
            }
        });
        drop(lines);
        let joined = threads.into_iter().map(|thread| {
            thread
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        });
        joined
            .collect::<Result<Vec<_>, Error>>()
            .and_then(|hits| Ok((timing?, hits)))
    })?;
    session.chart(Chart::bars(CHART, "samples/s"));
    for (((kind, index), hits), seconds) in targets
        .iter()
        .zip(&hits)
        .zip(own_seconds.into_inner().unwrap_or_default())
    {
        let timing = Timing::new(plan.samples(), &seconds[1..]);
        let row = Row::checked(
            CHART,
            format!("{kind}:{index}"),
            hits.clone().map(drop),
            Some(timing),
        );
        session.run.rows.push(with_estimate(
            row,
            hits.clone().unwrap_or(0),
            plan.samples(),
        ));
    }
    let all: Result<u64, _> = hits.into_iter().sum();
    let row = Row::checked(
        CHART,
        "all, by the host's clock",
        all.clone().map(drop),
        Some(timing),
    );
    session.add(with_estimate(
        row,
        all.unwrap_or(0),
        plan.samples() * targets.len() as f64,
    ))
}
