//! The film that the open document makes, and the playhead's place in it.

use std::sync::Arc;

use flamewright_flame::{Clock, Film, FilmKind, Flame, Plan};
use flamewright_output::film::Rate;

use crate::document::{OpenDocument, OpenEntry};
use crate::tracks::at_frame;

/// The number of frames from the last keyframe to a newly added one.
const SPACING: f64 = 60.0;

/// The saved settings that make the document's flames a film.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct FilmChoices {
    pub kind: FilmKind,
    /// The length of a loop, or of a film of tracks.
    pub frames: u32,
    pub transition: u32,
    pub rate: Rate,
}

/// The time at which a flame of the document appears in the film.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Marker {
    /// The flame's index in the document.
    pub entry: usize,
    pub time: f64,
}

pub struct Timeline {
    settings: FilmChoices,
    plan: Plan,
    /// Whether the flames are keyframes as long as no kind of film is saved.
    prefers_keyframes: bool,
    /// Whether playing starts again when it reaches the end.
    pub repeat: bool,
    pub playing: bool,
    time: f64,
    film: Result<Film, String>,
    markers: Vec<Marker>,
    /// The index of the document's current entry.
    current: usize,
    /// The document's revision and the id of its current entry, as [`Timeline::sync`] last saw them.
    seen: Option<(u64, u64)>,
    /// The frame, whether it was a blend and the current entry when a flame was last asked for, and that flame.
    shown: Option<((f64, bool, usize), Arc<Flame>)>,
}

impl Timeline {
    /// Without a saved kind of film, it starts with keyframes if the document has several flames with distinct times.
    pub fn new(document: &OpenDocument) -> Self {
        let mut timeline = Self {
            settings: FilmChoices {
                kind: FilmKind::Loop,
                frames: 1,
                transition: 1,
                rate: Rate::DEFAULT,
            },
            plan: Plan::Keyframes,
            prefers_keyframes: true,
            repeat: true,
            playing: false,
            time: 0.0,
            film: Err(String::new()),
            markers: Vec::new(),
            current: 0,
            seen: None,
            shown: None,
        };
        timeline.sync(document);
        if timeline.markers.len() < 2 {
            (timeline.prefers_keyframes, timeline.seen) = (false, None);
            timeline.sync(document);
        }
        timeline
    }

    pub fn plan(&self) -> Plan {
        self.plan
    }

    pub fn settings(&self) -> FilmChoices {
        self.settings
    }

    /// A film of the whole file has the settings of the first flame, and any other those of the current one.
    fn read_settings(&mut self, document: &OpenDocument) {
        let (Some(first), Some(current)) = (document.snapshot().flames().next(), document.flame())
        else {
            return;
        };
        let unsaved =
            (self.prefers_keyframes && current.film.kind.is_none()).then_some(FilmKind::Keyframes);
        let (flame, kind): (&Flame, _) = match first
            .film
            .kind
            .filter(|kind| kind.is_of_whole_file())
            .or(unsaved)
        {
            Some(kind) => (first, kind),
            None => (current, current.own_film_kind()),
        };
        self.plan = flame.film_plan(kind);
        self.settings = FilmChoices {
            kind,
            frames: flame.film_frames(),
            transition: flame.film.transition,
            rate: Rate(flame.film.fps),
        };
    }

    /// Saves other settings in the flames of the film.
    pub fn set(&mut self, document: &mut OpenDocument, new: FilmChoices) {
        let (old, current) = (self.settings, document.snapshot().current);
        if new == old {
            return;
        }
        document.edit_all(|index, flame| {
            let film = &mut flame.film;
            if index == current || new.kind.is_of_whole_file() {
                (film.kind, film.transition, film.fps) =
                    (Some(new.kind), new.transition, new.rate.0);
                if index == current || new.kind == FilmKind::Transitions {
                    film.frames = Some(new.frames);
                }
                flame.show_frame(flame.film.still);
            } else if old.kind.is_of_whole_file() {
                film.kind.take_if(|kind| kind.is_of_whole_file());
            }
        });
        self.prefers_keyframes = false;
        self.sync(document);
    }

    /// Changes each flame of the film, as [`OpenDocument::edit_all`] does.
    pub fn edit_flames(&self, document: &mut OpenDocument, edit: impl Fn(usize, &mut Flame)) {
        let entries = self.entries(document);
        document.edit_all(|index, flame| {
            if entries.contains(&index) {
                edit(index, flame);
            }
        });
    }

    fn entries(&self, document: &OpenDocument) -> std::ops::Range<usize> {
        let now = document.snapshot();
        if self.settings.kind.is_of_whole_file() {
            0..now.entries.len()
        } else {
            now.current..now.current + 1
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

    /// Rebuilds the film if the document has changed. The playhead jumps to a newly selected flame, and
    /// moves with the current flame if it was on it.
    pub fn sync(&mut self, document: &OpenDocument) {
        self.current = document.snapshot().current;
        let now = (document.snapshot().revision, document.current_entry().id);
        let before = self.seen.replace(now);
        if before == Some(now) {
            return;
        }
        let on_current = self.is_on(document.snapshot().current);
        self.read_settings(document);
        let flames = self.flames(document);
        let times = flames.iter().flatten().map(|flame| flame.animation.time);
        self.markers = self
            .entries(document)
            .zip(times)
            .map(|(entry, time)| Marker { entry, time })
            .collect();
        self.film = flames
            .and_then(|flames| Film::new(flames, self.plan).map_err(|error| error.to_string()));
        self.shown = None;
        match &self.film {
            Ok(_) if self.plan == Plan::Keyframes => {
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
        let chosen = before.is_none_or(|(_, entry)| entry != now.1);
        let still = document.flame().map(|flame| flame.film.still);
        self.seek(match (self.plan, still) {
            (Plan::Tracks { .. }, Some(still)) if chosen => still,
            _ => marker
                .filter(|_| chosen || on_current)
                .map_or(self.time, |marker| marker.time),
        });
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
        self.time += seconds * self.settings.rate.0;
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
            self.current = marker.entry;
            document.select(marker.entry);
            self.seen
                .iter_mut()
                .for_each(|seen| seen.1 = document.current_entry().id);
        }
    }

    fn is_on(&self, entry: usize) -> bool {
        self.marker().is_some_and(|marker| marker.entry == entry)
    }

    /// How the film's frames become those of the current flame's tracks.
    pub fn clock(&self) -> Option<Clock> {
        let place = self
            .markers
            .iter()
            .position(|marker| marker.entry == self.current)?;
        self.film.as_ref().ok()?.clocks().nth(place)
    }

    /// The frame of the current flame's tracks that the playhead is at.
    pub fn track_frame(&self) -> Option<f64> {
        Some(self.clock()?.track_time(self.frame()).frame)
    }

    /// Whether the playhead shows something else than the current flame and its tracks: a blend, or turned xforms.
    pub fn is_blending(&self) -> bool {
        self.film.is_ok() && self.marker().is_none() && self.settings.kind != FilmKind::Tracks
    }

    /// The flame at the playhead, or `None` if that is the document's current flame as it is.
    pub fn shown(&mut self, document: &OpenDocument) -> Option<Arc<Flame>> {
        let at = (self.frame(), self.is_blending(), self.current);
        if self.shown.as_ref().is_none_or(|(old, _)| *old != at) {
            let flame = match self.is_blending() {
                true => self.film.as_ref().ok()?.at(self.frame()),
                false => at_frame(
                    document.flame().filter(|flame| flame.has_tracks())?,
                    self.track_frame()?,
                ),
            };
            self.shown = Some((at, flame.into()));
        }
        self.shown.as_ref().map(|(_, flame)| flame.clone())
    }

    /// Adds the blended flame at the playhead as a keyframe. On a keyframe, adds a copy of it after the last one.
    pub fn add_keyframe(&mut self, document: &mut OpenDocument) {
        let (Some(last), Some(current)) = (self.markers.last().copied(), document.flame().cloned())
        else {
            return;
        };
        let (mut flame, time) = match self.shown(document) {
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
        flame.film.clone_from(&current.film);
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
