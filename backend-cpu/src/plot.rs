//! Turns a crew's points into samples, through the final routine, the camera and the palette.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, mask32x16};
use flamewright_compiler::POINT_VALUES;
use flamewright_engine::work::Work;

use crate::crew::Crew;
use crate::lanes::{Vector, vectorized, whole};
use crate::machine::{Machine, VECTORS};
use crate::points::replace_bad;
use crate::post::Post;
use crate::samples::{Samples, level_of};
use crate::tapes::Tapes;

pub struct Plotter<'a> {
    work: &'a Work,
    tapes: &'a Tapes,
    machine: &'a Machine,
    samples: Box<Samples>,
}

impl<'a> Plotter<'a> {
    pub fn new(work: &'a Work, tapes: &'a Tapes, machine: &'a Machine) -> Self {
        Self {
            work,
            tapes,
            machine,
            samples: Samples::new(),
        }
    }

    /// Posts the samples of a crew's last step, and gives their number.
    #[inline(never)]
    pub fn plot<S: Simd>(&mut self, simd: S, crew: &mut Crew, post: &mut Post) -> u64 {
        let mut plotted = 0;
        for first in (0..crew.xforms.len()).step_by(VECTORS) {
            let vectors = first..crew.xforms.len().min(first + VECTORS);
            self.samples.clear();
            vectorized!(simd, self.project(simd, crew, vectors));
            let (cells, additions) =
                self.samples
                    .finish(simd, self.work, crew.moment, &mut crew.rounding);
            post.add(simd, cells, additions);
            plotted += additions.len() as u64;
        }
        plotted
    }

    /// Finds the cell, the palette's level and the weight of each point that is visible.
    #[inline(always)]
    fn project<S: Simd>(&mut self, simd: S, crew: &mut Crew, vectors: Range<usize>) {
        let moment = &self.work.moments[crew.moment];
        let ([a, b, c, d, e, f], probability) = (moment.camera, moment.final_probability);
        let (grid, quantization) = (self.work.grid, self.work.quantization);
        let (values, generators) = (
            &mut crew.points.values,
            &mut crew.generators[..vectors.len()],
        );
        let mut finals = None;
        if probability > 0.0 {
            for (index, list) in values.iter().enumerate() {
                self.machine.set_input(index, &list[vectors.clone()]);
            }
            let tape = &self.tapes.layers[crew.layer].final_tape;
            let run = self
                .machine
                .run(simd, tape, &moment.final_record, generators);
            for &channel in &tape.changed_channels {
                let output = run.output(channel);
                for (index, vector) in values[channel][vectors.clone()].iter_mut().enumerate() {
                    *vector = Vector::of_reals(output.get(simd, index));
                }
            }
            finals = Some([run.output(0), run.output(1), run.output(2), run.weight()]);
        }
        let [xs, ys, colors, weights] =
            [&values[0], &values[1], &values[2], &crew.weights].map(|list| &list[vectors.clone()]);
        for (index, generators) in generators.iter_mut().enumerate() {
            let (mut x, mut y) = (xs[index].reals(simd), ys[index].reals(simd));
            let (mut color, mut weight) = (colors[index].reals(simd), weights[index].reals(simd));
            if let Some([final_x, final_y, final_color, final_weight]) = &finals {
                let mut applied = mask32x16::splat(simd, true);
                if probability < 1.0 {
                    applied = generators.unit(simd).simd_lt(probability);
                }
                x = applied.select(final_x.get(simd, index), x);
                y = applied.select(final_y.get(simd, index), y);
                color = applied.select(final_color.get(simd, index), color);
                weight = applied.select(weight * final_weight.get(simd, index), weight);
                replace_bad(
                    &mut x,
                    &mut y,
                    applied & weight.simd_gt(0.0),
                    generators,
                    &mut crew.ran_out,
                );
            }
            let (column, row) = (x.mul_add(a, y.mul_add(c, e)), x.mul_add(b, y.mul_add(d, f)));
            let shown = weight.simd_gt(0.0) & within(column, grid.width) & within(row, grid.height);
            let mut level = level_of(self.work, color, generators);
            if quantization.is_solid() {
                let [nearness, material] = [0, 1].map(|channel| {
                    values[POINT_VALUES + channel][vectors.start + index].reals(simd)
                });
                let place = whole(column * 16.0) & 15 | (whole(row * 16.0) & 15) << 4;
                level |= whole(material) << 24;
                weight = f32x16::from_bits(whole(nearness) << 8 | place);
            }
            self.samples.push(
                shown,
                whole(row) * grid.width + whole(column),
                level,
                weight,
            );
        }
    }
}

#[inline(always)]
fn within<S: Simd>(coordinate: f32x16<S>, length: u32) -> mask32x16<S> {
    coordinate.simd_ge(0.0) & coordinate.simd_lt(length as f32)
}
