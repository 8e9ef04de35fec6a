//! Flames in time: keyframes as flam3-animate joins them, and loops and transitions as flam3-genome makes them.
//!
//! Time is counted in frames. A film is a row of *scenes*: the stretch between two keyframes, a loop or a transition.

mod affine;
mod align;
mod blend;
mod description;
mod key;
mod motion;
mod scene;
mod shutter;

use std::ops::RangeInclusive;

pub use shutter::Shutter;

use self::key::Key;
use self::scene::{Action, Scene};
use crate::error::Line;
use crate::{Error, Flame, Interpolation, Layer, Xform, limits};

/// Keyframes that are closer have the same time.
const INSTANT: f64 = 1e-6;

#[derive(Debug, Clone)]
pub struct Film {
    keys: Vec<Key>,
    plan: Plan,
    /// The first flame's settings, with the widest estimator of all.
    format: Flame,
    warnings: Vec<String>,
}

/// What to make of some flames.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Plan {
    /// Each stands at its `time`.
    Keyframes,
    /// Each turns once in `turn` frames, if that is not 0, and becomes the next in `transition` frames.
    Sequence { turn: u32, transition: u32 },
}

impl Plan {
    /// The most frames of a loop or a transition, and the farthest that a keyframe may stand from frame 0.
    pub const MAX_FRAMES: u32 = limits::FRAMES;
}

impl Film {
    /// Size, supersample and filter are those of the first flame throughout.
    pub fn new(mut flames: Vec<Flame>, plan: Plan) -> Result<Self, Error> {
        flames.iter().try_for_each(Flame::check)?;
        match plan {
            _ if flames.is_empty() => return Err(Error::new("a film needs a flame")),
            Plan::Keyframes => sort_by_time(&mut flames)?,
            Plan::Sequence { turn: 0, .. } if flames.len() == 1 => {
                return Err(Error::new(
                    "a film of one flame needs a loop of at least one frame",
                ));
            }
            Plan::Sequence { transition: 0, .. } if flames.len() > 1 => {
                return Err(Error::new("a transition needs at least one frame"));
            }
            Plan::Sequence { turn, transition } => {
                let count = flames.len() as u64;
                if u64::from(turn) * count + u64::from(transition) * (count - 1)
                    > limits::FRAMES.into()
                {
                    return Err(Error::new(format!(
                        "the film is longer than the limit of {} frames",
                        limits::FRAMES
                    )));
                }
            }
        }

        let mut format = flames[0].settings();
        format.estimator.radius = flames
            .iter()
            .map(|flame| flame.estimator.radius)
            .fold(0.0, f64::max);
        let entries = flames
            .iter()
            .map(|flame| flame.layers[0].palette.entries().len())
            .max()
            .unwrap_or(0);
        let (mut keys, mut warnings) = (Vec::<Key>::new(), Vec::new());
        let mut reframed = false;
        for mut flame in flames {
            if flame.size != format.size && !std::mem::replace(&mut reframed, true) {
                let [width, height] = format.size;
                let warning = format!(
                    "the flames differ in size; all are reframed to the first's {width}×{height}"
                );
                warnings.push(flame.line.error(warning).to_string());
            }
            flame.resize(format.size);
            (flame.supersample, flame.filter, flame.filter_shape) =
                (format.supersample, format.filter, format.filter_shape);
            flame.check()?;
            // The camera takes the short way round.
            if let Some(before) = keys.last().filter(|key| key.is_modern()) {
                let turn = flame.rotate - before.flame.rotate;
                flame.rotate -= 360.0 * turn.signum() * ((turn.abs() - 180.0) / 360.0).ceil();
            }
            keys.push(Key::new(flame, entries, &mut warnings)?);
        }
        let moving = keys
            .iter()
            .find(|key| key.parts.iter().any(|part| !part.motions.is_empty()));
        if let Some(key) = moving.filter(|_| plan == Plan::Keyframes) {
            let warning = "motion elements play in loops and transitions, not between keyframes";
            warnings.push(key.flame.line.error(warning).to_string());
        }
        Ok(Self {
            keys,
            plan,
            format,
            warnings,
        })
    }

    pub fn plan(&self) -> Plan {
        self.plan
    }

    /// What in the flames will not show in the film.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Settings that have room for every frame's filters.
    pub fn format(&self) -> &Flame {
        &self.format
    }

    /// As in flam3, the frame of the last keyframe is left out, so that films can be joined and looped.
    pub fn frames(&self) -> RangeInclusive<i64> {
        let times = self.key_times();
        let (first, last) = (times[0] as i64, times[times.len() - 1] as i64);
        match self.plan {
            Plan::Keyframes => first..=first.max(last - 1),
            Plan::Sequence { turn, .. } => 0..=last + i64::from(turn) - 1,
        }
    }

    /// When each flame is shown as it is, in order.
    pub fn key_times(&self) -> Vec<f64> {
        let time = |(index, key): (usize, &Key)| match self.plan {
            Plan::Keyframes => key.flame.animation.time,
            Plan::Sequence { turn, transition } => {
                index as f64 * (f64::from(turn) + f64::from(transition))
            }
        };
        self.keys.iter().enumerate().map(time).collect()
    }

    /// The flame at a time. Before the first keyframe and after the last, the motion goes on.
    pub fn at(&self, time: f64) -> Flame {
        let mut flame = self.scene(self.scene_at(time)).at(time);
        for xform in every_xform(&mut flame) {
            xform.terms.retain(|term| term.weight != 0.0);
        }
        flame
    }

    /// Scenes are numbered in the order of their times.
    fn scene_at(&self, time: f64) -> usize {
        let last = self.keys.len() - 1;
        match self.plan {
            _ if last == 0 => 0,
            Plan::Keyframes => {
                self.keys
                    .partition_point(|key| key.flame.animation.time < time)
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

    fn scene(&self, number: usize) -> Scene {
        let keys = &self.keys[..];
        let time = |index: usize| keys[index].flame.animation.time;
        match self.plan {
            Plan::Keyframes if keys.len() == 1 => Scene::new(keys, Action::Blend, 0.0, 1.0),
            Plan::Keyframes => {
                let smooth = keys[number].flame.animation.interpolation == Interpolation::Smooth;
                let beyond = usize::from(smooth && number > 0 && number + 2 < keys.len());
                let length = time(number + 1) - time(number);
                Scene::new(
                    &keys[number - beyond..number + 2 + beyond],
                    Action::Blend,
                    time(number),
                    length,
                )
            }
            Plan::Sequence { turn, transition } => {
                let (key, turn, transition) = (number / 2, f64::from(turn), f64::from(transition));
                let start = key as f64 * (turn + transition);
                match number % 2 {
                    0 => Scene::new(&keys[key..=key], Action::Turn, start, turn),
                    _ => Scene::new(&keys[key..key + 2], Action::Turn, start + turn, transition),
                }
            }
        }
    }
}

fn every_xform(flame: &mut Flame) -> impl Iterator<Item = &mut Xform> {
    flame.layers.iter_mut().flat_map(Layer::all_xforms_mut)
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
