//! What a walker carries from step to step beside x, y and colour.

/// The most channels that a routine has. Kernels reserve registers for this many.
pub const MAX_CHANNELS: usize = 32;
/// The most channels that a flame may need for itself. That leaves room for those of f64 and of steering.
pub const MAX_OWN_CHANNELS: usize = 20;
/// How many [`Channel::Offset`]s a steered routine has.
pub const OFFSETS: usize = 4;

/// x, y and colour, which stand before the channels among a routine's values.
pub const POINT_VALUES: usize = 3;

/// The meaning of one f32 of a walker. Backends know only how many channels there are. They set each to zero when a
/// trajectory starts, and when a bad point is replaced.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Channel {
    /// A steered routine's first channels, which the backend sets before each step to draws from [0, 1). The first two
    /// are added by turns to the routine's own draws, and the others carry on their digits.
    Offset(usize),
    /// What the final routine of a solid gives beside a colour: the point's nearness, a whole number from 1 to 2²⁴ − 1.
    /// A solid is never steered, so this channel and the next come first, where backends find them.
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
    /// One of the two words that hold x, y or z in f64 code.
    Half(usize),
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

    /// Whether the routine's reals are f64s. Its values are f32s or words all the same.
    pub fn is_wide(&self) -> bool {
        self.channels().contains(&Channel::Half(0))
    }

    /// Whether one of the values is a word and not a real.
    pub fn is_word(&self, value: usize) -> bool {
        let channel = value
            .checked_sub(self.reals())
            .and_then(|index| self.channels().get(index));
        matches!(channel, Some(Channel::Half(_)))
    }

    pub fn values(&self) -> usize {
        self.reals() + self.channels().len()
    }
}
