//! The options that hold a GPU to lower limits than its own, to see how a smaller one would fare.

use anyhow::{Context, Result};
use flamewright_auto::BackendKind;
use flamewright_engine::Backend;
use flamewright_engine::gpu::Restrictions;
use serde_json::{Map, Value, json};

use crate::device;

#[derive(clap::Args)]
#[group(id = "restrictions")]
#[command(next_help_heading = "Lowering a GPU's limits")]
pub struct Options {
    /// Short for --shared-memory 32K --no-64-bit-atomics --largest-binding 2G --memory 4G
    #[arg(long)]
    small_gpu: bool,
    /// Shared memory per block, as in 48K
    #[arg(long, value_name = "SIZE", value_parser = parse_bytes::<u32>)]
    shared_memory: Option<u32>,
    /// Keep wgpu from using 64-bit atomics. Every CUDA device has them
    #[arg(long)]
    no_64_bit_atomics: bool,
    /// The largest buffer that a kernel can be given, as in 128M
    #[arg(long, value_name = "SIZE", value_parser = parse_bytes::<u64>)]
    largest_binding: Option<u64>,
    /// Device memory in all, as in 4G
    #[arg(long, value_name = "SIZE", value_parser = parse_bytes::<u64>)]
    memory: Option<u64>,
}

/// 16 KiB is the least shared memory that wgpu allows, and a smaller size has usually lost its unit.
fn parse_bytes<T: TryFrom<u64>>(text: &str) -> Result<T, &'static str> {
    let bytes = parse_size::Config::new()
        .with_binary()
        .parse_size(text.trim());
    let bytes = bytes.ok().filter(|&bytes| bytes >= 16 << 10);
    let bytes = bytes.ok_or("it must be a size of at least 16K with its unit, as in 48K or 2G")?;
    bytes.try_into().map_err(|_| "no GPU has that much")
}

impl Options {
    /// An explicit limit takes the place of the one that `--small-gpu` sets.
    fn restrictions(&self) -> Restrictions {
        let preset = if self.small_gpu {
            Restrictions::SMALL_GPU
        } else {
            Restrictions::default()
        };
        Restrictions {
            shared_bytes: self.shared_memory.or(preset.shared_bytes),
            buffer_bytes: self.largest_binding.or(preset.buffer_bytes),
            memory: self.memory.or(preset.memory),
            without_atomics64: self.no_64_bit_atomics || preset.without_atomics64,
            ..preset
        }
    }

    pub fn any(&self) -> bool {
        self.restrictions() != Restrictions::default()
    }

    /// The limits that are lowered, named like their options. Sizes are in bytes.
    pub fn to_json(&self) -> Map<String, Value> {
        let set = self.restrictions();
        let named = [
            ("shared_memory", json!(set.shared_bytes)),
            (
                "no_64_bit_atomics",
                json!(set.without_atomics64.then_some(true)),
            ),
            ("largest_binding", json!(set.buffer_bytes)),
            ("memory", json!(set.memory)),
        ];
        let lowered = named.into_iter().filter(|(_, value)| !value.is_null());
        lowered.map(|(name, value)| (name.into(), value)).collect()
    }

    /// A restricted GPU does not get its stored tuning, which was found for its own limits.
    pub fn open(&self, kind: BackendKind, index: usize) -> Result<Box<dyn Backend>> {
        if !self.any() {
            return device::open(kind, index);
        }
        kind.open_restricted(index, self.restrictions())
            .with_context(|| format!("the {kind} backend is unavailable"))
    }
}
