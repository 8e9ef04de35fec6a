//! What is refused for its size. docs/formats.md lists the same numbers.

pub const FILE_BYTES: u64 = 256 << 20;
pub const JSON_BYTES: usize = 16 << 20;
/// cuburn genomes that inherit one from another.
pub const BASES: usize = 32;
/// In one file.
pub const FLAMES: usize = 200_000;
/// Depth of elements within a flame. Edit histories nest one level a generation.
pub const NESTING: usize = 1000;
/// Elements and attributes in one flame, together.
pub const NODES: usize = 500_000;
pub const ATTRIBUTES: usize = 10_000;
/// Numbers in one attribute.
pub const LIST: usize = 10_000;
pub const XFORMS: usize = 2000;
/// Those that one flame carries.
pub const EMBEDDED_VARIATIONS: usize = 256;
/// The WGSL of one variation.
pub const SOURCE_BYTES: usize = 64 << 10;
pub const FINAL_XFORMS: usize = 100;
pub const PALETTE_ENTRIES: usize = 4096;
pub const SIDE: u32 = 65_536;
pub const SUPERSAMPLE: u32 = 16;
pub const PASSES: u32 = 10_000;
/// `filter` times `supersample`.
pub const FILTER_CELLS: f64 = 128.0;
/// `estimator_radius` times `supersample`.
pub const ESTIMATOR_CELLS: f64 = 255.0;
pub const OPACITY: f64 = 100.0;
/// The length of a film, and the distance of a keyframe from frame 0.
pub const FRAMES: u32 = 1_000_000;
