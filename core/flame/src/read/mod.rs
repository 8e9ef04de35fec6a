//! From a `<flame>` element to a [`Flame`]. Names are matched in any letter case; of two synonyms the later wins.

pub(crate) mod curves;
mod palette;
mod value;
mod xform;

pub(crate) use palette::hex_colors;
pub(crate) use xform::without_repeat;

use crate::library::Library;
use crate::xml::{Attribute, Element};
use crate::{Catalog, Dialect, Entry, Error, Flame, dialect, limits, symmetry};

pub(crate) fn flame(
    mut element: Element,
    library: &Library,
    catalog: &Catalog,
) -> Result<Entry, Error> {
    let mut flame = Flame {
        line: element.line,
        ..Flame::default()
    };
    let mut warnings = Vec::new();
    let catalog = catalog.with_embedded(&mut element, &mut warnings)?;
    dialect::normalise(&mut element, &catalog, &mut warnings)?;
    flame.dialect = element
        .take("dialect")
        .map(|dialect| dialect.choice(&mut warnings))
        .unwrap_or_default();
    flame.tone.grade.dialect = flame.dialect;
    flame.tone.curves = curves::take(&mut element, flame.dialect)?;
    let numbered_palette = palette::numbered(&element, library)?;
    if element.get("rotate").is_none()
        && let Some(radians) = element.get("angle")
    {
        flame.rotate = -radians.real()?.to_degrees();
    }
    for attribute in element.attributes {
        setting(&mut flame, attribute, &mut warnings)?;
    }

    let (mut colors, mut term_attributes) = (palette::Entries::default(), 0);
    for child in element.children {
        let line = child.line;
        let position = flame.layers[0].xforms.len() + flame.layers[0].finals.len().min(1);
        match child.name.to_ascii_lowercase().as_str() {
            "xform" => {
                let xform = xform::read(child, position, &catalog, flame.dialect)?;
                term_attributes += flame.layers[0].xforms.push_mut(xform).term_attributes();
            }
            "finalxform" => final_xform(&mut flame, child, position, &catalog)?,
            "symmetry" => {
                let kind = symmetry_kind(&child, &flame, &mut warnings)?;
                flame.layers[0]
                    .xforms
                    .extend(symmetry::xforms(kind).take(limits::XFORMS + 1));
            }
            "color" => colors.read_color(&child)?,
            "colors" => colors.read_colors(&child)?,
            "palette" => {
                colors.read_palette(&child, library)?;
                // Fractorium's stops move to the flame, because flam3 refuses them here.
                flame
                    .extra
                    .attributes
                    .extend(child.get("source_colors").cloned());
            }
            "long_palette" => colors.read_long(&child, library)?,
            _ => flame.extra.children.push(child),
        }
        if flame.layers[0].xforms.len() > limits::XFORMS {
            return Err(line.error(format!(
                "the flame has more xforms than the limit of {}",
                limits::XFORMS
            )));
        }
        if term_attributes > limits::NODES {
            let limit = limits::NODES;
            return Err(line.error(format!(
                "the flame has more variations and parameters than the limit of {limit}"
            )));
        }
    }
    flame.layers[0].palette = numbered_palette.unwrap_or_else(|| colors.finish(&mut warnings));
    warnings.extend(flame.variation_warnings());
    Ok(Entry { flame, warnings })
}

fn setting(
    flame: &mut Flame,
    attribute: Attribute,
    warnings: &mut Vec<String>,
) -> Result<(), Error> {
    let name = attribute.name.to_ascii_lowercase();
    if let Some((_, field)) = flame.reals().into_iter().find(|(known, _)| *known == name) {
        *field = attribute.real()?;
        return Ok(());
    }
    let spelled = if name == "cam_persp" {
        "cam_perspective"
    } else {
        &name
    };
    if let Some((_, field)) = flame
        .view
        .reals()
        .into_iter()
        .chain(flame.tone.grade.reals())
        .find(|(known, _)| *known == spelled)
    {
        *field = attribute.real()?;
        return Ok(());
    }
    match name.as_str() {
        "contrast" => flame.contrast = attribute.real()?,
        "flam3_compat" => flame.flam3_compat = attribute.real()? != 0.0,
        "preserve_z" => flame.preserve_z = attribute.real()? != 0.0,
        "name" => flame.name = attribute.value,
        "size" => flame.size = attribute.wholes()?,
        "center" => flame.center = attribute.reals()?,
        "background" => flame.tone.background = attribute.reals()?,
        "supersample" | "oversample" => flame.supersample = attribute.whole()?,
        "passes" => flame.passes = attribute.whole()?,
        "temporal_samples" => flame.animation.temporal_samples = attribute.whole()?,
        "soloxform" => flame.layers[0].solo_xform = attribute.whole::<i64>()?.try_into().ok(),
        "filter_shape" => flame.filter_shape = attribute.choice(warnings),
        "palette_mode" => flame.palette_mode = attribute.choice(warnings),
        "temporal_filter_type" => flame.animation.temporal_filter = attribute.choice(warnings),
        "interpolation" => flame.animation.interpolation = attribute.choice(warnings),
        "interpolation_type" | "interpolation_space" => {
            flame.animation.interpolation_type = attribute.choice(warnings)
        }
        "palette_interpolation" => {
            flame.animation.palette_interpolation = attribute.choice(warnings)
        }
        // The number has been exchanged for its colours.
        "palette" => {}
        _ => flame.extra.attributes.push(attribute),
    }
    Ok(())
}

fn final_xform(
    flame: &mut Flame,
    mut element: Element,
    position: usize,
    catalog: &Catalog,
) -> Result<(), Error> {
    if !flame.layers[0].finals.is_empty() && flame.dialect != Dialect::JWildfire {
        return Err(element
            .line
            .error("a flame may have only one final xform, unless JWildfire saved it"));
    }
    if flame.layers[0].finals.len() == limits::FINAL_XFORMS {
        let limit = limits::FINAL_XFORMS;
        return Err(element.line.error(format!(
            "the flame has more final xforms than the limit of {limit}"
        )));
    }
    let enabled = element.real_or("enabled", 1.0)? != 0.0;
    if let Some(opacity) = element.take("enabled_opacity") {
        element.put("opacity", opacity.value);
    }
    let xform = xform::read_final(element, position, catalog, flame.dialect)?;
    if flame.layers[0].finals.is_empty() {
        flame.layers[0].finals_enabled = enabled;
    }
    flame.layers[0].finals.push(xform);
    Ok(())
}

/// Kind 0 asks for a random symmetry. The pick follows from the xforms before it, so that renders repeat.
fn symmetry_kind(
    element: &Element,
    flame: &Flame,
    warnings: &mut Vec<String>,
) -> Result<i32, Error> {
    let kind = element.get("kind").map_or(Ok(0), Attribute::whole)?;
    if kind != 0 {
        return Ok(kind);
    }
    let kinds = [-4, -3, -2, -1, 2, 3, 4];
    let coefs = flame.layers[0].xforms.iter().flat_map(|xform| xform.coefs);
    let kind = kinds[(coefs.fold(0, |mixed, x| x.to_bits().wrapping_add(mixed << 1)) % 7) as usize];
    warnings.push(
        element
            .line
            .error(format!("symmetry kind 0 means any; kind {kind} was picked"))
            .to_string(),
    );
    Ok(kind)
}
