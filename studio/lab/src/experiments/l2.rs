//! Write combining. Warps append 8-byte words to their block's ring: either 16 at a time, which fills whole lines, or
//! from 2 to 32, which leaves lines half written for the cache to put together.

use flamewright_engine::gpu::Code;

use crate::harness::{
    BufferId, Chart, Error, Experiment, KernelId, KernelLaunch, KernelRunner, Parameter, Row,
    Session, Statistics, Timing, Values,
};

pub const L2: Experiment = Experiment {
    name: "l2",
    about: "Write combining: aligned appends of 16 words against uneven ones of 2 to 32",
    parameters: &[
        Parameter::new(
            "blocks",
            "The number of blocks. Each has a ring of 1 MiB",
            Values::Number(2, 2048),
            ["128", "4"],
        ),
        Parameter::new(
            "warps",
            "Warps per block",
            Values::Number(1, 2048),
            ["32", "8"],
        ),
        Parameter::new(
            "appends",
            "Appends per block in each mode. 8192 of them go once round its ring",
            Values::Number(8192, 1 << 24),
            ["2^17", "2^13"],
        ),
        Parameter::REPEATS,
    ],
    backends: super::GPUS,
    run,
};

/// Words in a ring.
const RING: usize = 1 << 17;
const MODES: [&str; 2] = ["aligned, 16 lanes", "varying, 2 to 32 lanes"];
const ORDERS: [&str; 2] = ["first", "second"];

/// Each word must name its place, its block, and the mode that its block took last.
fn check(words: &[u32], last_mode: impl Fn(usize) -> usize) -> Result<(), String> {
    let expected = |index: usize| {
        [index % RING, 2 * (index / RING) + last_mode(index / RING)].map(|word| word as u32)
    };
    let wrong = words
        .as_chunks()
        .0
        .iter()
        .enumerate()
        .find(|&(index, word)| *word != expected(index));
    wrong.map_or(Ok(()), |(index, word)| {
        Err(format!(
            "word {index} is {word:?} and should be {:?}",
            expected(index)
        ))
    })
}

/// The kernel with its buffers, on an open device.
struct Appender {
    runner: Box<dyn KernelRunner>,
    kernel: KernelId,
    blocks: u32,
    appends: u32,
    rings: BufferId,
    /// The clock ticks that each block took in each mode. Only CUDA writes them.
    clocks: BufferId,
}

impl Appender {
    fn ring_words(blocks: u32) -> usize {
        2 * RING * blocks as usize
    }

    /// Returns the seconds of one launch. The CUDA kernel ignores `mode`, and takes both.
    fn run(&mut self, mode: usize) -> Result<f64, Error> {
        let launch = KernelLaunch {
            kernel: self.kernel,
            blocks: self.blocks,
            arguments: [self.appends, mode as u32, 0, 0],
            buffers: vec![self.rings, self.clocks],
        };
        self.runner.run(&[launch], false)
    }

    fn read_rings(&mut self) -> Result<Vec<u32>, Error> {
        self.runner.read(self.rings, Self::ring_words(self.blocks))
    }

    /// The bytes that one block writes in each mode.
    fn bytes_per_block(&self) -> [f64; 2] {
        let varying = (0..self.appends).map(|append| f64::from(2 + 7 * append % 31));
        [16.0 * f64::from(self.appends), varying.sum()].map(|words| 8.0 * words)
    }
}

/// Each mode in each order, with the name of its row.
fn cases() -> [(usize, usize, String); 4] {
    [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(mode, order)| {
        (
            mode,
            order,
            format!("{}, taken {}", MODES[mode], ORDERS[order]),
        )
    })
}

fn run(session: &mut Session) -> Result<(), Error> {
    let [blocks, warps, appends] = session.settings.numbers(["blocks", "warps", "appends"]);
    let Some(mut runner) = session.runner()? else {
        return Ok(());
    };
    runner.check_launch(blocks, 32 * warps, 2 * u64::from(appends / warps))?;
    let code = Code {
        name: "append",
        ptx: flamewright_kernels::lab::APPEND,
        wgsl: flamewright_shaders::lab::APPEND.into(),
        settings: Vec::new(),
        threads: 32 * warps,
        buffers: 2,
    };
    let mut appender = Appender {
        kernel: runner.kernel(&code)?,
        rings: runner.buffer(Appender::ring_words(blocks))?,
        clocks: runner.buffer(2 * blocks as usize)?,
        runner,
        blocks,
        appends,
    };
    session.expect_rows(4);
    if appender.runner.abilities().introspection {
        time_each_block(session, &mut appender)
    } else {
        time_each_launch(session, &mut appender)
    }
}

/// Each block clocks both modes in one launch, and the odd blocks take the varying mode first.
fn time_each_block(session: &mut Session, appender: &mut Appender) -> Result<(), Error> {
    let (bytes, blocks) = (appender.bytes_per_block(), appender.blocks);
    let mut launches = Vec::new();
    let timing = session.time((bytes[0] + bytes[1]) * f64::from(blocks), || {
        let seconds = appender.run(0)?;
        launches.push(appender.runner.read(appender.clocks, 2 * blocks as usize)?);
        Ok(seconds)
    })?;
    let verdict = check(&appender.read_rings()?, |block| 1 - block % 2);
    session.chart(Chart::bars("each block", "bytes a clock"));
    session.chart(Chart::bars("whole launch", "bytes/s"));
    for (mode, order, name) in cases() {
        // The first launch was the warm-up.
        let clocks = launches[1..]
            .iter()
            .flat_map(|clocks| clocks.chunks(2).skip((mode + order) % 2).step_by(2))
            .map(|pair| f64::from(pair[mode]));
        let rate = Statistics::new(clocks.clone().map(|clocks| bytes[mode] / clocks));
        let clocks = Statistics::new(clocks);
        let row = Row::checked("each block", name, verdict.clone(), None)
            .with("bytes", bytes[mode])
            .with("clocks", clocks.mean)
            .with("clocks ±", clocks.standard_error())
            .with("bytes a clock", rate.mean)
            .with("bytes a clock ±", rate.standard_error());
        session.add(row)?;
    }
    session.add(Row::checked(
        "whole launch",
        "both modes",
        verdict,
        Some(timing),
    ))
}

fn time_each_launch(session: &mut Session, appender: &mut Appender) -> Result<(), Error> {
    session.note(
        "WGSL has no clock, so each mode is a launch of its own, and the two orders take turns.",
    );
    session.chart(Chart::bars("each launch", "bytes/s"));
    let (mut seconds, mut verdict) = ([const { [Vec::new(), Vec::new()] }; 2], Ok(()));
    for first in 0..2 {
        // The session only does the repeating here. The times are collected by mode and order.
        session.time(1.0, || {
            for (order, mode) in [first, 1 - first].into_iter().enumerate() {
                seconds[mode][order].push(appender.run(mode)?);
            }
            Ok(1.0)
        })?;
        verdict = verdict.and(check(&appender.read_rings()?, |_| 1 - first));
    }
    for (mode, order, name) in cases() {
        let bytes = appender.bytes_per_block()[mode] * f64::from(appender.blocks);
        let timing = Timing::new(bytes, &seconds[mode][order][1..]);
        let row = Row::checked("each launch", name, verdict.clone(), Some(timing))
            .with("bytes", bytes)
            .with("seconds ±", timing.seconds.standard_error())
            .with("bytes/s ±", timing.rate.standard_error());
        session.add(row)?;
    }
    Ok(())
}
