//! What an xform does to a point's colour coordinate, to its red, green and blue, and to the numbers that go with them.

use flamewright_flame::ColorRule;
use flamewright_shaders::Step;

use super::Builder;
use crate::error::Error;
use crate::ir::Id;
use crate::lower::Value;
use crate::op::Op;
use crate::structure::Structure;

/// flam3 turns 256 times a colour into a 32-bit index. From here on that overflows, and selects the palette's first entry.
const FLAM3_COLOR_OVERFLOW: f64 = (1 << 23) as f64;
const MODULATIONS: [&str; 4] = ["mod_gamma", "mod_contrast", "mod_saturation", "mod_hue"];

impl Builder {
    /// Moves the colour coordinate as the rule says, before the variations see it.
    pub(super) fn move_color(&mut self, rule: ColorRule, xform: usize) {
        let [own, speed] = ["xform_color", "color_speed"].map(|name| self.setting(name, xform));
        if rule.diffuses() {
            self.point.color = self.pulled(self.point.color, own, speed);
        } else if rule == ColorRule::Cyclic {
            let [one, minus_two] = [1.0, -2.0].map(|number| self.graph.constant(number));
            let symmetry = self.graph.dot_onto(one, &[minus_two], &[speed]);
            let moved = self.graph.add(self.point.color, symmetry);
            let whole = self.graph.apply(Op::Floor, &[moved]);
            self.point.color = self.graph.sub(moved, whole);
        }
    }

    /// Moves the modulation and the material towards those of an ordinary xform.
    pub fn move_modulation_and_material(&mut self) {
        for (index, name) in MODULATIONS.into_iter().enumerate() {
            if self.rules.is_modulated {
                self.point.modulation[index] =
                    self.pulled_by_setting(self.point.modulation[index], name);
            }
        }
        if self.rules.is_solid {
            self.point.material = self.pulled_by_setting(self.point.material, "material");
        }
    }

    fn pulled_by_setting(&mut self, value: Id, name: &str) -> Id {
        let (target, symmetry) = (
            self.setting(name, 0),
            self.setting(&format!("{name}_speed"), 0),
        );
        let [half, minus_half] = [0.5, -0.5].map(|number| self.graph.constant(number));
        let speed = self.graph.dot_onto(half, &[minus_half], &[symmetry]);
        self.pulled(value, target, speed)
    }

    /// A value that has gone the share `speed` of the way to a target.
    fn pulled(&mut self, value: Id, target: Id, speed: Id) -> Id {
        let one = self.graph.constant(1.0);
        let (kept, added) = (self.graph.sub(one, speed), self.graph.mul(speed, target));
        self.graph.dot_onto(added, &[kept], &[value])
    }

    /// Mixes the colour that variations have set into the `blended` one, by the xform's share of direct colour.
    pub(super) fn mix_direct_color(&mut self, blended: Id, xform: usize) {
        let direct = self.setting("var_color", xform);
        let change = self.graph.sub(self.point.color, blended);
        self.point.color = self.graph.dot_onto(blended, &[direct], &[change]);
        // A colour that is not finite would stay so for the whole trajectory.
        let size = self.graph.apply(Op::Abs, &[self.point.color]);
        self.zero_color_unless_below(size, 1e30);
    }

    /// Gives a colour that has run away upwards the palette's first entry, as flam3 does.
    pub(super) fn overflow_color_as_flam3(&mut self) {
        self.zero_color_unless_below(self.point.color, FLAM3_COLOR_OVERFLOW);
    }

    fn zero_color_unless_below(&mut self, value: Id, limit: f64) {
        let [zero, limit] = [0.0, limit].map(|number| self.graph.constant(number));
        let below = self.graph.apply(Op::Less, &[value, limit]);
        self.point.color = self
            .graph
            .apply(Op::Select, &[below, self.point.color, zero]);
    }

    /// Gives the point its red, green and blue at the end of an xform that found it at `start`.
    pub(super) fn follow_color_rule(
        &mut self,
        structure: &Structure,
        xform: usize,
        start: [Id; 3],
    ) -> Result<(), Error> {
        let wholes = [
            ("color_type", structure.color_rule as i32),
            ("palette_mode", self.rules.blends_palette.into()),
            (
                "has_gradient_map",
                structure.gradient_map.image().is_some().into(),
            ),
        ];
        let mut bindings = self.step_bindings(Step::ColorRule, xform, &wholes);
        bindings.shared.insert("start", Value::vector(&start));
        self.bind_image(&mut bindings, [&structure.gradient_map])?;
        self.call_step(Step::ColorRule, self.point.place, &mut bindings)
            .map(drop)
    }
}
