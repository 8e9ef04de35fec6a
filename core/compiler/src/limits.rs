//! The limits that bound how long a stranger's flame takes to compile and to run. docs/variations.md lists them.

/// Operations in all the code of one flame. A driver takes about a second for each 10 000.
pub const MAX_FLAME_OPERATIONS: usize = 200_000;
/// Operations that one call of a variation may leave in the graph.
pub const MAX_VARIATION_OPERATIONS: usize = 20_000;
/// Scalars that the compiler may handle for one flame, which bounds the time that it takes.
pub const MAX_EFFORT: usize = 15_000_000;
/// Calls and blocks within one another.
pub const MAX_NESTING: usize = 100;
/// Scalars in one value.
pub const MAX_VALUE_SIZE: usize = 4096;
/// Rounds of a loop that has to be unrolled.
pub const MAX_UNROLLED_ROUNDS: usize = 1024;
/// Rounds of a loop that runs on the device.
pub const MAX_ROUNDS: u32 = 100_000;
/// The budget of one step: instructions that all the loops of a flame may take together, each at its longest.
pub const MAX_LOOP_COST: usize = 1_200_000;
/// Operations that a loop with a run-time count may take in one step.
pub const RUN_TIME_LOOP_LOAD: usize = 100_000;
/// Rounds of such a loop within another loop on the device.
pub const INNER_RUN_TIME_ROUNDS: u32 = 64;
/// Words in all the tables of one flame. With a film's moments, they fit the 128 MiB that every GPU can bind.
pub const MAX_TABLE_WORDS: usize = 25 << 20;
/// Instructions that toning one pixel may take. A small GPU tones a band of such pixels in about half a second.
pub const MAX_TONE_COST: usize = 150_000;
/// An operation of f64 code may take so many times as long as one of f32 code, on a GPU that is made for games.
pub const WIDE_COST: usize = 32;
