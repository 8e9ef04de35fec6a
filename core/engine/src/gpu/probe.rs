//! Probes as the probe kernel reads and writes them.

use flamewright_compiler::MAX_CHANNELS;

use crate::backend::{Probe, Probed};
use crate::generator::Generator;
use crate::work::Work;

/// The kernel replaces the point and the channels, and fills in all after the record.
#[repr(C)]
#[derive(Debug, Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
pub struct ProbeWords {
    point: [f32; 3],
    weight: f32,
    /// Where the xform's record starts, in groups of four words.
    record: u32,
    multiplier: u32,
    padding: [u32; 2],
    value: u32,
    carry: u32,
    sum: u64,
    channels: [u32; MAX_CHANNELS],
}

impl ProbeWords {
    pub fn new(work: &Work, probe: &Probe) -> Self {
        Self {
            point: probe.point,
            record: (probe.xform * work.record(0, probe.xform).len()) as u32,
            channels: probe.channels,
            ..Self::default()
        }
    }

    pub fn result(self) -> Probed {
        Probed {
            generator: Generator {
                value: self.value,
                carry: self.carry,
                multiplier: self.multiplier,
            },
            sum: self.sum,
            point: self.point,
            channels: self.channels,
            weight: self.weight,
        }
    }
}
