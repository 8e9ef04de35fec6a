//! Fractorium's `<flame_motion>` elements, which add waves to a flame's camera and tone during a loop.

use crate::film::Wave;
use crate::parameter::HasParameters;
use crate::xml::{Element, list};
use crate::{Error, Flame};

/// The attributes that a `<flame_motion>` can move, besides `scale`, by which Fractorium moves the zoom.
const MOVING: &str = "zoom cam_zpos cam_persp cam_yaw cam_pitch cam_dof rotate brightness gamma gamma_threshold \
    highlight_power logscale_k2 vibrancy background center";
/// The length of the loop that the tracks are made for.
const LOOP_FRAMES: u32 = 120;
/// A wave gets at least so many keys, up to a limit of keys for each frame.
const KEYS_PER_WAVE: f64 = 120.0;
const MOST_KEYS_PER_FRAME: f64 = 16.0;

pub struct FlameMotions(Vec<FlameMotion>);

struct FlameMotion {
    wave: Wave,
    /// Waves per loop.
    frequency: f64,
    /// How far the wave is ahead, in loops.
    offset: f64,
    /// Each attribute of the flame, and what is added to its numbers where the wave is 1.
    amounts: Vec<(String, Vec<f64>)>,
}

impl FlameMotions {
    pub fn take(flame: &mut Element, warnings: &mut Vec<String>) -> Result<Option<Self>, Error> {
        let elements: Vec<_> = flame
            .children
            .extract_if(.., |child| child.is("flame_motion"))
            .collect();
        let motions = elements
            .iter()
            .map(|element| FlameMotion::read(element, warnings));
        let motions: Vec<_> = motions.collect::<Result<_, _>>()?;
        if motions.len() > crate::limits::FLAME_MOTIONS {
            return Err(flame.line.too_many(
                "the flame",
                "<flame_motion> elements",
                crate::limits::FLAME_MOTIONS,
            ));
        }
        Ok((!motions.is_empty()).then_some(Self(motions)))
    }

    /// Saves the length of the loop, and returns the frames that need keys.
    ///
    /// Fractorium's still shows no motion. Where the loop does not start like that, frame −1 stands for the still.
    pub fn set_up(&self, flame: &mut Flame) -> Vec<f64> {
        let starts_moved = self.0.iter().any(|motion| motion.height(0.0) != 0.0);
        (flame.film.frames, flame.film.still) =
            (Some(LOOP_FRAMES), if starts_moved { -1.0 } else { 0.0 });
        let fastest = self
            .0
            .iter()
            .map(|motion| motion.frequency.abs())
            .fold(1.0, f64::max);
        let per_frame = (fastest * KEYS_PER_WAVE / f64::from(LOOP_FRAMES))
            .ceil()
            .min(MOST_KEYS_PER_FRAME);
        let frames = (0..=LOOP_FRAMES * per_frame as u32).map(|step| f64::from(step) / per_frame);
        starts_moved
            .then_some(-1.0)
            .into_iter()
            .chain(frames)
            .collect()
    }

    /// Moves the attributes of a flame to where they are at a frame.
    pub fn apply(&self, flame: &mut Element, frame: f64) -> Result<(), Error> {
        for motion in self.0.iter().filter(|_| frame >= 0.0) {
            let height = motion.height(frame / f64::from(LOOP_FRAMES));
            for (name, amounts) in &motion.amounts {
                let row = Flame::parameter(name);
                let name = (row.into_iter().flat_map(|row| row.names()))
                    .find(|name| flame.get(name).is_some())
                    .unwrap_or(name);
                let mut values = match (flame.get(name), row) {
                    (Some(attribute), _) => attribute.numbers(amounts.len())?,
                    (None, Some(row)) => row.values(&Flame::default()).collect(),
                    (None, None) => vec![0.0],
                };
                (values.iter_mut().zip(amounts))
                    .for_each(|(value, amount)| *value += amount * height);
                flame.put(name, list(&values));
            }
        }
        Ok(())
    }
}

impl FlameMotion {
    fn read(element: &Element, warnings: &mut Vec<String>) -> Result<Self, Error> {
        let mut motion = Self {
            wave: Wave::Sine,
            frequency: 0.0,
            offset: 0.0,
            amounts: Vec::new(),
        };
        for attribute in &element.attributes {
            match attribute.name.to_ascii_lowercase().as_str() {
                "motion_frequency" => motion.frequency = attribute.real()?,
                "motion_offset" => motion.offset = attribute.real()?,
                "motion_function" => motion.wave = Wave::read(attribute)?,
                "scale" => motion.amounts.push(("zoom".into(), attribute.numbers(1)?)),
                name if MOVING.split_whitespace().any(|moving| moving == name) => {
                    let count = Flame::parameter(name).map_or(1, |row| row.count);
                    motion
                        .amounts
                        .push((name.into(), attribute.numbers(count)?));
                }
                _ => warnings.push(attribute.warning("a <flame_motion> does not move this")),
            }
        }
        Ok(motion)
    }

    /// The wave's height at a share of the loop.
    fn height(&self, phase: f64) -> f64 {
        self.wave.at(self.frequency * (phase + self.offset))
    }
}
