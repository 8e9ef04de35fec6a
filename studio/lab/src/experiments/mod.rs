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

/// The experiments that `flamewright bench NAME` runs.
pub static COMMANDS: [&Experiment; 6] = [
    &pi::PI,
    &rng::RNG,
    &l2::L2,
    &concurrency::CONCURRENCY,
    &sort::SORT,
    &accumulation::SCATTER,
];
/// The experiments whose `bench` command has options and output of its own.
static OTHERS: [&Experiment; 2] = [&accumulation::RENDER, OCCUPANCY];
/// The curves that `bench occupancy` saves and plots.
pub static OCCUPANCY: &Experiment = &occupancy::OCCUPANCY;
/// The tuner changes the user's settings, so `bench all` leaves it out.
pub static TUNE: &Experiment = &tune::TUNE;

/// Every experiment but the tuner.
pub fn measurements() -> impl Iterator<Item = &'static Experiment> {
    COMMANDS.into_iter().chain(OTHERS)
}
