//! The little that differs between GPU APIs.

use std::ops::Range;
use std::time::Duration;

use flamewright_compiler::{Program, Routine};

use super::layout::{CREW_BYTES, DEVELOP_THREADS};
use crate::work::CREW;
use crate::{DeviceInfo, Error};

/// A kernel, with what its code or its shared memory depends on.
#[derive(Debug, Clone, Copy)]
pub enum Pass<'a> {
    /// With room in shared memory for so many bins and records.
    Iterate {
        program: &'a Program,
        threads: u32,
        tiles: u32,
        records: u32,
    },
    Gather {
        threads: u32,
        tile_cells: u32,
    },
    Light,
    Spread,
    FilterRows,
    FilterColumns,
    Tone(&'a Routine),
    Probe(&'a Routine),
}

impl Pass<'_> {
    /// The name of its entry point, and of its source file.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Iterate { .. } => "iterate",
            Self::Gather { .. } => "gather",
            Self::Light => "light",
            Self::Spread => "spread",
            Self::FilterRows => "filter_rows",
            Self::FilterColumns => "filter_columns",
            Self::Tone(_) => "tone_pixels",
            Self::Probe(_) => "probe",
        }
    }

    /// The generated code that it calls.
    pub fn routines(&self) -> Vec<&Routine> {
        match self {
            Self::Iterate { program, .. } => vec![&program.xform, &program.final_xform],
            Self::Tone(routine) | Self::Probe(routine) => vec![routine],
            _ => Vec::new(),
        }
    }

    /// The constants that its code is compiled with.
    pub fn settings(&self) -> Vec<(&'static str, u32)> {
        match *self {
            Self::Iterate {
                program,
                threads,
                tiles,
                records,
            } => {
                vec![
                    ("THREADS", threads),
                    ("TILES", tiles),
                    ("RECORDS", records),
                    ("HAS_FINAL", program.has_final.into()),
                    ("CHANNELS", program.channels() as u32),
                ]
            }
            Self::Gather {
                threads,
                tile_cells,
            } => vec![("THREADS", threads), ("TILE_CELLS", tile_cells)],
            Self::Probe(routine) => vec![("CHANNELS", routine.channels() as u32)],
            _ => Vec::new(),
        }
    }

    pub fn threads(&self) -> u32 {
        match *self {
            Self::Iterate { threads, .. } | Self::Gather { threads, .. } => threads,
            _ => DEVELOP_THREADS,
        }
    }

    /// The shared memory whose size the host decides.
    pub fn shared_bytes(&self) -> u32 {
        match *self {
            Self::Iterate {
                program,
                threads,
                tiles,
                records,
            } => {
                threads / CREW * CREW_BYTES
                    + 4 * (program.channels() as u32 * threads + tiles + records)
            }
            Self::Gather { tile_cells, .. } => 8 * tile_cells,
            _ => 0,
        }
    }
}

/// What a device can take.
#[derive(Debug, Clone, Copy)]
pub struct Limits {
    pub block_threads: u32,
    pub block_shared_bytes: u32,
    /// The shared memory that all blocks on a multiprocessor have between them, where the API tells.
    pub multiprocessor_shared_bytes: Option<u32>,
    pub buffer_bytes: u64,
    /// Threads that the device holds at once; a guess where the API does not tell.
    pub threads: u32,
    /// What it costs to make the deferring kernel ready, beside the direct one.
    pub deferring_delay: Duration,
}

/// One GPU. Commands take effect in the order given; only `read` waits for them.
pub trait Device: Send {
    type Buffer: Send;
    type Kernel: Send;

    fn info(&self) -> &DeviceInfo;

    fn limits(&self) -> Limits;

    /// A buffer with any content. Sizes and offsets here and below are multiples of four bytes.
    fn allocate(&mut self, bytes: u64) -> Result<Self::Buffer, Error>;

    fn clear(&mut self, buffer: &Self::Buffer, bytes: Range<u64>) -> Result<(), Error>;

    fn write(&mut self, buffer: &Self::Buffer, offset: u64, bytes: &[u8]) -> Result<(), Error>;

    fn read(&mut self, buffer: &Self::Buffer, offset: u64, bytes: &mut [u8]) -> Result<(), Error>;

    /// Compiles a pass, or finds it among those compiled lately.
    fn kernel(&mut self, pass: Pass) -> Result<Self::Kernel, Error>;

    /// Whether `kernel` would give the pass without a long wait. If not, it is being compiled in the background.
    fn prepare(&mut self, _pass: Pass) -> bool {
        true
    }

    /// How many blocks of a kernel the whole device runs at once, where the API tells.
    fn resident_blocks(&self, kernel: &Self::Kernel) -> Option<u32>;

    /// The buffers stand in the order of the kernel's parameters, and are as large as `arguments` makes it assume.
    fn launch(
        &mut self,
        kernel: &Self::Kernel,
        blocks: [u32; 2],
        arguments: &[u8],
        buffers: &[&Self::Buffer],
    ) -> Result<(), Error>;
}

/// A buffer that is kept from one render to the next, unless it is too small or much too large.
pub(super) struct ReusedBuffer<D: Device> {
    held: Option<(D::Buffer, u64)>,
}

impl<D: Device> ReusedBuffer<D> {
    pub const EMPTY: Self = Self { held: None };

    /// Makes sure of `bytes`. The content is lost only if they are not what was last asked for.
    pub fn reserve(&mut self, device: &mut D, bytes: u64) -> Result<&D::Buffer, Error> {
        let bytes = bytes.max(16).next_multiple_of(16);
        if self
            .held
            .as_ref()
            .is_none_or(|&(_, held)| held < bytes || held > (2 * bytes).max(1 << 20))
        {
            self.held = None;
            let limit = device.limits().buffer_bytes;
            if bytes > limit {
                return Err(Error::out_of_memory(
                    bytes,
                    format!("this device allows {} MiB in one piece", limit >> 20),
                ));
            }
            self.held = Some((device.allocate(bytes)?, bytes));
        }
        self.get()
    }

    pub fn zero(&mut self, device: &mut D, bytes: u64) -> Result<(), Error> {
        let buffer = self.reserve(device, bytes)?;
        device.clear(buffer, 0..bytes)
    }

    pub fn fill<T: bytemuck::Pod>(
        &mut self,
        device: &mut D,
        content: &[T],
    ) -> Result<&D::Buffer, Error> {
        let buffer = self.reserve(device, size_of_val(content) as u64)?;
        if !content.is_empty() {
            device.write(buffer, 0, bytemuck::cast_slice(content))?;
        }
        Ok(buffer)
    }

    pub fn get(&self) -> Result<&D::Buffer, Error> {
        self.held
            .as_ref()
            .map(|(buffer, _)| buffer)
            .ok_or_else(crate::backend::not_started)
    }
}

/// Reads `count` values that start `offset` bytes into a buffer.
pub(super) fn read_values<D: Device, T: bytemuck::Pod>(
    device: &mut D,
    buffer: &D::Buffer,
    offset: u64,
    count: usize,
) -> Result<Vec<T>, Error> {
    let mut values = vec![T::zeroed(); count];
    device.read(buffer, offset, bytemuck::cast_slice_mut(&mut values))?;
    Ok(values)
}
