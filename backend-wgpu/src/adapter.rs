//! The adapters of this machine, and their limits.

use std::sync::LazyLock;
use std::time::Duration;

use flamewright_engine::gpu::{F64Support, Limits};
use flamewright_engine::{DeviceInfo, Error};
use wgpu::{Adapter, Backends, DeviceType, Features};

use crate::memory::Budget;
use crate::shader::F64;

/// Starting the drivers is slow, so it is done once.
static INSTANCE: LazyLock<wgpu::Instance> = LazyLock::new(|| {
    let mut descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
    descriptor.backends = Backends::PRIMARY;
    descriptor.flags = wgpu::InstanceFlags::empty();
    wgpu::Instance::new(descriptor.with_env())
});

pub fn all() -> Result<Vec<(DeviceInfo, Adapter)>, Error> {
    let mut adapters = pollster::block_on(INSTANCE.enumerate_adapters(Backends::all()));
    if adapters.is_empty() {
        return Err(Error::Unavailable(
            "no Vulkan, Metal or DirectX 12 driver shows an adapter".into(),
        ));
    }
    adapters.sort_by_key(|adapter| {
        let info = adapter.get_info();
        let kinds = [
            DeviceType::DiscreteGpu,
            DeviceType::IntegratedGpu,
            DeviceType::VirtualGpu,
            DeviceType::Other,
        ];
        // DirectX 12 may have to use its old, slow shader compiler.
        (
            kinds
                .iter()
                .position(|&kind| kind == info.device_type)
                .unwrap_or(kinds.len()),
            info.backend == wgpu::Backend::Dx12,
        )
    });
    let describe = |(index, adapter): (usize, Adapter)| {
        let info = adapter.get_info();
        let driver = format!("{:?} {} {}", info.backend, info.driver, info.driver_info)
            .trim()
            .into();
        (
            DeviceInfo {
                index,
                name: info.name,
                driver,
                gpu: info.device_type != DeviceType::Cpu,
                memory: Budget::of(&adapter).map(|budget| budget.bytes),
            },
            adapter,
        )
    };
    Ok(adapters.into_iter().enumerate().map(describe).collect())
}

/// What tells an adapter's card from others.
pub struct Card {
    pub api: String,
    /// The PCI number of the card's maker.
    pub vendor: u32,
    /// The card's address on the PCI bus, as in `0000:01:00.0`.
    pub address: Option<String>,
}

pub fn card(index: usize) -> Option<Card> {
    let info = all().ok()?.get(index)?.1.get_info();
    // For DirectX 12, wgpu looks the address up by the model, so twins would get the same.
    let address = Some(info.device_pci_bus_id)
        .filter(|id| !id.is_empty() && info.backend == wgpu::Backend::Vulkan);
    Some(Card {
        api: info.backend.to_string(),
        vendor: info.vendor,
        address,
    })
}

/// The limits of an adapter that has been opened with these features.
pub fn limits(adapter: &Adapter, features: Features) -> Limits {
    let (limits, name) = (adapter.limits(), adapter.get_info().name);
    Limits {
        block_threads: limits
            .max_compute_invocations_per_workgroup
            .min(limits.max_compute_workgroup_size_x),
        block_shared_bytes: limits.max_compute_workgroup_storage_size,
        multiprocessor_shared_bytes: None,
        buffer_bytes: limits
            .max_storage_buffer_binding_size
            .min(limits.max_buffer_size),
        threads: match adapter.get_info().device_type {
            DeviceType::Cpu => 1 << 12,
            // All of Apple's GPUs count as integrated, though these have 30 to 80 cores of about 3000 threads each.
            _ if [" Max", " Ultra"]
                .iter()
                .any(|size| name.starts_with("Apple") && name.ends_with(size)) =>
            {
                1 << 18
            }
            DeviceType::IntegratedGpu => 1 << 16,
            _ => 1 << 18,
        },
        // Each method is a pipeline of its own, and the program cannot end while one is being compiled.
        shortest_race: Duration::from_millis(400),
        copies_records: false,
        f64: f64_support(adapter.get_info().backend, features),
    }
}

/// How an adapter of one API, opened with these features, runs f64 code.
pub fn f64_support(api: wgpu::Backend, features: Features) -> F64Support {
    match api {
        _ if features.contains(F64) => F64Support::Native,
        // In pairs of f32s, DXC takes half a minute for the passes of a small flame, and minutes for a large one.
        wgpu::Backend::Dx12 => F64Support::Absent,
        _ => F64Support::Pairs,
    }
}

/// What a bug report should say about an adapter, beside its name and its driver.
pub fn details(index: usize) -> Option<String> {
    let (_, adapter) = all().ok()?.into_iter().nth(index)?;
    let (info, limits) = (adapter.get_info(), adapter.limits());
    let features = adapter.features() & crate::shader::useful_features(Default::default());
    let names = Vec::from_iter(features.iter_names().map(|(name, _)| name));
    Some(format!(
        "{:?} {:04x}:{:04x}, {} threads and {} KiB a workgroup, buffers of {} MiB, features [{}]",
        info.device_type,
        info.vendor,
        info.device,
        limits.max_compute_invocations_per_workgroup,
        limits.max_compute_workgroup_storage_size >> 10,
        limits.max_storage_buffer_binding_size >> 20,
        names.join(" ")
    ))
}
