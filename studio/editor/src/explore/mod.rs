//! New flames, at random or by mutation: drafted, framed, exposed and judged until one is worth showing.

mod dice;
mod judge;
mod mutate;
mod recipes;

use std::sync::Arc;

use flamewright_engine::{Backend, Error};
use flamewright_flame::Flame;
use flamewright_output::devices::guarded;
pub use mutate::Mutation;

use self::dice::Dice;
use crate::camera;
use crate::task::{Wake, Worker};
use crate::thumbnails::spare_cpu;

/// Drafts for one flame. A parent whose offspring all fail so often gets the best of them.
const ATTEMPTS: usize = 40;
const MUTATION_ATTEMPTS: usize = 10;

/// Where new flames come from.
#[derive(Debug, Clone)]
pub enum Origin {
    Random,
    /// With a strength from 0 to 1.
    Mutant {
        parent: Arc<Flame>,
        mutation: Mutation,
        strength: f64,
    },
}

/// Flame `number` of those that follow from a seed. `judge` draws small pictures, and should be the CPU.
pub fn invent(
    judge: &mut dyn Backend,
    origin: &Origin,
    seed: u64,
    number: u64,
) -> Result<Flame, Error> {
    let mut dice = Dice::new(seed, number);
    let mut best: Option<(f64, Flame)> = None;
    let (attempts, bar) = match origin {
        Origin::Random => (ATTEMPTS, 1.0),
        // An artist's flame need not be to the judge's taste, and its offspring only have to come near it.
        Origin::Mutant { parent, .. } => (
            MUTATION_ATTEMPTS,
            (0.8 * judge::score(judge, parent)?).min(1.0),
        ),
    };
    // The recipe is kept through the attempts, or those that seldom fail would crowd the others out.
    let recipe = dice.pick(recipes::ALL);
    for _ in 0..attempts {
        let (mut flame, reframe) = match origin {
            Origin::Random => (recipes::draft(&mut dice, recipe), true),
            Origin::Mutant {
                parent,
                mutation,
                strength,
            } => (
                mutate::mutant(&mut dice, parent, *mutation, *strength),
                *mutation != Mutation::Color,
            ),
        };
        if flame.check().is_err() || reframe && !reframed(&mut flame, origin)? {
            continue;
        }
        if let Origin::Random = origin {
            flame.name = format!("{} {seed}-{number}", recipe.0);
            judge::expose(judge, &mut flame)?;
        }
        let score = judge::score(judge, &flame)?;
        if score >= bar {
            return Ok(flame);
        }
        best = best.filter(|best| best.0 >= score).or(Some((score, flame)));
    }
    best.map(|best| best.1)
        .ok_or_else(|| Error::Limit("every draft fell apart; try a lower strength".into()))
}

/// A random flame is framed to fill the picture. A mutant gets the place in its own bounds that its parent's camera has.
fn reframed(flame: &mut Flame, origin: &Origin) -> Result<bool, Error> {
    if !camera::fit(flame)? {
        return Ok(false);
    }
    match origin {
        Origin::Random => flame.scale *= 1.03,
        Origin::Mutant { parent, .. } => {
            let mut fitted = Flame::clone(parent);
            if camera::fit(&mut fitted)? {
                flame.center = camera::to_plane(flame, camera::to_frame(&fitted, parent.center));
                flame.scale *= parent.scale / fitted.scale;
            }
        }
    }
    Ok(true)
}

#[derive(Default)]
struct State {
    /// The origin, the seed, and how many flames to make.
    order: Option<(Origin, u64, usize)>,
    /// Counts the orders, so that a flame of an old one is dropped.
    serial: u64,
    made: Vec<Result<Arc<Flame>, Error>>,
}

/// Fills a grid in the background.
pub struct Explorer(Worker<State>);

impl Explorer {
    pub fn new(wake: &Wake) -> Self {
        Self(Worker::spawn(State::default(), wake, |shared| {
            let mut cpu = spare_cpu();
            let next = |state: &mut State| {
                let (origin, seed, _) = state
                    .order
                    .as_ref()
                    .filter(|order| state.made.len() < order.2)?;
                Some((origin.clone(), *seed, state.made.len() as u64, state.serial))
            };
            while let Some((origin, seed, number, serial)) = shared.wait(next) {
                let flame = guarded(|| {
                    invent(
                        cpu.as_mut().map_err(|error| error.clone())?,
                        &origin,
                        seed,
                        number,
                    )
                });
                shared.publish(|state| {
                    state
                        .made
                        .extend((state.serial == serial).then(|| flame.map(Arc::new)))
                });
            }
        }))
    }

    pub fn start(&self, origin: Origin, count: usize) {
        let order = Some((origin, fastrand::u64(..1_000_000), count));
        self.0.with(|state| {
            *state = State {
                order,
                serial: state.serial + 1,
                made: Vec::new(),
            }
        });
    }

    pub fn made(&self) -> Vec<Result<Arc<Flame>, Error>> {
        self.0.with(|state| state.made.clone())
    }
}

#[cfg(test)]
mod tests {
    use flamewright_auto::BackendKind;

    use super::*;

    #[test]
    fn random_flames_follow_from_their_seed_pass_the_judge_and_survive_saving() {
        let mut cpu = BackendKind::Cpu.open(0).unwrap();
        let mut invent =
            |seed, number| invent(cpu.as_mut(), &Origin::Random, seed, number).unwrap();
        let flames: Vec<_> = (0..8).map(|number| invent(1, number)).collect();
        assert!(
            flames[3] == invent(1, 3)
                && flames[3].layers[0].xforms != invent(2, 3).layers[0].xforms
        );
        for flame in &flames {
            assert_eq!(flame.to_xml().parse::<Flame>().unwrap(), *flame);
            assert!(
                judge::score(cpu.as_mut(), flame).unwrap() >= 1.0,
                "{}",
                flame.name
            );
        }
    }

    #[test]
    fn each_mutation_changes_its_own_part_alone() {
        let mut cpu = BackendKind::Cpu.open(0).unwrap();
        let parent = Arc::new(crate::testing::small_flame());
        for mutation in Mutation::ALL {
            let origin = Origin::Mutant {
                parent: parent.clone(),
                mutation,
                strength: 0.4,
            };
            let child = invent(cpu.as_mut(), &origin, 0, 0).unwrap();
            let pairs = || child.layers[0].xforms.iter().zip(&parent.layers[0].xforms);
            let changed = [
                pairs().any(|(a, b)| (a.coefs, a.post) != (b.coefs, b.post)),
                pairs().any(|(a, b)| a.terms != b.terms),
                child.layers[0].palette != parent.layers[0].palette
                    || pairs().any(|(a, b)| a.color != b.color),
            ];
            assert_eq!(changed, Mutation::ALL.map(|other| other == mutation));
        }
    }
}
