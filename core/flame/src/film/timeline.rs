//! A film's keyframes, and which scene shows at each time.

use std::ops::RangeInclusive;

use super::clock::Clock;
use super::dive::Dive;
use super::key::Key;
use super::scene::{Action, Scene};
use super::setup::FilmSetup;
use crate::error::Line;
use crate::track::Slot;
use crate::{Error, Flame, Interpolation, Precision, limits};

/// Two keyframes that are closer than so many frames count as having the same time.
const INSTANT: f64 = 1e-6;

/// Some flames and a plan, which together give a flame at any time.
#[derive(Debug, Clone)]
pub struct Film {
    pub(super) keys: Vec<Key>,
    plan: Plan,
    pub(super) dive: Option<Dive>,
    /// The first flame's settings, with the widest estimator of all.
    format: Flame,
    /// The first flame's.
    setup: FilmSetup,
    warnings: Vec<String>,
}

/// How some flames make a film.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Plan {
    /// Each flame stands at its `time`.
    Keyframes,
    /// Each flame turns once in `turn` frames, if that is not 0, and becomes the next in `transition` frames.
    Sequence { turn: u32, transition: u32 },
    /// One flame stands still for so many frames, apart from its tracks.
    Tracks { frames: u32 },
}

impl Plan {
    /// The most frames of a loop or a transition, and the farthest that a keyframe may stand from frame 0.
    pub const MAX_FRAMES: u32 = limits::FRAMES;

    /// The clock of the flame that is at `index` in the order of time.
    fn clock(self, flame: &Flame, index: usize, fps: f64) -> Clock {
        let mut clock = Clock {
            fps,
            ..Clock::default()
        };
        match self {
            Self::Keyframes => clock.origin = flame.animation.time,
            Self::Sequence { turn, transition } => {
                clock.origin = index as f64 * (f64::from(turn) + f64::from(transition));
                clock.period = (transition == 0).then_some(turn.into());
                // Tracks that were made for a loop of another length are stretched with the loop.
                if let Some(saved) = flame.film.frames.filter(|&saved| saved > 0 && turn > 0) {
                    clock.speed = f64::from(saved) / f64::from(turn);
                }
            }
            Self::Tracks { .. } => (),
        }
        clock
    }

    /// Fails if the plan makes no film of so many flames.
    fn check(self, flames: usize) -> Result<(), Error> {
        let count = flames as u64;
        Err(Error::new(match self {
            _ if count == 0 => "a film needs a flame".into(),
            Self::Tracks { frames } if count > 1 || !(1..=limits::FRAMES).contains(&frames) => {
                format!(
                    "a film of tracks has one flame, and 1 to {} frames",
                    limits::FRAMES
                )
            }
            Self::Sequence { turn: 0, .. } if count == 1 => {
                "a film of one flame needs a loop of at least one frame".into()
            }
            Self::Sequence { transition: 0, .. } if count > 1 => {
                "a transition needs at least one frame".into()
            }
            Self::Sequence { turn, transition }
                if u64::from(turn) * count + u64::from(transition) * (count - 1)
                    > limits::FRAMES.into() =>
            {
                format!(
                    "the film is longer than the limit of {} frames",
                    limits::FRAMES
                )
            }
            _ => return Ok(()),
        }))
    }
}

impl Film {
    /// Checks the flames and the plan. Size, supersample and filter are those of the first flame throughout.
    pub fn new(mut flames: Vec<Flame>, plan: Plan) -> Result<Self, Error> {
        flames.iter().try_for_each(Flame::check)?;
        plan.check(flames.len())?;
        let setup = flames[0].film.clone();
        if plan == Plan::Keyframes {
            sort_by_time(&mut flames)?;
        }
        let mut format = flames[0].settings();
        format.estimator.radius = flames.iter().map(widest_estimator).fold(0.0, f64::max);
        let mut warnings = Vec::new();
        if let Some(flame) = flames.iter().find(|flame| flame.size != format.size) {
            let [width, height] = format.size;
            let warning = format!(
                "the flames differ in size; all are reframed to the first's {width}×{height}"
            );
            warnings.push(flame.line.warning(warning));
        }

        let entries = longest_palettes(&flames);
        let mut keys = Vec::<Key>::new();
        for mut flame in flames {
            flame.resize(format.size);
            (flame.supersample, flame.filter, flame.filter_shape) =
                (format.supersample, format.filter, format.filter_shape);
            (flame.filter_kernel, flame.solid.enabled) =
                (format.filter_kernel, format.solid.enabled);
            flame.check()?;
            // The camera takes the short way round.
            if let Some(before) = keys.last().filter(|key| key.is_modern()) {
                let turn = flame.rotate - before.settings.rotate;
                flame.rotate -= 360.0 * turn.signum() * ((turn.abs() - 180.0) / 360.0).ceil();
            }
            let mut key = Key::new(&flame, &entries, &mut warnings)?;
            key.clock = plan.clock(&flame, keys.len(), setup.fps);
            keys.push(key);
        }
        let moving = keys
            .iter()
            .find(|key| key.xforms().any(|xform| !xform.motions.is_empty()));
        if let Some(key) = moving.filter(|_| !matches!(plan, Plan::Sequence { .. })) {
            warnings.push(
                key.settings.line.warning(
                    "motion elements play in loops and transitions, not between keyframes",
                ),
            );
        }
        Ok(Self {
            keys,
            plan,
            dive: None,
            format,
            setup,
            warnings,
        })
    }

    /// A film in which one flame stands still, and the camera dives into it.
    pub fn diving(mut flame: Flame, dive: Dive) -> Result<Self, Error> {
        flame.animation.time = 0.0;
        flame.remove_tracks();
        let mut film = Self::new(vec![flame], Plan::Keyframes)?;
        dive.check()?;
        film.dive = Some(dive);
        film.extremes().try_for_each(|flame| flame.check())?;
        Ok(film)
    }

    pub fn dive(&self) -> Option<&Dive> {
        self.dive.as_ref()
    }

    /// Sets a dive's [factors on the brightness](Dive::brightness).
    pub fn set_dive_brightness(&mut self, factors: Vec<f64>) {
        if let Some(dive) = &mut self.dive {
            dive.brightness = factors;
        }
    }

    /// The keyframes, the ends of a dive, and the flames at the keys where a track's camera is closest.
    pub fn extremes(&self) -> impl Iterator<Item = Flame> {
        let ends = self
            .dive
            .iter()
            .flat_map(|dive| [0.0, f64::from(dive.frames - 1)]);
        let closest = self.keys.iter().flat_map(|key| {
            ["scale", "zoom"].into_iter().filter_map(|name| {
                let keys = key.settings.tracks.get(Slot::of(name))?.keys().iter();
                Some(
                    key.clock
                        .film_frame(keys.max_by(|a, b| a.value.total_cmp(&b.value))?.frame),
                )
            })
        });
        self.keyframes()
            .chain(ends.chain(closest).map(|time| self.at(time)))
    }

    /// Has all frames computed in one precision.
    pub fn set_precision(&mut self, precision: Precision) {
        self.keys
            .iter_mut()
            .for_each(|key| key.settings.precision = Some(precision));
    }

    pub fn plan(&self) -> Plan {
        self.plan
    }

    /// The saved settings of the first flame, which give the film's frame rate and sound.
    pub fn setup(&self) -> &FilmSetup {
        &self.setup
    }

    /// The clock of each flame's tracks, in the order of time.
    pub fn clocks(&self) -> impl Iterator<Item = Clock> {
        self.keys.iter().map(|key| key.clock)
    }

    /// A warning for each thing in the flames that will not show in the film.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// A flame without xforms that has the film's size, and filters as wide as any frame's.
    pub fn format(&self) -> &Flame {
        &self.format
    }

    /// The numbers of the frames. As in flam3, the last keyframe's is left out, so that films can be joined.
    pub fn frames(&self) -> RangeInclusive<i64> {
        if let Some(dive) = &self.dive {
            return 0..=i64::from(dive.frames) - 1;
        }
        let times = self.key_times();
        let (first, last) = (times[0] as i64, times[times.len() - 1] as i64);
        match self.plan {
            Plan::Keyframes => first..=first.max(last - 1),
            Plan::Sequence { turn, .. } => 0..=last + i64::from(turn) - 1,
            Plan::Tracks { frames } => 0..=i64::from(frames) - 1,
        }
    }

    /// The flames that the film is made of, in order.
    pub fn keyframes(&self) -> impl Iterator<Item = Flame> {
        self.keys.iter().map(Key::assembled)
    }

    /// The time at which each flame is shown unblended, in order.
    pub fn key_times(&self) -> Vec<f64> {
        self.clocks().map(|clock| clock.origin).collect()
    }

    /// The flame at a time. Before the first keyframe and after the last, the motion goes on.
    pub fn at(&self, time: f64) -> Flame {
        let mut flame = self.scene(self.scene_at(time), time).at(time);
        for xform in flame.all_xforms_mut() {
            xform.terms.retain(|term| term.weight != 0.0);
        }
        self.dived(flame, time)
    }

    /// The flame with the camera and the brightness that a dive has at a time.
    pub(super) fn dived(&self, mut flame: Flame, time: f64) -> Flame {
        self.dive
            .iter()
            .for_each(|dive| dive.apply(&mut flame, time));
        flame
    }

    /// The number of the scene at a time. Scenes are numbered in the order of their times.
    pub(super) fn scene_at(&self, time: f64) -> usize {
        let last = self.keys.len() - 1;
        match self.plan {
            _ if last == 0 => 0,
            Plan::Tracks { .. } => 0,
            Plan::Keyframes => {
                self.keys
                    .partition_point(|key| key.settings.animation.time < time)
                    .clamp(1, last)
                    - 1
            }
            Plan::Sequence {
                turn: 0,
                transition,
            } => 2 * ((time / f64::from(transition)) as usize).min(last - 1) + 1,
            Plan::Sequence { turn, transition } => {
                let period = f64::from(turn) + f64::from(transition);
                let key = ((time / period) as usize).min(last);
                2 * key + usize::from(key < last && time - key as f64 * period >= f64::from(turn))
            }
        }
    }

    /// A scene, as the moments of one frame show it.
    pub(super) fn scene(&self, number: usize, frame: f64) -> Scene {
        let keys = &self.keys[..];
        let time = |index: usize| keys[index].settings.animation.time;
        match self.plan {
            Plan::Tracks { .. } => Scene::new(keys, Action::Blend, 0.0, 1.0, frame),
            Plan::Keyframes if keys.len() == 1 => Scene::new(keys, Action::Blend, 0.0, 1.0, frame),
            Plan::Keyframes => {
                let smooth = keys[number].settings.animation.interpolation == Interpolation::Smooth;
                let beyond = usize::from(smooth && number > 0 && number + 2 < keys.len());
                let length = time(number + 1) - time(number);
                Scene::new(
                    &keys[number - beyond..number + 2 + beyond],
                    Action::Blend,
                    time(number),
                    length,
                    frame,
                )
            }
            Plan::Sequence { turn, transition } => {
                let (key, turn, transition) = (number / 2, f64::from(turn), f64::from(transition));
                let start = key as f64 * (turn + transition);
                match number % 2 {
                    0 => Scene::new(&keys[key..=key], Action::Turn, start, turn, frame),
                    _ => Scene::new(
                        &keys[key..key + 2],
                        Action::Turn,
                        start + turn,
                        transition,
                        frame,
                    ),
                }
            }
        }
    }
}

/// The greatest radius that a flame's density estimation has at any time.
fn widest_estimator(flame: &Flame) -> f64 {
    let track = flame.tracks.get(Slot::of("estimator_radius"));
    let most = limits::ESTIMATOR_CELLS / f64::from(flame.supersample);
    track.map_or(flame.estimator.radius, |track| track.bounds()[1].min(most))
}

/// For each layer, the most entries that its palette has in any of the flames.
fn longest_palettes(flames: &[Flame]) -> Vec<usize> {
    let mut longest = Vec::new();
    for (index, layer) in flames
        .iter()
        .flat_map(|flame| flame.drawn_layers().enumerate())
    {
        longest.resize(longest.len().max(index + 1), 0);
        longest[index] = layer.palette.entries().len().max(longest[index]);
    }
    longest
}

fn sort_by_time(flames: &mut [Flame]) -> Result<(), Error> {
    flames.sort_by(|a, b| a.animation.time.total_cmp(&b.animation.time));
    let times = || {
        flames
            .iter()
            .map(|flame| -> (Line, f64) { (flame.line, flame.animation.time) })
    };
    if let Some((line, time)) = times().find(|(_, time)| time.abs() > f64::from(limits::FRAMES)) {
        return Err(line.error(format!(
            "time is {time}; it must be within {} frames of 0",
            limits::FRAMES
        )));
    }
    match times()
        .zip(times().skip(1))
        .find(|((_, earlier), (_, later))| later - earlier < INSTANT)
    {
        Some((_, (line, time))) => Err(line.error(format!(
            "two flames have the time {time}; each keyframe needs its own"
        ))),
        None => Ok(()),
    }
}
