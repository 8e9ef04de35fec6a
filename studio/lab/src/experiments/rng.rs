//! The generators: the same bits on host and device, their speed, and two tests of their quality.

use flamewright_auto::BackendKind;
use rayon::prelude::*;
use strum::VariantNames;

use super::generators::{Algorithm, State, Variant, streams_to_check};
use crate::harness::{
    Chart, Error, Experiment, KernelLaunch, KernelRunner, Parameter, Row, Session, Values,
    expect_equal, time_on_host,
};

pub const RNG: Experiment = Experiment {
    name: "rng",
    about: "Random number generators: host against device, throughput, uniformity and correlation",
    parameters: &[
        Parameter::new(
            "generator",
            "The generators to compare",
            Values::Words(Algorithm::VARIANTS),
            ["all"; 2],
        ),
        Parameter::new(
            "blocks",
            "How many blocks of 256 streams the throughput is measured with",
            Values::Number(1, 1 << 16),
            ["4096", "8"],
        ),
        Parameter::new(
            "draws",
            "Draws per stream when the throughput is measured",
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
/// How many streams are compared with the host draw by draw, and tested for quality.
const STREAMS: usize = 1024;
const TESTED_DRAWS: u32 = 1024;
/// Chance alone exceeds this many standard deviations once in 16000 tests.
const SUSPECT: f64 = 4.0;

/// A stream's final state, and then the low and the high word of the sum of its draws.
type Summed = [u32; 6];

fn run(session: &mut Session) -> Result<(), Error> {
    let generators: Vec<Algorithm> = session.settings.choices("generator");
    let [blocks, draws] = session.settings.numbers(["blocks", "draws"]);
    let mut runner = session.runner()?;
    if let Some(runner) = &runner {
        runner.check_launch(blocks, THREADS, draws.into())?;
    }
    session.expect_rows(2 * generators.len());
    session.chart(Chart::bars("throughput", "draws/s"));
    session.chart(Chart::bars("quality", "worst deviation"));
    for generator in generators {
        let states = generator.states(session.settings.number("seed"), STREAMS);
        let own_draws =
            |&(mut state): &State| (0..TESTED_DRAWS).map(move |_| generator.next(&mut state));
        let drawn: Vec<u32> = states.iter().flat_map(own_draws).collect();
        let agreement = match &mut runner {
            Some(runner) => compare_with_host(runner.as_mut(), generator, &states, &drawn)?,
            None => Ok(()),
        };
        add_throughput(session, runner.as_mut(), generator, agreement.clone())?;
        add_quality(session, generator, &drawn, agreement)?;
    }
    if runner.is_some() && session.run.wrong_rows() == 0 {
        session.note(format!(
            "States and sums of {STREAMS} streams equal the host's after {ROUNDS} rounds."
        ));
    }
    Ok(())
}

/// Whether the device gets the host's sums and the host's draws, which are `drawn`.
fn compare_with_host(
    runner: &mut dyn KernelRunner,
    generator: Algorithm,
    states: &[State],
    drawn: &[u32],
) -> Result<Result<(), String>, Error> {
    let mut results = |name, rounds, words| {
        let launch = prepare(runner, name, generator, states, rounds, words)?;
        runner.run(&launch, false)?;
        runner.read(launch[0].buffers[1], words)
    };
    let sums = results("sums", ROUNDS, 6 * states.len())?;
    let draws = results("draws", TESTED_DRAWS, drawn.len())?;
    let expected = host_sums(generator, states, ROUNDS);
    Ok(expect_equal("stream", sums.as_chunks().0, &expected)
        .and(expect_equal("draw", &draws, drawn)))
}

fn add_throughput(
    session: &mut Session,
    runner: Option<&mut Box<dyn KernelRunner>>,
    generator: Algorithm,
    agreement: Result<(), String>,
) -> Result<(), Error> {
    let [blocks, draws] = session.settings.numbers(["blocks", "draws"]);
    let states = generator.states(session.settings.number("seed"), (blocks * THREADS) as usize);
    let work = states.len() as f64 * f64::from(draws);
    let mut found = Vec::new();
    let timing = match runner {
        Some(runner) => {
            let words = 6 * states.len();
            let launch = prepare(runner.as_mut(), "sums", generator, &states, draws, words)?;
            let timing = session.time(work, || runner.run(&launch, false))?;
            found = runner
                .read(launch[0].buffers[1], words)?
                .as_chunks()
                .0
                .to_vec();
            timing
        }
        None => session.time(work, || {
            time_on_host(&mut found, || host_sums(generator, &states, draws))
        })?,
    };
    let checked = streams_to_check(states.len(), draws).into_iter();
    let (found, states): (Vec<_>, Vec<_>) = checked.map(|at| (found[at], states[at])).unzip();
    let check = expect_equal(
        "checked stream",
        &found,
        &host_sums(generator, &states, draws),
    );
    session.add(Row::checked(
        "throughput",
        generator,
        agreement.and(check),
        Some(timing),
    ))
}

fn add_quality(
    session: &mut Session,
    generator: Algorithm,
    drawn: &[u32],
    agreement: Result<(), String>,
) -> Result<(), Error> {
    let tests = [
        ("top byte", uniformity(drawn, 24)),
        ("low byte", uniformity(drawn, 0)),
        ("neighbours", correlation(drawn)),
    ];
    let worst = tests.iter().map(|test| test.1.abs()).fold(0.0, f64::max);
    let mut row =
        Row::checked("quality", generator, agreement, None).with("worst deviation", worst);
    for (test, deviation) in tests {
        row = row.with(test, deviation);
        if deviation.abs() > SUSPECT {
            session.note(format!(
                "{generator} fails the test of its {test}, by {deviation:.1} standard deviations."
            ));
        }
    }
    session.add(row)
}

fn host_sums(generator: Algorithm, states: &[State], rounds: u32) -> Vec<Summed> {
    let summed = |&(mut state): &State| {
        let sum: u64 = (0..rounds)
            .map(|_| u64::from(generator.next(&mut state)))
            .sum();
        let [a, b, c, d] = state;
        [a, b, c, d, sum as u32, (sum >> 32) as u32]
    };
    states.par_iter().map(summed).collect()
}

/// A launch of the named kernel over the streams. Its second buffer has room for `output_words`.
fn prepare(
    runner: &mut dyn KernelRunner,
    name: &'static str,
    generator: Algorithm,
    states: &[State],
    rounds: u32,
    output_words: usize,
) -> Result<[KernelLaunch; 1], Error> {
    runner.free_buffers();
    let kernel = runner.kernel(&Variant::of(generator).code(runner, name, THREADS))?;
    let buffers = vec![
        runner.buffer(4 * states.len())?,
        runner.buffer(output_words)?,
    ];
    runner.write(buffers[0], states.as_flattened())?;
    Ok([KernelLaunch {
        kernel,
        blocks: states.len() as u32 / THREADS,
        arguments: [rounds, 0, 0, 0],
        buffers,
    }])
}

/// Pearson's statistic for one byte of the draws, in standard deviations from what chance gives.
/// A negative result means that the counts are too even, which is a fault too.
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
        let mut state = Algorithm::Kiss.states(1, 1)[0];
        let sound: Vec<u32> = (0..64 * TESTED_DRAWS)
            .map(|_| Algorithm::Kiss.next(&mut state))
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
