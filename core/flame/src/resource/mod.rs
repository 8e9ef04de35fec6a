//! What a flame holds beside numbers: texts, images and other flames.

mod bitmap;
mod load;

use std::cmp::Ordering;
use std::sync::Arc;

pub use self::bitmap::{Bitmap, Pixels};
pub(crate) use self::load::{Loader, image_elements};
use crate::xml::Attribute;
use crate::{Error, Flame, ResourceKind};

/// A text, an image or a flame that a variation or a setting is given. The default is none at all.
#[derive(Debug, Clone, Default)]
pub struct Resource {
    /// The text itself, the name of the image's file, or the flame's XML.
    text: Arc<str>,
    content: Content,
}

#[derive(Debug, Clone, Default)]
enum Content {
    #[default]
    None,
    Image(Arc<Bitmap>),
    Flame(Arc<Flame>),
}

impl Resource {
    /// A resource with this text. The reader of a flame goes on to load the image or the flame that it stands for.
    pub fn new(text: &str) -> Self {
        Self {
            text: text.into(),
            content: Content::None,
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    /// The image, if the resource names one that was found.
    pub fn image(&self) -> Option<&Bitmap> {
        match &self.content {
            Content::Image(image) => Some(image),
            _ => None,
        }
    }

    pub fn flame(&self) -> Option<&Flame> {
        match &self.content {
            Content::Flame(flame) => Some(flame),
            _ => None,
        }
    }

    /// Reads a variation's attribute. JWildfire spells it in hex digits, and a file's name may also be plain.
    pub(crate) fn read(attribute: &Attribute, kind: ResourceKind) -> Result<Self, Error> {
        match hex::decode(attribute.value.trim()) {
            Ok(bytes) => Ok(Self::new(&String::from_utf8_lossy(&bytes))),
            Err(_) if kind == ResourceKind::Image => Ok(Self::new(&attribute.value)),
            Err(_) => Err(attribute.error("this must be text spelled in hex digits")),
        }
    }

    /// The value of a variation's attribute.
    pub(crate) fn spelled(&self) -> String {
        hex::encode_upper(self.text.as_bytes())
    }

    /// Reads the attribute in which JWildfire carries a whole image file.
    pub(crate) fn inlined(attribute: &Attribute) -> Result<Self, Error> {
        let bytes = hex::decode(attribute.value.trim())
            .map_err(|_| attribute.error("this must be an image file spelled in hex digits"))?;
        let name = format!("{}{:08x}", bitmap::INLINED, crc32fast::hash(&bytes));
        Ok(Self {
            content: Content::Image(Bitmap::carried(&name, bytes).into()),
            text: name.into(),
        })
    }

    /// The last part of the text, if that is a path of any system.
    pub(crate) fn file_name(&self) -> &str {
        self.text.rsplit(['/', '\\']).next().unwrap_or_default()
    }

    /// Leaves the folders out of an image's name.
    pub(crate) fn forget_folders(&mut self) {
        self.text = self.file_name().into();
    }
}

impl Ord for Resource {
    fn cmp(&self, other: &Self) -> Ordering {
        let [own, others] = [self, other].map(|resource| resource.image().map(Bitmap::identity));
        (&self.text, own).cmp(&(&other.text, others))
    }
}

impl PartialOrd for Resource {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Resource {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Resource {}

impl Flame {
    /// The resources of the flame and of all its layers, xforms and terms, for changing them.
    pub(crate) fn resources_mut(&mut self) -> Vec<(ResourceKind, &mut Resource)> {
        let mut found = vec![(ResourceKind::Image, &mut self.background_image)];
        for layer in &mut self.layers {
            found.push((ResourceKind::Image, &mut layer.gradient_map.image));
            for xform in layer
                .xforms
                .iter_mut()
                .chain(&mut layer.finals)
                .chain(&mut layer.backgrounds)
            {
                found.push((ResourceKind::Image, &mut xform.field.image));
                for term in &mut xform.terms {
                    let kinds = term.variation().resources.iter().map(|&(_, kind)| kind);
                    found.extend(kinds.zip(&mut term.resources));
                }
            }
        }
        found
    }
}
