//! Finding the driver and its devices without panicking where there are none.

use cudarc::driver::sys::{self, CUdevice_attribute};
use cudarc::driver::{DriverError, result};
use flamewright_engine::{DeviceInfo, Error};
use flamewright_kernels::OLDEST_DRIVER;

/// The driver names its own codes. cudarc's enum lacks those of newer drivers, so it must not be printed or matched.
pub fn describe(error: DriverError) -> String {
    let [text, name] = [error.error_string(), error.error_name()]
        .map(|text| text.map_or("unknown".into(), |text| text.to_string_lossy()));
    format!("{text} ({name})")
}

pub fn failed(error: DriverError) -> Error {
    Error::Device(format!("CUDA failed: {}", describe(error)))
}

pub fn attribute(index: usize, attribute: CUdevice_attribute) -> Result<u32, Error> {
    let device = result::device::get(index as i32).map_err(failed)?;
    // SAFETY: the handle has just come from the driver.
    Ok(unsafe { result::device::get_attribute(device, attribute) }.map_err(failed)? as u32)
}

pub fn is_integrated(index: usize) -> bool {
    attribute(index, CUdevice_attribute::CU_DEVICE_ATTRIBUTE_INTEGRATED).is_ok_and(|is| is != 0)
}

/// Where one of [`devices`] sits on the PCI bus, spelt as wgpu spells it.
pub fn pci_address(index: usize) -> Option<String> {
    use CUdevice_attribute::*;
    devices().ok()?;
    let parts = [
        CU_DEVICE_ATTRIBUTE_PCI_DOMAIN_ID,
        CU_DEVICE_ATTRIBUTE_PCI_BUS_ID,
        CU_DEVICE_ATTRIBUTE_PCI_DEVICE_ID,
    ];
    let [domain, bus, device] = parts.map(|part| attribute(index, part).ok());
    Some(format!("{:04x}:{:02x}:{:02x}.0", domain?, bus?, device?))
}

/// What a bug report should say about one of [`devices`], beside its name and its driver.
pub fn details(index: usize) -> Option<String> {
    use CUdevice_attribute::*;
    devices().ok()?;
    let facts = [
        CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR,
        CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR,
        CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT,
    ];
    let [major, minor, count] = facts.map(|fact| attribute(index, fact).ok());
    Some(format!(
        "compute capability {}.{}, {} multiprocessors",
        major?, minor?, count?
    ))
}

pub fn devices() -> Result<Vec<DeviceInfo>, Error> {
    // SAFETY: this only tries to load the library. Every other call of cudarc panics without it.
    if !unsafe { sys::is_culib_present() } {
        return Err(Error::Unavailable(
            "the NVIDIA driver's CUDA library was not found".into(),
        ));
    }
    let mut version = 0;
    // SAFETY: the call writes one integer, and is allowed before `cuInit`.
    unsafe { sys::cuDriverGetVersion(&mut version) }
        .result()
        .map_err(failed)?;
    let driver = format!("CUDA {}.{}", version / 1000, version % 1000 / 10);
    if version < OLDEST_DRIVER {
        return Err(Error::Unavailable(format!(
            "the NVIDIA driver offers {driver}; 12.0 (driver 525) is needed"
        )));
    }
    let unavailable = |error| {
        Error::Unavailable(format!(
            "the NVIDIA driver did not start: {}",
            describe(error)
        ))
    };
    let count = result::init()
        .and_then(|()| result::device::get_count())
        .map_err(unavailable)?;
    if count == 0 {
        return Err(Error::Unavailable("the NVIDIA driver shows no GPU".into()));
    }
    let info = |index: i32| {
        let device = result::device::get(index)?;
        // SAFETY: the handle has just come from the driver.
        let total = unsafe { result::device::total_mem(device) }? as u64;
        // An integrated GPU reports the host's memory, of which the host needs its share.
        let memory = Some(if is_integrated(index as usize) {
            total / 2
        } else {
            total
        });
        let name = result::device::get_name(device)?;
        Ok(DeviceInfo {
            index: index as usize,
            name,
            driver: driver.clone(),
            gpu: true,
            memory,
        })
    };
    (0..count)
        .map(info)
        .collect::<Result<_, _>>()
        .map_err(failed)
}
