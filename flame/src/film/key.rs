//! One flame of a film, with nothing in it that cannot be blended.

use super::motion::Motion;
use crate::{Error, Flame, Palette, Term, Xform};

#[derive(Debug, Clone)]
pub struct Key {
    /// Without its xforms.
    pub flame: Flame,
    /// The ordinary xforms, and last the final one, which is padding if the flame has none.
    pub parts: Vec<Part>,
}

#[derive(Debug, Clone)]
pub struct Part {
    pub xform: Xform,
    pub motions: Vec<Motion>,
    /// It stands in for an xform that only other flames have.
    pub padding: bool,
}

impl Key {
    /// The palette is stretched to `entries`.
    pub fn new(flame: Flame, entries: usize, warnings: &mut Vec<String>) -> Result<Self, Error> {
        let unplayed = flame.extra.children.iter().filter(|child| child.name.eq_ignore_ascii_case("flame_motion"));
        warnings.extend(unplayed.take(1).map(|child| child.line.error("<flame_motion> is not played").to_string()));

        let count = flame.xforms.len();
        let mut parts = Vec::new();
        for (index, xform) in flame.xforms.iter().chain(flame.active_final()).enumerate() {
            let mut xform = xform.clone();
            xform.chaos.truncate(count);
            if index < count && flame.solo_xform.is_some_and(|solo| solo != index) {
                xform.opacity = 0.0;
            }
            let elements = std::mem::take(&mut xform.extra).children;
            let elements = elements.iter().filter(|child| child.name.eq_ignore_ascii_case("motion"));
            let motions = elements.map(|element| Motion::read(element, &mut xform, warnings));
            parts.push(Part { motions: motions.collect::<Result<_, _>>()?, xform, padding: false });
        }
        if parts.len() == count {
            parts.push(Part::padding(count));
            (parts[count].xform.color_speed, parts[count].xform.animate) = (0.0, 0.0);
        }

        let colors = flame.palette.entries();
        let palette = Palette((0..entries).map(|index| colors[index * colors.len() / entries]).collect());
        let settings =
            Flame { name: flame.name.clone(), palette, solo_xform: None, final_enabled: true, ..flame.settings() };
        Ok(Self { flame: settings, parts })
    }

    /// Gives it so many parts.
    pub fn pad(&mut self, parts: usize) {
        let ordinary = self.parts.len() - 1;
        self.parts.splice(ordinary..ordinary, (ordinary..parts - 1).map(Part::padding));
        if let Some(last) = self.parts.last_mut().filter(|last| last.padding) {
            last.xform.color = ((parts - 1) % 2) as f64;
        }
    }

    /// Its flame, with a final xform whether or not that is padding.
    pub fn assembled(&self) -> Flame {
        let mut xforms: Vec<_> = self.parts.iter().map(|part| part.xform.clone()).collect();
        Flame { final_xform: xforms.pop(), xforms, ..self.flame.clone() }
    }

    pub fn description(&self) -> String {
        let motions: Vec<_> = self.parts.iter().map(|part| (part.padding, &part.motions)).collect();
        format!("{}{motions:?}", self.assembled().to_xml())
    }
}

impl Part {
    /// It has no variation until its partners are known.
    fn padding(position: usize) -> Self {
        Self { xform: Xform { color: (position % 2) as f64, ..Xform::default() }, motions: Vec::new(), padding: true }
    }

    /// Whether a term has a weight at some time.
    pub fn uses(&self, term: &Term) -> bool {
        term.weight != 0.0 || self.sways(term)
    }

    /// Whether a motion element changes a term's weight.
    pub fn sways(&self, term: &Term) -> bool {
        self.motions.iter().any(|motion| motion.sways(term))
    }
}
