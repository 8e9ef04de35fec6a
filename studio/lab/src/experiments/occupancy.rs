//! The occupancy calculator's curves: each of the three resources varies while the other two stay fixed.

use flamewright_auto::BackendKind;

use crate::harness::{Chart, Error, Experiment, Parameter, Row, Session, Values};
use crate::occupancy::{Block, Capability};

pub const OCCUPANCY: Experiment = Experiment {
    name: "occupancy",
    about: "CUDA occupancy against threads, registers and shared memory. It is calculated, and needs no GPU",
    parameters: &[
        Parameter::new("cc", "Compute capability", Values::Text, ["9.0"; 2]),
        Parameter::new(
            "threads",
            "Threads per block",
            Values::Number(1, 1024),
            ["256"; 2],
        ),
        Parameter::new(
            "registers",
            "Registers per thread",
            Values::Number(0, 255),
            ["40"; 2],
        ),
        Parameter::new(
            "shared",
            "Bytes of shared memory per block",
            Values::Number(0, 1 << 18),
            ["16384"; 2],
        ),
    ],
    backends: &[BackendKind::Cpu],
    run,
};

fn run(session: &mut Session) -> Result<(), Error> {
    let refusal = |error: crate::occupancy::Error| Error::Setting(error.to_string());
    let capability: Capability = session.settings.text("cc").parse().map_err(refusal)?;
    let [threads, registers, shared] = session.settings.numbers(["threads", "registers", "shared"]);
    let block = Block {
        threads,
        registers,
        shared,
    };
    let found = capability.occupancy(block).map_err(refusal)?;
    let limits: Vec<_> = found.limited_by.iter().map(ToString::to_string).collect();
    session.note(format!(
        "Occupancy is {:.1}%: {} blocks and {} warps, limited by {}.",
        100.0 * found.occupancy,
        found.blocks,
        found.warps,
        limits.join(" and ")
    ));

    let sweeps: [(_, _, &dyn Fn(u32) -> Block); 3] = [
        ("threads", 32, &|threads| Block { threads, ..block }),
        ("registers", 8, &|registers| Block { registers, ..block }),
        ("shared memory", 4096, &|shared| Block { shared, ..block }),
    ];
    for (name, step, with) in sweeps {
        session.chart(Chart::lines(name, name, false, "occupancy %"));
        let curve = (step as u32..)
            .step_by(step)
            .map_while(|x| Some((x, capability.occupancy(with(x)).ok()?)));
        let rows = curve.map(|(x, found)| {
            Row::computed(name, format!("cc {capability}"))
                .at(x)
                .with("occupancy %", 100.0 * found.occupancy)
        });
        session.run.rows.extend(rows);
    }
    Ok(())
}
