//! A farm's `finished` file, which describes the output that its last job wrote. docs/formats.md has its text.

use std::fmt;
use std::ops::RangeInclusive;

use flamewright_engine::Format;
use flamewright_flame::Flame;

use crate::encode::{Embed, stored_text};
use crate::film::Rate;

/// All that an output depends on. Users' farm folders hold its text, so that must never change; whatever is added
/// later appears only where it differs from the first release.
pub enum Description {
    Picture {
        format: Format,
        embed: Embed,
        flame: Box<Flame>,
    },
    Video {
        checksum: u32,
        frames: RangeInclusive<i64>,
        rate: Rate,
    },
}

impl fmt::Display for Description {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Picture {
                format,
                embed,
                flame,
            } => {
                let embed = if *embed == Embed::Nothing {
                    " no flame"
                } else {
                    ""
                };
                write!(
                    f,
                    "{}{embed}\n{}",
                    stored_text(*format),
                    flame.description()
                )
            }
            Self::Video {
                checksum,
                frames,
                rate,
            } => {
                let (first, last) = (frames.start(), frames.end());
                writeln!(
                    f,
                    "film {checksum:08x}, frames {first}..={last}, {rate} a second"
                )
            }
        }
    }
}
