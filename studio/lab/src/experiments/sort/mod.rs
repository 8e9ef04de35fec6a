//! A stable radix sort of 32-bit keys, and its passes. Each of its four digits takes three:
//!
//! 1. a *histogram* of the digit in each tile of keys,
//! 2. a *prefix sum* along each digit's counts, and
//! 3. a *split*, which moves each key to the place that those give it.

mod host;

use flamewright_auto::BackendKind;
use flamewright_engine::generator::Generator;
use flamewright_engine::gpu::Code;
use flamewright_shaders::lab;
use rayon::prelude::*;

use self::host::{DIGITS, TILE};
use crate::harness::{
    Chart, Error, Experiment, KernelId, KernelLaunch, KernelRunner, Parameter, Row, Session,
    Timing, Values, expect_equal, time_on_host,
};

const DISTRIBUTIONS: [&str; 2] = ["uniform", "skewed"];

pub const SORT: Experiment = Experiment {
    name: "sort",
    about: "A radix sort and its passes: five ways to count digits, a prefix sum and a split",
    parameters: &[
        Parameter::new(
            "keys",
            "How many",
            Values::Numbers(1, 1 << 28),
            ["100003,1000003,10000019,2^26", "4095,70001"],
        ),
        Parameter::new(
            "distribution",
            "A skewed key has one bit in sixteen set",
            Values::Words(&DISTRIBUTIONS),
            ["all"; 2],
        ),
        Parameter::SEED,
        Parameter::REPEATS,
    ],
    backends: &BackendKind::ALL,
    run,
};

/// Each histogram's name and kernel. The full sort takes the first.
const HISTOGRAMS: [(&str, &str); 5] = [
    ("shared atomics", "count_atomic"),
    ("a bank a lane", "count_banked"),
    ("ballot and popcount", "count_ballot"),
    ("5-bit ballot", "count_ballot5"),
    ("short segments", "count_segments"),
];
/// The digit that the single passes take. The bits on both sides of it show whether a split is stable.
const SHIFT: u32 = 8;
/// What the split's kernel needs.
const SHARED_BYTES: u32 = 27 << 10;

fn keys(count: usize, skewed: bool, seed: u64) -> Vec<u32> {
    let mut keys = vec![0; count];
    keys.par_chunks_mut(TILE)
        .enumerate()
        .for_each(|(tile, keys)| {
            let mut generator = Generator::new(seed, tile as u64);
            keys.fill_with(|| {
                (0..if skewed { 4 } else { 1 }).fold(u32::MAX, |key, _| key & generator.bits())
            });
        });
    keys
}

/// Some keys, and what each stage must make of them.
struct Case {
    distribution: &'static str,
    keys: Vec<u32>,
    counts: Vec<u32>,
    sums: Vec<u32>,
    split: Vec<u32>,
    sorted: Vec<u32>,
}

impl Case {
    fn new(count: usize, distribution: u32, seed: u64) -> Self {
        let keys = keys(count, distribution == 1, seed);
        let (counts, mut sorted) = (host::histogram(&keys, SHIFT), keys.clone());
        let sums = host::scan(&counts);
        sorted.par_sort_unstable();
        Self {
            distribution: DISTRIBUTIONS[distribution as usize],
            split: host::split(&keys, &sums, SHIFT),
            keys,
            counts,
            sums,
            sorted,
        }
    }

    fn row(&self, chart: &str, name: &str, timing: Timing, found: &[u32], expected: &[u32]) -> Row {
        Row::checked(
            chart,
            format!("{name}, {}", self.distribution),
            expect_equal("word", found, expected),
            Some(timing),
        )
        .at(self.keys.len() as f64)
    }
}

struct Kernels {
    /// Each, or what the device lacks for it.
    histograms: Vec<Result<KernelId, &'static str>>,
    scan: KernelId,
    split: KernelId,
}

impl Kernels {
    fn new(runner: &mut dyn KernelRunner) -> Result<Self, Error> {
        let abilities = runner.abilities();
        if abilities.block_shared_bytes < SHARED_BYTES {
            return Err(Error::Setting(format!(
                "the split needs {SHARED_BYTES} bytes of shared memory, and the device has {}",
                abilities.block_shared_bytes
            )));
        }
        let mut kernel = |name: &'static str| {
            let wgsl = [
                lab::SORT,
                if name.contains("ballot") {
                    lab::SORT_BALLOT
                } else {
                    ""
                },
            ]
            .concat();
            runner.kernel(&Code {
                name,
                ptx: flamewright_kernels::lab::SORT,
                wgsl,
                settings: Vec::new(),
                threads: DIGITS as u32,
                buffers: 3,
            })
        };
        let histograms = HISTOGRAMS
            .iter()
            .map(|&(_, name)| match (name, abilities.subgroup) {
                ("count_ballot" | "count_ballot5", None) => {
                    Ok(Err("this adapter has no subgroups"))
                }
                ("count_ballot5", Some(lanes)) if lanes != [32; 2] => {
                    Ok(Err("it needs subgroups of exactly 32 lanes"))
                }
                _ => kernel(name).map(Ok),
            });
        Ok(Self {
            histograms: histograms.collect::<Result<_, _>>()?,
            scan: kernel("scan")?,
            split: kernel("split")?,
        })
    }
}

fn run(session: &mut Session) -> Result<(), Error> {
    let (counts, distributions) = (
        session.settings.list("keys"),
        session.settings.list("distribution"),
    );
    let mut runner = session.runner()?;
    runner.iter().try_for_each(|runner| {
        counts.iter().try_for_each(|count| {
            runner.check_launch(count.div_ceil(TILE as u32), DIGITS as u32, 0)
        })
    })?;
    let kernels = runner
        .as_mut()
        .map(|runner| Kernels::new(runner.as_mut()))
        .transpose()?;
    session.expect_rows(counts.len() * distributions.len() * if runner.is_some() { 8 } else { 4 });
    ["full sort", "histograms", "passes"]
        .into_iter()
        .for_each(|name| session.chart(Chart::lines(name, "keys", true, "keys/s")));
    for distribution in distributions {
        for &count in &counts {
            let case = Case::new(
                count as usize,
                distribution,
                session.settings.number("seed"),
            );
            match runner.as_mut().zip(kernels.as_ref()) {
                Some((runner, kernels)) => on_gpu(session, runner.as_mut(), kernels, &case)?,
                None => on_cpu(session, &case)?,
            }
        }
    }
    Ok(())
}

/// The single passes are here their own reference, so they count only if they lead to the standard library's order.
fn on_cpu(session: &mut Session, case: &Case) -> Result<(), Error> {
    let mut stable = case.keys.clone();
    stable.par_sort_by_key(|key| (key >> SHIFT) as u8);
    let mut found = Vec::new();
    let mut stage = |chart, name, expected: &[u32], pass: &dyn Fn() -> Vec<u32>| {
        let timing = session.time(case.keys.len() as f64, || time_on_host(&mut found, pass))?;
        let [found, expected] = if found == expected {
            [&case.split[..], &stable]
        } else {
            [&found, expected]
        };
        session.add(case.row(chart, name, timing, found, expected))
    };
    stage("histograms", "threads", &case.counts, &|| {
        host::histogram(&case.keys, SHIFT)
    })?;
    stage("passes", "prefix sum", &case.sums, &|| {
        host::scan(&case.counts)
    })?;
    stage("passes", "split", &case.split, &|| {
        host::split(&case.keys, &case.sums, SHIFT)
    })?;
    let timing = session.time(case.keys.len() as f64, || {
        time_on_host(&mut found, || host::sort(&case.keys))
    })?;
    session.add(case.row("full sort", "radix sort", timing, &found, &case.sorted))
}

fn on_gpu(
    session: &mut Session,
    runner: &mut dyn KernelRunner,
    kernels: &Kernels,
    case: &Case,
) -> Result<(), Error> {
    runner.free_buffers();
    let (count, work) = (case.keys.len(), case.keys.len() as f64);
    let tiles = count.div_ceil(TILE) as u32;
    // The keys stay as they are, so that every repeat sorts the same.
    let [keys, ping, pong, counts] = [
        runner.buffer(count)?,
        runner.buffer(count)?,
        runner.buffer(count)?,
        runner.buffer(case.sums.len())?,
    ];
    runner.write(keys, &case.keys)?;
    let launch = |kernel, blocks, shift, [from, to]: [_; 2]| KernelLaunch {
        kernel,
        blocks,
        arguments: [count as u32, shift, tiles, 0],
        buffers: vec![from, counts, to],
    };
    for (&(name, _), kernel) in HISTOGRAMS.iter().zip(&kernels.histograms) {
        let row = match *kernel {
            Ok(kernel) => {
                runner.zero(counts)?;
                let timing = session.time(work, || {
                    runner.run(&[launch(kernel, tiles, SHIFT, [keys, ping])], false)
                })?;
                case.row(
                    "histograms",
                    name,
                    timing,
                    &runner.read(counts, case.counts.len())?,
                    &case.counts,
                )
            }
            Err(lack) => {
                Row::unavailable("histograms", format!("{name}, {}", case.distribution), lack)
                    .at(work)
            }
        };
        session.add(row)?;
    }

    let timing = session.time(work, || {
        runner.write(counts, &case.counts)?;
        runner.run(
            &[launch(kernels.scan, DIGITS as u32, SHIFT, [keys, ping])],
            false,
        )
    })?;
    session.add(case.row(
        "passes",
        "prefix sum",
        timing,
        &runner.read(counts, case.sums.len())?,
        &case.sums,
    ))?;
    runner.write(counts, &case.sums)?;
    let timing = session.time(work, || {
        runner.run(&[launch(kernels.split, tiles, SHIFT, [keys, ping])], false)
    })?;
    session.add(case.row(
        "passes",
        "split",
        timing,
        &runner.read(ping, count)?,
        &case.split,
    ))?;

    // A split writes where the earlier passes say, so it must not follow one that is wrong.
    let Some(&Ok(histogram)) = kernels
        .histograms
        .first()
        .filter(|_| session.run.wrong_rows() == 0)
    else {
        return session.add(
            Row::unavailable(
                "full sort",
                format!("radix sort, {}", case.distribution),
                "a pass was wrong",
            )
            .at(work),
        );
    };
    let digits = [
        (0, [keys, ping]),
        (8, [ping, pong]),
        (16, [pong, ping]),
        (24, [ping, pong]),
    ];
    let passes = [
        (histogram, tiles),
        (kernels.scan, DIGITS as u32),
        (kernels.split, tiles),
    ];
    let launches = digits.map(|(shift, buffers)| {
        passes.map(|(kernel, blocks)| launch(kernel, blocks, shift, buffers))
    });
    let timing = session.time(work, || runner.run(launches.as_flattened(), false))?;
    session.add(case.row(
        "full sort",
        "radix sort",
        timing,
        &runner.read(pong, count)?,
        &case.sorted,
    ))
}
