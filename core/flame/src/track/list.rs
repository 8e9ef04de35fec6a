//! The tracks of one owner.

use std::sync::Arc;

use super::{Slot, Track};
use crate::parameter::Parameter;

/// At most one track for each number. Copies share the keys, because a film copies its flames for every moment.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Tracks(Vec<Arc<Track>>);

impl Tracks {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Track> {
        self.0.iter().map(Arc::as_ref)
    }

    pub fn get(&self, slot: Slot) -> Option<&Track> {
        self.iter().find(|track| track.slot == slot)
    }

    pub fn get_mut(&mut self, slot: Slot) -> Option<&mut Track> {
        let track = self.0.iter_mut().find(|track| track.slot == slot);
        track.map(Arc::make_mut)
    }

    /// Adds a track, in place of one for the same number.
    pub fn insert(&mut self, track: Track) {
        match self.0.iter_mut().find(|own| own.slot == track.slot) {
            Some(own) => *own = track.into(),
            None => self.0.push(track.into()),
        }
    }

    pub fn remove(&mut self, slot: Slot) {
        self.retain(|track| track.slot != slot);
    }

    /// Removes the tracks of a deleted light or material, whose parameters are `group`, and renumbers those of later ones.
    pub fn remove_item<T>(&mut self, group: &[Parameter<T>], index: usize) {
        let is_in_group = |slot: Slot| group.iter().any(|parameter| parameter.name == slot.name);
        self.retain(|track| !is_in_group(track.slot) || track.slot.index != index);
        for track in &mut self.0 {
            if is_in_group(track.slot) && track.slot.index > index {
                Arc::make_mut(track).slot.index -= 1;
            }
        }
    }

    pub fn retain(&mut self, mut keep: impl FnMut(&Track) -> bool) {
        self.0.retain(|track| keep(track));
    }

    /// Removes the key at a frame, and the track too if that was its only key.
    pub fn remove_key(&mut self, slot: Slot, frame: f64) {
        if let Some(track) = self.get_mut(slot) {
            track.keys.retain(|key| key.frame != frame);
        }
        self.retain(|track| !track.keys.is_empty());
    }

    /// Multiplies the values of a parameter's track, if it has one.
    pub(crate) fn scale(&mut self, name: &'static str, factor: f64) {
        if let Some(track) = self.get_mut(Slot::of(name)) {
            track.scale(factor);
        }
    }
}
