//! One process's part of a render or a film that several processes share.

use std::fmt;
use std::str::FromStr;

/// Part `index` of `count`, counted from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shard {
    pub index: u32,
    pub count: u32,
}

impl Shard {
    pub const WHOLE: Self = Self { index: 0, count: 1 };

    /// Whether the nth item of a list is this shard's. Shards take turns, so that each gets its share of the slow items.
    pub fn owns(self, nth: u64) -> bool {
        nth % u64::from(self.count) == u64::from(self.index)
    }

    /// How many items this shard owns in a list of `total`.
    pub fn share(self, total: u64) -> u64 {
        total
            .saturating_sub(self.index.into())
            .div_ceil(self.count.into())
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |text: &str| text.trim().parse().ok();
        let shard = text.split_once('/').and_then(|(index, count)| {
            Some(Self {
                index: number(index)?,
                count: number(count)?,
            })
        });
        shard
            .filter(|shard| shard.index < shard.count)
            .ok_or("shards count from 0: those of four are 0/4 to 3/4")
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shards_divide_a_list_without_gap_or_overlap() {
        let shards = ["0/3", " 1 / 3", "2/3"].map(|text| text.parse::<Shard>().unwrap());
        assert!((0..10).all(|nth| shards.iter().filter(|shard| shard.owns(nth)).count() == 1));
        assert_eq!(
            shards.map(|shard| [0, 2, 10].map(|total| shard.share(total))),
            [[0, 1, 4], [0, 1, 3], [0, 0, 3]]
        );
        assert!(
            ["3/3", "0/0", "1", "-1/2"]
                .iter()
                .all(|text| text.parse::<Shard>().is_err())
        );
    }
}
