//! The experiments. To add one, write a module with its description and its kernels, and list it here.

mod accumulation;
mod concurrency;
mod generators;
mod l2;
mod occupancy;
mod pi;
mod rng;
mod sort;
mod tune;

use flamewright_auto::BackendKind;

use crate::harness::Experiment;

const GPUS: &[BackendKind] = &[BackendKind::Cuda, BackendKind::Wgpu];

/// Those that are `flamewright bench NAME`.
pub static COMMANDS: [&Experiment; 6] = [
    &pi::PI,
    &rng::RNG,
    &l2::L2,
    &concurrency::CONCURRENCY,
    &sort::SORT,
    &accumulation::SCATTER,
];
/// Those that have a command of their own, with other options and output.
pub static OTHERS: [&Experiment; 2] = [&accumulation::RENDER, &occupancy::OCCUPANCY];
/// It changes the user's settings, so `bench all` leaves it out.
pub static TUNE: &Experiment = &tune::TUNE;

/// All that only measure.
pub fn measurements() -> impl Iterator<Item = &'static Experiment> {
    COMMANDS.into_iter().chain(OTHERS)
}
