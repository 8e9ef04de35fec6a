//! A device that runs nothing, and keeps the WGSL of each kernel that the engine asks for.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use flamewright_engine::gpu::{Device, F64Support, Limits, Pass};
use flamewright_engine::{DeviceInfo, Error};

use crate::target::{SHARED_BYTES, THREADS, Target};

/// The entry points of all passes but `probe`, which only f64 code needs.
pub const ENTRIES: [&str; 12] = [
    "iterate",
    "split",
    "gather",
    "light",
    "spread",
    "filter_rows",
    "filter_columns",
    "filter_square",
    "tone_pixels",
    "fill_pool",
    "redraw",
    "copy_paths",
];

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shader {
    pub entry: &'static str,
    pub wgsl: String,
}

#[derive(Clone, Default)]
pub struct Shaders(Arc<Mutex<BTreeSet<Shader>>>);

impl Shaders {
    pub fn all(&self) -> BTreeSet<Shader> {
        self.0.lock().unwrap().clone()
    }
}

pub struct Recorder {
    info: DeviceInfo,
    features: wgpu::Features,
    f64: F64Support,
    shaders: Shaders,
}

impl Recorder {
    pub fn new(target: &Target, shaders: &Shaders) -> Self {
        let info = DeviceInfo {
            index: 0,
            name: target.name.into(),
            driver: String::new(),
            gpu: true,
            memory: None,
        };
        Self {
            info,
            features: target.features,
            f64: target.f64(),
            shaders: shaders.clone(),
        }
    }

    pub fn record(&self, pass: Pass) {
        let (entry, wgsl) = (pass.name(), flamewright_wgpu::wgsl(&pass, self.features));
        self.shaders
            .0
            .lock()
            .unwrap()
            .insert(Shader { entry, wgsl });
    }
}

impl Device for Recorder {
    type Buffer = ();
    type Kernel = ();

    fn info(&self) -> &DeviceInfo {
        &self.info
    }

    fn limits(&self) -> Limits {
        Limits {
            block_threads: THREADS,
            block_shared_bytes: SHARED_BYTES,
            multiprocessor_shared_bytes: None,
            buffer_bytes: i32::MAX as u64,
            threads: 1 << 16,
            shortest_race: Duration::ZERO,
            copies_records: false,
            f64: self.f64,
        }
    }

    fn allocate(&mut self, _: &'static str, _: u64) -> Result<(), Error> {
        Ok(())
    }

    fn clear(&mut self, _: &(), _: Range<u64>) -> Result<(), Error> {
        Ok(())
    }

    fn write(&mut self, _: &(), _: u64, _: &[u8]) -> Result<(), Error> {
        Ok(())
    }

    fn read(&mut self, _: &(), _: u64, bytes: &mut [u8]) -> Result<(), Error> {
        bytes.fill(0);
        Ok(())
    }

    fn wait(&mut self) -> Result<(), Error> {
        Ok(())
    }

    fn kernel(&mut self, pass: Pass) -> Result<(), Error> {
        self.record(pass);
        Ok(())
    }

    fn resident_blocks(&self, _: &()) -> Option<u32> {
        None
    }

    fn launch(&mut self, _: &(), _: [u32; 2], _: &[u8], _: &[&()]) -> Result<(), Error> {
        Ok(())
    }
}
