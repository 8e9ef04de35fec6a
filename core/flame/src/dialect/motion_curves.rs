//! Finds the motion curves of a JWildfire flame, and sets the attributes that they stand for.
//!
//! JWildfire counts frames from 1, and tracks count them from 0.

use std::collections::HashSet;

use super::motion_curve::{Attributes, MotionCurve};
use crate::xml::{Attribute, Element, list};
use crate::{Dialect, Error, FilmSetup, Flame, IDENTITY, limits};

/// Each curve's name in lower case and without `Curve`, and after a colon its attribute where that is another word.
const OF_FLAME: &str = "camperspective:cam_persp camroll:rotate camzoom:cam_zoom camposx:cam_pos_x camposy:cam_pos_y \
    camposz:cam_pos_z camz:cam_zpos focusx:cam_xfocus focusy:cam_yfocus focusz:cam_zfocus dimishz:cam_zdimish \
    dimzdistance:cam_zdimdist camdof:cam_dof camdofscale:cam_dof_scale camdofangle:cam_dof_rotate \
    camdoffade:cam_dof_fade camdofparam1:cam_dof_param1 camdofparam2:cam_dof_param2 camdofparam3:cam_dof_param3 \
    camdofparam4:cam_dof_param4 camdofparam5:cam_dof_param5 camdofparam6:cam_dof_param6 \
    camdofexponent:cam_dof_exponent camdofarea:cam_dof_area foregroundopacity:fg_opacity gamma \
    gammathreshold:gamma_threshold pixelsperunit:scale whitelevel:white_level brightness contrast saturation vibrancy \
    lowdensitybrightness:low_density_brightness balancered:balancing_red balancegreen:balancing_green \
    balanceblue:balancing_blue postsymmetrycentrex:post_symmetry_centre_x postsymmetrycentrey:post_symmetry_centre_y \
    postsymmetrydistance:post_symmetry_distance postsymmetryrotation:post_symmetry_rotation \
    postsymmetryorder:post_symmetry_order";
const OF_LAYER: &str = "weight density";
const OF_XFORM: &str = "weight color colorsymmetry:symmetry material materialspeed:material_speed opacity \
    weightingfieldcolorintensity:wfield_color_intensity weightingfieldvaramountintensity:wfield_var_amount_intensity \
    weightingfieldvarparam1intensity:wfield_var_param1_intensity \
    weightingfieldvarparam2intensity:wfield_var_param2_intensity \
    weightingfieldvarparam3intensity:wfield_var_param3_intensity weightingfieldjitterintensity:wfield_jitter_intensity \
    weightingfieldcolormapxsize:wfield_cmap_xsize weightingfieldcolormapysize:wfield_cmap_ysize \
    weightingfieldcolormapxcentre:wfield_cmap_xcentre weightingfieldcolormapycentre:wfield_cmap_ycentre \
    weightingfieldnoiseseed:wfield_noise_seed weightingfieldnoisefrequency:wfield_noise_frequency \
    weightingfieldfractalnoiseoctaves:wfield_fract_noise_octaves weightingfieldfractalnoisegain:wfield_fract_noise_gain \
    weightingfieldfractalnoiselacunarity:wfield_fract_noise_lacunarity";
/// The curves in degrees whose attributes are in radians.
const ANGLES: &str = "campitch:cam_pitch camyaw:cam_yaw cambank:cam_roll";
/// How the names of each affine's curves begin.
const AFFINES: &str = "xy:coefs xypost:post yz:yzCoefs yzpost:yzPost zx:zxCoefs zxpost:zxPost";
const WHOLE: [&str; 3] = [
    "post_symmetry_order",
    "wfield_noise_seed",
    "wfield_fract_noise_octaves",
];
/// The words that can follow a curve's name in its attributes.
const MEMBERS: &str = "enabled view_xmin view_xmax view_ymin view_ymax interpolation selected_idx locked point_count \
    parent_curve x y";
/// The most curves that are added up for one number.
const MOST_PARENTS: usize = 16;

pub struct MotionCurves {
    bindings: Vec<Binding>,
    /// The frame that a still shows.
    pub still: f64,
}

struct Binding {
    /// The indices of the children that lead from the flame to the curve's element.
    path: Vec<usize>,
    attribute: String,
    effect: Effect,
    /// The curve and its parents, which add up.
    curves: Vec<MotionCurve>,
}

/// What a curve's value does to its attribute.
#[derive(Clone, Copy, PartialEq)]
enum Effect {
    Set,
    SetRadians,
    SetCenter(usize),
    SetCoefficient(usize),
    /// Turns an affine by so many degrees.
    Turn,
    Scale,
}

impl MotionCurves {
    /// Takes out the curves that are switched on and known. Any other stays, and [`Flame::missing`] names it.
    pub fn take(flame: &mut Element) -> Result<Option<Self>, Error> {
        if flame.get("dialect").is_some() || super::writer(flame) != Dialect::JWildfire {
            return Ok(None);
        }
        let (mut bindings, mut budget) = (Vec::new(), limits::SAMPLED_NUMBERS);
        take_from(flame, &[], &mut bindings, &mut budget)?;
        if bindings.is_empty() {
            return Ok(None);
        }
        bindings.sort_by_key(|binding| matches!(binding.effect, Effect::Turn | Effect::Scale));
        let still = flame
            .real_or("frame", 1.0)?
            .clamp(0.0, limits::FRAMES.into())
            - 1.0;
        Ok(Some(Self { bindings, still }))
    }

    /// Gives a flame the film's settings that its `element` has, and returns the frames that need keys.
    pub fn set_up(&self, element: &Element, flame: &mut Flame) -> Result<Vec<f64>, Error> {
        let frames = element
            .real_or("frame_count", 100.0)?
            .clamp(1.0, limits::FRAMES.into());
        (flame.film.frames, flame.film.still) = (Some(frames as u32), self.still);
        flame.film.fps = element
            .real_or("fps", 25.0)?
            .clamp(1.0, *FilmSetup::RATES.end());
        let steps = element.real_or("motion_blur_length", 0.0)?;
        if steps > 0.0 {
            flame.animation.temporal_samples = (steps + 1.0) as u32;
            flame.animation.temporal_filter_width =
                steps * element.real_or("motion_blur_timestep", 0.05)?;
        }
        let curves = self.bindings.iter().flat_map(|binding| &binding.curves);
        let keyed: Vec<_> = curves
            .flat_map(MotionCurve::frames)
            .map(|frame| frame as i32 - 1)
            .collect();
        let ends = keyed.iter().min().zip(keyed.iter().max());
        Ok(ends
            .into_iter()
            .flat_map(|(&first, &last)| first..=last)
            .map(f64::from)
            .collect())
    }

    /// Gives the attributes of a flame the values that they have at a frame.
    pub fn apply(&self, flame: &mut Element, frame: f64) -> Result<(), Error> {
        for Binding {
            path,
            attribute,
            effect,
            curves,
        } in &self.bindings
        {
            let element = path
                .iter()
                .fold(&mut *flame, |parent, &index| &mut parent.children[index]);
            let value: f64 = curves.iter().map(|curve| curve.at(frame + 1.0)).sum();
            let old = element.get(attribute);
            let affine = || old.map_or(Ok(IDENTITY), Attribute::reals);
            let replaced = |mut numbers: Vec<f64>, index: usize| {
                numbers[index] = value;
                numbers
            };
            let numbers = match *effect {
                Effect::Set if WHOLE.contains(&attribute.as_str()) => vec![value.round()],
                Effect::Set => vec![value],
                Effect::SetRadians => vec![value.to_radians()],
                Effect::SetCenter(axis) => {
                    replaced(old.map_or(Ok(vec![0.0; 2]), |old| old.numbers(2))?, axis)
                }
                Effect::SetCoefficient(index) => replaced(affine()?.into(), index),
                Effect::Turn | Effect::Scale => {
                    let [a, b, c, d, e, f] = affine()?;
                    let (sin, cos) = if *effect == Effect::Turn {
                        value.to_radians().sin_cos()
                    } else {
                        (0.0, value)
                    };
                    vec![
                        cos * a + sin * b,
                        cos * b - sin * a,
                        cos * c + sin * d,
                        cos * d - sin * c,
                        e,
                        f,
                    ]
                }
            };
            element.put(attribute, list(&numbers));
        }
        Ok(())
    }
}

/// Takes the curves out of an element, and out of the layers and xforms in it.
fn take_from(
    element: &mut Element,
    path: &[usize],
    bindings: &mut Vec<Binding>,
    budget: &mut usize,
) -> Result<(), Error> {
    let is_on = |attribute: &&Attribute| attribute.value.trim().eq_ignore_ascii_case("true");
    let switched_on = element.attributes.iter().filter(is_on);
    let families: Vec<_> = switched_on
        .filter_map(|switch| {
            Some(
                switch
                    .name
                    .to_ascii_lowercase()
                    .strip_suffix("_enabled")?
                    .to_owned(),
            )
        })
        .collect();
    let lowered = element.attributes.iter().filter(|_| !families.is_empty());
    let attributes: Attributes = lowered
        .map(|attribute| (attribute.name.to_ascii_lowercase(), attribute))
        .collect();
    let mut taken = HashSet::new();
    for family in families
        .into_iter()
        .filter(|family| attributes.contains_key(&format!("{family}_point_count")))
    {
        let Some((attribute, effect)) = target(element, path.is_empty(), &family) else {
            continue;
        };
        let parent = |family: &String| {
            Some(
                attributes
                    .get(&format!("{family}_parent_curve"))?
                    .value
                    .to_ascii_lowercase(),
            )
        };
        let chain: Vec<_> = std::iter::successors(Some(family), parent)
            .take(MOST_PARENTS + 1)
            .collect();
        if chain.len() > MOST_PARENTS {
            return Err(element
                .line
                .too_many("a motion curve", "parents", MOST_PARENTS));
        }
        let curves = chain
            .iter()
            .map(|family| MotionCurve::read(&attributes, family, budget));
        let curves = curves.collect::<Result<_, _>>()?;
        // JWildfire never looks at the opacity of an xform that was saved as fully shown or as hidden.
        if attribute != "opacity" || ![0.0, 1.0].contains(&element.real_or("opacity", 1.0)?) {
            bindings.push(Binding {
                path: path.into(),
                attribute,
                effect,
                curves,
            });
        }
        taken.extend(chain);
    }
    element
        .attributes
        .retain(|attribute| taken.is_empty() || !is_member(attribute, &taken));
    for (index, child) in element
        .children
        .iter_mut()
        .enumerate()
        .filter(|_| path.len() < 2)
    {
        if ["layer", "xform", "finalxform", "bgxform"]
            .iter()
            .any(|name| child.is(name))
        {
            take_from(child, &[path, &[index]].concat(), bindings, budget)?;
        } else if child.is("palette") && child.word("palette_modShiftCurve_enabled") == "true" {
            // No track shifts a palette, so the curve goes where it is found to be missing.
            let is_of_curve = |attribute: &mut Attribute| {
                attribute
                    .name
                    .to_ascii_lowercase()
                    .starts_with("palette_modshift")
            };
            element
                .attributes
                .extend(child.attributes.extract_if(.., is_of_curve));
        }
    }
    Ok(())
}

/// Whether an attribute belongs to one of some curves.
fn is_member(attribute: &Attribute, families: &HashSet<String>) -> bool {
    let name = attribute.name.to_ascii_lowercase();
    let name = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let family = |member| name.strip_suffix(member)?.strip_suffix('_');
    MEMBERS
        .split_whitespace()
        .filter_map(family)
        .any(|family| families.contains(family))
}

/// The attribute that a curve of an element changes, and how.
fn target(element: &Element, is_flame: bool, family: &str) -> Option<(String, Effect)> {
    let look_up = |table: &str, name: &str| {
        let mut entries = table
            .split_whitespace()
            .map(|entry| entry.split_once(':').unwrap_or((entry, entry)));
        entries
            .find(|(own, _)| *own == name)
            .map(|(_, attribute)| attribute.to_owned())
    };
    let set = |attribute: Option<String>| Some((attribute?, Effect::Set));
    // The curve of a variation's parameter or of a light has the name of its attribute.
    let Some(name) = family
        .strip_suffix("curve")
        .filter(|_| element.get(family).is_none())
    else {
        return set(element.get(family).map(|_| family.into()));
    };
    if is_flame {
        return match name {
            "centrex" | "centrey" => Some((
                "center".into(),
                Effect::SetCenter(usize::from(name == "centrey")),
            )),
            _ => set(look_up(OF_FLAME, name))
                .or_else(|| Some((look_up(ANGLES, name)?, Effect::SetRadians))),
        };
    }
    if element.is("layer") {
        return set(look_up(OF_LAYER, name));
    }
    let coefficients = [
        "coeff00", "coeff01", "coeff10", "coeff11", "coeff20", "coeff21",
    ]
    .into_iter();
    let mut of_affines = (coefficients.zip((0..).map(Effect::SetCoefficient)))
        .chain([("rotate", Effect::Turn), ("scale", Effect::Scale)]);
    set(look_up(OF_XFORM, name))
        .or_else(|| {
            set(name
                .strip_suffix("_amount")
                .filter(|name| element.get(name).is_some())
                .map(str::to_owned))
        })
        .or_else(|| {
            of_affines.find_map(|(end, effect)| {
                Some((look_up(AFFINES, name.strip_suffix(end)?)?, effect))
            })
        })
}
