//! What the lab needs of a device beyond rendering: kernels of its own, and the device's clock.

use serde::{Deserialize, Serialize};

use super::device::Device;
use crate::error::Error;

/// One kernel in both languages. Its arguments are four words and then `buffers` buffers.
#[derive(Debug, Clone)]
pub struct Code {
    pub name: &'static str,
    pub ptx: &'static str,
    pub wgsl: String,
    /// The constants to compile the kernel with. `THREADS` is added.
    pub settings: Vec<(&'static str, u32)>,
    pub threads: u32,
    pub buffers: u32,
}

/// One launch.
pub struct Step<'a, D: Device> {
    pub kernel: &'a D::Kernel,
    pub blocks: u32,
    pub arguments: [u32; 4],
    pub buffers: Vec<&'a D::Buffer>,
}

/// What a device and its API offer to a kernel.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Abilities {
    pub int64: bool,
    pub float64: bool,
    /// The least and the most lanes of a subgroup, if kernels can use them.
    pub subgroup: Option<[u32; 2]>,
    /// The device times launches itself. Otherwise the host does, with the cost of submitting them.
    pub timestamps: bool,
    /// A kernel can read a clock and tell which multiprocessor it runs on.
    pub introspection: bool,
    pub block_threads: u32,
    pub block_shared_bytes: u32,
    pub grid_blocks: u32,
}

pub trait Instrument: Device + Sized {
    fn abilities(&self) -> Abilities;

    fn compile(&mut self, code: &Code) -> Result<Self::Kernel, Error>;

    /// Runs the steps and gives the seconds that they took. With `together` they share no buffer, and may overlap.
    fn time(&mut self, steps: &[Step<Self>], together: bool) -> Result<f64, Error>;
}

impl std::fmt::Display for Abilities {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self {
            block_threads: threads,
            block_shared_bytes: bytes,
            grid_blocks: blocks,
            ..
        } = self;
        write!(
            f,
            "{threads} threads and {bytes} bytes of shared memory a block, {blocks} blocks"
        )?;
        self.subgroup
            .iter()
            .try_for_each(|[least, most]| write!(f, ", subgroups of {least} to {most}"))?;
        let offers = [
            (self.int64, "int64"),
            (self.float64, "f64"),
            (self.timestamps, "timestamps"),
            (self.introspection, "clock in kernels"),
        ];
        offers.iter().try_for_each(|(offered, name)| {
            write!(f, ", {}{name}", if *offered { "" } else { "no " })
        })
    }
}
