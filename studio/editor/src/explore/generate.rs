//! Makes candidate flames, frames and scores each, and returns the first that is worth showing.

use std::ops::RangeInclusive;
use std::sync::Arc;

use flamewright_engine::{Backend, Error};
use flamewright_flame::Flame;

use super::cross::cross;
use super::mutate::{Mutation, mutate};
use super::rng::FlameRng;
use super::score::{Sketch, set_brightness};
use super::templates;
use crate::camera;
use crate::layer::EditedLayer;

/// How many candidates are tried for one flame. If none is good enough, the best of them is used.
const RANDOM_ATTEMPTS: usize = 40;
const BREEDING_ATTEMPTS: usize = 12;
/// A child's name has at most this many letters of each parent's.
const INHERITED_LETTERS: usize = 40;

/// Where new flames come from.
#[derive(Debug, Clone, PartialEq)]
pub enum Origin {
    Random,
    Mutant(Mutant),
    Cross(Cross),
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

/// Two flames whose children have parts of both. The children have the first one's size.
#[derive(Debug, Clone, PartialEq)]
pub struct Cross {
    pub parents: [Arc<Flame>; 2],
    pub layer: EditedLayer,
}

impl Origin {
    fn parents(&self) -> &[Arc<Flame>] {
        match self {
            Self::Random => &[],
            Self::Mutant(mutant) => std::slice::from_ref(&mutant.parent),
            Self::Cross(cross) => &cross.parents,
        }
    }

    /// The least [`Sketch::difference`] between a child and each parent at which it is no near copy.
    fn least_difference(&self) -> f64 {
        match self {
            Self::Mutant(mutant) if mutant.mutation == Mutation::Color => 0.0,
            Self::Mutant(mutant) => (1.4 * mutant.strength).min(0.55),
            _ => 0.35,
        }
    }
}

/// The part of a parent's name that its children inherit: all but the partner and the number that breeding added.
fn family_name(name: &str) -> String {
    let is_number = |word: &str| {
        word.split_once('-')
            .is_some_and(|(seed, number)| seed.parse::<u64>().and(number.parse::<u64>()).is_ok())
    };
    let name = match name.trim().rsplit_once(' ') {
        Some((start, last)) if is_number(last) => start.split(" x ").next().unwrap_or(start),
        _ if name.trim().is_empty() => "flame",
        _ => name.trim(),
    };
    name.chars().take(INHERITED_LETTERS).collect()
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
    // Every attempt uses the same template. Otherwise the templates that seldom fail would crowd out the others.
    let template = rng.pick(templates::ALL);
    let families: Vec<_> = origin
        .parents()
        .iter()
        .map(|parent| family_name(&parent.name))
        .collect();
    let (attempts, family) = match origin {
        Origin::Random => (RANDOM_ATTEMPTS, template.name.into()),
        _ => (BREEDING_ATTEMPTS, families.join(" x ")),
    };
    let sketch =
        |parent: &Arc<Flame>| Sketch::new(backend, &resized(parent, origin.parents()[0].size));
    let parents = origin
        .parents()
        .iter()
        .map(sketch)
        .collect::<Result<Vec<_>, _>>()?;
    // An artist's flame may have a low score, so its children only have to come near that score.
    let good_score = parents
        .iter()
        .map(|parent| 0.8 * parent.score())
        .fold(1.0, f64::min);
    let share = |reached: f64, wanted: f64| {
        if reached < wanted {
            reached / wanted
        } else {
            1.0
        }
    };
    let mut best: Option<(f64, Flame)> = None;
    for _ in 0..attempts {
        let candidate = match origin {
            Origin::Random => framed_and_brightened(backend, template.flame(&mut rng))?,
            Origin::Mutant(mutant) => mutant.candidate(&mut rng)?,
            Origin::Cross(cross) => match cross.candidate(&mut rng) {
                Some(child) => framed_and_brightened(backend, child)?,
                None => None,
            },
        };
        let Some(mut flame) = candidate else { continue };
        flame.name = format!("{family} {seed}-{number}");
        flame.key_edited_numbers();
        let sketch = Sketch::new(backend, &flame)?;
        let difference = parents
            .iter()
            .map(|parent| sketch.difference(parent))
            .fold(1.0, f64::min);
        let merit =
            share(sketch.score(), good_score) * share(difference, origin.least_difference());
        if merit >= 1.0 {
            return Ok(flame);
        }
        best = best.filter(|best| best.0 >= merit).or(Some((merit, flame)));
    }
    let failure = || {
        Error::Limit(
            "no attempt gave a visible flame; try a lower strength or other parents".into(),
        )
    };
    best.map(|(_, flame)| flame).ok_or_else(failure)
}

fn resized(flame: &Flame, size: [u32; 2]) -> Flame {
    let mut flame = flame.clone();
    flame.resize(size);
    flame
}

/// Makes a new flame fill its picture, and sets its brightness. Returns `None` if it is invalid or invisible.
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

impl Cross {
    /// Crosses a copy of either parent with the other. Returns `None` if the result cannot be saved.
    fn candidate(&self, rng: &mut FlameRng) -> Option<Flame> {
        let first = rng.index(2);
        let (mut child, donor) = (
            resized(&self.parents[first], self.parents[0].size),
            &self.parents[1 - first],
        );
        cross(rng, self.layer.of_mut(&mut child), self.layer.of(donor));
        if child.dialect != donor.dialect {
            // Another program's variations may mean something else once saved, so the child is judged as saved.
            child = child.to_xml().parse().ok()?;
        }
        child.allow_missing = self.parents.iter().any(|parent| parent.allow_missing);
        Some(child)
    }
}

impl Mutant {
    pub const STRENGTHS: RangeInclusive<f64> = 0.05..=1.0;
    pub const USUAL_STRENGTH: f64 = 0.4;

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
            assert!(
                Sketch::new(cpu.as_mut(), flame).unwrap().score() >= 1.0,
                "{}",
                flame.name
            );
        }
    }

    #[test]
    fn shape_mutants_of_a_simple_flame_differ_from_it_and_from_each_other() {
        let mut cpu = BackendKind::Cpu.open(0).unwrap();
        let parent: Flame = r#"<flame name="rings x lace 12-3" size="90 60" scale="24" gamma="3">
            <xform weight="4" color="0" julian="1" julian_power="3" julian_dist="-1" coefs="0.8 0 0 0.8 0.2 0"/>
            <xform weight="1" color="1" bubble="0.3" pre_blur="1"/>
            <color index="0" rgb="255 200 90"/></flame>"#.parse().unwrap();
        let mut sketches = vec![Sketch::new(cpu.as_mut(), &parent).unwrap()];
        let origin = Origin::Mutant(Mutant {
            parent: parent.into(),
            layer: EditedLayer::default(),
            mutation: Mutation::Shape,
            strength: Mutant::USUAL_STRENGTH,
        });
        for number in 0..6 {
            let child = generate(cpu.as_mut(), &origin, 7, number).unwrap();
            assert_eq!(child.name, format!("rings 7-{number}"));
            let sketch = Sketch::new(cpu.as_mut(), &child).unwrap();
            let nearest = sketches
                .iter()
                .map(|other| sketch.difference(other))
                .fold(1.0, f64::min);
            assert!(nearest > 0.25, "{number}: {nearest}");
            sketches.push(sketch);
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
