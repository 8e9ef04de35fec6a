//! The three backends by name, and the choice among them.

use flamewright_engine::gpu::Restrictions;
use flamewright_engine::{Backend, DeviceInfo, Error};
use serde::{Deserialize, Serialize};

use crate::fallback::WithFallback;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum BackendKind {
    Cuda,
    Wgpu,
    Cpu,
}

impl BackendKind {
    /// All backends, the most preferred first.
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
        self.open_restricted(index, Restrictions::default())
    }

    /// Opens a GPU as if it had lower limits. The CPU has no such limits, and opens as usual.
    pub fn open_restricted(
        self,
        index: usize,
        restrictions: Restrictions,
    ) -> Result<Box<dyn Backend>, Error> {
        match self {
            Self::Cuda => flamewright_cuda::open_restricted(index, restrictions),
            Self::Wgpu => {
                let gpu = flamewright_wgpu::open_restricted(index, restrictions)?;
                Ok(Box::new(WithFallback::new(gpu)))
            }
            Self::Cpu => flamewright_cpu::open(index),
        }
    }
}

/// A device by its backend and its place in that backend's list.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeviceId {
    pub backend: BackendKind,
    pub index: usize,
}

impl DeviceId {
    pub const CPU: Self = Self {
        backend: BackendKind::Cpu,
        index: 0,
    };
}

/// Every device of every backend, the best first: real GPUs, then the CPU, then GPUs that software imitates.
pub fn all_devices() -> Vec<(DeviceId, DeviceInfo)> {
    let of_backend = |backend: BackendKind| {
        let devices = backend.devices().unwrap_or_default().into_iter();
        devices.map(move |info| {
            (
                DeviceId {
                    backend,
                    index: info.index,
                },
                info,
            )
        })
    };
    let mut all: Vec<_> = BackendKind::ALL.into_iter().flat_map(of_backend).collect();
    all.sort_by_key(|(device, info)| (!info.gpu, !info.gpu && *device != DeviceId::CPU));
    all
}

/// The backends that have a real GPU, the best first. After them comes the CPU's, which beats a GPU in software.
fn by_preference() -> impl Iterator<Item = BackendKind> {
    BackendKind::ALL.into_iter().filter(|kind| {
        kind.devices()
            .is_ok_and(|devices| devices.iter().any(|device| device.gpu))
    })
}

pub fn preferred() -> BackendKind {
    by_preference().next().unwrap_or(BackendKind::Cpu)
}

/// The most preferred backend for which `open` succeeds. `passed_over` is told why it failed for a better one.
pub fn first_to_open<T, E>(
    open: impl Fn(BackendKind) -> Result<T, E>,
    passed_over: impl Fn(E),
) -> Result<(BackendKind, T), E> {
    let gpu = by_preference().find_map(|kind| Some((kind, open(kind).map_err(&passed_over).ok()?)));
    gpu.map_or_else(|| Ok((BackendKind::Cpu, open(BackendKind::Cpu)?)), Ok)
}
