//! Two small kernels at once, on a GPU that either alone leaves mostly idle.

use std::collections::BTreeMap;

use flamewright_engine::gpu::Code;

use crate::harness::{
    Chart, Error, Experiment, KernelId, KernelLaunch, KernelRunner, Parameter, Row, Session, Span,
    Values, expect_equal,
};

pub const CONCURRENCY: Experiment = Experiment {
    name: "concurrency",
    about: "Two kernels on two streams: whether they overlap, share a multiprocessor and keep their warp slots",
    parameters: &[
        Parameter::new(
            "blocks",
            "Blocks per kernel",
            Values::Number(1, 4096),
            ["96", "1"],
        ),
        Parameter::new(
            "warps",
            "Warps per block",
            Values::Number(1, 2048),
            ["4"; 2],
        ),
        Parameter::new(
            "steps",
            "The steps of arithmetic that keep each warp busy",
            Values::Number(1, 1 << 24),
            ["200000", "50000"],
        ),
        Parameter::REPEATS,
    ],
    backends: super::GPUS,
    run,
};

const KERNELS: [&str; 2] = ["first kernel", "second kernel"];
/// Two kernels that overlap take less than this many times one.
const OVERLAPPING: f64 = 1.5;

/// What a warp logs. Word 0 is its result. Words 1 to 3 are its multiprocessor, its warp slot and the time in
/// nanoseconds at its start, and words 5 to 7 are the same at its end.
type Entry = [u32; 8];

fn run(session: &mut Session) -> Result<(), Error> {
    let [blocks, warps, steps] = session.settings.numbers(["blocks", "warps", "steps"]);
    let Some(mut runner) = session.runner()? else {
        return Ok(());
    };
    runner.check_launch(blocks, 32 * warps, steps.into())?;
    let kernel = runner.kernel(&Code {
        name: "spin",
        ptx: flamewright_kernels::lab::SPIN,
        wgsl: flamewright_shaders::lab::SPIN.into(),
        settings: Vec::new(),
        threads: 32 * warps,
        buffers: 1,
    })?;
    session.expect_rows(3);
    session.chart(Chart::bars("throughput", "warp steps/s"));
    let mut measure =
        |name, count, together| measure(session, runner.as_mut(), kernel, name, count, together);
    let (alone, _) = measure("one alone", 1, false)?;
    measure("two in turn", 2, false)?;
    let (at_once, logs) = measure("two at once", 2, true)?;
    if session.run.wrong_rows() > 0 {
        return Ok(());
    }
    let ratio = at_once / alone;
    let verdict = if ratio < OVERLAPPING {
        "overlap"
    } else {
        "gain nothing from overlapping"
    };
    session.note(format!(
        "Two kernels at once take {ratio:.2} times as long as one alone, so they {verdict}."
    ));
    if runner.abilities().introspection {
        let (spans, notes) = timeline(&logs, warps as usize);
        session.run.spans = spans;
        session.run.notes.extend(notes);
    } else {
        session.note("wgpu has one queue, and WGSL knows no multiprocessor, warp slot or clock, so there is no timeline.");
    }
    Ok(())
}

/// Adds the row for `count` launches, and returns their median seconds and the logs that they leave.
fn measure(
    session: &mut Session,
    runner: &mut dyn KernelRunner,
    kernel: KernelId,
    name: &str,
    count: usize,
    together: bool,
) -> Result<(f64, Vec<Vec<Entry>>), Error> {
    let [blocks, warps, steps] = session.settings.numbers(["blocks", "warps", "steps"]);
    let words = 8 * (blocks * warps) as usize;
    runner.free_buffers();
    let buffers = [runner.buffer(words)?, runner.buffer(words)?];
    // In both APIs, kernels that share a buffer run one after the other.
    let launch = |number: usize| KernelLaunch {
        kernel,
        blocks,
        arguments: [steps, 1000 * number as u32, 0, 0],
        buffers: vec![buffers[if together { number } else { 0 }]],
    };
    let launches: Vec<_> = (0..count).map(launch).collect();
    let work = count as f64 * f64::from(blocks * warps) * f64::from(steps);
    let timing = session.time(work, || runner.run(&launches, together))?;
    let (mut logs, mut verdict) = (Vec::new(), Ok(()));
    // A shared buffer holds only the last launch's log.
    for launch in &launches[if together { 0 } else { count - 1 }..] {
        let log: Vec<Entry> = runner.read(launch.buffers[0], words)?.as_chunks().0.into();
        let results: Vec<_> = log.iter().map(|entry| entry[0]).collect();
        let first = launch.arguments[1];
        let expected = expected_results(first..first + blocks * warps, steps);
        verdict = verdict.and(expect_equal("warp", &results, &expected));
        logs.push(log);
    }
    session.add(Row::checked("throughput", name, verdict, Some(timing)))?;
    Ok((timing.seconds.median, logs))
}

/// What the kernel makes of each starting value. Its steps are affine, so the results from 0 and 1 give all others.
fn expected_results(starts: std::ops::Range<u32>, steps: u32) -> Vec<u32> {
    let step = |value: u32, _| value.wrapping_mul(69_069).wrapping_add(1);
    let [from_0, from_1] = [0, 1].map(|start| (0..steps).fold(start, step));
    let slope = from_1.wrapping_sub(from_0);
    starts
        .map(|start| slope.wrapping_mul(start).wrapping_add(from_0))
        .collect()
}

/// A span for each block, and notes on whether the kernels shared multiprocessors and whether warps changed slots.
fn timeline(logs: &[Vec<Entry>], warps: usize) -> (Vec<Span>, [String; 2]) {
    // The clock's low word wraps every four seconds, so times count from the first warp's start.
    let since = |time: u32| f64::from(time.wrapping_sub(logs[0][0][3]) as i32) / 1e3;
    let start = logs
        .iter()
        .flatten()
        .map(|entry| since(entry[3]))
        .fold(0.0, f64::min);
    let mut spans = Vec::new();
    let mut by_multiprocessor: BTreeMap<u32, [Vec<[f64; 2]>; 2]> = BTreeMap::new();
    for (number, log) in logs.iter().enumerate() {
        for block in log.chunks(warps) {
            let times = |word: usize| block.iter().map(move |entry| since(entry[word]) - start);
            let microseconds = [
                times(3).fold(f64::MAX, f64::min),
                times(7).fold(0.0, f64::max),
            ];
            by_multiprocessor.entry(block[0][1]).or_default()[number].push(microseconds);
            spans.push(Span {
                series: KERNELS[number].into(),
                multiprocessor: block[0][1],
                microseconds,
            });
        }
    }
    let overlap = |[first, second]: &&[Vec<[f64; 2]>; 2]| {
        first
            .iter()
            .any(|a| second.iter().any(|b| a[0] < b[1] && b[0] < a[1]))
    };
    let (shared, used) = (
        by_multiprocessor.values().filter(overlap).count(),
        by_multiprocessor.len(),
    );
    let moved = logs
        .iter()
        .flatten()
        .filter(|entry| entry[1..3] != entry[5..7])
        .count();
    let notes = [
        format!(
            "The kernels shared {shared} of the {used} multiprocessors that they used, at the same time."
        ),
        format!(
            "{moved} of {} warps ended in another slot than they began in.",
            2 * logs[0].len()
        ),
    ];
    (spans, notes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sharing_needs_the_same_place_at_the_same_time_also_across_the_clocks_wrap() {
        let warp = |place: u32, slots: [u32; 2], from: u32, to: u32| {
            [
                0,
                place,
                slots[0],
                from.wrapping_sub(1500),
                0,
                place,
                slots[1],
                to.wrapping_sub(1500),
            ]
        };
        let first = vec![warp(0, [0, 0], 1000, 3000), warp(1, [0, 0], 0, 2000)];
        let second = vec![warp(0, [1, 1], 2000, 4000), warp(1, [0, 5], 2000, 4000)];
        let (spans, notes) = timeline(&[first, second], 1);
        assert_eq!(
            [spans[0].microseconds, spans[3].microseconds],
            [[1.0, 3.0], [2.0, 4.0]]
        );
        assert!(
            notes[0].contains("shared 1 of the 2") && notes[1].starts_with("1 of 4"),
            "{notes:?}"
        );
    }
}
