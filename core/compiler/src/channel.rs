//! What a walker carries from step to step beside x, y and colour.

/// The most channels that a routine has. Kernels reserve registers for this many.
pub const MAX_CHANNELS: usize = 20;

/// x, y and colour, which stand before the channels among a routine's values.
pub const POINT_VALUES: usize = 3;

/// The meaning of one f32 of a walker. Backends know only how many channels there are. They set each to zero when a
/// trajectory starts, and when a bad point is replaced.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Channel {
    /// What the final routine of a solid gives beside a colour: the point's nearness, a whole number from 1 to 2²⁴ − 1.
    /// This channel and the next come first, where backends find them.
    Nearness,
    /// The material that goes with that, a whole number from 0 to 255.
    ShownMaterial,
    /// The third coordinate.
    Z,
    /// 1 while a point stays hidden.
    Hidden,
    /// 1 while a point stands in for one of JWildfire's that is not a number.
    Lost,
    /// Whether the colour coordinate stands in for one that is not a number.
    Spoiled,
    /// Red, green or blue.
    Rgb(usize),
    /// The change to gamma, contrast, saturation or hue.
    Modulation(usize),
    Material,
    /// A number that one use of a variation keeps from step to step.
    Memory(usize),
    /// A pixel's column or row.
    Position(usize),
}

/// What a routine takes and gives. It also gives a weight.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Signature {
    /// x, y and colour, and then these channels.
    Point(Vec<Channel>),
    /// Red, green, blue and alpha, and then the column and the row.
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
            Self::Pixel => &[Channel::Position(0), Channel::Position(1)],
        }
    }

    pub fn values(&self) -> usize {
        self.reals() + self.channels().len()
    }
}
