//! Restates the flames of JWildfire.

use crate::catalog::without_repeat;
use crate::xml::{Attribute, Element, list};
use crate::{Catalog, Error, IDENTITY, Stage, limits};

/// What JWildfire takes where a file has no such attribute.
const DEFAULTS: [(&str, &str); 5] = [
    ("filter_kernel", "MITCHELL_SMOOTH"),
    ("filter", "0.75"),
    ("antialias_amount", "0.25"),
    ("low_density_brightness", "0.24"),
    ("white_level", "220"),
];

/// Moves the content of the first visible `<layer>` into the flame itself. The emptied element keeps its attributes.
pub fn hoist_first_layer(flame: &mut Element) -> Result<(), Error> {
    if flame.children.iter().any(|child| child.is("xform")) {
        return Ok(());
    }
    let shown = |child: &Element| child.is("layer") && child.real_or("visible", 1.0) != Ok(0.0);
    if let Some(place) = flame.children.iter().position(shown) {
        let mut layer = flame.children.remove(place);
        flame.put("smooth_gradient", layer.real_or("smooth_gradient", 0.0)?);
        let content = std::mem::take(&mut layer.children);
        flame
            .children
            .splice(..0, content.into_iter().chain([layer]));
    }
    Ok(())
}

/// Restates the settings of the whole flame.
pub fn normalise(flame: &mut Element) -> Result<(), Error> {
    for (name, value) in DEFAULTS {
        if flame.get(name).is_none() {
            flame.set(name, value);
        }
    }
    antialiasing(flame)?;
    for layer in flame.children.iter_mut().filter(|child| child.is("layer")) {
        layer.put("density", layer.real_or("density", 1.0)?.abs().min(1.0));
    }
    camera(flame)?;
    depth_of_field(flame)?;
    background(flame)?;
    if let Some(old) = flame.take("new_linear") {
        flame.put("preserve_z", old.value);
    }
    if let Some(order) = flame.get("post_symmetry_order") {
        flame.put(
            "post_symmetry_order",
            order.real()?.clamp(1.0, limits::SYMMETRY_ORDER.into()),
        );
    }
    tone(flame)
}

/// Early releases saved the antialiasing with each xform. The last that is set counts for the whole flame.
fn antialiasing(flame: &mut Element) -> Result<(), Error> {
    for name in ["antialias_amount", "antialias_radius"] {
        let own: Vec<_> = flame
            .xforms_mut()
            .filter_map(|xform| xform.take(name))
            .collect();
        for attribute in own {
            if attribute.real()? > 0.0 {
                flame.put(name, attribute.value);
            }
        }
    }
    Ok(())
}

/// Restates the xforms that are children of a flame or of a `<layer>`.
pub fn normalise_xforms(parent: &mut Element, catalog: &Catalog, warnings: &mut Vec<String>) {
    for xform in parent.xforms_mut() {
        color_rule(xform);
        weights_of_zero(xform, catalog);
        priorities(xform);
    }
    warnings.extend(
        parent
            .xforms_mut()
            .find_map(|xform| unsaved_parameters(xform, catalog)),
    );
}

fn camera(flame: &mut Element) -> Result<(), Error> {
    flame.take("zoom");
    if let Some(factor) = flame.take("cam_zoom") {
        flame.put("scale", flame.real_or("scale", 50.0)? * factor.real()?);
        zoom_backgrounds(flame, factor.real()?)?;
    }
    let spatial = "cam_pitch cam_yaw cam_roll cam_persp cam_perspective cam_dof cam_pos_x cam_pos_y cam_pos_z cam_zdimish sld_render_enabled";
    let turn = flame.real_or("rotate", 0.0)?;
    if turn == 0.0
        || spatial.split(' ').all(|name| {
            flame
                .real_or(name, 0.0)
                .is_ok_and(|value| value.abs() < 1e-8)
        })
    {
        return Ok(());
    }
    // JWildfire's 3D camera turns the picture first, so places in the picture are turned back.
    let (sin, cos) = turn.to_radians().sin_cos();
    let back = |[x, y]: [f64; 2]| [cos * x + sin * y, cos * y - sin * x];
    if let Some(center) = flame.get("center") {
        let [x, y] = back(center.reals()?);
        flame.put("center", format!("{x} {y}"));
    }
    for [x, y] in [["cam_pos_x", "cam_pos_y"], ["cam_xfocus", "cam_yfocus"]] {
        let place = back([flame.real_or(x, 0.0)?, flame.real_or(y, 0.0)?]);
        [x, y]
            .into_iter()
            .zip(place)
            .for_each(|(name, value)| flame.put(name, value + 0.0));
    }
    Ok(())
}

/// The zoom also magnifies the background, which the scale does not. So it goes into the affines of `<bgxform>`s.
fn zoom_backgrounds(parent: &mut Element, zoom: f64) -> Result<(), Error> {
    for child in &mut parent.children {
        if child.is("layer") {
            zoom_backgrounds(child, zoom)?;
        } else if child.is("bgxform") {
            let mut coefs = child.get("coefs").map_or(Ok(IDENTITY), Attribute::reals)?;
            coefs[..4]
                .iter_mut()
                .for_each(|coefficient| *coefficient /= zoom);
            child.put("coefs", list(&coefs));
        }
    }
    Ok(())
}

fn depth_of_field(flame: &mut Element) -> Result<(), Error> {
    let depth = flame.real_or("cam_dof", 0.0)?;
    let scale = flame
        .take("cam_dof_scale")
        .map_or(Ok(1.0), |scale| scale.real())?;
    if depth == 0.0 {
        return Ok(());
    }
    flame.put("cam_dof", depth * scale);
    flame.put(
        "cam_dof_rim",
        1.0 - flame.real_or("cam_dof_fade", 1.0)?.clamp(0.0, 1.0),
    );
    // JWildfire's 3D camera turns the picture before it blurs.
    if !["", "bubble"].contains(&&*flame.word("cam_dof_shape")) {
        flame.put(
            "cam_dof_rotate",
            flame.real_or("cam_dof_rotate", 0.0)? - flame.real_or("rotate", 0.0)?,
        );
    }
    if flame.real_or("new_dof", 0.0)? != 0.0 {
        flame.put("cam_focus_radius", flame.real_or("cam_dof_area", 0.5)?);
        flame.put(
            "cam_focus_power",
            flame.real_or("cam_dof_exponent", 2.0)?.max(1e-3).recip(),
        );
    }
    Ok(())
}

/// A gradient between equal colours is that colour. For programs without gradients, the mean stands in.
fn background(flame: &mut Element) -> Result<(), Error> {
    let corners = match flame.word("background_type").as_str() {
        "gradient_2x2" => &["ul", "ur", "ll", "lr"][..],
        "gradient_2x2_c" => &["ul", "ur", "ll", "lr", "cc"],
        _ => return Ok(()),
    };
    let color = |corner| {
        flame
            .get(&format!("background_{corner}"))
            .map_or(Ok([0.0; 3]), |color| color.reals())
    };
    let colors = corners
        .iter()
        .map(color)
        .collect::<Result<Vec<[f64; 3]>, _>>()?;
    let mut mean = colors[0];
    if colors.iter().all(|&color| color == mean) {
        flame.put("background_type", "SINGLE_COLOR");
    } else {
        mean = [0, 1, 2].map(|channel| {
            colors.iter().map(|color| color[channel]).sum::<f64>() / colors.len() as f64
        });
    }
    flame.put("background", list(&mean));
    Ok(())
}

fn tone(flame: &mut Element) -> Result<(), Error> {
    // JWildfire takes the logarithm of each cell of a pixel on its own, which acts as more contrast.
    let oversample = flame.real_or("oversample", 1.0)?;
    if oversample > 1.0 {
        flame.put("contrast", flame.real_or("contrast", 1.0)? * oversample);
    }
    flame.put("estimator_radius", 0);
    if flame.real_or("smooth_gradient", 0.0)? != 0.0 {
        flame.put("palette_mode", "linear");
    }
    flame.put("vibrancy", flame.real_or("vibrancy", 1.0)?.clamp(0.0, 1.0));
    Ok(())
}

/// The colour rule `NONE`, which is the default of a final xform, leaves a point's colour alone.
fn color_rule(xform: &mut Element) {
    let rule = xform.word("color_type");
    if rule == "none" || xform.is("finalxform") && ["", "unset"].contains(&&*rule) {
        xform.take("symmetry");
        xform.put("color_speed", 0);
        if xform.is("finalxform") {
            xform.put("var_color", 0);
        }
    }
}

/// JWildfire also runs a variation of weight 0, which may still colour, hide or move the point. flamewright leaves it
/// out, so it gets a weight that is too small to show. flam3's ordinary variations do nothing at 0.
fn weights_of_zero(xform: &mut Element, catalog: &Catalog) {
    for attribute in xform
        .attributes
        .iter_mut()
        .filter(|attribute| attribute.real() == Ok(0.0))
    {
        if let Some((term, None)) =
            catalog.attribute(&without_repeat(&attribute.name.to_lowercase()).0)
            && (term.variation().number().is_none() || term.stage() != Stage::Sum)
        {
            attribute.value = "1e-18".into();
        }
    }
}

/// JWildfire's first releases saved no parameters, and its defaults are not flam3's. Some are even random.
fn unsaved_parameters(xform: &Element, catalog: &Catalog) -> Option<String> {
    let meanings = xform
        .attributes
        .iter()
        .map(|attribute| (attribute, catalog.attribute(&attribute.name.to_lowercase())));
    let mut bare = None;
    for (attribute, (term, parameter)) in
        meanings.filter_map(|(attribute, meaning)| Some((attribute, meaning?)))
    {
        if parameter.is_some() {
            return None;
        }
        if attribute.real() != Ok(0.0)
            && term
                .variation()
                .parameters
                .iter()
                .any(|parameter| !parameter.optional)
        {
            bare = Some(attribute);
        }
    }
    Some(bare?.warning(
        "this variation's parameters were not saved, so flam3's defaults stand in for JWildfire's",
    ))
}

/// JWildfire's random flames give `pre_` and `post_` variations the ordinary priority. A `pre_` one then changes only
/// a scratch copy of the point. A `post_` one acts on the sum so far, which is its usual meaning at the sum's end.
fn priorities(xform: &mut Element) {
    let priority = |attribute: &Attribute| {
        let name = attribute
            .name
            .to_ascii_lowercase()
            .strip_suffix("_fx_priority")?
            .to_owned();
        (xform.real_or(&name, 1.0) != Ok(0.0)).then_some((name, attribute.real().ok()?))
    };
    let priorities: Vec<_> = xform.attributes.iter().filter_map(priority).collect();
    let mut sum_has_ended = true;
    for (position, (name, _)) in priorities
        .iter()
        .enumerate()
        .rev()
        .filter(|(_, (_, priority))| *priority == 0.0)
    {
        let stays_first = || {
            priorities[..position]
                .iter()
                .all(|&(_, priority)| priority <= 0.0)
        };
        let usual = match Stage::of(name) {
            // `pre_flatten` and `pre_recip` write to the sum, so they do have an effect.
            (Stage::Pre, bare) if !["flatten", "recip"].contains(&bare) => {
                xform.put(name, 0);
                -1
            }
            (Stage::Post, _) if sum_has_ended && stays_first() => 1,
            _ => {
                sum_has_ended = false;
                continue;
            }
        };
        xform.put(&format!("{name}_fx_priority"), usual);
    }
}
