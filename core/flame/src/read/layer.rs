//! Reads the xforms, the final xforms and the palette of a layer.

use super::{palette, xform};
use crate::library::Library;
use crate::parameter::HasParameters;
use crate::track::xml as tracks;
use crate::xml::{Attribute, Element};
use crate::{Catalog, Dialect, Error, Layer, Resource, Xform, limits, symmetry};

/// The kinds that a `<symmetry>` of kind 0 picks from.
const RANDOM_SYMMETRIES: [i32; 7] = [-4, -3, -2, -1, 2, 3, 4];

/// Reads the layers of one flame, one after another.
pub struct Reader<'a> {
    library: &'a Library,
    catalog: &'a Catalog,
    dialect: Dialect,
    warnings: &'a mut Vec<String>,
    /// The variations and their parameters in all xforms so far.
    term_attributes: usize,
    /// The comments that wait for the xform after them.
    comments: Vec<Element>,
}

impl<'a> Reader<'a> {
    pub fn new(
        library: &'a Library,
        catalog: &'a Catalog,
        dialect: Dialect,
        warnings: &'a mut Vec<String>,
    ) -> Self {
        Self {
            library,
            catalog,
            dialect,
            warnings,
            term_attributes: 0,
            comments: Vec::new(),
        }
    }

    pub fn read(&mut self, mut element: Element) -> Result<Layer, Error> {
        let mut layer = Layer {
            line: element.line,
            ..Layer::default()
        };
        element.take("dialect");
        for attribute in element.attributes {
            match Layer::parameter(&attribute.name) {
                Some(parameter) => parameter.read(&mut layer, &attribute, self.warnings)?,
                None if attribute.is("gradient_map") => {
                    layer.gradient_map.image = Resource::new(&attribute.value)
                }
                None => layer.extra.attributes.push(attribute),
            }
        }
        let mut colors = palette::Entries::default();
        for child in element.children {
            let line = child.line;
            self.child(&mut layer, &mut colors, child)?;
            if layer.xforms.len() > limits::XFORMS {
                return Err(line.too_many("the flame", "xforms", limits::XFORMS));
            }
            if self.term_attributes > limits::NODES {
                return Err(line.too_many("the flame", "variations and parameters", limits::NODES));
            }
        }
        layer.extra.children.append(&mut self.comments);
        layer.palette = colors.finish(self.warnings);
        Ok(layer)
    }

    fn child(
        &mut self,
        layer: &mut Layer,
        colors: &mut palette::Entries,
        child: Element,
    ) -> Result<(), Error> {
        match child.name.to_ascii_lowercase().as_str() {
            "xform" => {
                let xform = self.xform(layer, child)?;
                layer.xforms.push(xform);
                return Ok(());
            }
            "finalxform" => return self.final_xform(layer, child),
            "bgxform" if self.dialect == Dialect::JWildfire => {
                if layer.backgrounds.len() == limits::FINAL_XFORMS {
                    return Err(child.line.too_many(
                        "the flame",
                        "background xforms",
                        limits::FINAL_XFORMS,
                    ));
                }
                let xform = self.xform(layer, child)?;
                layer.backgrounds.push(xform);
                return Ok(());
            }
            "symmetry" => {
                let kind = self.symmetry_kind(layer, &child)?;
                layer
                    .xforms
                    .extend(symmetry::xforms(kind).take(limits::XFORMS + 1));
            }
            "track" => {
                let parameter = Layer::parameter(&child.word("parameter"));
                tracks::read(&child, layer, parameter.map(|parameter| parameter.name))?
            }
            "color" => colors.read_color(&child)?,
            "colors" => colors.read_colors(&child)?,
            "long_palette" => colors.read_long(&child, self.library)?,
            "palette" => {
                colors.read_palette(&child, self.library)?;
                // Fractorium's colour stops move off the palette, because flam3 refuses them there.
                layer
                    .extra
                    .attributes
                    .extend(child.get("source_colors").cloned());
            }
            _ => {
                // A comment above all xforms, such as a licence, must outlast the deletion of the first xform.
                match (
                    child.is_comment(),
                    layer.xforms.len() + layer.finals.len() > 0,
                ) {
                    (true, false) => layer.extra.comments.0.push(child),
                    (true, true) => self.comments.push(child),
                    (false, _) => layer
                        .extra
                        .children
                        .extend(self.comments.drain(..).chain([child])),
                }
                return Ok(());
            }
        }
        self.comments.extend(child.comments().cloned());
        Ok(())
    }

    fn xform(&mut self, layer: &Layer, element: Element) -> Result<Xform, Error> {
        let position = layer.xforms.len() + layer.finals.len().min(1);
        let mut xform = xform::read(element, position, self.catalog, self.dialect, self.warnings)?;
        self.term_attributes += xform.term_attributes();
        xform.extra.comments.0 = std::mem::take(&mut self.comments);
        Ok(xform)
    }

    fn final_xform(&mut self, layer: &mut Layer, mut element: Element) -> Result<(), Error> {
        if !layer.finals.is_empty() && !self.dialect.rules().has_several_finals {
            return Err(element
                .line
                .error("a flame may have only one final xform, unless JWildfire saved it"));
        }
        if layer.finals.len() == limits::FINAL_XFORMS {
            return Err(element
                .line
                .too_many("the flame", "final xforms", limits::FINAL_XFORMS));
        }
        let enabled = element.real_or("enabled", 1.0)? != 0.0;
        if layer.finals.is_empty() {
            layer.finals_enabled = enabled;
        }
        if let Some(opacity) = element.take("enabled_opacity") {
            element.put("opacity", opacity.value);
        }
        for unused in ["enabled", "weight", "chaos"] {
            element.take(unused);
        }
        let xform = self.xform(layer, element)?;
        layer.finals.push(xform);
        Ok(())
    }

    /// Kind 0 asks for a random symmetry. The pick follows from the xforms before it, so that renders repeat.
    fn symmetry_kind(&mut self, layer: &Layer, element: &Element) -> Result<i32, Error> {
        let kind = element.get("kind").map_or(Ok(0), Attribute::whole)?;
        if kind != 0 {
            return Ok(kind);
        }
        let coefs = layer.xforms.iter().flat_map(|xform| xform.coefs);
        let mixed = coefs.fold(0, |mixed, x| x.to_bits().wrapping_add(mixed << 1));
        let kind = RANDOM_SYMMETRIES[(mixed % RANDOM_SYMMETRIES.len() as u64) as usize];
        self.warnings.push(element.line.warning(format!(
            "symmetry kind 0 means any kind; kind {kind} was picked"
        )));
        Ok(kind)
    }
}
