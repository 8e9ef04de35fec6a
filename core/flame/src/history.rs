//! Leaves out of a flame what its author may not want to publish with a picture.

use crate::xml::{Attribute, Element, Extra};
use crate::{Flame, Resource, ResourceKind};

/// Attributes that hold a title, a credit or the name of the program that saved the flame.
const PUBLIC: [&str; 8] = [
    "name",
    "nick",
    "url",
    "author",
    "meta_info_author",
    "copyright",
    "license",
    "version",
];
/// The starts of the names of attributes that tell where a flame came from, whatever their values look like.
const PRIVATE: [&str; 5] = ["notes", "brood", "genebank", "parents", "meta_info"];
/// Elements that shape a picture or a film, here or in another program.
const DRAWING: [&str; 3] = ["motion", "flame_motion", "bgxform"];
/// The longest number or constant. JWildfire spells file names as longer runs of hex digits.
const LONGEST_WORD: usize = 32;

impl Flame {
    /// A copy with what draws the picture, its title and its credit.
    ///
    /// The `<edit>` history, comments, notes, folders and other free text are left out.
    pub fn without_history(&self) -> Self {
        let mut flame = self.clone();
        keep_public_extra(&mut flame.extra);
        flame.film.sound = Resource::new(&flame.film.sound).file_name().into();
        for (_, image) in flame
            .resources_mut()
            .into_iter()
            .filter(|&(kind, _)| kind == ResourceKind::Image)
        {
            image.forget_folders();
        }
        for layer in &mut flame.layers {
            keep_public_extra(&mut layer.extra);
            layer
                .all_xforms_mut()
                .for_each(|xform| keep_public_extra(&mut xform.extra));
        }
        flame
    }
}

fn keep_public_extra(extra: &mut Extra) {
    extra.comments.0.clear();
    keep_public(&mut extra.attributes, &mut extra.children);
}

fn keep_public(attributes: &mut Vec<Attribute>, children: &mut Vec<Element>) {
    attributes.retain(is_public);
    children.retain(|child| DRAWING.iter().any(|name| child.is(name)));
    for child in children {
        child.remove_comments();
        // A motion element spells its wave in lower case, which would count as free text.
        if !child.is("motion") {
            keep_public(&mut child.attributes, &mut child.children);
        }
    }
}

/// Whether an attribute tells who made a flame or where it came from, and so means the same in every program.
pub(crate) fn tells_origin(attribute: &Attribute) -> bool {
    let name = attribute.name.to_ascii_lowercase();
    PUBLIC.contains(&&*name) || PRIVATE.iter().any(|start| name.starts_with(start))
}

/// Besides titles and credits, other programs' settings are kept: numbers, truth values and constants like `NONE`.
fn is_public(attribute: &Attribute) -> bool {
    let name = attribute.name.to_ascii_lowercase();
    let is_constant = |word: &str| {
        word.starts_with(|c: char| c.is_ascii_uppercase())
            && word
                .chars()
                .all(|c| c.is_ascii_uppercase() || c.is_ascii_digit() || c == '_')
    };
    let is_setting = |word: &str| {
        word.len() <= LONGEST_WORD
            && (word.parse::<f64>().is_ok() || word.parse::<bool>().is_ok() || is_constant(word))
    };
    PUBLIC.contains(&&*name)
        || !tells_origin(attribute) && attribute.value.split_whitespace().all(is_setting)
}
