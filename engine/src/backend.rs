//! What every backend does.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::exposure::{Exposure, ToneMap};
use crate::generator::Generator;
use crate::gpu::{Launch, Tuning};
use crate::work::Work;
use crate::{Error, Image};

/// A device that a backend can open.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeviceInfo {
    /// Its place in its backend's list.
    pub index: usize,
    pub name: String,
    pub driver: String,
    /// False for the CPU, also when it stands in for a GPU.
    pub gpu: bool,
    /// Bytes of memory, where the API tells.
    pub memory: Option<u64>,
}

/// What has been done so far.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub struct Counts {
    /// Steps that count towards the quality: neither the fuse nor a step that was taken again.
    pub iterations: u64,
    /// Iterations that were visible and landed in the histogram.
    pub plotted: u64,
    /// Steps whose point came out as NaN or beyond 10¹⁰.
    pub bad_points: u64,
}

impl std::ops::Add for Counts {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            iterations: self.iterations + other.iterations,
            plotted: self.plotted + other.plotted,
            bad_points: self.bad_points + other.bad_points,
        }
    }
}

/// One point for [`Backend::probe`].
#[derive(Debug, Clone, Copy)]
pub struct Probe {
    pub xform: usize,
    /// x, y and colour.
    pub point: [f32; 3],
}

/// What became of a [`Probe`].
#[derive(Debug, Clone, Copy)]
pub struct Probed {
    /// The generator after its rounds, and the sum of what it gave in them.
    pub generator: Generator,
    pub sum: u64,
    pub point: [f32; 3],
}

/// An open device, which holds one histogram at a time. Use it through a [`Render`](crate::Render).
pub trait Backend: Send {
    /// The device that was opened.
    fn device(&self) -> &DeviceInfo;

    /// Drops any work in progress, empties the histogram and takes the memory to develop it as `exposure` says. The
    /// last exposure stays if the size does.
    #[doc(hidden)]
    fn start(&mut self, work: Arc<Work>, exposure: &Exposure, seed: u64) -> Result<(), Error>;

    /// Adds a batch that takes about `budget` or less, and gives the counts since the start.
    #[doc(hidden)]
    fn iterate(&mut self, budget: Duration) -> Result<Counts, Error>;

    /// Log density, density estimation and the spatial filter: from the histogram, which stays, to the exposure.
    #[doc(hidden)]
    fn expose(&mut self, exposure: &Exposure) -> Result<(), Error>;

    /// From the exposure to the pixels of an image of its size.
    #[doc(hidden)]
    fn tone(&mut self, map: &ToneMap, image: &mut Image) -> Result<(), Error>;

    /// Red, green, blue and alpha of each cell, row by row, in the work's units.
    #[doc(hidden)]
    fn read_histogram(&mut self) -> Result<Vec<[u64; 4]>, Error>;

    #[doc(hidden)]
    fn write_histogram(&mut self, cells: &[[u64; 4]]) -> Result<(), Error>;

    /// The choices that a GPU's next render is launched with.
    #[doc(hidden)]
    fn tuning(&mut self) -> Option<&mut Tuning> {
        None
    }

    /// How a GPU's last render was launched.
    #[doc(hidden)]
    fn launch(&self) -> Option<Launch> {
        None
    }

    /// For checking a device: walker n draws `rounds` numbers, then takes probe n through its xform.
    #[doc(hidden)]
    fn probe(&mut self, work: &Work, seed: u64, rounds: u32, probes: &[Probe]) -> Result<Vec<Probed>, Error>;
}

/// The error of a backend that is asked to go on before it has started.
pub fn not_started() -> Error {
    Error::Device("no render has been started on this device".into())
}

/// The entry of a backend's list of devices at `index`.
pub fn nth_device<T>(mut devices: Vec<T>, index: usize) -> Result<T, Error> {
    match devices.len() {
        count if index < count => Ok(devices.swap_remove(index)),
        count => Err(Error::Unavailable(format!("there is no device {index}: it has {count}, counted from 0"))),
    }
}
