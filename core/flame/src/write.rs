//! From a [`Flame`] to flam3's XML.

use std::collections::HashMap;

use crate::model::Named;
use crate::palette::ENTRIES;
use crate::read::curves;
use crate::xform::{IDENTITY, TILTS};
use crate::xml::Element;
use crate::{Curve, Dialect, Flame, Grade, Palette, Stage, Term, Xform, dialect};

impl Flame {
    /// The flame as XML that flam3 reads. Attributes and elements that flamewright does not know are kept.
    pub fn to_xml(&self) -> String {
        let mut flame = Element::new("flame");
        flame.set("name", &self.name);
        flame.set("size", list(&self.size.map(f64::from)));
        flame.set("center", list(&self.center));
        flame.set("background", list(&self.tone.background));
        for (name, value) in self.settings().reals() {
            flame.set(name, value);
        }
        flame.set("supersample", self.supersample);
        flame.set("passes", self.passes);
        flame.set("filter_shape", self.filter_shape.name());
        flame.set("palette_mode", self.palette_mode.name());
        flame.set("temporal_samples", self.animation.temporal_samples);
        flame.set(
            "temporal_filter_type",
            self.animation.temporal_filter.name(),
        );
        flame.set("interpolation", self.animation.interpolation.name());
        flame.set(
            "interpolation_type",
            self.animation.interpolation_type.name(),
        );
        flame.set(
            "palette_interpolation",
            self.animation.palette_interpolation.name(),
        );
        if let Some(index) = self.layers[0].solo_xform {
            flame.set("soloxform", index);
        }
        self.write_additions(&mut flame);
        for xform in &self.layers[0].xforms {
            let mut element = Element::new("xform");
            element.set("weight", xform.weight);
            flame.children.push(with_xform(element, xform));
        }
        if let Some((xform, others)) = self.layers[0].finals.split_first() {
            let mut element = with_xform(Element::new("finalxform"), xform);
            if !self.layers[0].finals_enabled {
                // flam3 knows no `enabled`, but never applies a final xform whose opacity is 0.
                element.put("opacity", 0);
                element.set("enabled", 0);
                element.set("enabled_opacity", xform.opacity);
            }
            flame.children.push(element);
            flame.children.extend(
                others
                    .iter()
                    .map(|xform| with_xform(Element::new("finalxform"), xform)),
            );
        }
        flame
            .children
            .extend(palette_elements(&self.layers[0].palette));
        flame.children.extend(variation_elements(self));
        let mut text = String::new();
        kept_extras(self, flame).write(&mut text, 0);
        text
    }

    /// The settings that flam3 lacks, where they are in use.
    fn write_additions(&self, flame: &mut Element) {
        for (name, is_on) in [
            ("preserve_z", self.preserve_z),
            ("flam3_compat", self.flam3_compat),
        ] {
            if is_on {
                flame.set(name, 1);
            }
        }
        if self.contrast != 1.0 {
            flame.set("contrast", self.contrast);
        }
        for (name, value) in { self.view }
            .reals()
            .into_iter()
            .filter(|(_, value)| **value != 0.0)
        {
            flame.set(name, value);
        }
        for ((name, value), (_, neutral)) in { self.tone.grade }
            .reals()
            .into_iter()
            .zip(Grade::default().reals())
        {
            if value != neutral {
                flame.set(name, value);
            }
        }
        if self.tone.curves != [Curve::default(); 4] {
            for (name, curve) in curves::ATTRIBUTES.into_iter().zip(&self.tone.curves) {
                flame.set(name, list(curve.points().as_flattened()));
            }
        }
    }
}

pub(crate) fn list(numbers: &[f64]) -> String {
    numbers
        .iter()
        .map(f64::to_string)
        .collect::<Vec<_>>()
        .join(" ")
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
        element.set("dialect", flame.dialect.name());
    }
    element
}

fn with_xform(mut element: Element, xform: &Xform) -> Element {
    element.set("color", xform.color);
    // Apophysis reads only `symmetry`. It goes first, because the two that follow must win in flam3.
    element.set("symmetry", 1.0 - 2.0 * xform.color_speed);
    element.set("color_speed", xform.color_speed);
    element.set("animate", xform.animate);
    element.set("opacity", xform.opacity);
    if xform.direct_color != 1.0 {
        element.set("var_color", xform.direct_color);
    }
    term_attributes(&mut element, &xform.terms);
    element.set("coefs", list(&xform.coefs));
    if xform.post != IDENTITY {
        element.set("post", list(&xform.post));
    }
    for (name, tilt) in TILTS
        .iter()
        .zip(xform.tilts.iter().flatten())
        .filter(|&(_, &tilt)| tilt != IDENTITY)
    {
        element.set(name, list(tilt));
    }
    if !xform.chaos.is_empty() {
        element.set("chaos", list(&xform.chaos));
    }
    element.with_extra(&xform.extra)
}

/// Adds the weight and the parameters of each term.
pub(crate) fn term_attributes(element: &mut Element, terms: &[Term]) {
    let mut repeats = HashMap::new();
    for term in terms {
        let repeat = *repeats
            .entry(term.name())
            .and_modify(|repeat| *repeat += 1)
            .or_insert(0);
        write_term(element, term, repeat);
    }
}

/// `repeat` counts the xform's earlier terms of the same name.
fn write_term(element: &mut Element, term: &Term, repeat: usize) {
    let suffix = if repeat > 0 {
        format!(".{repeat}")
    } else {
        String::new()
    };
    let mut set = |name: &str, value: f64| element.set(&format!("{name}{suffix}"), value);
    set(term.name(), term.weight);
    for ((name, value), parameter) in term.parameters().zip(&term.variation().parameters) {
        if !parameter.optional || value != parameter.default {
            set(name, value);
        }
    }
    if term.is_forced() {
        set(
            &format!("{}_fx_priority", term.name()),
            if term.stage() == Stage::Pre {
                -1.0
            } else {
                1.0
            },
        );
    }
}

/// flam3 has room for 256 entries, so it is given so many of a longer palette.
pub(crate) fn palette_elements(whole: &Palette) -> Vec<Element> {
    if whole.entries().len() <= ENTRIES {
        return palette(whole);
    }
    let mut long = Element {
        children: palette(whole),
        ..Element::new("long_palette")
    };
    long.set("count", whole.entries().len());
    [palette(&Palette::through(whole.entries())), vec![long]].concat()
}

/// Hex text where that loses nothing, and otherwise an element an entry.
fn palette(palette: &Palette) -> Vec<Element> {
    let colors = palette.entries();
    if !colors.is_empty()
        && colors
            .as_flattened()
            .iter()
            .all(|channel| channel.fract() == 0.0)
    {
        let format = if colors.iter().all(|color| color[3] == 255.0) {
            "RGB"
        } else {
            "RGBA"
        };
        let digits = |color: &[f64; 4]| {
            hex::encode_upper(&color.map(|channel| channel as u8)[..format.len()])
        };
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
        return vec![element];
    }
    let entry = |(index, &[r, g, b, alpha]): (usize, &[f64; 4])| {
        let mut element = Element::new("color");
        element.set("index", index);
        if alpha == 255.0 {
            element.set("rgb", list(&[r, g, b]));
        } else {
            // Reading multiplies by the alpha again.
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
    };
    colors.iter().enumerate().map(entry).collect()
}
