//! `<xform>` and `<finalxform>`.

use std::collections::HashMap;
use std::sync::LazyLock;

use flamewright_shaders::variations;

use crate::xml::{Attribute, Element};
use crate::{Error, Xform};

/// The variations that `var` and `var1` can number.
const NUMBERED: usize = 99;

/// Reads the xform at `position` among a flame's xforms, which decides its default colour.
pub fn read(element: Element, position: usize) -> Result<Xform, Error> {
    let mut xform = Xform { color: (position % 2) as f64, line: element.line, ..Xform::default() };
    let mut linear_3d = 0.0;
    for attribute in element.attributes {
        match attribute.name.to_ascii_lowercase().as_str() {
            "weight" => xform.weight = attribute.real()?,
            "color" => match attribute.list()?[..] {
                [color] | [color, _] => xform.color = color,
                _ => return Err(attribute.error("expected one number")),
            },
            "color_speed" => xform.color_speed = attribute.real()?,
            "symmetry" => {
                let symmetry = attribute.real()?;
                xform.color_speed = (1.0 - symmetry) / 2.0;
                xform.animate = f64::from(symmetry <= 0.0);
            }
            "animate" => xform.animate = attribute.real()?,
            "opacity" => xform.opacity = attribute.real()?,
            "plotmode" if attribute.value.trim().eq_ignore_ascii_case("off") => xform.opacity = 0.0,
            "coefs" => xform.coefs = attribute.reals()?,
            "post" => xform.post = attribute.reals()?,
            "chaos" => xform.chaos = attribute.list()?,
            "var1" => match attribute.whole()? {
                number @ 0..NUMBERED => {
                    xform.terms.iter_mut().for_each(|term| term.weight = 0.0);
                    xform.term(number).weight = 1.0;
                }
                _ => return Err(attribute.error(format!("variations are numbered from 0 to {}", NUMBERED - 1))),
            },
            "var" => {
                let weights = attribute.list()?;
                if weights.len() > NUMBERED {
                    return Err(attribute.error(format!("only {NUMBERED} variations have numbers")));
                }
                xform.terms.iter_mut().for_each(|term| term.weight = 0.0);
                for (number, weight) in weights.into_iter().enumerate().filter(|&(_, weight)| weight != 0.0) {
                    xform.term(number).weight = weight;
                }
            }
            // In the plane this is linear.
            "linear3d" => linear_3d = attribute.real()?,
            name => match VARIATION_ATTRIBUTES.get(canonical(name).as_str()) {
                Some(&(variation, None)) => xform.term(variation).weight = attribute.real()?,
                Some(&(variation, Some(parameter))) => xform.term(variation).values[parameter] = attribute.real()?,
                None => xform.extra.attributes.push(attribute),
            },
        }
    }
    if linear_3d != 0.0 {
        xform.term(0).weight += linear_3d;
    }
    xform.extra.children = element.children;
    Ok(xform)
}

pub fn read_final(mut element: Element, position: usize) -> Result<Xform, Error> {
    let unused =
        |attribute: &Attribute| ["enabled", "weight", "chaos"].contains(&&*attribute.name.to_ascii_lowercase());
    element.attributes.retain(|attribute| !unused(attribute));
    read(element, position)
}

/// For each attribute name, the number of its variation and, unless it is the weight, of its parameter.
static VARIATION_ATTRIBUTES: LazyLock<HashMap<&str, (usize, Option<usize>)>> = LazyLock::new(|| {
    let mut names = HashMap::new();
    for (number, variation) in variations().iter().enumerate() {
        names.insert(variation.name, (number, None));
        names.extend(variation.parameters.iter().enumerate().map(|(index, &(name, _))| (name, (number, Some(index)))));
    }
    names
});

fn canonical(name: &str) -> String {
    match name.split_once('_') {
        Some(("oscope", parameter)) => format!("oscilloscope_{parameter}"),
        Some(("re" | "im", _)) => format!("mobius_{name}"),
        _ => name.into(),
    }
}
