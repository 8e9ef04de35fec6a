//! The devices that the studio renders on.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use flamewright_auto::DeviceId;
use flamewright_engine::{Backend, DeviceInfo, Error};

/// Lists and opens devices. Starting a driver is slow, so the window's own thread never calls these methods.
pub trait Machine: Send + Sync {
    /// All devices, the best first: real GPUs, then the CPU, then GPUs that software imitates.
    fn list(&self) -> Vec<(DeviceId, DeviceInfo)>;

    fn open(&self, device: DeviceId) -> Result<Box<dyn Backend>, Error>;

    /// Fails if a device must not be chosen without the user asking for it.
    fn self_test(&self, _device: DeviceId) -> Result<(), Error> {
        Ok(())
    }
}

pub type SharedMachine = Arc<dyn Machine>;

pub struct ThisMachine;

impl Machine for ThisMachine {
    fn list(&self) -> Vec<(DeviceId, DeviceInfo)> {
        flamewright_auto::all_devices()
    }

    fn open(&self, device: DeviceId) -> Result<Box<dyn Backend>, Error> {
        let mut backend = device.backend.open(device.index)?;
        // A tuning changes no pixel, so a broken file of tunings need not interrupt the user.
        if let Err(error) = crate::tuned::apply_tuning(device.backend, backend.as_mut()) {
            log::warn!("going on untuned: {error}");
        }
        Ok(backend)
    }

    fn self_test(&self, device: DeviceId) -> Result<(), Error> {
        flamewright_auto::self_test::require(device)
    }
}

/// Turns a panic into an error. Graphics libraries panic when a device is lost, and unsaved work must outlive that.
pub fn guarded<T>(work: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    catch_unwind(AssertUnwindSafe(work))
        .unwrap_or_else(|_| Err(Error::Device("the device stopped without warning".into())))
}
