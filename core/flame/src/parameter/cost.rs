//! What an edit of a flame costs a render that is under way.

use super::row::{Cost, HasParameters};
use crate::{FilterKernel, Flame, Layer, Term, Xform};

impl Flame {
    /// How much of this flame's still must be made again to give the still of `new`.
    ///
    /// The name, comments and whatever else flamewright keeps but does not draw cost nothing.
    pub fn cost_of_change(&self, new: &Self) -> Cost {
        let (tone, new_tone) = (&self.tone, &new.tone);
        let retoned =
            (tone.curves, tone.grade.dialect) != (new_tone.curves, new_tone.grade.dialect);
        // The glow is no multiple of the brightness, and an adaptive kernel goes by the light.
        let exposes_brightness = new.glow != 0.0 || new.filter_kernel == FilterKernel::Adaptive;
        let relit = exposes_brightness && tone.brightness != new_tone.brightness
            || self.mixer != new.mixer
            || self.solid.materials != new.solid.materials
            || new.solid.enabled && tone.grade.balance != new_tone.grade.balance;
        // JWildfire's framing goes by the size of its filter.
        let framing = |flame: &Self| {
            let is_filtered = flame.filter_kernel.side(flame.filter, flame.supersample) > 1;
            (flame.filter_kernel != FilterKernel::None)
                .then(|| (flame.kernel_border(), is_filtered, flame.early_clip))
        };
        of_parameters(self, new)
            .max(cost_if(framing(self) != framing(new), Cost::Samples))
            .max(cost_if(relit, Cost::Exposure))
            .max(cost_if(
                self.background_image != new.background_image,
                Cost::Tone,
            ))
            .max(of_list(
                &self.solid.lights,
                &new.solid.lights,
                of_parameters,
            ))
            .max(cost_if(retoned, Cost::Tone))
            .max(cost_if(
                self.view.is_active() != new.view.is_active(),
                Cost::Code,
            ))
            .max(of_list(&self.layers, &new.layers, of_layer))
    }
}

fn of_layer(old: &Layer, new: &Layer) -> Cost {
    of_parameters(old, new)
        .max(cost_if(old.backgrounds != new.backgrounds, Cost::Tone))
        .max(cost_if(old.palette != new.palette, Cost::Samples))
        .max(cost_if(
            old.gradient_map.image != new.gradient_map.image,
            Cost::Code,
        ))
        .max(of_list(&old.xforms, &new.xforms, of_xform))
        .max(of_list(&old.finals, &new.finals, of_xform))
}

fn of_xform(old: &Xform, new: &Xform) -> Cost {
    let mut targets = old.field.targets.iter().zip(&new.field.targets);
    let aimed_anew = targets
        .any(|(old, new)| (&old.variation, &old.parameter) != (&new.variation, &new.parameter));
    of_parameters(old, new)
        .max(cost_if(
            aimed_anew || old.field.image != new.field.image,
            Cost::Code,
        ))
        .max(cost_if(old.chaos != new.chaos, Cost::Samples))
        .max(cost_if(
            old.tilts.is_some() != new.tilts.is_some(),
            Cost::Code,
        ))
        .max(of_list(&old.terms, &new.terms, of_term))
}

fn of_term(old: &Term, new: &Term) -> Cost {
    // A variation of weight 0 is left out of the code.
    let same_code = old.same_code(new) && (old.weight == 0.0) == (new.weight == 0.0);
    cost_if(
        old != new,
        if same_code { Cost::Samples } else { Cost::Code },
    )
}

fn of_parameters<T: HasParameters>(old: &T, new: &T) -> Cost {
    let changed = T::parameters().filter(|parameter| parameter.differs(old, new));
    changed
        .map(|parameter| parameter.cost)
        .fold(Cost::Nothing, Cost::max)
}

fn of_list<T>(old: &[T], new: &[T], of_item: fn(&T, &T) -> Cost) -> Cost {
    let costs = old.iter().zip(new).map(|(old, new)| of_item(old, new));
    costs.fold(cost_if(old.len() != new.len(), Cost::Code), Cost::max)
}

fn cost_if(changed: bool, cost: Cost) -> Cost {
    if changed { cost } else { Cost::Nothing }
}
