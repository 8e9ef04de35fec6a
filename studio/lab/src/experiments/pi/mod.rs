//! Monte-Carlo π: by generator and arithmetic, against parallelism, and on several devices at once.

mod amdahl;
mod sampler;
mod together;

use flamewright_auto::BackendKind;
use strum::VariantNames;

use self::sampler::{Plan, Sampler, estimate_row};
use super::generators::{Algorithm, Arithmetic, Counting, Variant};
use crate::harness::{
    Chart, Error, Experiment, KernelRunner, Parameter, Row, Session, Settings, Values,
};

pub const PI: Experiment = Experiment {
    name: "pi",
    about: "Monte-Carlo π by generator and arithmetic, and its rate against parallelism with Amdahl's law",
    parameters: &[
        Parameter::new(
            "generator",
            "The random number generators to compare. The sweep of parallelism uses the first",
            Values::Words(Algorithm::VARIANTS.split_at(4).0),
            ["kiss,mwc,shr3,cong"; 2],
        ),
        Parameter::new(
            "arithmetic",
            "The number types to compare. The sweep of parallelism uses the first",
            Values::Words(Arithmetic::VARIANTS),
            ["all"; 2],
        ),
        Parameter::new(
            "test",
            "The ways to count a point inside the circle. The sweep of parallelism uses the first",
            Values::Words(Counting::VARIANTS),
            ["all"; 2],
        ),
        Parameter::new(
            "samples",
            "Samples per launch, shared among its threads",
            Values::Number(1, 1 << 44),
            ["2^30", "2^21"],
        ),
        Parameter::new(
            "blocks",
            "The numbers of blocks to sweep over. The variants are compared at the largest",
            Values::Numbers(1, 1 << 20),
            ["8..2048", "1..8"],
        ),
        Parameter::new(
            "threads",
            "The threads per block to sweep over. The variants are compared at the largest",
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

const MAX_STREAMS: u64 = 1 << 24;
const SWEEP: &str = "rate against parallelism";
const VARIANTS: &str = "variants";

fn run(session: &mut Session) -> Result<(), Error> {
    let others = together::parse_devices(session.settings.text("with"))?;
    let variants = variants(&session.settings);
    let sweep = sweep(&session.settings, variants[0])?;
    let widest = *sweep
        .iter()
        .max_by_key(|plan| plan.streams())
        .expect("no setting is an empty list");
    let mut runner = session.runner()?;
    if let Some(runner) = &runner {
        for plan in &sweep {
            runner.check_launch(plan.blocks, plan.threads, plan.samples_per_thread.into())?;
        }
    }

    session.expect_rows(variants.len() + sweep.len());
    session.chart(Chart::lines(SWEEP, "threads in all", true, "samples/s"));
    session.chart(Chart::bars(VARIANTS, "samples/s"));
    for plan in sweep {
        let parallelism = if runner.is_some() {
            plan.streams()
        } else {
            plan.cpu_threads()
        };
        let series = format!("{} threads a block", plan.threads);
        let row = measure(session, runner.as_mut(), plan, SWEEP, &series)?;
        session.add(
            row.at(parallelism as f64)
                .with("blocks", plan.blocks.into()),
        )?;
    }
    amdahl::fit(session, SWEEP);
    for variant in variants {
        let series = format!(
            "{} {} {}",
            variant.generator, variant.arithmetic, variant.counting
        );
        let row = measure(
            session,
            runner.as_mut(),
            Plan { variant, ..widest },
            VARIANTS,
            &series,
        )?;
        session.add(row)?;
    }
    drop(runner);
    if others.is_empty() {
        return Ok(());
    }
    together::run(session, widest, &[&[session.target], &others[..]].concat())
}

/// Every combination of the chosen generators, arithmetics and ways of counting.
fn variants(settings: &Settings) -> Vec<Variant> {
    let mut variants = Vec::new();
    for generator in settings.choices("generator") {
        for arithmetic in settings.choices("arithmetic") {
            for counting in settings.choices("test") {
                variants.push(Variant {
                    generator,
                    arithmetic,
                    counting,
                });
            }
        }
    }
    variants
}

/// A plan for each size of block and of grid, all with the same number of samples.
fn sweep(settings: &Settings, variant: Variant) -> Result<Vec<Plan>, Error> {
    let (samples, seed) = (settings.number("samples"), settings.number("seed"));
    let mut plans = Vec::new();
    for threads in settings.list("threads") {
        for blocks in settings.list("blocks") {
            let streams = u64::from(blocks) * u64::from(threads);
            let (Ok(samples_per_thread), ..=MAX_STREAMS) =
                (samples.div_ceil(streams).try_into(), streams)
            else {
                return Err(Error::Setting(format!(
                    "a launch has at most {MAX_STREAMS} threads with 2³² samples each, not {streams} threads for {samples} samples"
                )));
            };
            plans.push(Plan {
                variant,
                blocks,
                threads,
                samples_per_thread,
                seed,
            });
        }
    }
    Ok(plans)
}

fn measure(
    session: &mut Session,
    runner: Option<&mut Box<dyn KernelRunner>>,
    plan: Plan,
    chart: &str,
    series: &str,
) -> Result<Row, Error> {
    if let Some(lacking) = runner
        .as_ref()
        .and_then(|runner| plan.lacking(runner.as_ref()))
    {
        return Ok(Row::unavailable(chart, series, lacking));
    }
    let mut sampler = Sampler::new(runner, plan)?;
    let timing = session.time(plan.samples(), || sampler.run())?;
    Ok(estimate_row(
        chart,
        series,
        &sampler.hits()?,
        plan.samples(),
        timing,
    ))
}
