//! Makes candidate flames, frames and scores each, and returns the first that is worth showing.

use std::sync::Arc;

use flamewright_engine::{Backend, Error};
use flamewright_flame::Flame;

use super::mutate::{Mutation, mutate};
use super::rng::FlameRng;
use super::score::{score, set_brightness};
use super::templates;
use crate::camera;
use crate::layer::EditedLayer;

/// How many candidates are tried for one flame. If none is good enough, the best of them is used.
const RANDOM_ATTEMPTS: usize = 40;
const MUTATION_ATTEMPTS: usize = 10;

/// Where new flames come from.
#[derive(Debug, Clone, PartialEq)]
pub enum Origin {
    Random,
    Mutant(Mutant),
}

/// How to derive new flames from an existing one.
#[derive(Debug, Clone, PartialEq)]
pub struct Mutant {
    pub parent: Arc<Flame>,
    pub layer: EditedLayer,
    pub mutation: Mutation,
    /// How much changes, from 0 to 1.
    pub strength: f64,
}

/// Generates flame `number` of those that follow from `seed`.
///
/// `backend` draws the small pictures that candidates are scored by. It should be the CPU, which compiles nothing.
pub fn generate(
    backend: &mut dyn Backend,
    origin: &Origin,
    seed: u64,
    number: u64,
) -> Result<Flame, Error> {
    let mut rng = FlameRng::new(seed, number);
    let (attempts, good_score) = match origin {
        Origin::Random => (RANDOM_ATTEMPTS, 1.0),
        // An artist's flame may have a low score, so its mutants only have to come near that score.
        Origin::Mutant(mutant) => (
            MUTATION_ATTEMPTS,
            (0.8 * score(backend, &mutant.parent)?).min(1.0),
        ),
    };
    // Every attempt uses the same template. Otherwise the templates that seldom fail would crowd out the others.
    let template = rng.pick(templates::ALL);
    let mut best: Option<(f64, Flame)> = None;
    for _ in 0..attempts {
        let candidate = match origin {
            Origin::Random => {
                let mut flame = template.flame(&mut rng);
                flame.name = format!("{} {seed}-{number}", template.name);
                framed_and_brightened(backend, flame)?
            }
            Origin::Mutant(mutant) => mutant.candidate(&mut rng)?,
        };
        let Some(flame) = candidate else { continue };
        let score = score(backend, &flame)?;
        if score >= good_score {
            return Ok(flame);
        }
        best = best.filter(|best| best.0 >= score).or(Some((score, flame)));
    }
    let failure = || Error::Limit("no attempt gave a visible flame; try a lower strength".into());
    best.map(|(_, flame)| flame).ok_or_else(failure)
}

/// Makes a random flame fill its picture, and sets its brightness. Returns `None` if it is invalid or invisible.
fn framed_and_brightened(
    backend: &mut dyn Backend,
    mut flame: Flame,
) -> Result<Option<Flame>, Error> {
    if flame.check().is_err() || !camera::fit(&mut flame)? {
        return Ok(None);
    }
    flame.scale *= 1.03;
    set_brightness(backend, &mut flame)?;
    Ok(Some(flame))
}

impl Mutant {
    /// Mutates a copy of the parent. Returns `None` if the result is invalid or invisible.
    fn candidate(&self, rng: &mut FlameRng) -> Result<Option<Flame>, Error> {
        let mut flame = Flame::clone(&self.parent);
        mutate(
            rng,
            self.layer.of_mut(&mut flame),
            self.mutation,
            self.strength,
        );
        let keeps_shape = self.mutation == Mutation::Color;
        let usable =
            flame.check().is_ok() && (keeps_shape || self.frame_like_parent(&mut flame)?);
        Ok(usable.then_some(flame))
    }

    /// Points the camera at the same part of the flame's bounds as the parent's. Returns false if it has no bounds.
    fn frame_like_parent(&self, flame: &mut Flame) -> Result<bool, Error> {
        if !camera::fit(flame)? {
            return Ok(false);
        }
        let mut fitted = Flame::clone(&self.parent);
        if camera::fit(&mut fitted)? {
            flame.center = camera::to_plane(flame, camera::to_picture(&fitted, self.parent.center));
            flame.scale *= self.parent.scale / fitted.scale;
        }
        Ok(true)
    }
}

#[cfg(test)]
mod tests {
    use flamewright_auto::BackendKind;

    use super::*;

    #[test]
    fn random_flames_follow_from_their_seed_score_well_and_survive_saving() {
        let mut cpu = BackendKind::Cpu.open(0).unwrap();
        let mut random =
            |seed, number| generate(cpu.as_mut(), &Origin::Random, seed, number).unwrap();
        let flames: Vec<_> = (0..8).map(|number| random(1, number)).collect();
        assert!(flames[3] == random(1, 3) && flames[3].layers != random(2, 3).layers);
        for flame in &flames {
            assert_eq!(flame.to_xml().parse::<Flame>().unwrap(), *flame);
            assert!(score(cpu.as_mut(), flame).unwrap() >= 1.0, "{}", flame.name);
        }
    }

    #[test]
    fn each_mutation_changes_its_own_part_alone() {
        let mut cpu = BackendKind::Cpu.open(0).unwrap();
        let (parent, layer) = (
            Arc::new(crate::testing::small_flame()),
            EditedLayer::default(),
        );
        for mutation in Mutation::ALL {
            let origin = Origin::Mutant(Mutant {
                parent: parent.clone(),
                layer,
                mutation,
                strength: 0.4,
            });
            let child = generate(cpu.as_mut(), &origin, 0, 0).unwrap();
            let (child, parent) = (layer.of(&child), layer.of(&parent));
            let pairs = || child.xforms.iter().zip(&parent.xforms);
            let changed = [
                pairs().any(|(a, b)| (a.coefs, a.post) != (b.coefs, b.post)),
                pairs().any(|(a, b)| a.terms != b.terms),
                child.palette != parent.palette || pairs().any(|(a, b)| a.color != b.color),
            ];
            assert_eq!(changed, Mutation::ALL.map(|other| other == mutation));
        }
    }
}
