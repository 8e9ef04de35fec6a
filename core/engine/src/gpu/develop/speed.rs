//! How much developing a device can do in one launch without nearing a desktop's watchdog.
//!
//! The time of density estimation depends on the picture, so an earlier launch says nothing about the next. Launches
//! are therefore sized for the worst picture, by the device's speed on a filter, which is the same for every picture.
//! Effort is counted in *taps*: one cell read, scaled and added.

use std::time::{Duration, Instant};

use bytemuck::bytes_of;

use crate::error::Error;
use crate::gpu::buffer::ReusedBuffer;
use crate::gpu::device::Device;
use crate::gpu::layout::{DEVELOP_THREADS, DevelopArguments};
use crate::gpu::pass::Pass;

const LONGEST_LAUNCH: Duration = Duration::from_millis(100);
/// The slowest GPU does so many taps in that time, so less effort needs no measuring.
const ALWAYS_SAFE_TAPS: u64 = 1 << 28;
/// The trial filters rows of so many pixels with so many taps, and more rows until it takes long enough to time.
const TRIAL_SIDE: u32 = 1024;
const TRIAL_ROWS: [u32; 4] = [1, 8, 64, 512];
const LONG_ENOUGH: Duration = Duration::from_millis(5);

#[derive(Default)]
pub struct Speed {
    /// The device's speed, which is measured when it is first needed.
    taps_per_launch: Option<u64>,
}

impl Speed {
    /// How many of `rows` one launch may take, if each costs so many taps. It is at least one.
    pub fn rows_per_launch(
        &mut self,
        device: &mut impl Device,
        rows: u32,
        taps_per_row: u64,
    ) -> Result<u32, Error> {
        if u64::from(rows) * taps_per_row <= ALWAYS_SAFE_TAPS {
            return Ok(rows);
        }
        let taps = match self.taps_per_launch {
            Some(taps) => taps,
            None => *self.taps_per_launch.insert(measure(device)?),
        };
        Ok((taps / taps_per_row).clamp(1, rows.into()) as u32)
    }
}

fn measure<D: Device>(device: &mut D) -> Result<u64, Error> {
    let [mut zeros, mut output] = ["trial input", "trial output"].map(ReusedBuffer::<D>::named);
    let row_bytes = 16 * u64::from(TRIAL_SIDE);
    zeros.zero(device, 2 * row_bytes)?;
    output.zero(device, row_bytes * u64::from(TRIAL_ROWS[3]))?;
    let kernel = device.kernel(Pass::FilterRows)?;
    // With a width of 0, all rows read the same cells.
    let arguments = DevelopArguments {
        taps: TRIAL_SIDE,
        pixel_width: TRIAL_SIDE,
        stride: 1,
        ..DevelopArguments::default()
    };
    let mut taps = 0.0;
    for rows in TRIAL_ROWS {
        device.wait()?;
        let started = Instant::now();
        let buffers = [zeros.get()?, zeros.get()?, output.get()?];
        device.launch(
            &kernel,
            [TRIAL_SIDE / DEVELOP_THREADS, rows],
            bytes_of(&arguments),
            &buffers,
        )?;
        device.wait()?;
        let took = started.elapsed();
        taps = f64::from(rows * TRIAL_SIDE * TRIAL_SIDE) * LONGEST_LAUNCH.div_duration_f64(took);
        // The first launch may also pay for setting the kernel up.
        if took >= LONG_ENOUGH && rows > 1 {
            break;
        }
    }
    log::debug!("a launch that develops may take {taps:.1e} taps");
    Ok(taps as u64)
}
