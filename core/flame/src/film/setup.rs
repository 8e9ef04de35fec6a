//! The settings of a film that are saved with its flames, in a `<film>` element.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use strum::{Display, EnumString};

use super::timeline::Plan;
use crate::error::Incidental;
use crate::xml::Element;
use crate::{Error, Flame, limits};

/// The length of a loop or a transition for which none is saved.
const USUAL_FRAMES: u32 = 120;

/// How the flames of a file make a film.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum FilmKind {
    /// One flame's tracks play, and nothing else moves.
    Tracks,
    /// One flame's xforms rotate once.
    Loop,
    /// Each flame is a keyframe at its own time.
    Keyframes,
    /// Each flame loops, and then blends into the next.
    Transitions,
}

impl FilmKind {
    /// Whether the film shows all flames of the file. Its settings are then those of the first.
    pub fn is_of_whole_file(self) -> bool {
        matches!(self, Self::Keyframes | Self::Transitions)
    }
}

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct FilmSetup {
    pub kind: Option<FilmKind>,
    /// The length of a loop, or of a film of tracks.
    pub frames: Option<u32>,
    /// The length of a transition.
    pub transition: u32,
    /// Frames per second.
    pub fps: f64,
    /// The frame of the tracks that a still shows.
    pub still: f64,
    /// The name of the sound that tracks follow and that a video carries. It is empty for none.
    pub(crate) sound: String,
    /// Where that sound was found.
    pub(crate) sound_file: Incidental<Option<PathBuf>>,
}

impl Default for FilmSetup {
    fn default() -> Self {
        Self {
            kind: None,
            frames: None,
            transition: USUAL_FRAMES,
            fps: 30.0,
            still: 0.0,
            sound: String::new(),
            sound_file: Incidental::default(),
        }
    }
}

impl FilmSetup {
    /// The frame rates that a film may have.
    pub const RATES: RangeInclusive<f64> = 0.01..=1000.0;

    /// The name of the sound, as it is saved.
    pub fn sound_name(&self) -> Option<&str> {
        Some(self.sound.as_str()).filter(|name| !name.is_empty())
    }

    /// The file of the sound, if there is a sound. Fails if it was not found.
    pub fn sound_file(&self) -> Result<Option<&Path>, Error> {
        let found = self.sound_name().map(|name| {
            let name = crate::error::excerpt(name);
            let absent = || {
                Error::new(format!(
                    "the sound `{name}` was not found; put it beside the flame"
                ))
            };
            self.sound_file.0.as_deref().ok_or_else(absent)
        });
        found.transpose()
    }

    pub fn set_sound(&mut self, file: Option<PathBuf>) {
        self.sound = file
            .as_ref()
            .map(|file| file.display().to_string())
            .unwrap_or_default();
        self.sound_file.0 = file;
    }

    /// Takes the `<film>` out of a flame.
    pub(crate) fn take(flame: &mut Element) -> Result<Self, Error> {
        let mut setup = Self::default();
        let elements = flame.children.extract_if(.., |child| child.is("film"));
        for attribute in elements.flat_map(|element| element.attributes) {
            let within = |range: RangeInclusive<f64>| {
                let number = attribute.real()?;
                crate::check::within(number, &range)
                    .map_err(|problem| attribute.error(format!("it {problem}")))?;
                Ok::<_, Error>(number)
            };
            let most = f64::from(limits::FRAMES);
            match attribute.name.to_ascii_lowercase().as_str() {
                "kind" => {
                    let unknown =
                        |_| attribute.error("it must be tracks, loop, keyframes or transitions");
                    setup.kind = Some(attribute.value.trim().parse().map_err(unknown)?);
                }
                "frames" => setup.frames = Some(within(0.0..=most).and(attribute.whole())?),
                "transition" => setup.transition = within(1.0..=most).and(attribute.whole())?,
                "fps" => setup.fps = within(Self::RATES)?,
                "still" => setup.still = within(-most..=most)?,
                "sound" => setup.sound.clone_from(&attribute.value),
                _ => {
                    return Err(attribute.error(
                        "a <film> has only kind, frames, transition, fps, still and sound",
                    ));
                }
            }
        }
        Ok(setup)
    }

    /// The `<film>`, unless all is as by default.
    pub(crate) fn element(&self) -> Option<Element> {
        let (mut element, usual) = (Element::new("film"), Self::default());
        for (name, value) in [
            ("kind", self.kind.map(|kind| kind.to_string())),
            ("frames", self.frames.map(|frames| frames.to_string())),
            (
                "transition",
                (self.transition != usual.transition).then(|| self.transition.to_string()),
            ),
            ("fps", (self.fps != usual.fps).then(|| self.fps.to_string())),
            (
                "still",
                (self.still != usual.still).then(|| self.still.to_string()),
            ),
            ("sound", self.sound_name().map(str::to_owned)),
        ] {
            value.into_iter().for_each(|value| element.set(name, value));
        }
        Some(element).filter(|element| !element.attributes.is_empty())
    }
}

impl Flame {
    /// The kind of film that the flame makes on its own: the saved one, or else its tracks or its loop.
    pub fn own_film_kind(&self) -> FilmKind {
        let usual = || {
            if self.has_tracks() {
                FilmKind::Tracks
            } else {
                FilmKind::Loop
            }
        };
        self.film
            .kind
            .filter(|kind| !kind.is_of_whole_file())
            .unwrap_or_else(usual)
    }

    /// The length of the flame's loop or film of tracks. If none is saved, it reaches to the last key or to the end of
    /// the sound.
    pub fn film_frames(&self) -> u32 {
        let ends = self.all_tracks().map(|(_, track)| {
            let sound = (track.loudness.as_ref())
                .map_or(0.0, |loudness| loudness.seconds() * self.film.fps);
            (track.keys()[track.keys().len() - 1].frame + 1.0)
                .max(sound)
                .ceil() as u32
        });
        let played = || {
            ends.max()
                .filter(|&end| end > 1)
                .map(|end| end.min(limits::FRAMES))
        };
        self.film.frames.or_else(played).unwrap_or(USUAL_FRAMES)
    }

    /// The plan for a kind of film, with the lengths that are saved in this flame.
    pub fn film_plan(&self, kind: FilmKind) -> Plan {
        let frames = self.film_frames();
        match kind {
            FilmKind::Tracks => Plan::Tracks {
                frames: frames.max(1),
            },
            FilmKind::Loop => Plan::Sequence {
                turn: frames.max(1),
                transition: 0,
            },
            FilmKind::Keyframes => Plan::Keyframes,
            FilmKind::Transitions => Plan::Sequence {
                turn: frames,
                transition: self.film.transition,
            },
        }
    }
}
