//! Saves a variation under flam3's name where flam3 has the same one under another, and reads it back as it was.
//!
//! The attribute `flam3_names`, on the flame or on one xform, lists the variations that have been renamed there.

use crate::xml::Element;

const ATTRIBUTE: &str = "flam3_names";

/// A variation without parameters, and flam3's name for it.
pub struct Synonym {
    pub own: &'static str,
    pub flam3: &'static str,
    /// The two give the same x and y, but can differ in z.
    differs_in_z: bool,
}

pub const SYNONYMS: [Synonym; 3] = [
    Synonym {
        own: "pre_gaussian_blur",
        flam3: "pre_blur",
        differs_in_z: false,
    },
    Synonym {
        own: "linear3D",
        flam3: "linear",
        differs_in_z: true,
    },
    Synonym {
        own: "cylinder_apo",
        flam3: "cylinder",
        differs_in_z: true,
    },
];

/// Gives flam3's names to the variations of a flame's first layer. Where a 3D camera shows z, 3D names stay.
pub fn apply(flame: &mut Element, shows_z: bool) {
    for synonym in SYNONYMS
        .iter()
        .filter(|synonym| !(shows_z && synonym.differs_in_z))
    {
        // If an xform has a variation of flam3's name already, the note must tell the xforms apart.
        let is_ambiguous = flame
            .xforms_mut()
            .any(|xform| mentions(xform, synonym.flam3));
        let mut renamed = false;
        for xform in flame
            .xforms_mut()
            .filter(|xform| can_rename(xform, synonym))
        {
            rename_in(xform, synonym.own, synonym.flam3);
            renamed = true;
            if is_ambiguous {
                note(xform, synonym.own);
            }
        }
        if renamed && !is_ambiguous {
            note(flame, synonym.own);
        }
    }
}

/// Restores the names that [`apply`] has changed.
pub fn undo(flame: &mut Element) {
    let take_note = |element: &mut Element| {
        element
            .take(ATTRIBUTE)
            .map(|note| note.value)
            .unwrap_or_default()
    };
    let on_flame = take_note(flame);
    for xform in flame.xforms_mut() {
        let on_xform = take_note(xform);
        for name in on_flame
            .split_whitespace()
            .chain(on_xform.split_whitespace())
        {
            if let Some(synonym) = SYNONYMS
                .iter()
                .find(|synonym| synonym.own.eq_ignore_ascii_case(name))
            {
                rename_in(xform, synonym.flam3, synonym.own);
            }
        }
    }
}

/// A second use or a priority has an attribute of its own, which flam3 could not follow.
fn can_rename(xform: &Element, synonym: &Synonym) -> bool {
    let related = [".1", "_fx_priority"].map(|suffix| format!("{}{suffix}", synonym.own));
    xform.get(synonym.own).is_some()
        && !mentions(xform, synonym.flam3)
        && related.iter().all(|name| xform.get(name).is_none())
}

/// Whether an xform or one of its `<motion>` elements has an attribute.
fn mentions(xform: &Element, name: &str) -> bool {
    let motions = xform.children.iter().filter(|child| child.is("motion"));
    [xform]
        .into_iter()
        .chain(motions)
        .any(|element| element.get(name).is_some())
}

/// Renames an attribute of an xform and of its `<motion>` elements.
fn rename_in(xform: &mut Element, from: &str, to: &str) {
    rename(xform.children.iter_mut(), from, to);
    rename([xform], from, to);
}

/// Renames an attribute in those of some elements that can name variations.
pub fn rename<'a>(elements: impl IntoIterator<Item = &'a mut Element>, from: &str, to: &str) {
    for element in elements {
        if ["xform", "finalxform", "motion"]
            .iter()
            .any(|name| element.is(name))
        {
            element.rename(|name| name.eq_ignore_ascii_case(from).then(|| to.to_owned()));
        }
    }
}

fn note(element: &mut Element, name: &str) {
    let earlier = element
        .get(ATTRIBUTE)
        .map(|note| format!("{} ", note.value))
        .unwrap_or_default();
    element.put(ATTRIBUTE, earlier + name);
}
