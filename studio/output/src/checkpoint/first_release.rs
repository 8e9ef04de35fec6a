//! The migration of the first release's checkpoints of JWildfire's flames, which it drew without JWildfire's own
//! filters, layers and colouring. They can be developed as they were, but not added to.

use flamewright_engine::Error;
use flamewright_engine::sampling::SamplingPlan;
use flamewright_engine::work::Work;
use flamewright_flame::parameter::{
    BACKDROP, COLORING, DEPTH, FIELD, KERNEL, POST_SYMMETRY, Parameter, SOLID,
};
use flamewright_flame::{Dialect, Flame, GradientMap, Resource};

use super::header::Header;

/// Whether the first release made a checkpoint of this flame, in JWildfire's dialect.
pub fn made(header: &Header, flame: &Flame) -> bool {
    flame.dialect == Dialect::JWildfire
        && !header.revisions.contains_key(flame.dialect.rules().program)
}

/// The flame without all that the first release kept in its file, but did not draw.
pub fn as_drawn(mut flame: Flame) -> Flame {
    reset(&mut flame, &[KERNEL, POST_SYMMETRY, BACKDROP, DEPTH, SOLID]);
    flame.background_image = Resource::default();
    for (index, layer) in flame.layers.iter_mut().enumerate() {
        (layer.visible, layer.weight, layer.density) = (index == 0, 1.0, 1.0);
        layer.gradient_map = GradientMap::default();
        layer
            .all_xforms_mut()
            .for_each(|xform| reset(xform, &[COLORING, FIELD]));
    }
    flame
}

fn reset<T: Default>(owner: &mut T, groups: &[&[Parameter<T>]]) {
    let default = T::default();
    groups
        .iter()
        .copied()
        .flatten()
        .for_each(|parameter| parameter.copy(&default, owner));
}

/// The unit of the totals, and what it is worth in today's. Opacity was a weight then, as it is in Apophysis' flames.
pub fn unit_and_factor(flame: &Flame) -> Result<(u32, f64), Error> {
    let mut weighted = flame.clone();
    weighted.dialect = Dialect::Apophysis;
    let (then, now) = (
        Work::of_any_size(&weighted, SamplingPlan::PLAIN)?.quantization,
        Work::of_any_size(flame, SamplingPlan::PLAIN)?.quantization,
    );
    Ok((
        then.unit(),
        then.heaviest / now.heaviest * f64::from(now.unit()) / f64::from(then.unit()),
    ))
}
