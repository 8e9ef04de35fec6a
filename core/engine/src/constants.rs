//! The numbers that define the chaos game on every backend.

/// The steps at the start of a trajectory that are not plotted. Pictures depend on their number, which is flam3's.
pub const FUSE: u32 = 15;
/// flam3's fuse with early clipping.
pub const EARLY_CLIP_FUSE: u32 = 100;
/// The steps of a trajectory that are plotted, as in flam3.
pub const TRAJECTORY: u32 = 10_000;
/// The last of so many bad steps in a row is accepted as an ordinary one, at its random position.
pub const BAD_RUN: u32 = 5;
/// The bits of 10¹⁰. A coordinate whose bits, without the sign, are more is too large or NaN.
pub const BAD_ABOVE: u32 = 1e10_f32.to_bits();
/// The walkers that take one assignment together on a GPU.
pub const CREW: u32 = 256;
/// The steps between the times when a crew looks for work, deals, and moves on in time.
pub const LAP: u32 = 16;
/// flam3 chooses an xform by drawing one of so many equally likely grains.
pub const GRAINS: u32 = 16_384;
/// The bits of an alias table's entry that hold an xform's number.
pub const ALIAS_MASK: u32 = 0x7ff;
/// A walker keeps its phase, as a fraction of so many bits, in one word with the row of its next choice.
pub const PHASE_BITS: u32 = 21;
/// A phase times the number of moments must fit a word.
pub const MAX_MOMENTS: usize = 1 << (32 - PHASE_BITS);
