//! From a `<flame>` element to a [`Flame`]. Names are matched in any letter case; of two synonyms the later wins.

mod palette;
mod value;
mod xform;

pub(crate) use palette::hex_colors;

use crate::library::Library;
use crate::xml::{Attribute, Element};
use crate::{Catalog, Entry, Error, Flame, foreign, limits, symmetry};

pub(crate) fn flame(mut element: Element, library: &Library, catalog: &Catalog) -> Result<Entry, Error> {
    let mut flame = Flame { line: element.line, ..Flame::default() };
    let mut warnings = Vec::new();
    let catalog = catalog.with_embedded(&mut element, &mut warnings)?;
    let numbered_palette = palette::numbered(&element, library)?;
    if element.get("rotate").is_none()
        && let Some(radians) = element.get("angle")
    {
        flame.rotate = -radians.real()?.to_degrees();
    }
    for attribute in element.attributes {
        setting(&mut flame, attribute, &mut warnings)?;
    }

    let mut colors = palette::Entries::default();
    for child in element.children {
        let line = child.line;
        let position = flame.xforms.len() + usize::from(flame.final_xform.is_some());
        match child.name.to_ascii_lowercase().as_str() {
            "xform" => flame.xforms.push(xform::read(child, position, &catalog, flame.dialect)?),
            "finalxform" => {
                if flame.final_xform.is_some() {
                    return Err(line.error("a flame may have only one final xform"));
                }
                flame.final_enabled = child.get("enabled").map_or(Ok(1.0), Attribute::real)? != 0.0;
                flame.final_xform = Some(xform::read_final(child, position, &catalog, flame.dialect)?);
            }
            "symmetry" => {
                let kind = symmetry_kind(&child, &flame, &mut warnings)?;
                flame.xforms.extend(symmetry::xforms(kind).take(limits::XFORMS + 1));
            }
            "color" => colors.read_color(&child)?,
            "colors" => colors.read_colors(&child)?,
            "palette" => colors.read_palette(&child, library)?,
            _ => flame.extra.children.push(child),
        }
        if flame.xforms.len() > limits::XFORMS {
            return Err(line.error(format!("the flame has more xforms than the limit of {}", limits::XFORMS)));
        }
    }
    flame.palette = numbered_palette.unwrap_or_else(|| colors.finish(&mut warnings));
    warnings.extend(flame.variation_warnings());
    warnings.extend(foreign::ignored_features(&flame));
    Ok(Entry { flame, warnings })
}

fn setting(flame: &mut Flame, attribute: Attribute, warnings: &mut Vec<String>) -> Result<(), Error> {
    let name = attribute.name.to_ascii_lowercase();
    if let Some((_, field)) = flame.reals().into_iter().find(|(known, _)| *known == name) {
        *field = attribute.real()?;
        return Ok(());
    }
    let spelled = if name == "cam_persp" { "cam_perspective" } else { &name };
    if let Some((_, field)) = flame.view.reals().into_iter().find(|(known, _)| *known == spelled) {
        *field = attribute.real()?;
        return Ok(());
    }
    match name.as_str() {
        "dialect" => flame.dialect = attribute.choice(warnings),
        "preserve_z" => flame.preserve_z = attribute.real()? != 0.0,
        "name" => flame.name = attribute.value,
        "size" => flame.size = attribute.wholes()?,
        "center" => flame.center = attribute.reals()?,
        "background" => flame.tone.background = attribute.reals()?,
        "supersample" | "oversample" => flame.supersample = attribute.whole()?,
        "passes" => flame.passes = attribute.whole()?,
        "temporal_samples" => flame.animation.temporal_samples = attribute.whole()?,
        "soloxform" => flame.solo_xform = attribute.whole::<i64>()?.try_into().ok(),
        "filter_shape" => flame.filter_shape = attribute.choice(warnings),
        "palette_mode" => flame.palette_mode = attribute.choice(warnings),
        "temporal_filter_type" => flame.animation.temporal_filter = attribute.choice(warnings),
        "interpolation" => flame.animation.interpolation = attribute.choice(warnings),
        "interpolation_type" | "interpolation_space" => flame.animation.interpolation_type = attribute.choice(warnings),
        "palette_interpolation" => flame.animation.palette_interpolation = attribute.choice(warnings),
        // The number has been exchanged for its colours.
        "palette" => {}
        _ => flame.extra.attributes.push(attribute),
    }
    Ok(())
}

/// Kind 0 asks for a random symmetry. The pick follows from the xforms before it, so that renders repeat.
fn symmetry_kind(element: &Element, flame: &Flame, warnings: &mut Vec<String>) -> Result<i32, Error> {
    let kind = element.get("kind").map_or(Ok(0), Attribute::whole)?;
    if kind != 0 {
        return Ok(kind);
    }
    let kinds = [-4, -3, -2, -1, 2, 3, 4];
    let coefs = flame.xforms.iter().flat_map(|xform| xform.coefs);
    let kind = kinds[(coefs.fold(0, |mixed, x| x.to_bits().wrapping_add(mixed << 1)) % 7) as usize];
    warnings.push(element.line.error(format!("symmetry kind 0 means any; kind {kind} was picked")).to_string());
    Ok(kind)
}
