//! The sizes past which a file or a flame is refused. docs/formats.md lists the same numbers.

/// The size of a file, and of all that is unpacked from one zip.
pub const FILE_BYTES: u64 = 256 << 20;
/// The files and folders in one zip.
pub const ZIP_MEMBERS: usize = 50_000;
/// The size of one of cuburn's genomes.
pub const JSON_BYTES: usize = 16 << 20;
/// The length of a chain of cuburn's genomes that inherit one from another.
pub const BASES: usize = 32;
/// The flames in one file.
pub const FLAMES: usize = 200_000;
/// The palettes in one file.
pub const PALETTES: usize = 20_000;
/// The levels of nested elements in a flame. An edit history nests one level for each generation.
pub const NESTING: usize = 1000;
/// The elements, attributes and comments in one flame, together.
pub const NODES: usize = 500_000;
/// The attributes of one element.
pub const ATTRIBUTES: usize = 10_000;
/// The numbers in one attribute.
pub const LIST: usize = 10_000;
/// The layers of a flame.
pub const LAYERS: usize = 100;
/// The ordinary xforms of a layer.
pub const XFORMS: usize = 2000;
/// The final xforms of a layer.
pub const FINAL_XFORMS: usize = 100;
/// The variations whose source one flame carries.
pub const EMBEDDED_VARIATIONS: usize = 256;
/// The size of one variation's WGSL.
pub const SOURCE_BYTES: usize = 64 << 10;
pub const PALETTE_ENTRIES: usize = 4096;
/// The width or height of a picture, in pixels.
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
/// The frames of another program's animation times the numbers of its flame, all of which are read to make tracks.
pub const SAMPLED_NUMBERS: usize = 10_000_000;
/// The `<flame_motion>` elements of a flame.
pub const FLAME_MOTIONS: usize = 100;
/// The size of an image file, and its pixels.
pub const IMAGE_BYTES: u64 = 64 << 20;
pub const IMAGE_PIXELS: u64 = 25_000_000;
/// The flames that one flame carries, and how deep they nest.
pub const SUBFLAMES: usize = 64;
pub const SUBFLAME_DEPTH: usize = 4;
/// The octaves of a weighting field's fractal noise.
pub const OCTAVES: u32 = 32;
/// The arms of post symmetry.
pub const SYMMETRY_ORDER: u32 = 64;
/// The points of one of the channel mixer's curves.
pub const MIXER_POINTS: usize = 256;
/// The lights of a solid, and its materials.
pub const LIGHTS: usize = 64;
pub const SHADOW_MAP_SIDE: u32 = 16_384;
