//! Restates the flames of JWildfire.

use crate::xml::{Attribute, Element, list};
use crate::{Catalog, Error, Stage};

/// The order of post symmetry above which JWildfire adds no more copies.
const MAX_SYMMETRY: f64 = 64.0;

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
pub fn normalise(flame: &mut Element, warnings: &mut Vec<String>) -> Result<(), Error> {
    camera(flame)?;
    depth_of_field(flame)?;
    background(flame)?;
    if let Some(old) = flame.take("new_linear") {
        flame.put("preserve_z", old.value);
    }
    tone(flame, warnings)?;
    post_symmetry(flame)
}

/// Restates the xforms that are children of a flame or of a `<layer>`.
pub fn normalise_xforms(parent: &mut Element, catalog: &Catalog, warnings: &mut Vec<String>) {
    for xform in parent.xforms_mut() {
        color_rule(xform);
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
    }
    let spatial = "cam_pitch cam_yaw cam_roll cam_persp cam_perspective cam_dof cam_pos_x cam_pos_y cam_pos_z cam_zdimish";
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

fn depth_of_field(flame: &mut Element) -> Result<(), Error> {
    let depth = flame.real_or("cam_dof", 0.0)?;
    if depth == 0.0 {
        return Ok(());
    }
    let scale = flame
        .take("cam_dof_scale")
        .map_or(Ok(1.0), |scale| scale.real())?;
    flame.put("cam_dof", depth * scale);
    flame.put(
        "cam_dof_rim",
        1.0 - flame.real_or("cam_dof_fade", 1.0)?.clamp(0.0, 1.0),
    );
    if flame.real_or("new_dof", 0.0)? != 0.0 {
        flame.put("cam_focus_radius", flame.real_or("cam_dof_area", 0.5)?);
        flame.put(
            "cam_focus_power",
            flame.real_or("cam_dof_exponent", 2.0)?.max(1e-3).recip(),
        );
    }
    Ok(())
}

/// A gradient between equal colours is that colour. Other gradients are lacking, and their mean stands in.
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

fn tone(flame: &mut Element, warnings: &mut Vec<String>) -> Result<(), Error> {
    // JWildfire takes the logarithm of each cell of a pixel on its own, which acts as more contrast.
    let oversample = flame.real_or("oversample", 1.0)?;
    if oversample > 1.0 && flame.get("white_level").is_some() {
        flame.put("contrast", flame.real_or("contrast", 1.0)? * oversample);
    }
    if ["filter_kernel", "estimator_radius"]
        .iter()
        .any(|name| flame.get(name).is_some())
    {
        flame.put("estimator_radius", 0);
    }
    if flame.real_or("smooth_gradient", 0.0)? != 0.0 {
        flame.put("palette_mode", "linear");
    }
    flame.put("vibrancy", flame.real_or("vibrancy", 1.0)?.clamp(0.0, 1.0));
    // The effect of this setting falls with the quality, and is slight near the default of 0.24.
    if let Some(glow) = flame
        .get("low_density_brightness")
        .filter(|glow| glow.real().is_ok_and(|x| x.abs() > 1.0))
    {
        warnings.push(
            glow.warning("this setting is not applied, so lone samples will differ in brightness"),
        );
    }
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

/// Post symmetry plots copies of each point. It becomes one more final xform in each layer, which picks one copy.
fn post_symmetry(flame: &mut Element) -> Result<(), Error> {
    let setting = |name: &str, default| flame.real_or(&format!("post_symmetry_{name}"), default);
    let mut numbers = vec![
        ("_centre_x", setting("centre_x", 0.0)?),
        ("_centre_y", setting("centre_y", 0.0)?),
    ];
    let (variation, copies, gain) = match flame.word("post_symmetry_type").as_str() {
        "point" => {
            let order = setting("order", 3.0)?.clamp(1.0, MAX_SYMMETRY);
            numbers.extend([("", 1.0), ("_order", order)]);
            // JWildfire plots the point itself once more, and dims by the order alone.
            let copies = if order > 1.0 { order + 1.0 } else { 1.0 };
            ("post_point_symmetry_wf", copies, copies / order)
        }
        axis @ ("x_axis" | "y_axis") => {
            // The weight is the gap between the halves, and a variation of weight 0 is left out.
            let gap = Some(setting("distance", 1.25)?)
                .filter(|&gap| gap != 0.0)
                .unwrap_or(1e-9);
            numbers.extend([
                ("", gap),
                ("_axis", f64::from(axis == "y_axis")),
                ("_rotation", setting("rotation", 6.0)?),
            ]);
            ("post_axis_symmetry_wf", 2.0, 1.0)
        }
        _ => return Ok(()),
    };
    let mut xform = Element {
        line: flame.line,
        ..Element::new("finalxform")
    };
    xform.set("color_speed", 0);
    xform.set("linear3D", 1);
    numbers
        .into_iter()
        .for_each(|(suffix, value)| xform.set(&format!("{variation}{suffix}"), value));
    let has_content = |child: &&mut Element| child.is("layer") && !child.children.is_empty();
    for layer in flame.children.iter_mut().filter(has_content) {
        layer.children.push(xform.clone());
    }
    flame.children.push(xform);
    flame.put("contrast", flame.real_or("contrast", 1.0)? / copies);
    flame.put("brightness", flame.real_or("brightness", 4.0)? * gain);
    flame.put("post_symmetry_type", "NONE");
    Ok(())
}
