//! What a walker carries from step to step beside x, y and colour.

/// The most channels that a routine has. Kernels reserve registers for this many.
pub const MAX_CHANNELS: usize = 12;

/// x, y and colour, which stand before the channels among a routine's values.
pub const POINT_VALUES: usize = 3;

/// The meaning of one 32-bit word of a walker. Backends know only how many channels there are. They set each to zero
/// when a trajectory starts, and when a bad point is replaced.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Channel {
    /// The third coordinate, as an f32.
    Z,
}

/// What a routine takes and gives. It also gives a weight.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Signature {
    /// x, y and colour, and then these channels.
    Point(Vec<Channel>),
    /// Red, green, blue and alpha.
    Pixel,
}

impl Signature {
    /// How many of the values are plain reals. The channels follow them.
    pub fn reals(&self) -> usize {
        match self {
            Self::Point(_) => POINT_VALUES,
            Self::Pixel => 4,
        }
    }

    pub fn channels(&self) -> &[Channel] {
        match self {
            Self::Point(channels) => channels,
            Self::Pixel => &[],
        }
    }

    pub fn values(&self) -> usize {
        self.reals() + self.channels().len()
    }
}
