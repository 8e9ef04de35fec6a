//! Restates the flames of Apophysis 2 and 7X.

use crate::xml::Element;
use crate::{Catalog, Error};

/// In a file from before `new_linear`, an xform keeps its z only if it has one of these variations.
const SPATIAL: &str = "linear3D bubble cylinder hemisphere zblur blur3D zcone ztranslate pre_ztranslate julia3D \
    julia3Dz curl3D_cz bwraps bwraps2 pre_rotate_x pre_rotate_y post_rotate_x post_rotate_y crop pre_crop post_crop \
    falloff2 pre_falloff2 post_falloff2";

pub fn normalise(flame: &mut Element, catalog: &Catalog) -> Result<(), Error> {
    camera(flame)?;
    let is_7x = flame.word("version").contains("7x");
    if is_7x && flame.get("gamma_threshold").is_none() {
        flame.put("gamma_threshold", 0);
    }
    // 7X saves an estimator but applies none.
    let unused = is_7x
        && ["estimator_radius", "enable_de"]
            .iter()
            .any(|name| flame.get(name).is_some());
    if unused || flame.real_or("enable_de", 1.0)? == 0.0 {
        flame.put("estimator_radius", 0);
    }
    if flame.children.iter().any(|child| {
        ["color", "colors", "palette"]
            .iter()
            .any(|name| child.is(name))
    }) {
        flame.take("palette");
    } else if let Some(number) = flame.take("gradient") {
        flame.put("palette", number.value);
    }
    if flame.real_or("new_linear", 0.0)? == 0.0 && may_show_z(flame, catalog) {
        let in_use = |xform: &Element, name| xform.real_or(name, 0.0) != Ok(0.0);
        for xform in flame
            .xforms_mut()
            .filter(|xform| !SPATIAL.split(' ').any(|name| in_use(xform, name)))
        {
            xform.put("flatten", 1);
        }
    }
    flame.put("new_linear", 1);
    flame.xforms_mut().try_for_each(xform)
}

fn camera(flame: &mut Element) -> Result<(), Error> {
    if let Some(angle) = flame.get("angle") {
        flame.put("rotate", 0.0 - angle.real()?.to_degrees());
    }
    let distance = flame
        .take("cam_dist")
        .map_or(Ok(0.0), |distance| distance.real())?;
    if distance != 0.0 && flame.get("cam_perspective").is_none() {
        flame.put("cam_perspective", distance.recip());
    }
    Ok(())
}

/// Whether z could change the picture. If it cannot, `flatten` is not added, since flam3 lacks that variation.
fn may_show_z(flame: &mut Element, catalog: &Catalog) -> bool {
    let camera = [
        "cam_pitch",
        "cam_yaw",
        "cam_perspective",
        "cam_persp",
        "cam_dof",
    ];
    let is_foreign = |name: &str| {
        catalog
            .term(name, 0.0)
            .is_some_and(|term| term.variation().number().is_none())
    };
    camera
        .iter()
        .any(|name| flame.real_or(name, 0.0) != Ok(0.0))
        || flame.xforms_mut().any(|xform| {
            xform
                .attributes
                .iter()
                .any(|attribute| is_foreign(&attribute.name))
        })
}

fn xform(xform: &mut Element) -> Result<(), Error> {
    if let Some(chaos) = xform.get("chaos").filter(|chaos| chaos.value.contains('-')) {
        let magnitudes: Vec<_> = chaos
            .list()?
            .iter()
            .map(|factor| factor.abs().to_string())
            .collect();
        xform.put("chaos", magnitudes.join(" "));
    }
    // Two plugins are named `mobius`, and their parameters tell them apart.
    if xform.get("mobius_radius").is_some() {
        xform.rename(|name| Some(format!("mobius_strip{}", name.strip_prefix("mobius")?)));
    }
    Ok(())
}
