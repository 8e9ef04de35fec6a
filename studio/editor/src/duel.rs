//! Two devices render one flame at once, each twice at every doubling of the quality, which gives their noise.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use flamewright_auto::DeviceId;
use flamewright_engine::{Comparison, Error, Format, Image, Render};
use flamewright_flame::Flame;
use flamewright_output::devices::{SharedMachine, guarded};

use crate::task::{Shared, Wake, Worker};

const FIRST_QUALITY: f64 = 8.0;
const BATCH: Duration = Duration::from_millis(20);

/// One side's two pictures at one quality.
#[derive(Debug)]
pub struct Round {
    pub quality: f64,
    /// The mean of the two, for iteration alone.
    pub seconds: f64,
    pub iterations_per_second: f64,
    /// The mean absolute difference between the two, in levels of 255.
    pub noise: f64,
    pub pictures: [Image; 2],
}

#[derive(Debug, Clone, Default)]
pub struct Side {
    pub rounds: Vec<Arc<Round>>,
    pub error: Option<String>,
    pub done: bool,
}

/// The last round that both sides have finished.
#[derive(Debug)]
pub struct Verdict {
    pub round: usize,
    pub quality: f64,
    pub comparison: Comparison,
    /// The absolute difference of each channel, as RGBA.
    pub difference: Vec<u8>,
}

#[derive(Debug, Clone, Default)]
pub struct Standing {
    pub sides: [Side; 2],
    pub verdict: Option<Arc<Verdict>>,
}

/// A flame of the size to show, and the devices for the left and the right.
#[derive(Debug, Clone, PartialEq)]
pub struct Match {
    pub flame: Flame,
    pub devices: [DeviceId; 2],
}

type Board = Arc<Mutex<Standing>>;

/// The match to play next, if the window has asked for another. The inner None stops.
type Next = Option<Option<(Arc<Match>, Board)>>;

pub struct Duel {
    workers: [Worker<Next>; 2],
    current: Option<Arc<Match>>,
    board: Board,
}

impl Duel {
    pub fn new(machine: &SharedMachine, wake: &Wake) -> Self {
        let worker = |side: usize| {
            let machine = machine.clone();
            Worker::spawn(None, wake, move |shared: &Shared<Next>| {
                while let Some(next) = shared.wait(Option::take) {
                    let Some((asked, board)) = next else { continue };
                    let error = guarded(|| play(&machine, shared, &asked, side, &board))
                        .err()
                        .map(|error| error.to_string());
                    shared.publish(|_| {
                        let side = &mut lock(&board).sides[side];
                        (side.error, side.done) = (error, true);
                    });
                }
            })
        };
        Self {
            workers: [0, 1].map(worker),
            current: None,
            board: Board::default(),
        }
    }

    /// Starts again unless this is the match under way. None stops.
    pub fn request(&mut self, asked: Option<Match>) {
        if self.current.as_deref() != asked.as_ref() {
            (self.current, self.board) = (asked.map(Arc::new), Board::default());
            for worker in &self.workers {
                worker.with(|next| {
                    *next = Some(
                        self.current
                            .clone()
                            .map(|asked| (asked, self.board.clone())),
                    )
                });
            }
        }
    }

    pub fn standing(&self) -> Standing {
        lock(&self.board).clone()
    }
}

fn lock(board: &Board) -> std::sync::MutexGuard<'_, Standing> {
    board.lock().unwrap_or_else(PoisonError::into_inner)
}

fn play(
    machine: &SharedMachine,
    shared: &Shared<Next>,
    asked: &Match,
    side: usize,
    board: &Board,
) -> Result<(), Error> {
    let mut backend = machine.open(asked.devices[side])?;
    let mut flame = asked.flame.clone();
    // This compiles, which should not count as rendering.
    Render::start(backend.as_mut(), &flame, 0)?.advance(Duration::ZERO)?;
    let doublings = (flame.quality / FIRST_QUALITY).log2().max(0.0) as i32;
    for round in 0..=doublings {
        flame.quality = asked.flame.quality / 2f64.powi(doublings - round);
        let mut pictures = [(); 2].map(|()| Image::new(Format::default()));
        let (mut seconds, mut iterations) = (0.0, 0.0);
        for (seed, picture) in (2 * side as u64..).zip(&mut pictures) {
            let mut render = Render::start(backend.as_mut(), &flame, seed)?;
            let started = Instant::now();
            while !render.is_done() {
                if shared.peek(|next| next.is_none()) != Some(true) {
                    return Ok(());
                }
                render.advance(BATCH)?;
            }
            (seconds, iterations) = (
                seconds + started.elapsed().as_secs_f64() / 2.0,
                render.target() as f64,
            );
            render.develop(picture)?;
        }
        let levels = difference(&pictures[0], &pictures[1]);
        let noise = levels.iter().map(|&level| f64::from(level)).sum::<f64>()
            / (levels.len() / 4 * 3) as f64;
        let own = Arc::new(Round {
            quality: flame.quality,
            seconds,
            iterations_per_second: iterations / seconds,
            noise,
            pictures,
        });
        let other = {
            let mut standing = lock(board);
            standing.sides[side].rounds.push(own.clone());
            standing.sides[1 - side].rounds.get(round as usize).cloned()
        };
        // Whoever finishes a round second judges it.
        let verdict = other.map(|other| judge(round as usize, &own, &other));
        shared.publish(|_| {
            let newest = &mut lock(board).verdict;
            *newest = verdict
                .map(Arc::new)
                .into_iter()
                .chain(newest.take())
                .max_by_key(|verdict| verdict.round);
        });
    }
    Ok(())
}

fn difference(a: &Image, b: &Image) -> Vec<u8> {
    a.bytes()
        .iter()
        .zip(b.bytes())
        .map(|(a, &b)| a.abs_diff(b))
        .collect()
}

fn judge(round: usize, own: &Round, other: &Round) -> Verdict {
    let [first, second] = [own, other].map(|round| round.pictures.each_ref().map(Image::bytes));
    let comparison = Comparison::new(own.pictures[0].size()[0], first, second);
    Verdict {
        round,
        quality: own.quality,
        comparison,
        difference: difference(&own.pictures[0], &other.pictures[0]),
    }
}

#[cfg(test)]
mod tests {
    use flamewright_output::devices::ThisMachine;

    use super::*;
    use crate::testing::{small_flame, until};

    #[test]
    fn noise_falls_round_by_round_and_a_device_agrees_with_itself() {
        let mut duel = Duel::new(
            &(Arc::new(ThisMachine) as SharedMachine),
            &(Arc::new(|| ()) as Wake),
        );
        let mut flame = small_flame();
        (flame.quality, flame.estimator.radius) = (512.0, 0.0);
        let mut finish = |devices| {
            duel.request(Some(Match {
                flame: flame.clone(),
                devices,
            }));
            until(|| {
                Some(duel.standing()).filter(|standing| standing.sides.iter().all(|side| side.done))
            })
        };
        let Standing { sides, verdict } = finish([DeviceId::CPU; 2]);
        let (rounds, verdict) = (&sides[0].rounds, verdict.unwrap());
        // Four times the samples halve the noise.
        let ratio = rounds[6].noise / rounds[4].noise;
        assert!(rounds.len() == 7 && (0.35..0.7).contains(&ratio), "{ratio}");
        assert!(
            verdict.quality == 512.0
                && verdict.comparison.agrees
                && verdict.difference.iter().any(|&level| level > 0)
        );

        let standing = finish([
            DeviceId::CPU,
            DeviceId {
                index: 9,
                ..DeviceId::CPU
            },
        ]);
        assert!(
            standing.verdict.is_none()
                && standing.sides[1]
                    .error
                    .as_ref()
                    .unwrap()
                    .contains("no device 9")
        );
    }
}
