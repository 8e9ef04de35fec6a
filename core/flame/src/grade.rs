//! Other programs' additions to flam3's tone mapping.

use crate::Dialect;

/// The settings of tone mapping that flam3 lacks. The default changes nothing.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Grade {
    /// The program whose tone mapping is followed.
    pub dialect: Dialect,
    /// Colours are multiplied by 200 over this. Unless it is 0, brightness has JWildfire's scale.
    pub white_level: f64,
    /// Multiplies red, green and blue.
    pub balance: [f64; 3],
    /// This minus 1 is added to each pixel's HSL saturation.
    pub saturation: f64,
    /// The higher this is, the more of the background shows through the flame.
    pub translucency: f64,
}

impl Default for Grade {
    fn default() -> Self {
        Self {
            dialect: Dialect::default(),
            white_level: 0.0,
            balance: [1.0; 3],
            saturation: 1.0,
            translucency: 1.0,
        }
    }
}
