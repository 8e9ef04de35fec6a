//! Editing a flame that has tracks.

use flamewright_flame::Flame;
use flamewright_flame::track::{Owner, Slot, Track};

/// One number of a flame.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct TrackId {
    pub owner: Owner,
    pub slot: Slot,
}

impl TrackId {
    /// The tracks of a flame.
    pub fn all(flame: &Flame) -> impl Iterator<Item = Self> {
        flame.all_tracks().map(|(owner, track)| Self {
            owner,
            slot: track.slot,
        })
    }

    pub fn of(self, flame: &Flame) -> Option<&Track> {
        flame.owner(self.owner)?.tracks().get(self.slot)
    }

    /// Gives the number this track or none, and the value that follows from it.
    pub fn set(self, flame: &mut Flame, track: Option<Track>) {
        match (flame.owner_mut(self.owner), track) {
            (Some(owner), Some(track)) => owner.tracks_mut().insert(track),
            (Some(owner), None) => owner.tracks_mut().remove(self.slot),
            (None, _) => (),
        }
        flame.show_frame(flame.film.still);
    }

    /// Removes the key at a frame, and the track if that was its only key.
    pub fn remove_key(self, flame: &mut Flame, frame: f64) {
        if let Some(owner) = flame.owner_mut(self.owner) {
            owner.tracks_mut().remove_key(self.slot, frame);
        }
        flame.show_frame(flame.film.still);
    }
}

/// A copy of a flame that shows a frame of its tracks.
pub fn at_frame(flame: &Flame, frame: f64) -> Flame {
    let mut flame = flame.clone();
    flame.show_frame(frame);
    flame
}

/// Takes back an edited copy of `old` that shows another frame. Edits of numbers that have tracks become keys there.
pub fn keep_edits(old: &Flame, mut edited: Flame) -> Flame {
    edited.key_edited_numbers();
    edited.show_frame(old.film.still);
    // Without a saved length, the film would end at its last key.
    if edited.has_tracks() && !old.has_tracks() {
        edited.film.frames = Some(old.film_frames());
    }
    edited
}
