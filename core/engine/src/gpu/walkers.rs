//! The walkers of one render on the device: the numbers that they read, their saved states, and their kernel's launch.

use bytemuck::bytes_of;

use super::buffer::ReusedBuffer;
use super::device::{Device, traced};
use super::histogram::DeviceHistogram;
use super::layout::IterateArguments;
use super::limits::Limits;
use super::numbers;
use crate::constants::{CREW, LAP};
use crate::error::Error;
use crate::generator::MULTIPLIER_BYTES;
use crate::work::Work;

/// How the iteration kernel is launched.
#[derive(Debug, Clone, Copy, Default)]
pub struct LaunchGrid {
    pub threads: u32,
    pub blocks: u32,
}

impl LaunchGrid {
    /// The steps that all walkers take together in one lap.
    pub fn steps_per_lap(&self) -> u64 {
        u64::from(self.threads * self.blocks * LAP)
    }
}

pub struct Walkers<D: Device> {
    pub multipliers: ReusedBuffer<D>,
    numbers: ReusedBuffer<D>,
    palette: ReusedBuffer<D>,
    states: ReusedBuffer<D>,
    pub grid: LaunchGrid,
    /// The arguments that all launches of the render share, with the saved block at which the next one starts.
    pub arguments: IterateArguments,
}

impl<D: Device> Walkers<D> {
    pub fn new(device: &mut D) -> Result<Self, Error> {
        let mut multipliers = ReusedBuffer::named("multipliers");
        multipliers.fill(device, MULTIPLIER_BYTES)?;
        Ok(Self {
            multipliers,
            numbers: ReusedBuffer::named("moments and choices"),
            palette: ReusedBuffer::named("palette"),
            states: ReusedBuffer::named("walkers"),
            grid: LaunchGrid::default(),
            arguments: IterateArguments::default(),
        })
    }

    /// Peak device memory of the buffers that can be large.
    pub fn peak_bytes(work: &Work, limits: &Limits) -> u64 {
        (MULTIPLIER_BYTES.len() + size_of_val(work.program.xform.tables())) as u64
            + 2 * state_bytes(work) * u64::from(limits.threads)
    }

    /// Uploads a render's numbers, and leaves all walkers without a trajectory.
    pub fn start(
        &mut self,
        device: &mut D,
        work: &Work,
        arguments: IterateArguments,
        grid: LaunchGrid,
    ) -> Result<(), Error> {
        let saved_blocks = saved_blocks(
            arguments.assignments.div_ceil(grid.threads / CREW),
            grid.blocks,
        );
        (self.grid, self.arguments) = (
            grid,
            IterateArguments {
                saved_blocks,
                ..arguments
            },
        );
        self.numbers.fill(device, &numbers::words(work))?;
        self.palette.fill(device, numbers::palette(work))?;
        self.states.zero(
            device,
            state_bytes(work) * u64::from(saved_blocks * grid.threads),
        )
    }

    /// Launches the iteration kernel with `arguments`, which are [`Self::arguments`] with the launch's own filled in.
    pub fn launch(
        &mut self,
        device: &mut D,
        kernel: &D::Kernel,
        arguments: IterateArguments,
        log: &D::Buffer,
        histogram: &DeviceHistogram<D>,
    ) -> Result<(), Error> {
        let next = &mut self.arguments.first_saved_block;
        let arguments = IterateArguments {
            first_saved_block: *next,
            ..arguments
        };
        *next = (*next + self.grid.blocks) % arguments.saved_blocks;
        let buffers = [
            self.numbers.get()?,
            self.palette.get()?,
            self.multipliers.get()?,
            self.states.get()?,
            log,
            histogram.counters.get()?,
            histogram.cells.get()?,
            histogram.carries.get()?,
        ];
        traced(device, "iterate", |device| {
            device.launch(
                kernel,
                [self.grid.blocks, 1],
                bytes_of(&arguments),
                &buffers,
            )
        })
    }
}

/// A saved walker is groups of four words: the point with its age, the generator with its phase, and then the channels.
fn state_bytes(work: &Work) -> u64 {
    16 * (2 + work.program.channels().div_ceil(4) as u64)
}

/// How many blocks' walkers take turns in launches of `blocks`, for a render that fills `needed` blocks in all.
///
/// Work that fills the device one and a half times would leave half of it idle for half the time. So there are as many
/// saved blocks as divide the work evenly, and all end together.
fn saved_blocks(needed: u32, blocks: u32) -> u32 {
    needed.div_ceil((needed / blocks).max(1)).max(blocks)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn saved_blocks_divide_the_work_evenly() {
        let counts = [(132, 132), (203, 132), (300, 132), (1620, 132), (1, 1)];
        assert_eq!(
            counts.map(|(needed, blocks)| saved_blocks(needed, blocks)),
            [132, 203, 150, 135, 1]
        );
    }
}
