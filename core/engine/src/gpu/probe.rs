//! Runs the probe kernel, which lets tests check the generator and the xforms on a device.

use flamewright_compiler::MAX_CHANNELS;

use super::buffer::{ReusedBuffer, read_values};
use super::device::Device;
use super::layout::{DEVELOP_THREADS, ProbeArguments};
use super::numbers::with_tables;
use super::pass::Pass;
use crate::backend::{Probe, Probed};
use crate::error::Error;
use crate::generator::{Generator, key};
use crate::work::Work;

pub fn run<D: Device>(
    device: &mut D,
    multipliers: &D::Buffer,
    work: &Work,
    seed: u64,
    rounds: u32,
    probes: &[Probe],
) -> Result<Vec<Probed>, Error> {
    let words: Vec<_> = probes
        .iter()
        .map(|probe| ProbeWords::new(work, probe))
        .collect();
    let [mut records, mut points] = ["probed records", "probes"].map(ReusedBuffer::<D>::named);
    let (numbers, tables_at) = with_tables(&work.moments[0].records, &work.program.xform);
    let buffers = [
        records.fill(device, &numbers)?,
        multipliers,
        points.fill(device, &words)?,
    ];
    let [key_low, key_high] = key(seed);
    let arguments = ProbeArguments {
        key_low,
        key_high,
        probes: probes.len() as u32,
        rounds,
        tables_at,
    };
    let kernel = device.kernel(Pass::Probe(&work.program.xform))?;
    let blocks = [arguments.probes.div_ceil(DEVELOP_THREADS), 1];
    device.launch(&kernel, blocks, bytemuck::bytes_of(&arguments), &buffers)?;
    let words = read_values(device, buffers[2], 0, probes.len())?;
    Ok(words.into_iter().map(ProbeWords::result).collect())
}

/// A probe as the kernel reads and writes it. The kernel replaces the point and the channels, and fills in all after the record.
#[repr(C)]
#[derive(Debug, Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
struct ProbeWords {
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
    fn new(work: &Work, probe: &Probe) -> Self {
        Self {
            point: probe.point,
            record: (probe.xform * work.record(0, probe.xform).len()) as u32,
            channels: probe.channels,
            ..Self::default()
        }
    }

    fn result(self) -> Probed {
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
