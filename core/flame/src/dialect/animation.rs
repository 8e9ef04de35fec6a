//! The animation that another program keeps within one flame, which becomes tracks.

use super::flame_motion::FlameMotions;
use super::motion_curves::MotionCurves;
use crate::track::bake;
use crate::xml::Element;
use crate::{Error, FilmKind, Flame};

/// An attribute that is longer than this holds a text or an image, which no animation changes.
const LONGEST_NUMBERS: usize = 1000;

pub struct Animation {
    /// The flame's element as it was saved, without what takes long to read.
    plain: Element,
    source: Source,
}

enum Source {
    JWildfire(MotionCurves),
    Fractorium(FlameMotions),
}

impl Animation {
    /// Takes the animation out of a flame that has not been restated yet, and leaves the flame as its still shows it.
    pub fn take(flame: &mut Element, warnings: &mut Vec<String>) -> Result<Option<Self>, Error> {
        let source = match MotionCurves::take(flame)? {
            Some(curves) => Source::JWildfire(curves),
            None => match FlameMotions::take(flame, warnings)? {
                Some(motions) => Source::Fractorium(motions),
                None => return Ok(None),
            },
        };
        let mut plain = flame.clone();
        lighten(&mut plain);
        if let Source::JWildfire(curves) = &source {
            curves.apply(flame, curves.still)?;
        }
        Ok(Some(Self { plain, source }))
    }

    /// Gives the flame that has been read its tracks and the settings of its film.
    pub fn make_tracks(
        &self,
        flame: &mut Flame,
        read: &dyn Fn(Element) -> Result<Flame, Error>,
    ) -> Result<(), Error> {
        let frames = match &self.source {
            Source::JWildfire(curves) => {
                flame.film.kind = Some(FilmKind::Tracks);
                curves.set_up(&self.plain, flame)?
            }
            Source::Fractorium(motions) => motions.set_up(flame),
        };
        let sampler = |frame| {
            let mut element = self.plain.clone();
            match &self.source {
                Source::JWildfire(curves) => curves.apply(&mut element, frame),
                Source::Fractorium(motions) => motions.apply(&mut element, frame),
            }
            .map(|()| element)
        };
        bake(flame, frames.into_iter(), &sampler, read)
    }
}

/// Leaves out palettes, images and histories. Each child keeps its place.
fn lighten(element: &mut Element) {
    let is_needed = [
        "flame",
        "jwf-flame",
        "layer",
        "xform",
        "finalxform",
        "bgxform",
        "symmetry",
    ];
    if is_needed.iter().any(|name| element.is(name)) {
        element.text.clear();
        (element.attributes).retain(|attribute| attribute.value.len() <= LONGEST_NUMBERS);
        element.children.iter_mut().for_each(lighten);
    } else {
        *element = Element::new("omitted");
    }
}
