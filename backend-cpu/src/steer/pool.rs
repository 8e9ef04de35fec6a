//! The ordinary walkers that paths are redrawn from. Their steps are numbered by walker, and then by time.

use fearless_simd::{Level, Simd, dispatch};
use flamewright_engine::generator::unit;
use flamewright_engine::gpu::layout::SteerArguments;
use flamewright_engine::steer::{Draws, MAX_DEPTH, POOL_STEPS, Step, XAOS_TRIES};
use flamewright_engine::work::Work;
use rayon::prelude::*;

use super::bundle::{Bundle, Stepper};
use crate::lanes::LANES;
use crate::tapes::Tapes;

const STEPS: u32 = MAX_DEPTH + POOL_STEPS;
/// The walkers that one thread takes at a time.
const GROUP: u32 = 256;

#[derive(Default)]
pub struct Pool {
    key: u32,
    walkers: u32,
    xforms: Vec<u16>,
    /// A walker's numbers after each of its last `POOL_STEPS` steps.
    points: Vec<f32>,
    width: usize,
    /// The table of `Choices::follows`, which is empty without xaos.
    follows: Vec<Vec<f32>>,
}

impl Pool {
    pub fn new(level: Level, work: &Work, tapes: &Tapes, k: &SteerArguments) -> Self {
        let width = Bundle::width(work);
        let mut xforms = vec![0; (k.walkers * STEPS) as usize];
        let mut points = vec![0.0; (k.walkers * POOL_STEPS) as usize * width];
        let groups = xforms.par_chunks_mut((GROUP * STEPS) as usize);
        let groups = groups.zip(points.par_chunks_mut((GROUP * POOL_STEPS) as usize * width));
        groups.enumerate().for_each(|(group, (xforms, points))| {
            dispatch!(level, simd => walk(simd, work, tapes, k, group as u32 * GROUP, xforms, points));
        });
        let follows = work
            .xaos
            .then(|| work.choices_at(k.moment as usize).follows());
        Self {
            key: k.pool_key,
            walkers: k.walkers,
            xforms,
            points,
            width,
            follows: follows
                .unwrap_or_default()
                .chunks(work.xforms())
                .map(Vec::from)
                .collect(),
        }
    }

    #[inline(always)]
    pub fn step(&self, number: u32) -> Step {
        Step::new(
            self.xforms[number as usize].into(),
            Draws::of(number, self.key),
        )
    }

    /// The walker's numbers after one of its steps.
    #[inline(always)]
    pub fn point(&self, number: u32) -> &[f32] {
        let index = number / STEPS * POOL_STEPS + number % STEPS - MAX_DEPTH;
        &self.points[index as usize * self.width..][..self.width]
    }

    /// A step that the xform `next` may follow, unless none is found.
    #[inline(always)]
    pub fn pick(&self, next: Option<u32>, draws: &mut Draws) -> Option<u32> {
        let follows = next.and_then(|next| self.follows.get(next as usize));
        (0..XAOS_TRIES).find_map(|_| {
            let index = draws.take() & (self.walkers * POOL_STEPS - 1);
            let number = index / POOL_STEPS * STEPS + MAX_DEPTH + index % POOL_STEPS;
            let may_follow = |chances: &Vec<f32>| {
                unit(draws.take()) < chances[usize::from(self.xforms[number as usize])]
            };
            follows.is_none_or(may_follow).then_some(number)
        })
    }
}

/// Takes a group of walkers, from the one with the number `first` on, through all their steps.
#[inline(always)]
fn walk<S: Simd>(
    simd: S,
    work: &Work,
    tapes: &Tapes,
    k: &SteerArguments,
    first: u32,
    xforms: &mut [u16],
    points: &mut [f32],
) {
    let (mut stepper, choices, width) = (
        Stepper::new(work, tapes, k.moment as usize),
        work.choices_at(k.moment as usize),
        Bundle::width(work),
    );
    let mut numbers = vec![0.0; GROUP as usize * width];
    for (walker, numbers) in (first..).zip(numbers.chunks_mut(width)) {
        let draws = Draws::of(!walker, k.pool_key);
        let [x, y] = draws.anywhere();
        numbers[..3].copy_from_slice(&[x, y, unit(draws.word(0))]);
    }
    let mut bundles =
        vec![Bundle::new(work); (GROUP as usize).min(GROUP as usize / LANES + work.xforms())];
    let mut order: Vec<_> = (0..GROUP as usize).collect();
    for time in 0..STEPS as usize {
        let own = |walker: usize| walker * STEPS as usize + time;
        let draws_of = |walker| Draws::of(first * STEPS + own(walker) as u32, k.pool_key);
        for walker in 0..GROUP as usize {
            let row = if work.xaos && time > 0 {
                usize::from(xforms[own(walker) - 1]) + 1
            } else {
                0
            };
            xforms[own(walker)] = choices.choose(row, draws_of(walker).word(0)) as u16;
        }
        order.sort_unstable_by_key(|&walker| xforms[own(walker)]);
        let alike = order.chunk_by(|&one, &other| xforms[own(one)] == xforms[own(other)]);
        let groups: Vec<_> = alike.flat_map(|walkers| walkers.chunks(LANES)).collect();
        for (bundle, walkers) in bundles.iter_mut().zip(&groups) {
            // The lanes past the end repeat others, so that they make no loop longer.
            for (lane, &walker) in walkers.iter().cycle().take(LANES).enumerate() {
                bundle.set_walker(lane, &numbers[walker * width..][..width]);
                bundle.draws[lane] = draws_of(walker);
            }
            let xform = xforms[own(walkers[0])].into();
            bundle.prepare(
                Some(xform),
                stepper.draws.then_some(|draws| Step::new(xform, draws)),
            );
        }
        stepper.step(simd, &mut bundles[..groups.len()]);
        for (bundle, walkers) in bundles.iter().zip(&groups) {
            for (lane, &walker) in walkers.iter().enumerate() {
                let numbers = &mut numbers[walker * width..][..width];
                bundle.get_walker(lane, numbers);
                if let Some(kept) = time.checked_sub(MAX_DEPTH as usize) {
                    points[(walker * POOL_STEPS as usize + kept) * width..][..width]
                        .copy_from_slice(numbers);
                }
            }
        }
    }
}
