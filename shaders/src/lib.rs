//! The WGSL of flamewright, embedded: one file for each variation, and the compute passes.
//!
//! docs/variations.md says how a variation is written.
//!
//! This crate is internal to flamewright: its items may change in any release.

mod built_in;
mod files;
mod header;
#[cfg(test)]
mod revisions;
mod steps;
mod tokens;
mod variation;

pub use built_in::{FAMILIES, NUMBERED, variations};
pub use steps::Step;
pub use tokens::tokens;
pub use variation::{Difference, Fault, Home, Parameter, RENAMED, ResourceKind, Stage, Variation};

/// The functions that read tables, which a variation and tone mapping have beside their own source.
pub const TABLES: &str = include_str!("../tables.wgsl");

/// Tone mapping. Like a variation, it is compiled for every backend. It needs `COMMON`, one of `PLAIN` and `GRADED`,
/// and one of `FLAT` and `BACKDROP`.
pub mod tone {
    pub const COMMON: &str = include_str!("../tone.wgsl");
    pub const PLAIN: &str = include_str!("../tone/plain.wgsl");
    pub const GRADED: &str = include_str!("../tone/graded.wgsl");
    pub const FLAT: &str = include_str!("../tone/flat.wgsl");
    pub const BACKDROP: &str = include_str!("../tone/backdrop.wgsl");
}

/// The compute passes, each with the files that it builds on.
pub mod passes {
    macro_rules! join {
        ($($file:literal),*) => { concat!($(include_str!(concat!("../passes/", $file, ".wgsl"))),*) };
    }

    pub const ITERATE: &str = join!(
        "iterate",
        "crew",
        "walker",
        "plotter",
        "sample",
        "level",
        "point",
        "seed",
        "generator",
        "histogram",
        "table"
    );
    pub const SPLIT: &str = join!("split", "log_reader", "sample", "histogram");
    pub const GATHER: &str = join!("gather", "log_reader", "sample", "histogram");
    pub const LIGHT: &str = join!("light");
    pub const SPREAD: &str = join!("spread");
    pub const FILTER: &str = join!("filter");
    pub const FILTER_SQUARE: &str = join!("filter_square");
    pub const TONE_PIXELS: &str = join!("tone_pixels", "table");
    pub const PROBE: &str = join!("probe", "seed", "generator", "table");
    pub const FILL_POOL: &str = join!("fill_pool", "steer", "point", "generator", "table");
    pub const REDRAW: &str = join!(
        "redraw",
        "steer",
        "point",
        "generator",
        "table",
        "level",
        "sample",
        "histogram"
    );
    pub const COPY_PATHS: &str = join!("copy_paths");

    // Each of these pairs has the same functions twice: in plain WGSL, and with an optional feature.
    pub const INT64: [&str; 2] = [join!("plain/int64"), join!("optional/int64")];
    pub const ATOMICS64: [&str; 2] = [join!("plain/atomics64"), join!("optional/atomics64")];
    pub const WIDE: [&str; 2] = [join!("plain/wide"), join!("optional/wide")];
    pub const SUBGROUPS: [&str; 2] = [join!("plain/subgroups"), join!("optional/subgroups")];
}

/// The kernels of the lab's experiments.
pub mod lab {
    pub const APPEND: &str = include_str!("../lab/append.wgsl");
    /// The kernels that time random numbers: in plain WGSL, and with 64-bit integers.
    pub const RANDOM: [&str; 2] = [
        concat!(
            include_str!("../lab/random.wgsl"),
            include_str!("../passes/plain/int64.wgsl")
        ),
        concat!(
            include_str!("../lab/random.wgsl"),
            include_str!("../passes/optional/int64.wgsl")
        ),
    ];
    /// The arithmetic of estimating π: in 32-bit and 64-bit integers, and in 32-bit and 64-bit floats.
    pub const INSIDE: [&str; 4] = [
        include_str!("../lab/inside/int32.wgsl"),
        include_str!("../lab/inside/int64.wgsl"),
        include_str!("../lab/inside/fp32.wgsl"),
        include_str!("../lab/inside/fp64.wgsl"),
    ];
    pub const SPIN: &str = include_str!("../lab/spin.wgsl");

    /// The parts of the radix sort. Each kernel begins with `TILE`.
    pub mod sort {
        pub const TILE: &str = include_str!("../lab/sort/tile.wgsl");
        pub const COUNT: &str = include_str!("../lab/sort/count.wgsl");
        pub const BALLOT: &str = include_str!("../lab/sort/ballot.wgsl");
        pub const COUNT_BALLOT: &str = include_str!("../lab/sort/count_ballot.wgsl");
        pub const SCAN: &str = include_str!("../lab/sort/scan.wgsl");
        pub const SPLIT: &str = include_str!("../lab/sort/split.wgsl");
        pub const SPLIT_SUBGROUPS: &str = include_str!("../lab/sort/split_subgroups.wgsl");
        pub const SPLIT_PLAIN: &str = include_str!("../lab/sort/split_plain.wgsl");
    }
}
