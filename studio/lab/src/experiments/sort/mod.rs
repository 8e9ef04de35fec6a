//! A stable radix sort of 32-bit keys. Each of their four digits takes three passes:
//!
//! 1. a *histogram* of the digit in each tile of keys,
//! 2. a *prefix sum* of those counts, which gives the place of each tile's first key of each digit, and
//! 3. a *split*, which moves each key to its place.
//!
//! No block ever waits for another, so the sort cannot hang on a GPU that promises blocks no forward progress.

mod case;
mod gpu;
mod host;
mod kernels;
mod unroll;

use flamewright_auto::BackendKind;
use rayon::prelude::*;
use strum::VariantNames;

use self::case::{Case, Distribution, FULL_SORT, HISTOGRAMS, PASSES, SHIFT};
use self::kernels::Kernels;
use crate::harness::{Chart, Error, Experiment, Parameter, Session, Values, time_on_host};

pub const SORT: Experiment = Experiment {
    name: "sort",
    about: "A radix sort and its passes: five ways to count digits, a prefix sum and a split",
    parameters: &[
        Parameter::new(
            "keys",
            "The numbers of keys to sort",
            Values::Numbers(1, 1 << 28),
            ["100003,1000003,10000019,2^26", "4095,70001"],
        ),
        Parameter::new(
            "distribution",
            "The distributions of the keys. A skewed key has one bit in sixteen set",
            Values::Words(Distribution::VARIANTS),
            ["all"; 2],
        ),
        Parameter::SEED,
        Parameter::REPEATS,
    ],
    backends: &BackendKind::ALL,
    run,
};

/// The keys per tile on the CPU.
const CPU_TILE: usize = 4096;

fn run(session: &mut Session) -> Result<(), Error> {
    let counts = session.settings.list("keys");
    let distributions: Vec<Distribution> = session.settings.choices("distribution");
    let mut gpu = None;
    if let Some(mut runner) = session.runner()? {
        let kernels = Kernels::compile(runner.as_mut(), session.target.backend)?;
        for count in &counts {
            runner.check_launch(count.div_ceil(kernels.tile), 1, 0)?;
        }
        gpu = Some((runner, kernels));
    }
    let (tile, rows) = match &gpu {
        Some((_, kernels)) => (
            kernels.tile as usize,
            kernels.histograms.len() + kernels.splits.len() + 2,
        ),
        None => (CPU_TILE, 4),
    };
    session.expect_rows(counts.len() * distributions.len() * rows);
    for name in [FULL_SORT, HISTOGRAMS, PASSES] {
        session.chart(Chart::lines(name, "keys", true, "keys/s"));
    }
    for distribution in distributions {
        for &count in &counts {
            let case = Case::new(
                count as usize,
                distribution,
                session.settings.number("seed"),
                tile,
            );
            match &mut gpu {
                Some((runner, kernels)) => gpu::run(session, runner.as_mut(), kernels, &case)?,
                None => on_cpu(session, &case)?,
            }
        }
    }
    Ok(())
}

/// The CPU's passes are their own reference, so they count as right only if they lead to the standard library's order.
fn on_cpu(session: &mut Session, case: &Case) -> Result<(), Error> {
    let Case {
        keys,
        counts,
        places,
        split,
        ..
    } = case;
    let mut stable = keys.clone();
    stable.par_sort_by_key(|key| (key >> SHIFT) as u8);
    let mut found = Vec::new();
    let mut stage = |chart, name, expected: &[u32], pass: &dyn Fn() -> Vec<u32>| {
        let timing = session.time(keys.len() as f64, || time_on_host(&mut found, pass))?;
        let [found, expected] = if found == expected {
            [&split[..], &stable]
        } else {
            [&found, expected]
        };
        session.add(case.row(chart, name, timing, found, expected))
    };
    stage(HISTOGRAMS, "threads", counts, &|| {
        host::histogram(keys, SHIFT, CPU_TILE)
    })?;
    stage(PASSES, "prefix sum", places, &|| host::scan(counts))?;
    stage(PASSES, "split", split, &|| {
        host::split(keys, places, SHIFT, CPU_TILE)
    })?;
    stage(FULL_SORT, "radix sort", &case.sorted, &|| {
        host::sort(keys, CPU_TILE)
    })
}
