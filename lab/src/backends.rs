//! The three backends by name, and the choice among them.

use std::fmt;

use flamewright_engine::{Backend, DeviceInfo, Error};
use serde::{Deserialize, Serialize};

use crate::tuned;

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

/// Gives a GPU the tuning that is stored for it, if there is one.
pub fn apply_tuning(kind: Kind, backend: &mut dyn Backend) -> Result<(), tuned::Error> {
    let device = backend.device().clone();
    if let Some((tuning, store)) = backend.tuning().zip(tuned::Store::of_user()) {
        *tuning = store.get(kind, &device)?.unwrap_or(*tuning);
    }
    Ok(())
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
pub fn by_preference() -> impl Iterator<Item = Kind> {
    Kind::ALL.into_iter().filter(|kind| kind.devices().is_ok_and(|devices| devices.iter().any(|device| device.gpu)))
}

pub fn preferred() -> Kind {
    by_preference().next().unwrap_or(Kind::Cpu)
}
