//! The steps between the final xforms and the histogram: post symmetry, the 3D camera, antialiasing and colour.

use flamewright_flame::SymmetryKind;
use flamewright_shaders::Step;

use super::{Builder, Point};
use crate::argument::Argument;
use crate::error::Error;
use crate::ir::Id;
use crate::lower::Value;
use crate::op::Op;
use crate::outline::{Plotting, memory_of};

/// The nearness of the nearest points of a solid.
const MOST_NEARNESS: f64 = ((1 << 24) - 1) as f64;
/// The steps that a solid's stored material takes from one material to the next.
pub const MATERIAL_STEPS: f64 = 16.0;

impl Builder {
    /// `blur_xform` is the number of the path's xform that draws the blur's shape.
    pub fn plot(
        &mut self,
        plotting: &Plotting,
        blur_xform: usize,
        plots_rgb: bool,
    ) -> Result<(), Error> {
        if plotting.symmetry != SymmetryKind::None {
            self.take(
                Step::PostSymmetry,
                &[("post_symmetry_type", plotting.symmetry as i32)],
            )?;
        }
        let clarity = if plotting.has_camera {
            self.view(plotting, blur_xform)?
        } else {
            self.graph.constant(1.0)
        };
        if plotting.is_antialiased {
            self.take(Step::Antialias, &[])?;
        }
        if self.rules.dialect.rules().drops_bad_final_points {
            self.hide_if_bad();
        }
        if plots_rgb {
            let wholes = [
                ("is_modulated", self.rules.is_modulated.into()),
                ("is_faded", plotting.is_faded.into()),
            ];
            let mut bindings = self.step_bindings(Step::PlotColor, 0, &wholes);
            bindings.shared.extend([
                ("modulation", Value::vector(&self.point.modulation)),
                ("clarity", Value::real(clarity)),
            ]);
            self.call_step(Step::PlotColor, self.point.place, &mut bindings)?;
        } else if plotting.color_overflows {
            self.overflow_color_as_flam3();
        }
        Ok(())
    }

    fn take(&mut self, step: Step, wholes: &[(&str, i32)]) -> Result<(), Error> {
        let mut bindings = self.step_bindings(step, 0, wholes);
        self.point.place = self.call_step(step, self.point.place, &mut bindings)?;
        Ok(())
    }

    /// Takes the point through the 3D camera, and gives the share of its colour that depth has not faded.
    fn view(&mut self, plotting: &Plotting, blur_xform: usize) -> Result<Id, Error> {
        let mut offset = [self.graph.constant(0.0); 2];
        if let Some(shape) = &plotting.blur_shape {
            let point = self.point.clone();
            self.point.memory = vec![offset[0]; shape.terms.iter().map(memory_of).sum()];
            self.move_place(shape, blur_xform)?;
            offset = [self.point.place[0], self.point.place[1]];
            self.point = Point {
                out_of_rounds: self.point.out_of_rounds,
                ..point
            };
        }
        let wholes = [
            ("is_blurred", plotting.is_blurred.into()),
            ("is_shaped", plotting.blur_shape.is_some().into()),
        ];
        let mut bindings = self.step_bindings(Step::View, 0, &wholes);
        bindings.shared.extend([
            ("blur_offset", Value::vector(&offset)),
            ("clarity", Value::real(offset[0])),
        ]);
        self.point.place = self.call_step(Step::View, self.point.place, &mut bindings)?;
        Ok(bindings.shared["clarity"].ids()[0])
    }

    /// A point at infinity is out of the picture, where a bad point would be put back into it.
    fn hide_if_bad(&mut self) {
        let (graph, [x, y, _]) = (&mut self.graph, self.point.place);
        let [zero, limit] = [0.0, 1e19].map(|number| graph.constant(number));
        let square = graph.dot_onto(zero, &[x, y], &[x, y]);
        let is_good = graph.apply(Op::Less, &[square, limit]);
        let is_bad = graph.apply(Op::Not, &[is_good]);
        self.point.hidden = graph.apply(Op::Or, &[self.point.hidden, is_bad]);
    }

    /// A solid's nearness and material for the point, as whole numbers.
    pub fn surface(&mut self) -> [Id; 2] {
        let [farthest, step] = [0, 1].map(|index| self.argument(Argument::Depths(index)));
        let graph = &mut self.graph;
        let (ahead, per_depth) = (
            graph.sub(self.point.place[2], farthest),
            graph.apply(Op::Recip, &[step]),
        );
        let steps = graph.constant(MATERIAL_STEPS);
        let levels = [
            (graph.mul(ahead, per_depth), [1.0, MOST_NEARNESS]),
            (graph.mul(self.point.material, steps), [0.0, 255.0]),
        ];
        levels.map(|(level, range)| {
            let [least, most] = range.map(|number| graph.constant(number));
            // A comparison turns NaN into the least on every device.
            let is_above = graph.apply(Op::Less, &[least, level]);
            let capped = graph.apply(Op::Min, &[level, most]);
            let rounded = graph.apply(Op::Round, &[capped]);
            graph.apply(Op::Select, &[is_above, rounded, least])
        })
    }
}
