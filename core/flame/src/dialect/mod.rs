//! Rewrites the element of another program's flame so that it says the same in flam3's terms and our own.
//!
//! A flame or a `<layer>` with a `dialect` attribute has been rewritten already.

pub mod animation;
mod apophysis;
mod detect;
pub mod flam3_names;
mod flame_motion;
mod fractorium;
mod jwildfire;
mod motion_curve;
mod motion_curves;

use std::f64::consts::LOG10_2;

pub use detect::writer;

use crate::xml::Element;
use crate::{Catalog, Dialect, Error};

pub fn normalise(
    flame: &mut Element,
    catalog: &Catalog,
    warnings: &mut Vec<String>,
) -> Result<(), Error> {
    flam3_names::undo(flame);
    if flame.get("dialect").is_some() {
        // Release 0.1.0 saved all layers but the first as it had found them.
        return other_layers(
            flame,
            flame.word("dialect").parse().unwrap_or_default(),
            catalog,
            warnings,
        );
    }
    let dialect = writer(flame);
    jwildfire::hoist_first_layer(flame)?;
    layer(flame, dialect, catalog, warnings)?;
    other_layers(flame, dialect, catalog, warnings)?;
    match dialect {
        Dialect::Flam3 => fractorium::fixed_log_scale(flame)?,
        Dialect::Apophysis => apophysis::normalise(flame, catalog)?,
        Dialect::Fractorium => fractorium::normalise(flame, catalog, warnings)?,
        Dialect::JWildfire => jwildfire::normalise(flame)?,
    }
    flame.put("dialect", dialect);
    Ok(())
}

fn other_layers(
    flame: &mut Element,
    dialect: Dialect,
    catalog: &Catalog,
    warnings: &mut Vec<String>,
) -> Result<(), Error> {
    let is_new = |child: &&mut Element| child.is("layer") && child.get("dialect").is_none();
    flame
        .children
        .iter_mut()
        .filter(is_new)
        .try_for_each(|child| layer(child, dialect, catalog, warnings))
}

/// Rewrites the xforms that are children of a flame or of a `<layer>`.
fn layer(
    parent: &mut Element,
    dialect: Dialect,
    catalog: &Catalog,
    warnings: &mut Vec<String>,
) -> Result<(), Error> {
    if dialect == Dialect::JWildfire {
        jwildfire::normalise_xforms(parent, catalog, warnings);
    }
    let rules = dialect.rules();
    for xform in parent.xforms_mut() {
        let opacity = xform.real_or("opacity", 1.0)?;
        if xform.is("finalxform") {
            if !rules.finals_have_opacity {
                xform.take("opacity");
            }
        } else if rules.opacity_is_linear && opacity > 0.0 && opacity != 1.0 {
            xform.put("opacity", opacity.min(1.0).powf(LOG10_2));
        }
    }
    Ok(())
}
