//! Monte-Carlo π: by generator and arithmetic, against parallelism, and on several devices at once.

mod darts;
mod together;

use std::f64::consts::PI as TRUTH;

use flamewright_auto::BackendKind;

use self::darts::{Plan, Ready, cpu_threads};
use self::together::{targets, together};
use super::generators::NAMES;
use crate::harness::{
    Chart, Error, Experiment, Parameter, Rig, Row, Session, Values, least_squares,
};

const ARITHMETICS: [&str; 4] = ["int32", "int64", "fp32", "fp64"];
const TESTS: [&str; 2] = ["branch-free", "branch"];

pub const PI: Experiment = Experiment {
    name: "pi",
    about: "Monte-Carlo π by generator and arithmetic, and its rate against parallelism with Amdahl's law",
    parameters: &[
        Parameter::new(
            "generator",
            "The sweep takes the first",
            Values::Words(NAMES.split_at(4).0),
            ["kiss,mwc,shr3,cong"; 2],
        ),
        Parameter::new(
            "arithmetic",
            "The sweep takes the first",
            Values::Words(&ARITHMETICS),
            ["all"; 2],
        ),
        Parameter::new(
            "test",
            "Of being inside the circle. The sweep takes the first",
            Values::Words(&TESTS),
            ["all"; 2],
        ),
        Parameter::new(
            "samples",
            "Of each launch, shared among its threads",
            Values::Number(1, 1 << 44),
            ["2^30", "2^21"],
        ),
        Parameter::new(
            "blocks",
            "To sweep over. The variants take the most",
            Values::Numbers(1, 1 << 20),
            ["8..2048", "1..8"],
        ),
        Parameter::new(
            "threads",
            "A block, to sweep over. The variants take the most",
            Values::Numbers(1, 1 << 16),
            ["64,256", "64"],
        ),
        Parameter::new(
            "with",
            "More devices to run at the same time, as in wgpu:0,cpu",
            Values::Text,
            [""; 2],
        ),
        Parameter::SEED,
        Parameter::REPEATS,
    ],
    backends: &BackendKind::ALL,
    run,
};

const MOST_STREAMS: u64 = 1 << 24;
const SWEEP: &str = "rate against parallelism";

fn run(session: &mut Session) -> Result<(), Error> {
    let [generators, arithmetics, tests, blocks, threads] =
        ["generator", "arithmetic", "test", "blocks", "threads"]
            .map(|name| session.settings.list(name));
    let (samples, seed, others) = (
        session.settings.number("samples"),
        session.settings.number("seed"),
        targets(session.settings.text("with"))?,
    );
    let first = [generators[0], arithmetics[0], tests[0]];
    let plan = |blocks: u32, threads: u32| {
        let streams = u64::from(blocks) * u64::from(threads);
        let each = u32::try_from(samples.div_ceil(streams))
            .ok()
            .filter(|_| streams <= MOST_STREAMS);
        let refusal = || {
            Error::Setting(format!(
                "a launch has at most {MOST_STREAMS} threads with 2³² samples each, not {streams} for {samples}"
            ))
        };
        Ok::<_, Error>(Plan {
            variant: first,
            blocks,
            threads,
            each: each.ok_or_else(refusal)?,
            seed,
        })
    };
    let sweep = threads
        .iter()
        .flat_map(|&threads| blocks.iter().map(move |&blocks| plan(blocks, threads)))
        .collect::<Result<Vec<_>, _>>()?;
    let widest = sweep.iter().copied().fold(sweep[0], |widest, plan| {
        if plan.streams() > widest.streams() {
            plan
        } else {
            widest
        }
    });
    let mut rig = session.rig()?;
    rig.iter().try_for_each(|rig| {
        sweep
            .iter()
            .try_for_each(|plan| rig.allows(plan.blocks, plan.threads, plan.each.into()))
    })?;

    session.plan(generators.len() * arithmetics.len() * tests.len() + sweep.len());
    session.chart(Chart::lines(SWEEP, "threads in all", true, "samples/s"));
    session.chart(Chart::bars("variants", "samples/s"));
    for plan in sweep {
        let parallelism = if rig.is_some() {
            plan.streams()
        } else {
            cpu_threads(plan.blocks)
        };
        let row = measure(
            session,
            rig.as_mut(),
            plan,
            SWEEP,
            format!("{} threads a block", plan.threads),
        )?;
        session.add(
            row.at(parallelism as f64)
                .with("blocks", plan.blocks.into()),
        )?;
    }
    fit(session);
    for (&generator, &arithmetic) in generators.iter().flat_map(|generator| {
        arithmetics
            .iter()
            .map(move |arithmetic| (generator, arithmetic))
    }) {
        for &test in &tests {
            let name = format!(
                "{} {} {}",
                NAMES[generator as usize], ARITHMETICS[arithmetic as usize], TESTS[test as usize]
            );
            let row = measure(
                session,
                rig.as_mut(),
                Plan {
                    variant: [generator, arithmetic, test],
                    ..widest
                },
                "variants",
                name,
            )?;
            session.add(row)?;
        }
    }
    drop(rig);
    if others.is_empty() {
        Ok(())
    } else {
        together(session, widest, &[&[session.target], &others[..]].concat())
    }
}

fn measure(
    session: &mut Session,
    rig: Option<&mut Box<dyn Rig>>,
    plan: Plan,
    chart: &str,
    series: String,
) -> Result<Row, Error> {
    let mut ready = match Ready::new(rig, plan)? {
        Ok(ready) => ready,
        Err(lack) => return Ok(Row::unavailable(chart, series, lack)),
    };
    let timing = session.time(plan.samples(), || ready.once())?;
    let hits = ready.hits()?;
    Ok(with_estimate(
        Row::checked(chart, series, hits.clone().map(drop), Some(timing)),
        hits.unwrap_or(0),
        plan.samples(),
    ))
}

fn with_estimate(row: Row, hits: u64, samples: f64) -> Row {
    let share = hits as f64 / samples;
    let error = 4.0 * (share * (1.0 - share) / samples).sqrt();
    let row = row
        .with("hits", hits as f64)
        .with("samples", samples)
        .with("estimate", 4.0 * share);
    row.with("standard error", error)
        .with("errors from pi", (4.0 * share - TRUTH) / error)
}

/// Fits time = serial + parallel / p, and the same + overhead · p, with each point weighing by its relative error.
fn fit(session: &mut Session) {
    let point = |row: &Row| Some((row.x?, row.timing()?.seconds.mean, row.value("samples")?));
    let points: Vec<_> = session.run.rows.iter().filter_map(point).collect();
    let terms = |p: f64| [1.0, p.recip(), p];
    for (name, count) in [("Amdahl", 2), ("Amdahl with overhead", 3)] {
        let columns: Vec<Vec<_>> = (0..count)
            .map(|term| {
                points
                    .iter()
                    .map(|&(p, seconds, _)| terms(p)[term] / seconds)
                    .collect()
            })
            .collect();
        let Some(factors) = least_squares(&columns, &vec![1.0; points.len()]) else {
            session.note(format!(
                "{name} needs {count} different degrees of parallelism to be fitted."
            ));
            continue;
        };
        let model = |p: f64| {
            terms(p)
                .iter()
                .zip(&factors)
                .map(|(term, factor)| term * factor)
                .sum::<f64>()
        };
        let mut squares = 0.0;
        for &(p, seconds, samples) in &points {
            squares += (1.0 - model(p) / seconds).powi(2);
            let row = Row::computed(SWEEP, name)
                .at(p)
                .with("samples/s", samples / model(p));
            session
                .run
                .rows
                .push(row.with("residual seconds", seconds - model(p)));
        }
        let named = [
            "serial seconds",
            "parallel seconds",
            "overhead seconds a thread",
        ]
        .into_iter()
        .zip(&factors);
        let row = named.fold(Row::computed("fits", name), |row, (name, &factor)| {
            row.with(name, factor)
        });
        let row = row.with("serial share", factors[0] / (factors[0] + factors[1]));
        session.run.rows.push(row.with(
            "relative residual, rms",
            (squares / points.len() as f64).sqrt(),
        ));
    }
    session.chart(Chart::bars("fits", "relative residual, rms"));
}
