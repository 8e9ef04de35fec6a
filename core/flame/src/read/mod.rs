//! Makes a [`Flame`] from a `<flame>` element. Names match in any letter case, and of two synonyms the later wins.

pub(crate) mod curves;
mod layer;
mod palette;
mod xform;

use crate::dialect::animation::Animation;
use crate::library::Library;
use crate::parameter::HasParameters;
use crate::resource::Loader;
use crate::track::xml as tracks;
use crate::xml::{Attribute, Element};
use crate::{
    Catalog, Error, FilmSetup, Flame, Layer, Light, Material, Resource, dialect, limits, spelling,
};

/// One flame of a [`Document`](crate::Document).
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Entry {
    /// The flame as it was read. [`Flame::check`] tells whether it can be rendered.
    pub flame: Flame,
    /// What was read leniently, and what in the flame will not show in the picture.
    pub warnings: Vec<String>,
}

pub(crate) fn flame(
    mut element: Element,
    loader: &mut Loader,
    catalog: &Catalog,
) -> Result<Entry, Error> {
    let (mut warnings, library) = (Vec::new(), loader.library);
    loader.take_images(&mut element)?;
    let catalog = catalog.with_embedded(&mut element, &mut warnings)?;
    let animation = Animation::take(&mut element, &mut warnings)?;
    let mut flame = restated(element, library, &catalog, &mut warnings)?;
    if let Some(animation) = animation {
        animation.make_tracks(&mut flame, &|sample| {
            restated(sample, library, &catalog, &mut Vec::new())
        })?;
    }
    flame.show_frame(flame.film.still);
    loader.load(&mut flame, &catalog)?;

    warnings.extend(spelling::warnings(&flame));
    warnings.extend(flame.variation_warnings());
    Ok(Entry { flame, warnings })
}

/// Reads a flame by the rules of its dialect, without loading what it names.
pub(crate) fn restated(
    mut element: Element,
    library: &Library,
    catalog: &Catalog,
    warnings: &mut Vec<String>,
) -> Result<Flame, Error> {
    dialect::normalise(&mut element, catalog, warnings)?;
    let mut flame = Flame {
        line: element.line,
        film: FilmSetup::take(&mut element)?,
        ..Flame::default()
    };
    if let Some(dialect) = element.take("dialect") {
        setting(&mut flame, dialect, warnings)?;
    }
    flame.tone.curves = curves::take(&mut element, flame.dialect)?;
    flame.mixer.take_curves(&mut element)?;
    flame.solid.take_lists(&mut element, warnings)?;
    take_tracks(&mut element, &mut flame)?;
    let numbered_palette = palette::numbered(&element, library)?;
    if element.get("rotate").is_none()
        && let Some(radians) = element.get("angle")
    {
        flame.rotate = -radians.real()?.to_degrees();
    }

    let (first, others) = split_layers(&mut element)?;
    for attribute in element.attributes {
        setting(&mut flame, attribute, warnings)?;
    }
    let mut reader = layer::Reader::new(library, catalog, flame.dialect, warnings);
    let mut first = reader.read(first)?;
    first.palette = numbered_palette.unwrap_or(first.palette);
    flame.extra.children = std::mem::take(&mut first.extra.children);
    let stops = first
        .extra
        .attributes
        .extract_if(.., |attribute| attribute.is("source_colors"));
    flame.extra.attributes.extend(stops);
    let others = others.into_iter().map(|layer| reader.read(layer));
    flame.layers = [Ok(first)]
        .into_iter()
        .chain(others)
        .collect::<Result<Vec<Layer>, _>>()?;
    Ok(flame)
}

/// Takes the tracks of the flame's own numbers. The other tracks among its children are its first layer's.
fn take_tracks(element: &mut Element, flame: &mut Flame) -> Result<(), Error> {
    fn own_name(child: &Element) -> Option<&'static str> {
        let name = tracks::parameter(child)?;
        (Flame::parameter(&name).map(|parameter| parameter.name))
            .or_else(|| Some(Light::parameter(&name)?.name))
            .or_else(|| Some(Material::parameter(&name)?.name))
    }
    let own: Vec<_> = element
        .children
        .extract_if(.., |child| own_name(child).is_some())
        .collect();
    own.iter()
        .try_for_each(|track| tracks::read(track, flame, own_name(track)))
}

/// Takes the children out of a flame, as an element for its first layer and one for each other layer.
///
/// The first layer's xforms and palette stand in the flame itself, where flam3 finds them. Its attributes are on a
/// `<layer>` element without children, apart from `soloxform` and those of a gradient map, which may be on the flame.
fn split_layers(flame: &mut Element) -> Result<(Element, Vec<Element>), Error> {
    let mut layers: Vec<_> = flame
        .children
        .extract_if(.., |child| child.is("layer"))
        .collect();
    let is_first = |layer: &Element| layer.children.is_empty() && layer.get("dialect").is_none();
    let mut first = layers
        .iter()
        .position(is_first)
        .map(|place| layers.remove(place))
        .unwrap_or_default();
    first.children = std::mem::take(&mut flame.children);
    let is_layers = |attribute: &mut Attribute| {
        attribute.is("soloxform")
            || attribute
                .name
                .to_ascii_lowercase()
                .starts_with("gradient_map")
    };
    first
        .attributes
        .splice(..0, flame.attributes.extract_if(.., is_layers));
    if layers.len() >= limits::LAYERS {
        return Err(flame.line.too_many("the flame", "layers", limits::LAYERS));
    }
    Ok((first, layers))
}

fn setting(
    flame: &mut Flame,
    attribute: Attribute,
    warnings: &mut Vec<String>,
) -> Result<(), Error> {
    match Flame::parameter(&attribute.name) {
        Some(parameter) => parameter.read(flame, &attribute, warnings)?,
        None if attribute.is("name") => flame.name = attribute.value,
        None if attribute.is("background_image") => {
            flame.background_image = Resource::new(&attribute.value)
        }
        // The palette's number has been exchanged for its colours.
        None if attribute.is("palette") => {}
        None => flame.extra.attributes.push(attribute),
    }
    Ok(())
}
