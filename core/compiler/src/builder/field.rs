//! Weighting fields, which vary an xform's weights, parameters, result and colour from place to place.

use flamewright_shaders::Step;

use super::Builder;
use crate::error::Error;
use crate::ir::Id;
use crate::op::Op;
use crate::structure::{FieldStructure, TermStructure};

/// What a target calls a variation's weight.
const WEIGHT: &str = "amount";
/// Jitter and colour take only this share of their intensity.
const GENTLE: f64 = 0.1;

/// An xform's field, with its value for the point.
#[derive(Clone, Copy)]
pub struct Sampled<'a> {
    pub structure: &'a FieldStructure,
    pub xform: usize,
    pub value: Id,
}

impl Builder {
    pub(super) fn field_at(
        &mut self,
        field: &FieldStructure,
        xform: usize,
        place: [Id; 3],
    ) -> Result<Id, Error> {
        let mut bindings = self.step_bindings(Step::Field, xform, &field.settings);
        self.bind_image(&mut bindings, [&field.image])?;
        Ok(self.call_step(Step::Field, place, &mut bindings)?[0])
    }

    /// A number times 1 plus the field's value times a share of the setting `intensity`.
    fn varied(&mut self, number: Id, field: Sampled, intensity: &str, share: f64) -> Id {
        let (intensity, share) = (
            self.setting(intensity, field.xform),
            self.graph.constant(share),
        );
        let slope = self.graph.mul(share, intensity);
        let slope = self.graph.mul(slope, number);
        self.graph.dot_onto(number, &[slope], &[field.value])
    }

    pub(super) fn varied_weight(
        &mut self,
        mut weight: Id,
        field: Sampled,
        term: &TermStructure,
    ) -> Id {
        if field.structure.varies_weights {
            weight = self.varied(weight, field, "wfield_var_amount_intensity", 1.0);
        }
        self.aimed_at(weight, field, term, |name| name == WEIGHT)
            .unwrap_or(weight)
    }

    /// A parameter's value as the field makes it, if the field aims at that parameter.
    pub(super) fn varied_parameter(
        &mut self,
        value: Id,
        field: Sampled,
        term: &TermStructure,
        index: usize,
    ) -> Option<Id> {
        let (variation, parameter) = (term.variation, &term.variation.parameters[index]);
        let is_meant = |name: &str| {
            let attribute = format!("{}_{name}", variation.name).to_lowercase();
            variation
                .attributes()
                .any(|own| own == (attribute.clone(), Some(index)))
        };
        let varied = self.aimed_at(value, field, term, is_meant)?;
        Some(if parameter.whole || parameter.rounded {
            self.graph.apply(Op::Round, &[varied])
        } else {
            varied
        })
    }

    fn aimed_at(
        &mut self,
        number: Id,
        field: Sampled,
        term: &TermStructure,
        is_meant: impl Fn(&str) -> bool,
    ) -> Option<Id> {
        let aims = |(variation, parameter): &(String, String)| {
            variation.eq_ignore_ascii_case(term.name) && is_meant(parameter)
        };
        let target = field
            .structure
            .targets
            .iter()
            .position(aims)
            .filter(|_| term.variation.takes_fields)?;
        Some(self.varied(
            number,
            field,
            &format!("wfield_var_param{}_intensity", target + 1),
            1.0,
        ))
    }

    /// Moves the xform's result along each axis in turn, by the field at that point with its coordinates swapped.
    pub(super) fn jitter(&mut self, field: Sampled) -> Result<(), Error> {
        let (intensity, share) = (
            self.setting("wfield_jitter_intensity", field.xform),
            self.graph.constant(GENTLE),
        );
        let reach = self.graph.mul(share, intensity);
        for order in [[0, 1, 2], [1, 0, 2], [2, 0, 1]] {
            let value = self.field_at(
                field.structure,
                field.xform,
                order.map(|axis| self.point.place[axis]),
            )?;
            let moved = &mut self.point.place[order[0]];
            *moved = self.graph.dot_onto(*moved, &[reach], &[value]);
        }
        Ok(())
    }

    pub(super) fn vary_color(&mut self, field: Sampled) {
        self.point.color = self.varied(self.point.color, field, "wfield_color_intensity", GENTLE);
    }
}
