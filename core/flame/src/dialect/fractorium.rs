//! Restates the flames of Fractorium, and of FLAM3H, which writes for Fractorium.

use crate::xml::{Attribute, Element, list};
use crate::{Catalog, Error};

/// The variations whose shape shows whether a flame has flam3's formulas or Chaotica's.
const TWO_FORMULAS: &str =
    "sin cos tan sec csc cot sinh cosh tanh sech csch coth cross curve edisc escher fan2 cropn";
/// The first release of Fractorium that had any of Chaotica's formulas.
const CHAOTICA_SINCE: [u32; 4] = [1, 0, 0, 16];

pub fn normalise(
    flame: &mut Element,
    catalog: &Catalog,
    warnings: &mut Vec<String>,
) -> Result<(), Error> {
    let is_flam3h = flame.word("version").contains("flam3h");
    for xform in flame.xforms_mut() {
        if xform.get("color_speed").is_some() {
            xform.take("symmetry");
        }
        // Fractorium saves this although it follows from auger_scale.
        for name in [
            "auger_half_scale",
            "pre_auger_half_scale",
            "post_auger_half_scale",
        ] {
            xform.take(name);
        }
        // FLAM3H means flam3's `pre_blur`, but Fractorium has another variation of that name.
        if is_flam3h && xform.get("pre_gaussian_blur").is_none() {
            xform.rename(|name| (name == "pre_blur").then(|| "pre_gaussian_blur".into()));
        }
    }
    // The usual values leave walkers time to settle, as ours do. Artists lower them for an effect.
    for (name, usual) in [("fuse", 10.0), ("sub_batch_size", 1000.0)] {
        if let Some(attribute) = flame
            .get(name)
            .filter(|attribute| attribute.real().is_ok_and(|value| value < usual))
        {
            warnings.push(
                attribute
                    .warning("this setting is not applied, so the picture may have fewer stray points than in Fractorium"),
            );
        }
    }
    if flame.get("flam3_compat").is_none() {
        match was_compatible(flame, is_flam3h)? {
            Some(compatible) => flame.put("flam3_compat", u8::from(compatible)),
            None => warnings.extend(formula_warning(flame, catalog)),
        }
    }
    dead_ends(flame)?;
    blur_curve(flame)?;
    fixed_log_scale(flame)
}

/// Whether the flame was made with flam3's formulas, if the file tells. Fractorium has a setting that it does not save.
fn was_compatible(flame: &Element, is_flam3h: bool) -> Result<Option<bool>, Error> {
    let version = flame.word("version");
    let release: Result<Vec<u32>, _> = version
        .rsplit('-')
        .take(1)
        .flat_map(|end| end.split('.'))
        .map(str::parse)
        .collect();
    Ok(if is_flam3h {
        Some(flame.real_or("flam3h_f3c", 1.0)? != 0.0)
    } else {
        release
            .is_ok_and(|release| release[..] < CHAOTICA_SINCE[..])
            .then_some(true)
    })
}

/// A warning if the flame uses a variation that has two formulas.
fn formula_warning(flame: &mut Element, catalog: &Catalog) -> Option<String> {
    let has_two = |attribute: &&Attribute| {
        let term = catalog
            .term(&attribute.name, 0.0)
            .filter(|_| attribute.real() != Ok(0.0));
        term.is_some_and(|term| {
            TWO_FORMULAS
                .split(' ')
                .any(|name| name == term.variation().name)
        })
    };
    let advice = "Fractorium has two formulas for this variation and does not save which. Its default, Chaotica's, is used; \
        for flam3's, give the flame flam3_compat=\"1\" or tick \"flam3's formulas\" in the Camera tab";
    flame
        .xforms_mut()
        .find_map(|xform| Some(xform.attributes.iter().find(has_two)?.warning(advice)))
}

/// Where xaos leaves no xform to go to, Fractorium goes to the first. Artists rely on this.
fn dead_ends(flame: &mut Element) -> Result<(), Error> {
    let mut xforms: Vec<_> = flame
        .children
        .iter_mut()
        .filter(|child| child.is("xform"))
        .collect();
    let weights = xforms
        .iter()
        .map(|xform| xform.real_or("weight", 0.0))
        .collect::<Result<Vec<_>, _>>()?;
    for xform in &mut xforms {
        let mut chaos = xform.get("chaos").map_or(Ok(Vec::new()), Attribute::list)?;
        let is_closed =
            |(next, weight): (usize, &f64)| weight * chaos.get(next).unwrap_or(&1.0) == 0.0;
        if !chaos.is_empty() && weights.iter().enumerate().all(is_closed) {
            chaos[0] = 1.0;
            xform.put("chaos", list(&chaos));
        }
    }
    Ok(())
}

/// With `blur_curve`, the blur grows with the square of the distance from the axis, measured in half frames.
fn blur_curve(flame: &mut Element) -> Result<(), Error> {
    let curve = flame.real_or("blur_curve", 0.0)?;
    if curve != 0.0 {
        let scale = flame.real_or("scale", 50.0)? * flame.real_or("zoom", 0.0)?.exp2();
        for (name, side) in ["cam_dof_growth_x", "cam_dof_growth_y"]
            .into_iter()
            .zip(size(flame)?)
        {
            flame.put(name, (10.0 * scale / side.max(1.0)).powi(2) / curve);
        }
    }
    Ok(())
}

fn size(flame: &Element) -> Result<[f64; 2], Error> {
    flame
        .get("size")
        .map_or(Ok([100.0; 2]), |size| size.reals())
}

/// `logscale_k2` replaces the factor from a cell's count to its density, and so ties the picture to the file's size
/// and quality. A contrast and a brightness give that picture at every size and quality.
pub fn fixed_log_scale(flame: &mut Element) -> Result<(), Error> {
    let fixed = flame.real_or("logscale_k2", 0.0)?;
    if fixed > 0.0 {
        let [width, height] = size(flame)?;
        let supersample = flame.real_or("supersample", flame.real_or("oversample", 1.0)?)?;
        let samples = width * height * flame.real_or("quality", 1.0)?;
        let ratio = fixed * samples / (flame.real_or("scale", 50.0)? * supersample).powi(2);
        if ratio.is_normal() {
            flame.put("brightness", flame.real_or("brightness", 4.0)? * ratio);
            flame.put("contrast", ratio.recip());
            flame.put("logscale_k2", 0);
        }
    }
    Ok(())
}
