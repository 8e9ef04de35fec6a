//! What a device can take.

use std::time::Duration;

/// The sizes and costs that the host plans its launches by.
#[derive(Debug, Clone, Copy)]
pub struct Limits {
    pub block_threads: u32,
    pub block_shared_bytes: u32,
    /// The shared memory that all blocks on a multiprocessor have between them, where the API tells.
    pub multiprocessor_shared_bytes: Option<u32>,
    /// The size of the largest buffer.
    pub buffer_bytes: u64,
    /// Threads that the device holds at once; a guess where the API does not tell.
    pub threads: u32,
    /// A render shorter than this would not gain back what it costs to try a second method of accumulation.
    pub shortest_race: Duration,
    /// Whether the iteration kernel can copy the xforms' records to shared memory and read them there.
    pub copies_records: bool,
    pub f64: F64Support,
}

/// How a device runs f64 code.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum F64Support {
    /// In f64s whose accuracy the API guarantees.
    Exact,
    /// In f64s that the API allows to be as coarse as f32s.
    Native,
    /// In pairs of f32s.
    Pairs,
    /// Not at all, so the CPU must take over.
    Absent,
}
