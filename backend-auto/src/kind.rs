//! The three backends by name, and the choice among them.

use flamewright_engine::gpu::Restrictions;
use flamewright_engine::{Backend, DeviceInfo, Error};
use serde::{Deserialize, Serialize};

use crate::fallback::WithFallback;
use crate::self_test;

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

    /// What a bug report should say about a device, beside its [`DeviceInfo`].
    pub fn details(self, index: usize) -> Option<String> {
        match self {
            Self::Cuda => flamewright_cuda::details(index),
            Self::Wgpu => flamewright_wgpu::details(index),
            Self::Cpu => None,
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

impl std::fmt::Display for DeviceId {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}:{}", self.backend, self.index)
    }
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

/// The real GPUs, the best first. A backend's driver is started only when its turn comes.
fn gpus() -> impl Iterator<Item = DeviceId> {
    BackendKind::ALL.into_iter().flat_map(|backend| {
        let devices = backend.devices().unwrap_or_default().into_iter();
        devices.filter(|info| info.gpu).map(move |info| DeviceId {
            backend,
            index: info.index,
        })
    })
}

/// The best GPU that passes its self-test, or else the CPU, which beats a GPU that software imitates.
pub fn preferred() -> DeviceId {
    gpus()
        .find(|&gpu| self_test::require(gpu).is_ok())
        .unwrap_or(DeviceId::CPU)
}

/// Opens the best device that passes its self-test and can be opened. `passed_over` is told of each better one.
pub fn open_best(
    passed_over: impl FnMut(DeviceId, Error),
) -> Result<(DeviceId, Box<dyn Backend>), Error> {
    first_to_open(
        gpus(),
        self_test::require,
        |device| device.backend.open(device.index),
        passed_over,
    )
}

fn first_to_open<T>(
    gpus: impl IntoIterator<Item = DeviceId>,
    require: impl Fn(DeviceId) -> Result<(), Error>,
    open: impl Fn(DeviceId) -> Result<T, Error>,
    mut passed_over: impl FnMut(DeviceId, Error),
) -> Result<(DeviceId, T), Error> {
    for gpu in gpus {
        match require(gpu).and_then(|()| open(gpu)) {
            Ok(opened) => return Ok((gpu, opened)),
            Err(error) => passed_over(gpu, error),
        }
    }
    Ok((DeviceId::CPU, open(DeviceId::CPU)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gpu_that_fails_its_test_or_does_not_open_gives_way_to_the_next_and_at_last_to_the_cpu() {
        let gpus = [0, 1, 2].map(|index| DeviceId {
            backend: BackendKind::Wgpu,
            index,
        });
        let all_but = |bad: DeviceId| {
            move |device| {
                if device == bad {
                    Err(Error::Stopped)
                } else {
                    Ok(())
                }
            }
        };
        for (count, chosen) in [(3, gpus[2]), (2, DeviceId::CPU)] {
            let mut passed_over = Vec::new();
            let opened = first_to_open(
                gpus[..count].to_vec(),
                all_but(gpus[0]),
                all_but(gpus[1]),
                |gpu, _| passed_over.push(gpu),
            );
            assert_eq!((opened.unwrap().0, &passed_over[..]), (chosen, &gpus[..2]));
        }
    }
}
