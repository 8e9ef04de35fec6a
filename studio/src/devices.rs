//! The devices that the studio renders on.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use flamewright_engine::{Backend, DeviceInfo, Error};
use flamewright_lab::backends::{self, Kind};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Device {
    pub backend: Kind,
    pub index: usize,
}

impl Device {
    pub const CPU: Self = Self { backend: Kind::Cpu, index: 0 };
}

/// Where devices come from. Starting a driver is slow, so the window's own thread never asks.
pub trait Machine: Send + Sync {
    /// The best first, and those without a GPU last, the CPU's own backend ahead of a GPU in software.
    fn list(&self) -> Vec<(Device, DeviceInfo)>;

    fn open(&self, device: Device) -> Result<Box<dyn Backend>, Error>;
}

pub type SharedMachine = Arc<dyn Machine>;

pub struct ThisMachine;

impl Machine for ThisMachine {
    fn list(&self) -> Vec<(Device, DeviceInfo)> {
        let of_kind = |backend: Kind| {
            backend
                .devices()
                .unwrap_or_default()
                .into_iter()
                .map(move |info| (Device { backend, index: info.index }, info))
        };
        let mut all: Vec<_> = Kind::ALL.into_iter().flat_map(of_kind).collect();
        all.sort_by_key(|(device, info)| (!info.gpu, !info.gpu && *device != Device::CPU));
        all
    }

    fn open(&self, device: Device) -> Result<Box<dyn Backend>, Error> {
        let mut backend = device.backend.open(device.index)?;
        // A tuning changes no pixel, and `flamewright tune` says what is wrong with its file.
        let _ = backends::apply_tuning(device.backend, backend.as_mut());
        Ok(backend)
    }
}

/// Turns a panic, as graphics libraries raise on a lost device, into an error that costs nobody their work.
pub(crate) fn guarded<T>(work: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(Error::Device("it stopped without warning".into())))
}
