use serde::{Deserialize, Serialize};

use crate::error::Error;

/// A device that a backend can open.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeviceInfo {
    /// The device's place in its backend's list.
    pub index: usize,
    /// The name that the driver gives the device.
    pub name: String,
    /// The driver and its version, or the CPU's threads and vector instructions.
    pub driver: String,
    /// False for the CPU, also when it stands in for a GPU.
    pub gpu: bool,
    /// Bytes of memory, where the API tells.
    pub memory: Option<u64>,
}

/// The entry of a backend's list of devices at `index`.
pub fn nth_device<T>(mut devices: Vec<T>, index: usize) -> Result<T, Error> {
    match devices.len() {
        count if index < count => Ok(devices.swap_remove(index)),
        count => Err(Error::Unavailable(format!(
            "there is no device {index}: the backend has {count}, counted from 0"
        ))),
    }
}
