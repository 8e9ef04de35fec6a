//! Two small kernels at once, on a GPU that either alone leaves mostly idle.

use std::collections::BTreeMap;

use flamewright_engine::gpu::Code;

use crate::harness::{
    Chart, Error, Experiment, Launch, Parameter, Row, Session, Span, Values, same,
};

pub const CONCURRENCY: Experiment = Experiment {
    name: "concurrency",
    about: "Two kernels on two streams: whether they overlap, share a multiprocessor and keep their warp slots",
    parameters: &[
        Parameter::new(
            "blocks",
            "Of each kernel",
            Values::Number(1, 4096),
            ["96", "1"],
        ),
        Parameter::new("warps", "A block", Values::Number(1, 2048), ["4"; 2]),
        Parameter::new(
            "steps",
            "That each warp keeps busy for",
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

/// A warp's result, and then its multiprocessor, its slot and the nanoseconds, at its entry and at its exit.
type Entry = [u32; 8];

fn run(session: &mut Session) -> Result<(), Error> {
    let [blocks, warps, steps] =
        ["blocks", "warps", "steps"].map(|name| session.settings.number(name) as u32);
    let Some(mut rig) = session.rig()? else {
        return Ok(());
    };
    rig.allows(blocks, 32 * warps, steps.into())?;
    let (ptx, wgsl) = (
        flamewright_kernels::lab::SPIN,
        flamewright_shaders::lab::SPIN.into(),
    );
    let kernel = rig.kernel(&Code {
        name: "spin",
        ptx,
        wgsl,
        settings: Vec::new(),
        threads: 32 * warps,
        buffers: 1,
    })?;
    let (words, step) = (8 * (blocks * warps) as usize, |value: u32| {
        value.wrapping_mul(69_069).wrapping_add(1)
    });
    // The steps are affine, so those from 0 and from 1 give all the others.
    let [from_0, from_1] = [0, 1].map(|start| (0..steps).fold(start, |value, _| step(value)));
    let expected = |first: u32| {
        (first..first + blocks * warps).map(|start| {
            from_1
                .wrapping_sub(from_0)
                .wrapping_mul(start)
                .wrapping_add(from_0)
        })
    };

    session.plan(3);
    session.chart(Chart::bars("throughput", "warp steps/s"));
    let (mut medians, mut logs) = (Vec::new(), Vec::new());
    // Kernels that share a buffer follow each other in either API.
    for (name, count, together) in [
        ("one alone", 1, false),
        ("two in turn", 2, false),
        ("two at once", 2, true),
    ] {
        rig.release();
        let buffers = [rig.buffer(words)?, rig.buffer(words)?];
        let launch = |number: usize| {
            let buffers = vec![buffers[if together { number } else { 0 }]];
            Launch {
                kernel,
                blocks,
                arguments: [steps, 1000 * number as u32, 0, 0],
                buffers,
            }
        };
        let launches: Vec<_> = (0..count).map(launch).collect();
        let timing = session.time(
            count as f64 * f64::from(blocks * warps) * f64::from(steps),
            || rig.run(&launches, together),
        )?;
        let mut right = Ok(());
        logs.clear();
        for launch in &launches[if together { 0 } else { count - 1 }..] {
            let log: Vec<Entry> = rig.read(launch.buffers[0], words)?.as_chunks().0.into();
            let results: Vec<_> = log.iter().map(|entry| entry[0]).collect();
            right = right.and(same(
                "warp",
                &results,
                &expected(launch.arguments[1]).collect::<Vec<_>>(),
            ));
            logs.push(log);
        }
        medians.push(timing.seconds.median);
        session.add(Row::checked("throughput", name, right, Some(timing)))?;
    }
    if session.run.wrong_rows() > 0 {
        return Ok(());
    }
    let ratio = medians[2] / medians[0];
    session.note(format!(
        "Two at once take {ratio:.2} times one alone, so they {}.",
        if ratio < OVERLAPPING {
            "overlap"
        } else {
            "gain nothing from overlapping"
        }
    ));
    if rig.abilities().introspection {
        let (spans, notes) = timeline(&logs, warps as usize);
        session.run.spans = spans;
        session.run.notes.extend(notes);
    } else {
        session
            .note("wgpu has one queue, and WGSL knows no multiprocessor, warp slot or clock, so there is no timeline.");
    }
    Ok(())
}

/// A span for each block, and what the log says of sharing and of moving.
fn timeline(logs: &[Vec<Entry>], warps: usize) -> (Vec<Span>, [String; 2]) {
    // The clock's low word wraps every four seconds, so times are taken from one of them.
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
