//! Finds the images that a flame names, reads the flames that it carries, and saves its images with it.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::{Bitmap, Content, Resource};
use crate::library::Library;
use crate::xml::Element;
use crate::{Catalog, Error, Flame, ResourceKind, limits, read, scan};

/// Loads the resources of one flame, and of the flames within it.
pub struct Loader<'a> {
    pub library: &'a Library,
    /// The images that the flame carries, and those that have been looked for, by their names in the flame.
    images: HashMap<String, Option<Arc<Bitmap>>>,
    /// How many flames within flames are being read, and how many have been.
    depth: usize,
    subflames: usize,
}

impl<'a> Loader<'a> {
    pub fn new(library: &'a Library) -> Self {
        Self {
            library,
            images: HashMap::new(),
            depth: 0,
            subflames: 0,
        }
    }

    /// Takes the `<image>` children out of a flame.
    pub fn take_images(&mut self, flame: &mut Element) -> Result<(), Error> {
        let is_image = |child: &mut Element| child.is("image") && !child.text.is_empty();
        for element in flame.children.extract_if(.., is_image) {
            let digits: String = element.text.split_whitespace().collect();
            let bytes = BASE64_STANDARD.decode(digits).map_err(|error| {
                element
                    .line
                    .error(format!("an <image> must hold base64: {error}"))
            })?;
            let name = element.get("name").map_or("", |name| &name.value);
            self.images
                .insert(name.into(), Some(Bitmap::carried(name, bytes).into()));
        }
        Ok(())
    }

    /// An image that is not found is left out, and [`Flame::check`] names it if the picture needs it.
    pub fn load(&mut self, flame: &mut Flame, catalog: &Catalog) -> Result<(), Error> {
        let line = flame.line;
        if let Some(sound) = flame.film.sound_name().map(Resource::new) {
            let mut places = places(&sound, self.library.image_folders());
            let found = places.find(|path| path.is_file());
            flame.film.sound_file.0 = found.and_then(|path| std::path::absolute(path).ok());
        }
        for (kind, resource) in flame.resources_mut() {
            if resource.is_empty() || resource.image().is_some() {
                continue;
            }
            resource.content = match kind {
                ResourceKind::Text => Content::None,
                ResourceKind::Image => self.image(resource).map_or(Content::None, Content::Image),
                ResourceKind::Flame => {
                    let subflame = self.subflame(&resource.text, catalog);
                    let described =
                        |error| line.error(format!("a subflame cannot be read: {error}"));
                    Content::Flame(subflame.map_err(described)?.into())
                }
            };
        }
        Ok(())
    }

    fn image(&mut self, resource: &Resource) -> Option<Arc<Bitmap>> {
        // A picture's flame has lost the folders of its images' names, but not of those in its subflames.
        let carried = [resource.text(), resource.file_name()].map(|name| self.images.get(name));
        if let Some(known) = carried.into_iter().flatten().next() {
            return known.clone();
        }
        let found =
            places(resource, self.library.image_folders()).find_map(|path| read_image(&path));
        self.images.insert(resource.text().into(), found.clone());
        found
    }

    fn subflame(&mut self, xml: &str, catalog: &Catalog) -> Result<Flame, Error> {
        self.subflames += 1;
        if self.depth == limits::SUBFLAME_DEPTH || self.subflames > limits::SUBFLAMES {
            return Err(Error::new(format!(
                "a flame may carry {} others, nested {} deep",
                limits::SUBFLAMES,
                limits::SUBFLAME_DEPTH
            )));
        }
        let spans = scan::flames(xml);
        let span = spans
            .first()
            .ok_or_else(|| Error::new("its text holds no flame"))?;
        let (mut element, _) = Element::parse(&xml[span.bytes.clone()], span.line)?;
        diffuse_finals(&mut element);
        element.children.iter_mut().for_each(diffuse_finals);
        self.depth += 1;
        let entry = read::flame(element, self, catalog);
        self.depth -= 1;
        Ok(entry?.flame)
    }
}

/// In a subflame or its layer, a final xform without a colour rule moves the colour as an ordinary xform does.
fn diffuse_finals(parent: &mut Element) {
    for xform in parent
        .children
        .iter_mut()
        .filter(|child| child.is("finalxform"))
    {
        let rule = xform.get("color_type").map(|rule| rule.value.trim());
        if rule.is_none_or(|rule| rule.eq_ignore_ascii_case("unset")) {
            xform.take("color_type");
            xform.set("color_type", "DIFFUSION");
        }
    }
}

/// Where an image or a sound is looked for: by its name as written and by its file name alone, in each of the folders.
fn places<'a>(resource: &'a Resource, folders: &'a [PathBuf]) -> impl Iterator<Item = PathBuf> {
    // Opening a network share would tell its host who the user is.
    let is_share = resource
        .text()
        .chars()
        .take(2)
        .all(|c| matches!(c, '/' | '\\'));
    let names = [resource.text(), resource.file_name()].into_iter();
    let names = names.skip(is_share.into());
    names.flat_map(move |name| folders.iter().map(move |folder| folder.join(name)))
}

/// Only what is an image may be taken into a flame, which others may then be given.
fn read_image(path: &Path) -> Option<Arc<Bitmap>> {
    let metadata = path.metadata().ok()?;
    if !metadata.is_file() || metadata.len() > limits::IMAGE_BYTES {
        return None;
    }
    let bytes = std::fs::read(path).ok()?;
    image::guess_format(&bytes).ok()?;
    Some(Bitmap::new(bytes).into())
}

/// An `<image>` for each image of a flame and of the flames within it, so that it renders on another machine.
pub fn image_elements(flame: &Flame) -> impl Iterator<Item = Element> + use<> {
    let (mut flames, mut images) = (vec![flame.clone()], BTreeMap::new());
    while let Some(mut flame) = flames.pop() {
        for (_, resource) in flame.resources_mut() {
            flames.extend(resource.flame().cloned());
            if let Content::Image(image) = &resource.content {
                images.insert(resource.text.clone(), image.clone());
            }
        }
    }
    images.into_iter().map(|(name, image)| {
        let mut element = Element {
            text: BASE64_STANDARD.encode(image.bytes()),
            ..Element::new("image")
        };
        element.set("name", name);
        element
    })
}
