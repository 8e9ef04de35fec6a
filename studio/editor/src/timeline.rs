//! The film that the open file makes, and the place in it that is shown.

use std::sync::Arc;

use flamewright_flame::{Film, Flame, Plan};
use flamewright_output::film::Rate;

use crate::album::{Album, Page};

/// Frames from one keyframe to a new one.
const SPACING: f64 = 60.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// The current flame turns.
    Loop,
    Keyframes,
    Transitions,
}

/// Where a flame of the file stands in the film.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Mark {
    pub page: usize,
    pub time: f64,
}

pub struct Timeline {
    pub mode: Mode,
    pub turn: u32,
    pub transition: u32,
    pub rate: Rate,
    /// Playing goes on from the start at the end.
    pub repeat: bool,
    pub playing: bool,
    time: f64,
    film: Result<Film, String>,
    marks: Vec<Mark>,
    /// The album's revision, its current page and the plan, as they were when last seen.
    seen: Option<(u64, u64, Plan)>,
    /// The frame that was last asked for, and its flame.
    blended: Option<(f64, Arc<Flame>)>,
}

impl Timeline {
    /// A file whose flames all have their own time is taken for keyframes.
    pub fn new(album: &Album) -> Self {
        let mut timeline = Self {
            mode: Mode::Keyframes,
            turn: 120,
            transition: 120,
            rate: Rate::DEFAULT,
            repeat: true,
            playing: false,
            time: 0.0,
            film: Err(String::new()),
            marks: Vec::new(),
            seen: None,
            blended: None,
        };
        timeline.follow(album);
        if timeline.marks.len() < 2 {
            timeline.mode = Mode::Loop;
            timeline.follow(album);
        }
        timeline
    }

    pub fn plan(&self) -> Plan {
        match self.mode {
            Mode::Loop => Plan::Sequence {
                turn: self.turn.max(1),
                transition: 0,
            },
            Mode::Keyframes => Plan::Keyframes,
            Mode::Transitions => Plan::Sequence {
                turn: self.turn,
                transition: self.transition,
            },
        }
    }

    fn pages(&self, album: &Album) -> std::ops::Range<usize> {
        let now = album.now();
        if self.mode == Mode::Loop {
            now.current..now.current + 1
        } else {
            0..now.pages.len()
        }
    }

    /// The film's flames, in the order of the file.
    pub fn flames(&self, album: &Album) -> Result<Vec<Flame>, String> {
        let flame = |index: usize| {
            let page = &album.now().pages[index];
            let read = page
                .content
                .as_ref()
                .map_err(|unreadable| unreadable.error.clone());
            let checked = read.and_then(|flame| flame.check().map(|()| Flame::clone(flame)));
            checked.map_err(|error| format!("flame {index} ({}): {error}", page.name()))
        };
        self.pages(album).map(flame).collect()
    }

    /// Takes in what has changed. The playhead goes to a flame that has been chosen, and stays on one that moves.
    pub fn follow(&mut self, album: &Album) {
        let now = (album.now().revision, album.page().id, self.plan());
        let before = self.seen.replace(now);
        if before == Some(now) {
            return;
        }
        let on_current = self.is_on(album.now().current);
        let flames = self.flames(album);
        let times = flames.iter().flatten().map(|flame| flame.animation.time);
        self.marks = self
            .pages(album)
            .zip(times)
            .map(|(page, time)| Mark { page, time })
            .collect();
        self.film =
            flames.and_then(|flames| Film::new(flames, now.2).map_err(|error| error.to_string()));
        self.blended = None;
        match &self.film {
            Ok(_) if self.mode == Mode::Keyframes => {
                self.marks.sort_by(|a, b| a.time.total_cmp(&b.time))
            }
            Ok(film) => self
                .marks
                .iter_mut()
                .zip(film.key_times())
                .for_each(|(mark, time)| mark.time = time),
            Err(_) => (self.marks, self.playing) = (Vec::new(), false),
        }
        let mark = self
            .marks
            .iter()
            .find(|mark| mark.page == album.now().current);
        let chosen = before.is_none_or(|(_, page, _)| page != now.1);
        self.seek(
            mark.filter(|_| chosen || on_current)
                .map_or(self.time, |mark| mark.time),
        );
    }

    pub fn film(&self) -> Result<&Film, &str> {
        self.film.as_ref().map_err(String::as_str)
    }

    /// In the order of their times.
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// The first and the last place of the playhead.
    pub fn ends(&self) -> [f64; 2] {
        let Ok(film) = &self.film else {
            return [0.0; 2];
        };
        let [first, last] = [self.marks[0].time, self.marks[self.marks.len() - 1].time];
        [first, last.max(*film.frames().end() as f64).max(first)]
    }

    /// Where the playhead is. While it plays, that is at a whole frame.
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

    pub fn toggle(&mut self) {
        let [first, last] = self.ends();
        (self.time, self.playing) = (self.frame().max(first), !self.playing && last > first);
        if self.playing && self.time >= last {
            self.time = first;
        }
    }

    /// Plays for so long. A device that cannot keep up shows fewer frames.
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

    /// The mark on which the playhead rests.
    pub fn mark(&self) -> Option<Mark> {
        self.marks
            .iter()
            .copied()
            .find(|mark| mark.time == self.time && !self.playing)
    }

    /// While the film stands still, the flame that is edited is the one nearest to the playhead, which stays.
    pub fn select_nearest(&mut self, album: &mut Album) {
        let distance = |mark: &&Mark| (mark.time - self.time).abs();
        let nearest = self
            .marks
            .iter()
            .min_by(|a, b| distance(a).total_cmp(&distance(b)));
        if let Some(mark) = nearest.filter(|mark| !self.playing && mark.page != album.now().current)
        {
            album.select(mark.page);
            self.seen
                .iter_mut()
                .for_each(|seen| seen.1 = album.page().id);
        }
    }

    fn is_on(&self, page: usize) -> bool {
        self.mark().is_some_and(|mark| mark.page == page)
    }

    /// The flame to show, unless that is the album's own.
    pub fn blended(&mut self) -> Option<Arc<Flame>> {
        let (film, frame) = (
            self.film.as_ref().ok().filter(|_| self.mark().is_none())?,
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

    /// Between keyframes the new one is what is shown there. Otherwise it is a copy of this one, after the last.
    pub fn add_keyframe(&mut self, album: &mut Album) {
        let (Some(last), Some(current)) = (self.marks.last().copied(), album.flame().cloned())
        else {
            return;
        };
        let (mut flame, time) = match self.blended() {
            Some(blended) if self.marks.iter().all(|mark| mark.time != self.frame()) => {
                (Flame::clone(&blended), self.frame())
            }
            _ => (Flame::clone(&current), last.time + SPACING),
        };
        (flame.name, flame.animation.time, self.playing) = (format!("frame {time}"), time, false);
        album.select(
            self.marks
                .iter()
                .rfind(|mark| mark.time < time)
                .unwrap_or(&last)
                .page,
        );
        album.insert(vec![Page::new(flame)]);
    }

    /// Gives the current flame another time, unless a keyframe has it.
    pub fn move_keyframe(&self, album: &mut Album, time: f64) {
        let free = self.marks.iter().all(|mark| mark.time != time)
            && time.abs() <= f64::from(Plan::MAX_FRAMES);
        if let Some(mut flame) = album
            .flame()
            .filter(|_| free)
            .map(|flame| Flame::clone(flame))
        {
            flame.animation.time = time;
            album.change(flame);
        }
    }

    /// Makes keyframes of all flames, evenly spaced in the order of the file.
    pub fn space_out(album: &mut Album) {
        album.edit_all(|index, flame| flame.animation.time = index as f64 * SPACING);
    }
}
