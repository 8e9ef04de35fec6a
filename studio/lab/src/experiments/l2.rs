//! Write combining. Warps append 8-byte words to their block's ring: either 16 at a time, which fills whole lines, or
//! from 2 to 32, which leaves lines half written for the cache to put together.

use flamewright_engine::gpu::Code;

use crate::harness::{
    Chart, Error, Experiment, Launch, Parameter, Row, Session, Statistics, Timing, Values,
};

pub const L2: Experiment = Experiment {
    name: "l2",
    about: "Write combining: aligned appends of 16 words against uneven ones of 2 to 32",
    parameters: &[
        Parameter::new(
            "blocks",
            "Each has a ring of 1 MiB",
            Values::Number(2, 2048),
            ["128", "4"],
        ),
        Parameter::new("warps", "A block", Values::Number(1, 2048), ["32", "8"]),
        Parameter::new(
            "appends",
            "Of each block in each mode; 8192 go once round its ring",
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

fn run(session: &mut Session) -> Result<(), Error> {
    let [blocks, warps, appends] =
        ["blocks", "warps", "appends"].map(|name| session.settings.number(name) as u32);
    let Some(mut rig) = session.rig()? else {
        return Ok(());
    };
    rig.allows(blocks, 32 * warps, 2 * u64::from(appends / warps))?;
    let (ptx, wgsl) = (
        flamewright_kernels::lab::APPEND,
        flamewright_shaders::lab::APPEND.into(),
    );
    let kernel = rig.kernel(&Code {
        name: "append",
        ptx,
        wgsl,
        settings: Vec::new(),
        threads: 32 * warps,
        buffers: 2,
    })?;
    let words = 2 * RING * blocks as usize;
    let (rings, clocks) = (rig.buffer(words)?, rig.buffer(2 * blocks as usize)?);
    let launch = |mode: usize| {
        [Launch {
            kernel,
            blocks,
            arguments: [appends, mode as u32, 0, 0],
            buffers: vec![rings, clocks],
        }]
    };
    // What one block writes in each mode.
    let bytes = [
        16.0 * f64::from(appends),
        (0..appends)
            .map(|append| f64::from(2 + 7 * append % 31))
            .sum(),
    ]
    .map(|words| 8.0 * words);
    let all_bytes = |mode: usize| bytes[mode] * f64::from(blocks);
    let cases = || {
        (0..2).flat_map(|mode| {
            (0..2).map(move |order| {
                (
                    mode,
                    order,
                    format!("{}, taken {}", MODES[mode], ORDERS[order]),
                )
            })
        })
    };
    session.plan(4);

    if rig.abilities().introspection {
        let mut taken = Vec::new();
        let timing = session.time(all_bytes(0) + all_bytes(1), || {
            let seconds = rig.run(&launch(0), false)?;
            taken.push(rig.read(clocks, 2 * blocks as usize)?);
            Ok(seconds)
        })?;
        let right = check(&rig.read(rings, words)?, |block| 1 - block % 2);
        session.chart(Chart::bars("each block", "bytes a clock"));
        session.chart(Chart::bars("whole launch", "bytes/s"));
        for (mode, order, name) in cases() {
            let of_case = taken[1..]
                .iter()
                .flat_map(|clocks| clocks.chunks(2).skip((mode + order) % 2).step_by(2));
            let clocks = || of_case.clone().map(|pair| f64::from(pair[mode]));
            let (rate, clocks) = (
                Statistics::new(clocks().map(|clocks| bytes[mode] / clocks)),
                Statistics::new(clocks()),
            );
            let row =
                Row::checked("each block", name, right.clone(), None).with("bytes", bytes[mode]);
            let row = row
                .with("clocks", clocks.mean)
                .with("clocks ±", clocks.standard_error());
            session.add(
                row.with("bytes a clock", rate.mean)
                    .with("bytes a clock ±", rate.standard_error()),
            )?;
        }
        return session.add(Row::checked(
            "whole launch",
            "both modes",
            right,
            Some(timing),
        ));
    }

    session.note("WGSL has no clock, so each mode is a launch of its own, and the two orders are taken by turns.");
    session.chart(Chart::bars("each launch", "bytes/s"));
    let (mut seconds, mut right) = ([const { [Vec::new(), Vec::new()] }; 2], Ok(()));
    for first in 0..2 {
        session.time(1.0, || {
            for (order, mode) in [first, 1 - first].into_iter().enumerate() {
                seconds[mode][order].push(rig.run(&launch(mode), false)?);
            }
            Ok(1.0)
        })?;
        right = right.and(check(&rig.read(rings, words)?, |_| 1 - first));
    }
    for (mode, order, name) in cases() {
        let timing = Timing::new(all_bytes(mode), &seconds[mode][order][1..]);
        let row = Row::checked("each launch", name, right.clone(), Some(timing))
            .with("bytes", all_bytes(mode));
        session.add(
            row.with("seconds ±", timing.seconds.standard_error())
                .with("bytes/s ±", timing.rate.standard_error()),
        )?;
    }
    Ok(())
}
