//! Takes single points through single xforms, for tests to check.

use fearless_simd::prelude::*;
use flamewright_compiler::{POINT_VALUES, Routine};
use flamewright_engine::backend::{Probe, Probed};
use flamewright_engine::work::Work;

use crate::lanes::{Generators, LANES, Vector};
use crate::machine::Machine;

/// Does what `Backend::probe` says. Each probe has a run to itself, in the lane that its walker would have.
#[inline(always)]
pub fn probe<S: Simd>(
    simd: S,
    work: &Work,
    seed: u64,
    rounds: u32,
    probes: &[Probe],
) -> Vec<Probed> {
    let tapes = work.program.xform.tapes();
    let machine = Machine::new(&tapes);
    let mut probed = Vec::new();
    for (first, probes) in (0..).step_by(LANES).zip(probes.chunks(LANES)) {
        let mut generators = Generators::new(seed, first);
        let mut sums = [0; LANES];
        for _ in 0..rounds {
            for (sum, bits) in sums.iter_mut().zip(generators.bits(simd).to_array()) {
                *sum += u64::from(bits);
            }
        }
        for (
            lane,
            &Probe {
                xform,
                point,
                mut channels,
            },
        ) in probes.iter().enumerate()
        {
            let used = &mut channels[..work.program.channels()];
            let values = point
                .into_iter()
                .chain(used.iter().map(|&word| f32::from_bits(word)));
            for (index, value) in values.enumerate() {
                machine.set_input(index, &[Vector([value; LANES])]);
            }
            let record = work.record(0, xform);
            let moved = machine.run(
                simd,
                &tapes[Routine::path_of(record)],
                record,
                &mut [generators.clone()],
            );
            for (index, word) in (POINT_VALUES..).zip(used) {
                *word = moved.output(index).get(simd, 0)[lane].to_bits();
            }
            probed.push(Probed {
                generator: generators.lane(lane),
                sum: sums[lane],
                point: moved.get(simd, 0).map(|vector| vector[lane]),
                channels,
                weight: moved.weight().get(simd, 0)[lane],
            });
        }
    }
    probed
}
