//! The generators: the same bits on host and device, their speed, and two tests of their quality.

use flamewright_auto::BackendKind;
use rayon::prelude::*;

use super::generators::{NAMES, State, code, next, sample, states};
use crate::harness::{
    Chart, Error, Experiment, Launch, Parameter, Rig, Row, Session, Timing, Values, on_host, same,
};

pub const RNG: Experiment = Experiment {
    name: "rng",
    about: "Random number generators: host against device, throughput, uniformity and correlation",
    parameters: &[
        Parameter::new(
            "generator",
            "Which generators",
            Values::Words(&NAMES),
            ["all"; 2],
        ),
        Parameter::new(
            "blocks",
            "Blocks of 256 streams for the throughput",
            Values::Number(1, 1 << 16),
            ["4096", "8"],
        ),
        Parameter::new(
            "draws",
            "Of each stream for the throughput",
            Values::Number(1, 1 << 24),
            ["16384", "1024"],
        ),
        Parameter::SEED,
        Parameter::REPEATS,
    ],
    backends: &BackendKind::ALL,
    run,
};

const THREADS: u32 = 256;
const ROUNDS: u32 = 5000;
/// The streams that are compared whole, and whose first draws are tested.
const STREAMS: usize = 1024;
const TESTED_DRAWS: u32 = 1024;
/// Standard deviations that chance alone passes once in 16000 tests.
const SUSPECT: f64 = 4.0;

fn run(session: &mut Session) -> Result<(), Error> {
    let (generators, seed) = (
        session.settings.list("generator"),
        session.settings.number("seed"),
    );
    let (blocks, draws) = (
        session.settings.number("blocks") as u32,
        session.settings.number("draws") as u32,
    );
    let mut rig = session.rig()?;
    rig.iter()
        .try_for_each(|rig| rig.allows(blocks, THREADS, draws.into()))?;
    session.plan(2 * generators.len());
    session.chart(Chart::bars("throughput", "draws/s"));
    session.chart(Chart::bars("quality", "worst deviation"));
    for generator in generators {
        let name = NAMES[generator as usize];
        let (few, many) = (
            states(generator, seed, STREAMS),
            states(generator, seed, (blocks * THREADS) as usize),
        );
        let expected = |states: &[State], rounds| {
            states
                .par_iter()
                .map(|&state| sums(generator, state, rounds))
                .collect::<Vec<_>>()
        };
        let own_draws =
            |&(mut state): &State| (0..TESTED_DRAWS).map(move |_| next(generator, &mut state));
        let drawn: Vec<u32> = few.iter().flat_map(own_draws).collect();
        let work = many.len() as f64 * f64::from(draws);
        let (timing, found, agreement) = match &mut rig {
            Some(rig) => {
                let (_, words) =
                    launch(session, rig.as_mut(), "sums", generator, &few, ROUNDS, None)?;
                let exact = same("stream", words.as_chunks().0, &expected(&few, ROUNDS));
                let (_, words) = launch(
                    session,
                    rig.as_mut(),
                    "draws",
                    generator,
                    &few,
                    TESTED_DRAWS,
                    None,
                )?;
                let exact = exact.and(same("draw", &words, &drawn));
                let (timing, words) = launch(
                    session,
                    rig.as_mut(),
                    "sums",
                    generator,
                    &many,
                    draws,
                    Some(work),
                )?;
                (timing, words.as_chunks().0.to_vec(), exact)
            }
            None => {
                let mut found = Vec::new();
                (
                    Some(session.time(work, || on_host(&mut found, || expected(&many, draws)))?),
                    found,
                    Ok(()),
                )
            }
        };
        let (picked, states): (Vec<_>, Vec<_>) = sample(many.len(), draws)
            .into_iter()
            .map(|at| (found[at], many[at]))
            .unzip();
        let check =
            agreement
                .clone()
                .and(same("checked stream", &picked, &expected(&states, draws)));
        session.add(Row::checked("throughput", name, check, timing))?;

        let tests = [
            ("top byte", uniformity(&drawn, 24)),
            ("low byte", uniformity(&drawn, 0)),
            ("neighbours", correlation(&drawn)),
        ];
        let worst = tests.iter().map(|test| test.1.abs()).fold(0.0, f64::max);
        let row = Row::checked("quality", name, agreement, None).with("worst deviation", worst);
        session.add(
            tests
                .iter()
                .fold(row, |row, &(test, deviation)| row.with(test, deviation)),
        )?;
        for (test, deviation) in tests.into_iter().filter(|test| test.1.abs() > SUSPECT) {
            session.note(format!(
                "{name} fails the test of its {test}, by {deviation:.1} standard deviations."
            ));
        }
    }
    if rig.is_some() && session.run.wrong_rows() == 0 {
        session.note(format!(
            "States and sums of {STREAMS} streams equal the host's after {ROUNDS} rounds."
        ));
    }
    Ok(())
}

/// The state after so many rounds, and the low and the high word of the sum of the draws.
fn sums(generator: u32, mut state: State, rounds: u32) -> [u32; 6] {
    let sum: u64 = (0..rounds)
        .map(|_| u64::from(next(generator, &mut state)))
        .sum();
    [
        state[0],
        state[1],
        state[2],
        state[3],
        sum as u32,
        (sum >> 32) as u32,
    ]
}

/// Runs a kernel over the streams, timed if its `work` is given, and reads what it wrote.
fn launch(
    session: &mut Session,
    rig: &mut dyn Rig,
    name: &'static str,
    generator: u32,
    states: &[State],
    rounds: u32,
    work: Option<f64>,
) -> Result<(Option<Timing>, Vec<u32>), Error> {
    rig.release();
    let words = states.len() * if name == "sums" { 6 } else { rounds as usize };
    let (kernel, buffers) = (
        rig.kernel(&code(rig, name, THREADS, [generator, 0, 0]))?,
        vec![rig.buffer(4 * states.len())?, rig.buffer(words)?],
    );
    rig.write(buffers[0], states.as_flattened())?;
    let launch = [Launch {
        kernel,
        blocks: states.len() as u32 / THREADS,
        arguments: [rounds, 0, 0, 0],
        buffers,
    }];
    let timing = match work {
        Some(work) => Some(session.time(work, || rig.run(&launch, false))?),
        None => rig.run(&launch, false).map(|_| None)?,
    };
    Ok((timing, rig.read(launch[0].buffers[1], words)?))
}

/// Pearson's statistic for one byte of the draws, in standard deviations from what chance gives. Too even is also wrong.
fn uniformity(draws: &[u32], shift: u32) -> f64 {
    let mut counts = [0.0; 256];
    draws
        .iter()
        .for_each(|draw| counts[(draw >> shift & 255) as usize] += 1.0);
    let expected = draws.len() as f64 / 256.0;
    (counts
        .iter()
        .map(|count: &f64| (count - expected).powi(2) / expected)
        .sum::<f64>()
        - 255.0)
        / 510f64.sqrt()
}

/// The correlation of each draw with the same draw of the next stream, in standard deviations.
fn correlation(draws: &[u32]) -> f64 {
    let centred = |&draw: &u32| (f64::from(draw) + 0.5) / 2f64.powi(32) - 0.5;
    let products = draws
        .iter()
        .zip(&draws[TESTED_DRAWS as usize..])
        .map(|(a, b)| centred(a) * centred(b));
    12.0 * products.sum::<f64>() / ((draws.len() - TESTED_DRAWS as usize) as f64).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tests_pass_kiss_and_catch_planted_faults() {
        let mut state = states(3, 1, 1)[0];
        let sound: Vec<u32> = (0..64 * TESTED_DRAWS)
            .map(|_| next(3, &mut state))
            .collect();
        assert!(
            [
                uniformity(&sound, 24),
                uniformity(&sound, 0),
                correlation(&sound)
            ]
            .iter()
            .all(|found| found.abs() < SUSPECT)
        );
        let counting: Vec<u32> = (0..64 * TESTED_DRAWS).collect();
        assert!(uniformity(&counting, 24) > SUSPECT && uniformity(&counting, 0) < -SUSPECT);
        assert!(correlation(&sound[..TESTED_DRAWS as usize].repeat(2)) > SUSPECT);
    }
}
