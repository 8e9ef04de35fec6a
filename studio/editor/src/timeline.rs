//! The film that the open document makes, and the playhead's place in it.

use std::sync::Arc;

use flamewright_flame::{Film, Flame, Plan};
use flamewright_output::film::Rate;

use crate::document::{OpenDocument, OpenEntry};

/// The number of frames from the last keyframe to a newly added one.
const SPACING: f64 = 60.0;

/// How the flames of the document make a film.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FilmMode {
    /// The current flame's xforms rotate once.
    Loop,
    /// Each flame is a keyframe at its own time.
    Keyframes,
    /// Each flame loops, and then blends into the next.
    Transitions,
}

/// The time at which a flame of the document appears in the film.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Marker {
    /// The flame's index in the document.
    pub entry: usize,
    pub time: f64,
}

pub struct Timeline {
    pub mode: FilmMode,
    pub loop_frames: u32,
    pub transition_frames: u32,
    pub rate: Rate,
    /// Whether playing starts again when it reaches the end.
    pub repeat: bool,
    pub playing: bool,
    time: f64,
    film: Result<Film, String>,
    markers: Vec<Marker>,
    /// The document's revision, the id of its current entry, and the plan, as [`Timeline::sync`] last saw them.
    seen: Option<(u64, u64, Plan)>,
    /// The frame that was last asked for, and its flame.
    blended: Option<(f64, Arc<Flame>)>,
}

impl Timeline {
    /// Starts with keyframes if the document has several flames with distinct times, and otherwise with a loop.
    pub fn new(document: &OpenDocument) -> Self {
        let mut timeline = Self {
            mode: FilmMode::Keyframes,
            loop_frames: 120,
            transition_frames: 120,
            rate: Rate::DEFAULT,
            repeat: true,
            playing: false,
            time: 0.0,
            film: Err(String::new()),
            markers: Vec::new(),
            seen: None,
            blended: None,
        };
        timeline.sync(document);
        if timeline.markers.len() < 2 {
            timeline.mode = FilmMode::Loop;
            timeline.sync(document);
        }
        timeline
    }

    pub fn plan(&self) -> Plan {
        match self.mode {
            FilmMode::Loop => Plan::Sequence {
                turn: self.loop_frames.max(1),
                transition: 0,
            },
            FilmMode::Keyframes => Plan::Keyframes,
            FilmMode::Transitions => Plan::Sequence {
                turn: self.loop_frames,
                transition: self.transition_frames,
            },
        }
    }

    fn entries(&self, document: &OpenDocument) -> std::ops::Range<usize> {
        let now = document.snapshot();
        if self.mode == FilmMode::Loop {
            now.current..now.current + 1
        } else {
            0..now.entries.len()
        }
    }

    /// The film's flames, in the order of the file.
    pub fn flames(&self, document: &OpenDocument) -> Result<Vec<Flame>, String> {
        let flame = |index: usize| {
            let entry = &document.snapshot().entries[index];
            let read = entry
                .content
                .as_ref()
                .map_err(|unreadable| unreadable.error.clone());
            let checked = read.and_then(|flame| flame.check().map(|()| Flame::clone(flame)));
            checked.map_err(|error| format!("flame {index} ({}): {error}", entry.name()))
        };
        self.entries(document).map(flame).collect()
    }

    /// Rebuilds the film if the document or the plan has changed. The playhead jumps to a newly selected flame, and
    /// moves with the current flame if it was on it.
    pub fn sync(&mut self, document: &OpenDocument) {
        let now = (
            document.snapshot().revision,
            document.current_entry().id,
            self.plan(),
        );
        let before = self.seen.replace(now);
        if before == Some(now) {
            return;
        }
        let on_current = self.is_on(document.snapshot().current);
        let flames = self.flames(document);
        let times = flames.iter().flatten().map(|flame| flame.animation.time);
        self.markers = self
            .entries(document)
            .zip(times)
            .map(|(entry, time)| Marker { entry, time })
            .collect();
        self.film =
            flames.and_then(|flames| Film::new(flames, now.2).map_err(|error| error.to_string()));
        self.blended = None;
        match &self.film {
            Ok(_) if self.mode == FilmMode::Keyframes => {
                self.markers.sort_by(|a, b| a.time.total_cmp(&b.time))
            }
            Ok(film) => self
                .markers
                .iter_mut()
                .zip(film.key_times())
                .for_each(|(marker, time)| marker.time = time),
            Err(_) => (self.markers, self.playing) = (Vec::new(), false),
        }
        let marker = self
            .markers
            .iter()
            .find(|marker| marker.entry == document.snapshot().current);
        let chosen = before.is_none_or(|(_, entry, _)| entry != now.1);
        self.seek(
            marker
                .filter(|_| chosen || on_current)
                .map_or(self.time, |marker| marker.time),
        );
    }

    pub fn film(&self) -> Result<&Film, &str> {
        self.film.as_ref().map_err(String::as_str)
    }

    /// The markers, in the order of their times.
    pub fn markers(&self) -> &[Marker] {
        &self.markers
    }

    /// The first and the last time that the playhead can be at.
    pub fn ends(&self) -> [f64; 2] {
        let Ok(film) = &self.film else {
            return [0.0; 2];
        };
        let [first, last] = [
            self.markers[0].time,
            self.markers[self.markers.len() - 1].time,
        ];
        [first, last.max(*film.frames().end() as f64).max(first)]
    }

    /// The playhead's time, which is a whole frame while the film plays.
    pub fn frame(&self) -> f64 {
        if self.playing {
            self.time.floor()
        } else {
            self.time
        }
    }

    pub fn seek(&mut self, time: f64) {
        let [first, last] = self.ends();
        self.time = time.clamp(first, last);
    }

    /// Plays or pauses. Playing from the end starts at the beginning.
    pub fn toggle(&mut self) {
        let [first, last] = self.ends();
        (self.time, self.playing) = (self.frame().max(first), !self.playing && last > first);
        if self.playing && self.time >= last {
            self.time = first;
        }
    }

    /// Moves the playhead on by `seconds` of real time, so a device that cannot keep up skips frames.
    pub fn advance(&mut self, seconds: f64) {
        let Some(frames) = self
            .film
            .as_ref()
            .ok()
            .filter(|_| self.playing)
            .map(Film::frames)
        else {
            return;
        };
        let (first, end) = (*frames.start() as f64, *frames.end() as f64 + 1.0);
        self.time += seconds * self.rate.0;
        if self.time >= end && self.repeat {
            self.time = first + (self.time - first) % (end - first);
        } else if self.time >= end {
            self.playing = false;
            self.seek(end);
        }
    }

    /// The marker that the paused playhead is exactly on.
    pub fn marker(&self) -> Option<Marker> {
        self.markers
            .iter()
            .copied()
            .find(|marker| marker.time == self.time && !self.playing)
    }

    /// While the film is paused, selects the flame nearest to the playhead for editing. The playhead does not move.
    pub fn select_nearest(&mut self, document: &mut OpenDocument) {
        let distance = |marker: &&Marker| (marker.time - self.time).abs();
        let nearest = self
            .markers
            .iter()
            .min_by(|a, b| distance(a).total_cmp(&distance(b)));
        if let Some(marker) =
            nearest.filter(|marker| !self.playing && marker.entry != document.snapshot().current)
        {
            document.select(marker.entry);
            self.seen
                .iter_mut()
                .for_each(|seen| seen.1 = document.current_entry().id);
        }
    }

    fn is_on(&self, entry: usize) -> bool {
        self.marker().is_some_and(|marker| marker.entry == entry)
    }

    /// The flame at the playhead, or `None` if the playhead is on a marker and so shows a flame of the document.
    pub fn blended(&mut self) -> Option<Arc<Flame>> {
        let (film, frame) = (
            self.film
                .as_ref()
                .ok()
                .filter(|_| self.marker().is_none())?,
            self.frame(),
        );
        self.blended.take_if(|(old, _)| *old != frame);
        Some(
            self.blended
                .get_or_insert_with(|| (frame, film.at(frame).into()))
                .1
                .clone(),
        )
    }

    /// Adds the blended flame at the playhead as a keyframe. On a keyframe, adds a copy of it after the last one.
    pub fn add_keyframe(&mut self, document: &mut OpenDocument) {
        let (Some(last), Some(current)) = (self.markers.last().copied(), document.flame().cloned())
        else {
            return;
        };
        let (mut flame, time) = match self.blended() {
            Some(blended)
                if self
                    .markers
                    .iter()
                    .all(|marker| marker.time != self.frame()) =>
            {
                (Flame::clone(&blended), self.frame())
            }
            _ => (Flame::clone(&current), last.time + SPACING),
        };
        (flame.name, flame.animation.time, self.playing) = (format!("frame {time}"), time, false);
        document.select(
            self.markers
                .iter()
                .rfind(|marker| marker.time < time)
                .unwrap_or(&last)
                .entry,
        );
        document.insert(vec![OpenEntry::new(flame)]);
    }

    /// Moves the current flame to `time`, unless another keyframe is there.
    pub fn move_keyframe(&self, document: &mut OpenDocument, time: f64) {
        let free = self.markers.iter().all(|marker| marker.time != time)
            && time.abs() <= f64::from(Plan::MAX_FRAMES);
        if let Some(mut flame) = document
            .flame()
            .filter(|_| free)
            .map(|flame| Flame::clone(flame))
        {
            flame.animation.time = time;
            document.change(flame);
        }
    }

    /// Makes keyframes of all flames, evenly spaced in the order of the file.
    pub fn space_out(document: &mut OpenDocument) {
        document.edit_all(|index, flame| flame.animation.time = index as f64 * SPACING);
    }
}
