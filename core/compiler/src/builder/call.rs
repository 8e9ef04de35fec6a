//! Calls a variation, or a step that has a variation's form, with values for all that its WGSL leaves open.

use std::array::from_fn;

use flamewright_flame::{Resource, Stage, Variation};
use flamewright_shaders::Step;
use naga::ScalarKind;

use super::Builder;
use crate::argument::{Argument, Setting};
use crate::error::Error;
use crate::ir::Id;
use crate::limits::MAX_TABLE_WORDS;
use crate::lower::{Bindings, Value};
use crate::op::Op;
use crate::tables::Table;
use crate::variation;

impl Builder {
    /// The values of what shaders/prelude.wgsl and shaders/tables.wgsl leave open, apart from what an xform gives.
    pub(super) fn bindings(&mut self, stage: Stage, replaces: bool) -> Bindings<'static> {
        let (rules, dialect) = (self.rules, self.rules.dialect.rules());
        let flags = ["APOPHYSIS", "FRACTORIUM", "JWILDFIRE"]
            .map(|flag| (flag, dialect.prelude_flag == Some(flag)));
        let truths = [
            (
                "CHAOTICA",
                dialect.has_chaotica_formulas && !rules.flam3_compat,
            ),
            ("PRESERVE_Z", rules.preserve_z),
            ("PRE", stage == Stage::Pre),
            ("POST", stage == Stage::Post),
            ("REPLACES", replaces),
        ];
        let palette = Table {
            start: self.argument(Argument::PaletteStart),
            length: self.argument(Argument::PaletteLength),
        };
        let (graph, point) = (&mut self.graph, &self.point);
        let shift = if dialect.nearest_palette_entry {
            0.5
        } else {
            0.0
        };
        let [level, shift, unreached] = [
            dialect.palette_level,
            shift,
            dialect.unreached_palette_entries as f64,
        ]
        .map(|number| graph.constant(number));
        let entries = graph.apply(Op::FromUnsigned, &[palette.length]);
        let zero = Value::Scalar(ScalarKind::Sint, graph.word(0));

        let mut bindings = Bindings::default();
        bindings.tables.insert("palette_word", palette);
        let truths = flags.into_iter().chain(truths);
        bindings
            .shared
            .extend(truths.map(|(name, truth)| (name, Value::truth(graph.truth(truth)))));
        bindings.shared.extend(
            ["TABLE_LENGTH", "IMAGE_WIDTH", "IMAGE_HEIGHT"].map(|name| (name, zero.clone())),
        );
        bindings.shared.extend([
            (
                "PALETTE_LENGTH",
                Value::Scalar(ScalarKind::Sint, palette.length),
            ),
            ("PALETTE_LEVEL", Value::real(level)),
            ("PALETTE_SPAN", Value::real(graph.sub(entries, unreached))),
            ("PALETTE_SHIFT", Value::real(shift)),
            ("color", Value::real(point.color)),
            ("hidden", Value::truth(point.hidden)),
            ("point_rgb", Value::vector(&point.rgb)),
            ("has_rgb", Value::truth(point.has_rgb)),
            ("out_of_rounds", Value::truth(point.out_of_rounds)),
        ]);
        bindings
    }

    /// Gives a call the first image among the resources, if there is one.
    pub(super) fn bind_image<'a>(
        &mut self,
        bindings: &mut Bindings,
        resources: impl IntoIterator<Item = &'a Resource>,
    ) -> Result<(), Error> {
        let Some(image) = resources.into_iter().find_map(Resource::image) else {
            return Ok(());
        };
        let pixels = image
            .pixels()
            .map_err(|why| Error(format!("an image cannot be used: {why}")))?;
        for (name, side) in ["IMAGE_WIDTH", "IMAGE_HEIGHT"].into_iter().zip(pixels.size) {
            bindings
                .shared
                .insert(name, Value::Scalar(ScalarKind::Sint, self.graph.word(side)));
        }
        self.bind_table(bindings, "image_word", &pixels.words)
    }

    /// Makes one of the prelude's functions for loading read these words. Without any, it gives 0.
    pub(super) fn bind_table(
        &mut self,
        bindings: &mut Bindings,
        function: &'static str,
        words: &[u32],
    ) -> Result<(), Error> {
        if !words.is_empty() {
            bindings.tables.insert(function, self.graph.table(words));
        }
        if self.graph.tables.words.len() > MAX_TABLE_WORDS {
            return Err(Error(format!(
                "the flame's images and shapes come to more pixels and numbers than the limit of {MAX_TABLE_WORDS}"
            )));
        }
        Ok(())
    }

    /// Inlines a call at a place, takes over what it does to the point's colour and visibility, and gives its value.
    pub(super) fn call(
        &mut self,
        variation: &'static Variation,
        place: [Id; 3],
        weight: Id,
        bindings: &mut Bindings,
    ) -> Result<Vec<Id>, Error> {
        let load_before = self.graph.load;
        let value = variation::inline(variation, &mut self.graph, place, weight, bindings)?;
        self.shared.costliest = self
            .shared
            .costliest
            .max((self.graph.load - load_before, variation.name));
        self.check_size()?;
        let [color, hidden, rgb, has_rgb, out_of_rounds] =
            ["color", "hidden", "point_rgb", "has_rgb", "out_of_rounds"]
                .map(|name| bindings.shared[name].ids());
        let point = &mut self.point;
        if out_of_rounds[0] != point.out_of_rounds {
            self.shared.with_run_time_loops.insert(variation.name);
        }
        (
            point.color,
            point.hidden,
            point.has_rgb,
            point.out_of_rounds,
        ) = (color[0], hidden[0], has_rgb[0], out_of_rounds[0]);
        point.rgb = from_fn(|channel| rgb[channel]);
        Ok(value)
    }

    /// The bindings for a step. Its parameters are the `wholes`, and else the settings of the same name: those of the
    /// path's xform with the number `xform`, of its layer or of the flame.
    pub(super) fn step_bindings(
        &mut self,
        step: Step,
        xform: usize,
        wholes: &[(&str, i32)],
    ) -> Bindings<'static> {
        let mut bindings = self.bindings(Stage::Post, true);
        for parameter in &step.variation().parameters {
            let value = match wholes.iter().find(|&&(name, _)| name == parameter.name) {
                Some(&(_, whole)) => {
                    Value::Scalar(ScalarKind::Sint, self.graph.word(whole.cast_unsigned()))
                }
                None => Value::real(self.setting(parameter.name, xform)),
            };
            bindings.parameters.insert(parameter.name, value);
        }
        bindings
    }

    pub(super) fn call_step(
        &mut self,
        step: Step,
        place: [Id; 3],
        bindings: &mut Bindings,
    ) -> Result<[Id; 3], Error> {
        let one = self.graph.constant(1.0);
        let value = self.call(step.variation(), place, one, bindings)?;
        Ok(from_fn(|axis| value[axis]))
    }

    /// A setting by its name in the table of parameters, or by the name that steps have for it.
    pub(super) fn setting(&mut self, name: &str, xform: usize) -> Id {
        let of_xform = |name| Setting::named(name).map(|setting| Argument::Xform(xform, setting));
        let argument = match name {
            "cells_per_unit" => Some(Argument::CellsPerUnit),
            "rgb_range" => Some(Argument::RgbRange),
            "xform_color" => of_xform("color"),
            _ => of_xform(name)
                .or_else(|| Setting::named(name).map(Argument::Layer))
                .or_else(|| Setting::named(name).map(Argument::Flame)),
        };
        self.argument(
            argument.unwrap_or_else(|| panic!("a step asks for `{name}`, which is no setting")),
        )
    }
}
