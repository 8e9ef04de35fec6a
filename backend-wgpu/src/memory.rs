//! How much memory an adapter may take.
//!
//! Windows and macOS seldom refuse an allocation. They page instead, which makes a render many times slower and can
//! stall the desktop, so the backend asks the driver and refuses by itself.
#![allow(
    unsafe_code,
    reason = "wgpu does not pass on what the drivers say about memory"
)]

use sysinfo::{MemoryRefreshKind, RefreshKind, System};
use wgpu::hal::api;
use wgpu::{Adapter, DeviceType};

#[derive(Debug, Clone, Copy)]
pub struct Budget {
    /// The bytes that this process can have without paging, given what other programs hold now.
    pub bytes: u64,
    /// The bytes that this process has already.
    pub used: u64,
}

impl Budget {
    /// `None` if the driver does not tell.
    pub fn of(adapter: &Adapter) -> Option<Self> {
        let is_shared = matches!(
            adapter.get_info().device_type,
            DeviceType::IntegratedGpu | DeviceType::Cpu
        );
        let mut budget = match adapter.get_info().backend {
            #[cfg(not(target_vendor = "apple"))]
            wgpu::Backend::Vulkan => of_vulkan(adapter, is_shared),
            #[cfg(target_vendor = "apple")]
            wgpu::Backend::Metal => of_metal(adapter),
            #[cfg(windows)]
            wgpu::Backend::Dx12 => of_dx12(adapter),
            _ => None,
        }?;
        if is_shared {
            budget.bytes = budget
                .bytes
                .min(host_bytes().map_or(u64::MAX, |host| host / 2));
        }
        Some(budget).filter(|budget| budget.bytes > 0)
    }

    /// The bytes that are free, if a buffer needs more. A small buffer is asked for even if other programs have filled
    /// the device, so that previews still work.
    pub fn shortage(adapter: &Adapter, bytes: u64) -> Option<u64> {
        let budget = (bytes > 64 << 20).then(|| Self::of(adapter))??;
        Some(budget.bytes.saturating_sub(budget.used)).filter(|&free| free < bytes)
    }
}

fn host_bytes() -> Option<u64> {
    let wanted = RefreshKind::nothing().with_memory(MemoryRefreshKind::nothing().with_ram());
    Some(System::new_with_specifics(wanted).total_memory()).filter(|&bytes| bytes > 0)
}

/// A GPU that shares the host's memory may call only a small part of it its own, so all of its heaps count.
#[cfg(not(target_vendor = "apple"))]
fn of_vulkan(adapter: &Adapter, is_shared: bool) -> Option<Budget> {
    use ash::vk;

    // SAFETY: the handles are only asked questions, while the guard keeps them alive.
    let adapter = unsafe { adapter.as_hal::<api::Vulkan>() }?;
    let (instance, device) = (adapter.shared_instance(), adapter.raw_physical_device());
    // SAFETY: the device is one of this instance's.
    let memory = unsafe {
        instance
            .raw_instance()
            .get_physical_device_memory_properties(device)
    };
    let mut budgets = vk::PhysicalDeviceMemoryBudgetPropertiesEXT {
        heap_budget: memory.memory_heaps.map(|heap| heap.size),
        ..Default::default()
    };
    let capabilities = adapter.physical_device_capabilities();
    let version = instance
        .instance_api_version()
        .min(capabilities.properties().api_version);
    if version >= vk::API_VERSION_1_1
        && capabilities.supports_extension(ash::ext::memory_budget::NAME)
    {
        let mut answer = vk::PhysicalDeviceMemoryProperties2::default().push_next(&mut budgets);
        // SAFETY: the function is part of Vulkan 1.1, and the device knows the extension's structure.
        unsafe {
            instance
                .raw_instance()
                .get_physical_device_memory_properties2(device, &mut answer)
        };
    }
    let heaps = memory.memory_heaps_as_slice().iter().enumerate();
    let budget = |(index, _): (usize, _)| Budget {
        bytes: budgets.heap_budget[index],
        used: budgets.heap_usage[index],
    };
    if is_shared {
        return heaps.map(budget).reduce(|a, b| Budget {
            bytes: a.bytes + b.bytes,
            used: a.used + b.used,
        });
    }
    heaps
        .filter(|(_, heap)| heap.flags.contains(vk::MemoryHeapFlags::DEVICE_LOCAL))
        .max_by_key(|(_, heap)| heap.size)
        .map(budget)
}

#[cfg(target_vendor = "apple")]
fn of_metal(adapter: &Adapter) -> Option<Budget> {
    use objc2_metal::MTLDevice;

    // SAFETY: the device is only asked questions, while the guard keeps it alive.
    let adapter = unsafe { adapter.as_hal::<api::Metal>() }?;
    Some(Budget {
        bytes: adapter.raw_device().recommendedMaxWorkingSetSize(),
        used: adapter.raw_device().currentAllocatedSize() as u64,
    })
}

#[cfg(windows)]
fn of_dx12(adapter: &Adapter) -> Option<Budget> {
    // SAFETY: the adapter is only asked questions, while the guard keeps it alive.
    let adapter = unsafe { adapter.as_hal::<api::Dx12>() }?;
    // The default group is 0, DXGI_MEMORY_SEGMENT_GROUP_LOCAL: the memory that is fastest for the GPU.
    let info = adapter
        .raw_adapter()
        .query_video_memory_info(Default::default())
        .ok()?;
    Some(Budget {
        bytes: info.Budget,
        used: info.CurrentUsage,
    })
}
