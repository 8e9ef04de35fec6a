//! What every backend does.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use flamewright_compiler::MAX_CHANNELS;
use rayon::prelude::*;

use crate::cells::Cells;
use crate::counts::Counts;
use crate::device_info::DeviceInfo;
pub use crate::device_info::nth_device;
use crate::error::Error;
pub use crate::error::not_started;
use crate::exposure::Exposure;
use crate::generator::Generator;
use crate::image::Image;
use crate::steer::Report;
use crate::tone::ToneMap;
use crate::tuning::{Launch, Tuning};
use crate::work::Work;

/// One point for [`Backend::probe`].
#[derive(Debug, Clone, Copy, Default)]
pub struct Probe {
    pub xform: usize,
    /// x, y and colour.
    pub point: [f32; 3],
    /// The walker's channels. Any that the program does not use are left alone.
    pub channels: [u32; MAX_CHANNELS],
}

/// What became of a [`Probe`].
#[derive(Debug, Clone, Copy)]
pub struct Probed {
    /// The generator after its rounds, and the sum of what it gave in them.
    pub generator: Generator,
    pub sum: u64,
    pub point: [f32; 3],
    /// The walker's channels after the step.
    pub channels: [u32; MAX_CHANNELS],
    pub weight: f32,
}

/// An open device, which holds one histogram at a time. Use it through a [`Render`](crate::Render).
pub trait Backend: Send {
    /// The device that was opened.
    fn device(&self) -> &DeviceInfo;

    /// Why the device cannot compute a work as precisely as that needs, if it cannot. `start` then fails.
    fn refusal(&mut self, _work: &Work) -> Result<Option<String>, Error> {
        Ok(None)
    }

    /// Why the CPU has taken the last work over from the device that was opened, if it has.
    fn fallback_reason(&self) -> Option<&str> {
        None
    }

    /// Drops any work in progress, empties the histogram and takes the memory to develop it as `exposure` says. The
    /// last exposure stays if the size does.
    fn start(&mut self, work: Arc<Work>, exposure: &Exposure, seed: u64) -> Result<(), Error>;

    /// Takes up other work on the same grid and keeps the histogram. The counts begin again.
    fn carry_on(&mut self, work: Arc<Work>, seed: u64) -> Result<(), Error>;

    /// The most memory that `start` and all after it would take; `None` if a buffer would be too large for the API.
    fn needs(&self, work: &Work, exposure: &Exposure) -> Option<u64>;

    /// Sizes the buffers that only serve speed as if the device had no more memory than this.
    fn limit_memory(&mut self, _bytes: Option<u64>) {}

    /// Adds a batch that takes about `budget` or less, and gives the counts since the start.
    fn iterate(&mut self, budget: Duration) -> Result<Counts, Error>;

    /// What steering has found since the counts began, if the work is steered.
    fn steering(&self) -> Option<&Report>;

    /// Log density, density estimation and the spatial filter: from the histogram, which stays, to the exposure.
    fn expose(&mut self, exposure: &Exposure) -> Result<(), Error>;

    /// Tones the exposure, beginning at its pixel `first`, into all pixels of the image.
    fn tone(&mut self, map: &ToneMap, first: usize, image: &mut Image) -> Result<(), Error>;

    /// Copies some of the histogram's cells, which are numbered row by row, into `cells`.
    fn read_cells(&mut self, range: Range<usize>, cells: &mut Cells) -> Result<(), Error>;

    /// Replaces the histogram's cells from number `first` on.
    fn write_cells(&mut self, first: usize, cells: &Cells) -> Result<(), Error>;

    /// How many cells the histogram has.
    fn cells(&self) -> usize;

    /// Red, green, blue and alpha of every cell.
    fn read_histogram(&mut self) -> Result<Vec<[u64; 4]>, Error> {
        let mut cells = Cells::default();
        self.read_cells(0..self.cells(), &mut cells)?;
        let indices = (0..cells.len()).into_par_iter();
        Ok(indices.map(|index| cells.get(index).totals).collect())
    }

    /// The choices that a GPU's next render is launched with.
    fn tuning(&mut self) -> Option<&mut Tuning> {
        None
    }

    /// How a GPU's last render was launched.
    fn launch(&self) -> Option<Launch> {
        None
    }

    /// For checking a device: walker n draws `rounds` numbers, then takes probe n through its xform.
    fn probe(
        &mut self,
        work: &Work,
        seed: u64,
        rounds: u32,
        probes: &[Probe],
    ) -> Result<Vec<Probed>, Error>;
}
