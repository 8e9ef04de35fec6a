//! Writes a [`Flame`] as flam3's XML.

use std::collections::HashMap;

use crate::dialect::{self, flam3_names};
use crate::palette::{Color, ENTRIES};
use crate::parameter::{COLORING, FIELD, HasParameters, XFORM, XFORM_AFFINES};
use crate::read::curves;
use crate::resource::image_elements;
use crate::track::xml as tracks;
use crate::xml::{Element, list};
use crate::{Curve, Dialect, Flame, Layer, Palette, Resource, Stage, Term, Xform};

impl Flame {
    /// The flame as XML that flam3 reads, and that reads back as the same flame.
    ///
    /// Comments are kept, and so are the attributes and elements that flamewright does not know.
    pub fn to_xml(&self) -> String {
        let mut element = if self.has_tracks() {
            // Reading takes a number from its track, which would undo an edit that has not become a key.
            let mut keyed = self.clone();
            keyed.key_edited_numbers();
            keyed.to_element()
        } else {
            self.to_element()
        };
        flam3_names::apply(&mut element, self.view.is_active());
        Element::lines(self.extra.comments.0.iter().chain([&element]))
    }

    /// The flame's element, with each variation under its own name.
    pub(crate) fn to_element(&self) -> Element {
        let mut element = Element::new("flame");
        element.set("name", &self.name);
        write_parameters(self, &mut element);
        flame_additions(self, &mut element);
        if self.tone.curves != [Curve::default(); 4] {
            for (name, curve) in curves::ATTRIBUTES.into_iter().zip(&self.tone.curves) {
                element.set(name, list(curve.points().as_flattened()));
            }
        }
        let mut layers = self.layers.iter().map(layer_element);
        if let Some(mut first) = layers.next() {
            // flam3 finds the first layer's content in the flame itself.
            element.attributes.extend(first.take("soloxform"));
            element.children.append(&mut first.children);
            element
                .children
                .extend(Some(first).filter(|first| !first.attributes.is_empty()));
        }
        for mut layer in layers {
            layer.set("dialect", self.dialect);
            element.children.push(layer);
        }
        element.children.extend(self.film.element());
        element.children.extend(tracks::elements(self, ""));
        element
            .children
            .extend(variation_elements(self).chain(image_elements(self)));
        kept_extras(self, element)
    }
}

fn write_parameters<T: HasParameters>(owner: &T, element: &mut Element) {
    let default = T::default();
    T::parameters().for_each(|parameter| parameter.write(owner, &default, element));
}

/// Adds what the table of parameters leaves out of a flame: the mixer's curves, lights, materials and the background image.
pub(crate) fn flame_additions(flame: &Flame, element: &mut Element) {
    flame.mixer.write_curves(element);
    flame.solid.write_lists(element);
    image_name(element, "background_image", &flame.background_image);
}

/// Adds the names that an xform's weighting field holds.
pub(crate) fn field_names(xform: &Xform, element: &mut Element) {
    for (name, text) in xform
        .field
        .clone()
        .texts_mut()
        .filter(|(_, text)| !text.is_empty())
    {
        element.set(&name, text);
    }
    image_name(element, "wfield_cmap_filename", &xform.field.image);
}

fn image_name(element: &mut Element, attribute: &str, image: &Resource) {
    if !image.is_empty() {
        element.set(attribute, image.text());
    }
}

/// A `<layer>` with the layer's attributes alone.
pub(crate) fn layer_settings(layer: &Layer) -> Element {
    let mut element = Element::new("layer");
    write_parameters(layer, &mut element);
    image_name(&mut element, "gradient_map", &layer.gradient_map.image);
    element
}

/// The sources of the variations that are not built in.
pub(crate) fn variation_elements(flame: &Flame) -> impl Iterator<Item = Element> {
    let own = flame
        .variations()
        .into_iter()
        .filter(|variation| !variation.is_built_in());
    own.map(|variation| {
        let mut element = Element {
            text: variation.source.trim().into(),
            ..Element::new("variation")
        };
        element.set("name", variation.name);
        element
    })
}

/// Adds what the reader did not know, unless edits have outdated it, and then the dialect.
pub(crate) fn kept_extras(flame: &Flame, mut element: Element) -> Element {
    // Apophysis prefers `angle` to `rotate`, so the two must agree.
    let stale = |radians: f64| (radians.to_degrees() + flame.rotate).abs() > 1e-3;
    let attributes = &flame.extra.attributes;
    if attributes
        .iter()
        .any(|old| old.name == "angle" && old.real().is_ok_and(stale))
    {
        element.set("angle", -flame.rotate.to_radians());
    }
    let mut element = element.with_extra(&flame.extra);
    if element
        .get("curves")
        .is_some_and(|old| curves::controls(old, flame.dialect) != Ok(flame.tone.curves))
    {
        element.take("curves");
    }
    // This attribute also tells the reader that the rules of the dialect have been applied.
    if flame.dialect != Dialect::Flam3 || dialect::writer(&element) != Dialect::Flam3 {
        element.set("dialect", flame.dialect);
    }
    element
}

fn layer_element(layer: &Layer) -> Element {
    let mut element = layer_settings(layer);
    element.children.extend_from_slice(&layer.extra.comments.0);
    for (index, xform) in layer.all_xforms().chain(&layer.backgrounds).enumerate() {
        let mut child = xform_element(xform);
        if index >= layer.xforms.len() + layer.finals.len() {
            child.name = "bgxform".into();
        } else if index >= layer.xforms.len() {
            child.name = "finalxform".into();
            child.take("weight");
        }
        if index == layer.xforms.len() && !layer.finals_enabled && !layer.finals.is_empty() {
            switch_off(&mut child, xform.opacity);
        }
        element
            .children
            .extend(xform.extra.comments.0.iter().cloned().chain([child]));
    }
    element.children.extend(palette_elements(&layer.palette));
    element.children.extend(tracks::elements(layer, ""));
    element.with_extra(&layer.extra)
}

/// flam3 knows no `enabled`, but never applies a final xform whose opacity is 0.
pub(crate) fn switch_off(final_xform: &mut Element, opacity: f64) {
    final_xform.put("opacity", 0);
    final_xform.set("enabled", 0);
    final_xform.set("enabled_opacity", opacity);
}

fn xform_element(xform: &Xform) -> Element {
    let (mut element, default) = (Element::new("xform"), Xform::default());
    for parameter in XFORM {
        // Apophysis reads only `symmetry`. In flam3 `color_speed` and `animate` must come later, to win over it.
        if parameter.name == "color_speed" {
            element.set("symmetry", 1.0 - 2.0 * xform.color_speed);
        }
        parameter.write(xform, &default, &mut element);
    }
    term_attributes(&mut element, &xform.terms);
    for parameter in [XFORM_AFFINES, COLORING, FIELD].into_iter().flatten() {
        parameter.write(xform, &default, &mut element);
    }
    field_names(xform, &mut element);
    if !xform.chaos.is_empty() {
        element.set("chaos", list(&xform.chaos));
    }
    element.children = tracks::elements(xform, "");
    for (term, suffix) in with_suffixes(&xform.terms) {
        element.children.extend(tracks::elements(term, &suffix));
    }
    element.with_extra(&xform.extra)
}

/// Each term with what follows its names in a file: `.1` for a variation's second use, and so on.
fn with_suffixes(terms: &[Term]) -> impl Iterator<Item = (&Term, String)> {
    let mut uses = HashMap::new();
    terms.iter().map(move |term| {
        let count: &mut usize = uses.entry(term.name()).or_default();
        *count += 1;
        match *count - 1 {
            0 => (term, String::new()),
            earlier => (term, format!(".{earlier}")),
        }
    })
}

/// Adds the weight and the parameters of each term.
pub(crate) fn term_attributes(element: &mut Element, terms: &[Term]) {
    for (term, suffix) in with_suffixes(terms) {
        let mut set = |name: &str, value: f64| element.set(&format!("{name}{suffix}"), value);
        set(term.name(), term.weight);
        for ((name, value), parameter) in term.parameters().zip(&term.variation().parameters) {
            if !parameter.optional || value != parameter.default {
                set(name, value);
            }
        }
        if term.is_forced() {
            let priority = if term.stage() == Stage::Pre {
                -1.0
            } else {
                1.0
            };
            set(&format!("{}_fx_priority", term.name()), priority);
        }
        for (name, resource) in term.resource_names().zip(term.resources()) {
            if !resource.is_empty() {
                element.set(&format!("{name}{suffix}"), resource.spelled());
            }
        }
    }
}

/// flam3 has room for 256 entries. A longer palette is written twice: shortened for flam3, and whole for us.
pub(crate) fn palette_elements(palette: &Palette) -> Vec<Element> {
    let colors = palette.entries();
    if colors.len() <= ENTRIES {
        return color_elements(colors);
    }
    let mut long = Element {
        children: color_elements(colors),
        ..Element::new("long_palette")
    };
    long.set("count", colors.len());
    [
        color_elements(Palette::through(colors).entries()),
        vec![long],
    ]
    .concat()
}

/// One element of hex text where that loses nothing, and otherwise an element for each entry.
pub(crate) fn color_elements(colors: &[Color]) -> Vec<Element> {
    if colors.is_empty()
        || colors
            .as_flattened()
            .iter()
            .any(|channel| channel.fract() != 0.0)
    {
        return colors.iter().enumerate().map(color_element).collect();
    }
    let format = if colors.iter().all(|color| color[3] == 255.0) {
        "RGB"
    } else {
        "RGBA"
    };
    let digits =
        |color: &Color| hex::encode_upper(&color.map(|channel| channel as u8)[..format.len()]);
    let lines: Vec<String> = colors
        .chunks(8)
        .map(|line| line.iter().map(digits).collect())
        .collect();
    let mut element = Element {
        text: lines.join("\n    "),
        ..Element::new("palette")
    };
    element.set("count", colors.len());
    element.set("format", format);
    vec![element]
}

fn color_element((index, &[r, g, b, alpha]): (usize, &Color)) -> Element {
    let mut element = Element::new("color");
    element.set("index", index);
    if alpha == 255.0 {
        element.set("rgb", list(&[r, g, b]));
    } else {
        // Reading multiplies the colour by the alpha again.
        let [r, g, b] = [r, g, b].map(|channel| {
            if alpha > 0.0 {
                channel / (alpha / 255.0)
            } else {
                0.0
            }
        });
        element.set("rgba", list(&[r, g, b, alpha]));
    }
    element
}
