//! The families that the list of variations is divided into.

use flamewright_flame::Variation;
use flamewright_shaders::{FAMILIES, Home};

/// A family, by its index in `FAMILIES`. `None` is the family of the variations that are not built in, which sorts first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Family(Option<usize>);

impl Family {
    pub const OWN: Self = Self(None);

    pub fn all() -> impl Iterator<Item = Self> {
        let built_in = (0..FAMILIES.len()).map(Some);
        [None].into_iter().chain(built_in).map(Self)
    }

    pub fn of(variation: &Variation) -> Self {
        let is_home = |&(folder, _): &(&str, &str)| matches!(variation.home, Home::BuiltIn { family, .. } if family == folder);
        Self(FAMILIES.iter().position(is_home))
    }

    pub fn title(self) -> &'static str {
        self.0.map_or("Your own", |index| FAMILIES[index].1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_variation_has_a_family() {
        for variation in flamewright_shaders::variations() {
            assert_ne!(Family::of(variation), Family::OWN, "{}", variation.name);
        }
    }
}
