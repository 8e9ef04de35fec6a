//! `--frames A..B`

use std::ops::RangeInclusive;
use std::str::FromStr;

use anyhow::{Result, ensure};
use flamewright_flame::Plan;

/// The first and the last frame, of which either may be left open.
#[derive(Debug, Clone, Copy, Default)]
pub struct FrameRange {
    pub first: Option<i64>,
    pub last: Option<i64>,
}

impl From<RangeInclusive<i64>> for FrameRange {
    fn from(frames: RangeInclusive<i64>) -> Self {
        Self {
            first: Some(*frames.start()),
            last: Some(*frames.end()),
        }
    }
}

impl FromStr for FrameRange {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let most = i64::from(Plan::MAX_FRAMES);
        let end = |text: &str| match text.trim() {
            "" => Some(None),
            number => number
                .parse()
                .ok()
                .filter(|number| (-most..=most).contains(number))
                .map(Some),
        };
        let (first, last) = text
            .split_once("..=")
            .or(text.split_once(".."))
            .unwrap_or((text, text));
        match end(first).zip(end(last)) {
            Some((Some(first), Some(last))) if first > last => {
                Err("the first frame comes after the last".into())
            }
            Some((first, last)) => Ok(Self { first, last }),
            None => Err(format!(
                "it must be a frame, or the first and the last as in 0..99, each up to {most}"
            )),
        }
    }
}

impl FrameRange {
    /// Closes the open ends with those of `all`.
    pub fn within(self, all: &RangeInclusive<i64>) -> Result<RangeInclusive<i64>> {
        let frames = self.first.unwrap_or(*all.start())..=self.last.unwrap_or(*all.end());
        ensure!(
            !frames.is_empty(),
            "--frames picks none of the frames {}",
            display_frames(all)
        );
        Ok(frames)
    }
}

pub fn display_frames(frames: &RangeInclusive<i64>) -> String {
    format!("{}..{}", frames.start(), frames.end())
}
