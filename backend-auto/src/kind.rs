//! The three backends by name, and the choice among them.

use std::fmt;

use flamewright_engine::{Backend, DeviceInfo, Error};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Cuda,
    Wgpu,
    Cpu,
}

impl Kind {
    /// In order of preference.
    pub const ALL: [Self; 3] = [Self::Cuda, Self::Wgpu, Self::Cpu];

    pub fn devices(self) -> Result<Vec<DeviceInfo>, Error> {
        match self {
            Self::Cuda => flamewright_cuda::devices(),
            Self::Wgpu => flamewright_wgpu::devices(),
            Self::Cpu => flamewright_cpu::devices(),
        }
    }

    /// Opens a device with the default tuning.
    pub fn open(self, index: usize) -> Result<Box<dyn Backend>, Error> {
        match self {
            Self::Cuda => flamewright_cuda::open(index),
            Self::Wgpu => flamewright_wgpu::open(index),
            Self::Cpu => flamewright_cpu::open(index),
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Cuda => "cuda",
            Self::Wgpu => "wgpu",
            Self::Cpu => "cpu",
        })
    }
}

/// The backends that have a real GPU, the best first. After them comes the CPU's, which beats a GPU in software.
fn by_preference() -> impl Iterator<Item = Kind> {
    Kind::ALL.into_iter().filter(|kind| kind.devices().is_ok_and(|devices| devices.iter().any(|device| device.gpu)))
}

pub fn preferred() -> Kind {
    by_preference().next().unwrap_or(Kind::Cpu)
}

/// The most preferred backend for which `open` succeeds. `passed_over` is told why it failed for a better one.
pub fn first_to_open<T, E>(open: impl Fn(Kind) -> Result<T, E>, passed_over: impl Fn(E)) -> Result<(Kind, T), E> {
    let gpu = by_preference().find_map(|kind| Some((kind, open(kind).map_err(&passed_over).ok()?)));
    gpu.map_or_else(|| Ok((Kind::Cpu, open(Kind::Cpu)?)), Ok)
}
