//! Reads `<xform>` and `<finalxform>`.

use std::collections::HashMap;

use flamewright_shaders::{NUMBERED, variations};

use crate::catalog::without_repeat;
use crate::parameter::HasParameters;
use crate::track::xml as tracks;
use crate::xml::{Attribute, Element, OWNER_WORDS};
use crate::{
    Catalog, Dialect, Error, Field, FieldKind, Resource, ResourceKind, Stage, Term, Xform, limits,
};

/// Reads the xform at `position` among a layer's xforms, which decides its default colour.
pub fn read(
    element: Element,
    position: usize,
    catalog: &Catalog,
    dialect: Dialect,
    warnings: &mut Vec<String>,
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
    for attribute in element.attributes {
        let name = attribute.name.to_ascii_lowercase();
        if read_special(&mut xform, &name, &attribute)? {
            continue;
        }
        match Xform::parameter(&name) {
            Some(parameter) => parameter.read(&mut xform, &attribute, warnings)?,
            None if terms.read(&name, &attribute)? => {}
            None => xform.extra.attributes.push(attribute),
        }
    }
    let (own_tracks, children): (Vec<_>, _) = element
        .children
        .into_iter()
        .partition(|child| child.is("track"));
    for track in &own_tracks {
        read_track(track, &mut xform, &mut terms)?;
    }
    // Two weights that have tracks cannot be added up.
    let has_tracks = terms.found.iter().any(|term| !term.tracks.is_empty());
    if dialect.rules().flat_variations_carry_z && !has_tracks {
        terms.merge_linear_3d();
    }
    xform.terms = terms.found;
    let field = &mut xform.field;
    if field.kind == FieldKind::ImageMap && field.image.is_empty() {
        field.image = Resource::new(Field::JWILDFIRES_IMAGE);
    }
    if xform.term_attributes() > limits::ATTRIBUTES {
        return Err(xform.line.too_many(
            "the xform",
            "variations and parameters",
            limits::ATTRIBUTES,
        ));
    }
    let sees_earlier_terms = |term: &Term| term.variation().reads_sum() && !term.variation().last;
    if !xform.terms.iter().any(sees_earlier_terms) {
        xform.terms.sort_by_key(Term::rank);
    }
    xform.extra.children = children;
    Ok(xform)
}

/// Reads a track of the xform or of one of its variations. A variation that only a track names is added.
fn read_track(track: &Element, xform: &mut Xform, terms: &mut Terms) -> Result<(), Error> {
    let (name, repeat) = without_repeat(&track.word("parameter"));
    match (Xform::parameter(&name), terms.find(&name, repeat)) {
        (None, Some((term, index))) => {
            let parameter = index.and_then(|index| term.parameters().nth(index));
            let name = parameter.map_or(term.name(), |(name, _)| name);
            tracks::read(track, term, Some(name))
        }
        (parameter, _) => tracks::read(track, xform, parameter.map(|parameter| parameter.name)),
    }
}

/// Reads xaos, the texts of a weighting field and the old spellings of parameters, and returns whether the attribute was one of those.
fn read_special(xform: &mut Xform, name: &str, attribute: &Attribute) -> Result<bool, Error> {
    match name {
        "chaos" => xform.chaos = attribute.list()?,
        // Early flames had a second colour coordinate.
        "color" if attribute.list()?.len() == 2 => [xform.color, _] = attribute.reals()?,
        "symmetry" => {
            let symmetry = attribute.real()?;
            xform.color_speed = (1.0 - symmetry) / 2.0;
            xform.animate = f64::from(symmetry <= 0.0);
        }
        "plotmode" if attribute.value.trim().eq_ignore_ascii_case("off") => xform.opacity = 0.0,
        "wfield_cmap_filename" => xform.field.image = Resource::new(&attribute.value),
        _ if name.starts_with("wfield_") => {
            let text = xform.field.texts_mut().find(|(own, _)| own == name);
            return Ok(text
                .map(|(_, text)| text.clone_from(&attribute.value))
                .is_some());
        }
        _ => return Ok(false),
    }
    Ok(true)
}

/// The terms of the xform that is being read.
struct Terms<'a> {
    catalog: &'a Catalog,
    /// The terms in the order in which they were first named.
    found: Vec<Term>,
    /// The index of each term in `found`, by its name and the number of earlier uses of its variation.
    places: HashMap<(&'static str, usize), usize>,
}

impl Terms<'_> {
    /// The term that an attribute belongs to, added if it is new, and the index of the parameter if it names one.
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

    /// Adds `linear3D` to `linear`, for the dialects in which the two are the same.
    fn merge_linear_3d(&mut self) {
        let is_3d = |term: &Term| term.name() == "linear3D" && !term.is_forced();
        let weight: f64 = self
            .found
            .iter()
            .filter(|term| is_3d(term))
            .map(|term| term.weight)
            .sum();
        let count = self.found.len();
        if let Some(first) = self.found.iter().position(is_3d).filter(|_| weight != 0.0)
            && let Some((linear, _)) = self.find("linear", 0)
        {
            linear.weight += weight;
            // A new term takes the place of the old, since some variations see what the earlier ones have added.
            if self.found.len() > count {
                self.found.swap(first, count);
            }
        }
        self.found.retain(|term| !is_3d(term));
    }

    /// Reads the old attributes `var1`, which gives one variation's number, and `var`, which lists all weights.
    fn read_numbered(&mut self, attribute: &Attribute) -> Result<(), Error> {
        let too_high = || {
            attribute.error(format!(
                "variations are numbered from 0 to {}",
                NUMBERED - 1
            ))
        };
        let weights = if attribute.is("var1") {
            vec![(attribute.whole()?, 1.0)]
        } else {
            attribute.list()?.into_iter().enumerate().collect()
        };
        if weights.iter().any(|&(number, _)| number >= NUMBERED) {
            return Err(too_high());
        }
        self.set_numbered(weights.into_iter().filter(|&(_, weight)| weight != 0.0));
        Ok(())
    }

    /// Reads an attribute if it belongs to a variation, and returns whether it does.
    fn read(&mut self, name: &str, attribute: &Attribute) -> Result<bool, Error> {
        if matches!(name, "var" | "var1") {
            return self.read_numbered(attribute).map(|()| true);
        }
        let (name, repeat) = without_repeat(name);
        if let Some((term, parameter)) = self.find(&name, repeat) {
            *parameter.map_or(&mut term.weight, |index| &mut term.values[index]) =
                attribute.real()?;
        } else if let Some(owner) = name.strip_suffix("_fx_priority")
            && let Some((term, None)) = self.find(owner, repeat)
        {
            let stage = match attribute.real()? {
                2.0 | -2.0 => return Ok(term.variation().around),
                -1.0 => Stage::Pre,
                0.0 => Stage::Sum,
                1.0 => Stage::Post,
                _ => return Ok(false),
            };
            return Ok(term.force(stage));
        } else {
            return self.read_resource(&name, repeat, attribute);
        }
        Ok(true)
    }

    /// Reads an attribute if it is a resource of a variation, and returns whether it is.
    fn read_resource(
        &mut self,
        name: &str,
        repeat: usize,
        attribute: &Attribute,
    ) -> Result<bool, Error> {
        for (end, _) in name.match_indices('_').take(OWNER_WORDS) {
            let (owner, own) = (&name[..end], &name[end + 1..]);
            let Some((kind, None)) = self.catalog.attribute(owner) else {
                continue;
            };
            // JWildfire can carry an image in an attribute of its own, which wins over the file's name.
            let is_inlined = own == "inlined_image";
            let mut resources = kind.variation().resources.iter().enumerate();
            let is_named = |(_, (known, kind)): &(usize, &(&str, ResourceKind))| {
                known.eq_ignore_ascii_case(own) || is_inlined && *kind == ResourceKind::Image
            };
            let Some(((index, &(_, kind)), (term, _))) = resources
                .find(is_named)
                .and_then(|found| Some((found, self.find(owner, repeat)?)))
            else {
                continue;
            };
            let resource = &mut term.resources[index];
            if is_inlined && !attribute.value.trim().is_empty() {
                *resource = Resource::inlined(attribute)?;
            } else if !is_inlined && resource.image().is_none() {
                *resource = Resource::read(attribute, kind)?;
            }
            return Ok(true);
        }
        Ok(false)
    }
}
