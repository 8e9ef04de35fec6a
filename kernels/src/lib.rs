//! The PTX that `cargo xtask ptx` builds from the CUDA C++ in `cuda/`, embedded so that users need no toolkit.
//!
//! Each module that takes generated code holds one kernel, so that the driver compiles no more than it must.
//!
//! This crate is internal to flamewright: its items may change in any release.

pub const ITERATE: &str = include_str!("../ptx/iterate.ptx");
pub const SPLIT: &str = include_str!("../ptx/split.ptx");
pub const GATHER: &str = include_str!("../ptx/gather.ptx");
pub const DEVELOP: &str = include_str!("../ptx/develop.ptx");
pub const TONE_PIXELS: &str = include_str!("../ptx/tone_pixels.ptx");
pub const PROBE: &str = include_str!("../ptx/probe.ptx");
pub const FILL_POOL: &str = include_str!("../ptx/fill_pool.ptx");
pub const REDRAW: &str = include_str!("../ptx/redraw.ptx");
pub const COPY_PATHS: &str = include_str!("../ptx/copy_paths.ptx");

/// The kernels of the lab's experiments.
pub mod lab {
    pub const APPEND: &str = include_str!("../ptx/lab/append.ptx");
    pub const RANDOM: &str = include_str!("../ptx/lab/random.ptx");
    pub const SORT: &str = include_str!("../ptx/lab/sort.ptx");
    pub const SPIN: &str = include_str!("../ptx/lab/spin.ptx");
}

/// The oldest driver API that reads this PTX, as `cuDriverGetVersion` counts: CUDA 12.0, driver 525.
pub const OLDEST_DRIVER: i32 = 12_000;
/// The oldest compute capability that runs it.
pub const OLDEST_CAPABILITY: (i32, i32) = (6, 0);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ptx_is_of_the_version_that_the_oldest_driver_reads() {
        for ptx in [
            ITERATE,
            SPLIT,
            GATHER,
            DEVELOP,
            TONE_PIXELS,
            PROBE,
            FILL_POOL,
            REDRAW,
            COPY_PATHS,
            lab::APPEND,
            lab::RANDOM,
            lab::SORT,
            lab::SPIN,
        ] {
            assert!(ptx.contains("\n.version 8.0\n.target sm_60\n"));
        }
    }
}
