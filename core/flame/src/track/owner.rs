//! The tracks of a whole flame: finding them, playing them, and keeping edits as keys.

use super::{HasTracks, Loudness, Slot, Track, TrackTime};
use crate::{Flame, Layer, Xform};

/// The place of an owner of tracks in a flame, by the indices of its layer, its xform and its term. A layer's xforms are
/// counted through the ordinary ones, the final ones and those of the background.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Owner {
    Flame,
    Layer(usize),
    Xform(usize, usize),
    Term(usize, usize, usize),
}

/// A function that is called with each owner of tracks.
pub(crate) type Visitor<'a> = &'a mut dyn FnMut(&mut dyn HasTracks);

impl Xform {
    pub(crate) fn visit(&mut self, visitor: Visitor) {
        visitor(self);
        self.terms.iter_mut().for_each(|term| visitor(term));
    }
}

impl Layer {
    pub(crate) fn visit(&mut self, visitor: Visitor) {
        visitor(self);
        self.owning_xforms_mut()
            .for_each(|xform| xform.visit(visitor));
    }

    fn owning_xforms(&self) -> impl Iterator<Item = &Xform> {
        self.all_xforms().chain(&self.backgrounds)
    }

    fn owning_xforms_mut(&mut self) -> impl Iterator<Item = &mut Xform> {
        let drawing = self.xforms.iter_mut().chain(&mut self.finals);
        drawing.chain(&mut self.backgrounds)
    }
}

impl Flame {
    pub(crate) fn visit(&mut self, visitor: Visitor) {
        visitor(self);
        self.layers
            .iter_mut()
            .for_each(|layer| layer.visit(visitor));
    }

    /// The flame, and each of its layers, xforms and terms.
    pub fn owners(&self) -> Vec<(Owner, &dyn HasTracks)> {
        let mut owners: Vec<(Owner, &dyn HasTracks)> = vec![(Owner::Flame, self)];
        for (l, layer) in self.layers.iter().enumerate() {
            owners.push((Owner::Layer(l), layer));
            for (x, xform) in layer.owning_xforms().enumerate() {
                owners.push((Owner::Xform(l, x), xform));
                for (t, term) in xform.terms.iter().enumerate() {
                    owners.push((Owner::Term(l, x, t), term));
                }
            }
        }
        owners
    }

    pub fn owner(&self, owner: Owner) -> Option<&dyn HasTracks> {
        let xform = |layer: usize, xform| self.layers.get(layer)?.owning_xforms().nth(xform);
        Some(match owner {
            Owner::Flame => self,
            Owner::Layer(l) => self.layers.get(l)?,
            Owner::Xform(l, x) => xform(l, x)?,
            Owner::Term(l, x, t) => xform(l, x)?.terms.get(t)?,
        })
    }

    pub fn owner_mut(&mut self, owner: Owner) -> Option<&mut dyn HasTracks> {
        Some(match owner {
            Owner::Flame => self,
            Owner::Layer(l) => self.layers.get_mut(l)?,
            Owner::Xform(l, x) => self.layers.get_mut(l)?.owning_xforms_mut().nth(x)?,
            Owner::Term(l, x, t) => {
                let xform = self.layers.get_mut(l)?.owning_xforms_mut().nth(x)?;
                xform.terms.get_mut(t)?
            }
        })
    }

    /// Every track of the flame and its parts.
    pub fn all_tracks(&self) -> impl Iterator<Item = (Owner, &Track)> {
        let owners = self.owners().into_iter();
        owners.flat_map(|(place, owner)| owner.tracks().iter().map(move |track| (place, track)))
    }

    pub fn has_tracks(&self) -> bool {
        self.all_tracks().next().is_some()
    }

    /// Calls `edit` with the loudness of each track that follows the sound.
    pub fn edit_loudnesses(&mut self, mut edit: impl FnMut(&mut Option<Loudness>)) {
        self.visit(&mut |owner| {
            for track in owner
                .tracks()
                .clone()
                .iter()
                .filter(|track| track.loudness.is_some())
            {
                owner
                    .tracks_mut()
                    .get_mut(track.slot)
                    .into_iter()
                    .for_each(|track| edit(&mut track.loudness));
            }
        });
        self.show_frame(self.film.still);
    }

    /// Removes all tracks. Their numbers keep the values that they have.
    pub fn remove_tracks(&mut self) {
        self.visit(&mut |owner| owner.tracks_mut().retain(|_| false));
    }

    /// The time at which the flame's plain numbers show its tracks.
    pub fn track_time(&self) -> TrackTime {
        TrackTime {
            frame: self.film.still,
            seconds: self.film.still / self.film.fps,
        }
    }

    /// Makes the flame the still of a frame of its tracks.
    pub fn show_frame(&mut self, frame: f64) {
        self.film.still = frame;
        let time = self.track_time();
        self.visit(&mut |owner| owner.follow_tracks(&|track| track.at(time)));
    }

    /// Keeps as a key each number that has been set to another value than its track gives it.
    pub fn key_edited_numbers(&mut self) {
        let time = self.track_time();
        self.visit(&mut |owner| {
            for track in owner.tracks().clone().iter() {
                match owner.number(track.slot) {
                    Some(number) if number.value == number.nearest(track.at(time)) => (),
                    Some(_) => owner.set_key(track.slot, time),
                    // The light or the material has been deleted.
                    None => owner.tracks_mut().remove(track.slot),
                }
            }
        });
        self.show_frame(time.frame);
    }

    /// A title for one of the flame's numbers, such as "Xform 2: julian_dist".
    pub fn number_title(&self, owner: Owner, slot: Slot) -> Option<String> {
        let number = self.owner(owner)?.number(slot)?;
        let part = match number.count {
            1 if slot.name.starts_with("sld_render_light") => {
                format!(" of light {}", slot.index + 1)
            }
            1 if slot.name.starts_with("sld_render_material") => {
                format!(" of material {}", slot.index + 1)
            }
            1 => String::new(),
            2 => [" x", " y"][slot.index].into(),
            3 => [" red", " green", " blue"][slot.index].into(),
            _ => format!(
                " {} {}",
                ["X", "Y", "O"][slot.index / 2],
                ["x", "y"][slot.index % 2]
            ),
        };
        let place = match owner {
            Owner::Flame => String::new(),
            Owner::Layer(l) => format!("Layer {}: ", l + 1),
            Owner::Xform(l, x) | Owner::Term(l, x, _) => {
                let (ordinary, finals) = (self.layers[l].xforms.len(), self.layers[l].finals.len());
                let xform = match x.checked_sub(ordinary) {
                    None => format!("Xform {}", x + 1),
                    Some(index) if index < finals => format!("Final xform {}", index + 1),
                    Some(index) => format!("Background xform {}", index - finals + 1),
                };
                match self.layers.len() {
                    1 => format!("{xform}: "),
                    _ => format!("Layer {}, {xform}: ", l + 1),
                }
            }
        };
        Some(format!("{place}{}{part}", number.label))
    }
}
