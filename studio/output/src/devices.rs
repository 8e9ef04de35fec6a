//! The devices that the studio renders on.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use flamewright_auto::DeviceId;
use flamewright_engine::{Backend, DeviceInfo, Error};

/// Where devices come from. Starting a driver is slow, so the window's own thread never asks.
pub trait Machine: Send + Sync {
    /// The best first, and those without a GPU last, the CPU's own backend ahead of a GPU in software.
    fn list(&self) -> Vec<(DeviceId, DeviceInfo)>;

    fn open(&self, device: DeviceId) -> Result<Box<dyn Backend>, Error>;
}

pub type SharedMachine = Arc<dyn Machine>;

pub struct ThisMachine;

impl Machine for ThisMachine {
    fn list(&self) -> Vec<(DeviceId, DeviceInfo)> {
        flamewright_auto::all_devices()
    }

    fn open(&self, device: DeviceId) -> Result<Box<dyn Backend>, Error> {
        let mut backend = device.backend.open(device.index)?;
        // A tuning changes no pixel, and `flamewright tune` says what is wrong with its file.
        let _ = crate::tuned::apply_tuning(device.backend, backend.as_mut());
        Ok(backend)
    }
}

/// Turns a panic, as graphics libraries raise on a lost device, into an error that costs nobody their work.
pub fn guarded<T>(work: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    catch_unwind(AssertUnwindSafe(work))
        .unwrap_or_else(|_| Err(Error::Device("it stopped without warning".into())))
}
