//! From a crew's points to samples: the final xform, the camera and the palette's level.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i32x16, mask32x16, u32x16};
use flamewright_compiler::Tape;
use flamewright_engine::work::{ALIAS_MASK, Work};

use crate::crew::{Crew, ROW_SHIFT, replace_bad};
use crate::histogram::Samples;
use crate::lanes::{LANES, load_columns, unit};
use crate::machine::{CHUNK, Machine};
use crate::post::Post;

/// Posts the samples of the last step, and gives their number.
#[inline(always)]
pub fn plot<S: Simd>(
    simd: S,
    crew: &mut Crew,
    work: &Work,
    final_tape: &Tape,
    machine: &Machine,
    post: &mut Post,
) -> u64 {
    let moment = &work.moments[crew.moment];
    let [a, b, c, d, e, f] = moment.camera;
    let (grid, quantization, probability) =
        (work.grid, work.quantization, moment.final_probability);
    let mut plotted = 0;
    for start in (0..crew.live).step_by(CHUNK) {
        let vectors = start / LANES..(start + CHUNK).min(crew.live).div_ceil(LANES);
        let mut finals = None;
        if probability > 0.0 {
            for vector in 0..vectors.len() {
                crew.load_into(simd, start + vector * LANES, machine, vector);
            }
            finals = Some(machine.run(
                simd,
                final_tape,
                &moment.final_record,
                &mut crew.generators[vectors.clone()],
            ));
        }
        for (vector, generators) in crew.generators[vectors].iter_mut().enumerate() {
            let at = start + vector * LANES;
            let [mut x, mut y, mut color, age] = load_columns(simd, &crew.points[at..]);
            let mut visible = f32x16::from_slice(simd, &crew.weights[at..][..LANES]).simd_gt(0.0);
            if let Some(finals) = &finals {
                let [final_x, final_y, final_color] = finals.get(simd, vector);
                let applied = if probability < 1.0 {
                    generators.unit(simd).simd_lt(probability)
                } else {
                    mask32x16::splat(simd, true)
                };
                (x, y, color) = (
                    applied.select(final_x, x),
                    applied.select(final_y, y),
                    applied.select(final_color, color),
                );
                replace_bad(&mut x, &mut y, applied, generators);
                visible &= !applied | finals.weight(simd, vector).simd_gt(0.0);
            }
            let (column, row) = (x.mul_add(a, y.mul_add(c, e)), x.mul_add(b, y.mul_add(d, f)));
            let shown = visible
                & column.simd_ge(0.0)
                & column.simd_lt(grid.width as f32)
                & row.simd_ge(0.0)
                & row.simd_lt(grid.height as f32);
            let draw = generators.bits(simd);
            let level = color
                .mul_add(quantization.scale, unit(draw) * quantization.spread)
                .max_precise(0.0)
                .min(quantization.last_level as f32);
            let xform = (age.to_bits() >> ROW_SHIFT & ALIAS_MASK) - 1;
            post.add(
                shown,
                Samples::new(
                    whole(row) * grid.width + whole(column),
                    whole(level),
                    xform,
                    draw,
                ),
            );
            plotted += u64::from(shown.to_bitmask().count_ones());
        }
    }
    plotted
}

/// The whole part of numbers from 0 to 2³¹. Others give something arbitrary.
#[inline(always)]
fn whole<S: Simd>(number: f32x16<S>) -> u32x16<S> {
    number.to_int::<i32x16<S>>().cast_unsigned()
}
