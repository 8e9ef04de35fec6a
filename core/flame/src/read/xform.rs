//! `<xform>` and `<finalxform>`.

use std::collections::HashMap;

use flamewright_shaders::{NUMBERED, variations};

use crate::xform::TILTS;
use crate::xml::{Attribute, Element};
use crate::{Catalog, Dialect, Error, IDENTITY, Stage, Term, Xform, limits};

/// Reads the xform at `position` among a flame's xforms, which decides its default colour.
pub fn read(
    element: Element,
    position: usize,
    catalog: &Catalog,
    dialect: Dialect,
) -> Result<Xform, Error> {
    let mut xform = Xform {
        color: (position % 2) as f64,
        line: element.line,
        ..Xform::default()
    };
    let mut terms = Terms {
        catalog,
        found: Vec::new(),
        places: HashMap::new(),
    };
    let mut tilts = [IDENTITY; 4];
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
            "var_color" => xform.direct_color = attribute.real()?,
            "chaos" => xform.chaos = attribute.list()?,
            "var1" => match attribute.whole()? {
                number @ 0..NUMBERED => {
                    terms.set_numbered([(number, 1.0)]);
                }
                _ => {
                    return Err(attribute.error(format!(
                        "variations are numbered from 0 to {}",
                        NUMBERED - 1
                    )));
                }
            },
            "var" => {
                let weights = attribute.list()?;
                if weights.len() > NUMBERED {
                    return Err(attribute.error(format!("only {NUMBERED} variations have numbers")));
                }
                terms.set_numbered(
                    weights
                        .into_iter()
                        .enumerate()
                        .filter(|&(_, weight)| weight != 0.0),
                );
            }
            name => match TILTS
                .iter()
                .position(|tilt| tilt.eq_ignore_ascii_case(name))
            {
                Some(index) => tilts[index] = attribute.reals()?,
                None if terms.read(name, &attribute)? => {}
                None => xform.extra.attributes.push(attribute),
            },
        }
    }
    // Only in JWildfire does linear not pass on z itself.
    let is_linear = |term: &Term| {
        dialect != Dialect::JWildfire && term.name() == "linear3D" && !term.is_forced()
    };
    let linear_3d: f64 = terms
        .found
        .iter()
        .filter(|term| is_linear(term))
        .map(|term| term.weight)
        .sum();
    if linear_3d != 0.0 {
        let (first, count) = (
            terms.found.iter().position(is_linear).unwrap_or(0),
            terms.found.len(),
        );
        terms
            .find("linear", 0)
            .into_iter()
            .for_each(|(linear, _)| linear.weight += linear_3d);
        // A new term takes the place of the old, since some variations see what the earlier ones have added.
        if terms.found.len() > count {
            terms.found.swap(first, count);
        }
    }
    xform.terms = terms.found;
    xform.terms.retain(|term| !is_linear(term));
    if xform.term_attributes() > limits::ATTRIBUTES {
        let limit = limits::ATTRIBUTES;
        return Err(xform.line.error(format!(
            "the xform has more variations and parameters than the limit of {limit}"
        )));
    }
    if !xform
        .terms
        .iter()
        .any(|term| term.variation().reads_sum && !term.variation().last)
    {
        xform.terms.sort_by_key(Term::rank);
    }
    xform.tilts = Some(tilts).filter(|&tilts| tilts != [IDENTITY; 4]);
    xform.extra.children = element.children;
    Ok(xform)
}

pub fn read_final(
    mut element: Element,
    position: usize,
    catalog: &Catalog,
    dialect: Dialect,
) -> Result<Xform, Error> {
    let unused = |attribute: &Attribute| {
        ["enabled", "weight", "chaos"].contains(&&*attribute.name.to_ascii_lowercase())
    };
    element.attributes.retain(|attribute| !unused(attribute));
    read(element, position, catalog, dialect)
}

/// A variation's second use in an xform is `name.1` and `name_power.1`, or in JWildfire `name#1#` and `name#1#_power`.
pub fn without_repeat(name: &str) -> (String, usize) {
    let ours = || {
        name.rsplit_once('.')
            .map(|(plain, repeat)| (plain.to_owned(), repeat))
    };
    let jwildfire = || {
        let (start, (repeat, end)) = name
            .split_once('#')
            .and_then(|(start, rest)| Some((start, rest.split_once('#')?)))?;
        Some((format!("{start}{end}"), repeat))
    };
    let repeated = jwildfire()
        .or_else(ours)
        .and_then(|(plain, repeat)| Some((plain, repeat.parse().ok()?)));
    repeated.unwrap_or_else(|| (name.to_owned(), 0))
}

/// Which term and number of an xform each attribute means.
struct Terms<'a> {
    catalog: &'a Catalog,
    /// In the order in which they were first named.
    found: Vec<Term>,
    /// Where each is among those, by its name and its number among its repeats.
    places: HashMap<(&'static str, usize), usize>,
}

impl Terms<'_> {
    fn find(&mut self, name: &str, repeat: usize) -> Option<(&mut Term, Option<usize>)> {
        let (kind, parameter) = self.catalog.attribute(name)?;
        let position = *self.places.entry((kind.name(), repeat)).or_insert_with(|| {
            self.found.push(kind);
            self.found.len() - 1
        });
        Some((&mut self.found[position], parameter))
    }

    /// Leaves only the variations with these numbers in use.
    fn set_numbered(&mut self, weights: impl IntoIterator<Item = (usize, f64)>) {
        self.found.iter_mut().for_each(|term| term.weight = 0.0);
        for (number, weight) in weights {
            self.find(variations()[number].name, 0)
                .into_iter()
                .for_each(|(term, _)| term.weight = weight);
        }
    }

    /// Whether the attribute belongs to a variation.
    fn read(&mut self, name: &str, attribute: &Attribute) -> Result<bool, Error> {
        let (name, repeat) = without_repeat(name);
        if let Some((term, parameter)) = self.find(&name, repeat) {
            *parameter.map_or(&mut term.weight, |index| &mut term.values[index]) =
                attribute.real()?;
        } else if let Some(owner) = name.strip_suffix("_fx_priority")
            && let Some((term, None)) = self.find(owner, repeat)
        {
            let stage = match attribute.real()? {
                -1.0 => Stage::Pre,
                0.0 => Stage::Sum,
                1.0 => Stage::Post,
                _ => return Ok(false),
            };
            return Ok(term.force(stage));
        } else {
            return Ok(false);
        }
        Ok(true)
    }
}
