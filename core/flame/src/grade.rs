//! Other programs' additions to flam3's tone mapping.

use crate::Dialect;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Grade {
    /// Whose tone mapping it is.
    pub dialect: Dialect,
    /// Colours are multiplied by 200 over this. Unless it is 0, brightness has JWildfire's scale.
    pub white_level: f64,
    /// Multiplies red, green and blue.
    pub balance: [f64; 3],
    /// What it exceeds 1 by is added to each pixel's HSL saturation.
    pub saturation: f64,
    /// The higher, the more of the background shows through the flame.
    pub veil: f64,
}

impl Default for Grade {
    fn default() -> Self {
        Self {
            dialect: Dialect::default(),
            white_level: 0.0,
            balance: [1.0; 3],
            saturation: 1.0,
            veil: 1.0,
        }
    }
}

impl Grade {
    /// Each number with its attribute.
    pub fn reals(&mut self) -> [(&'static str, &mut f64); 6] {
        let [red, green, blue] = &mut self.balance;
        [
            ("white_level", &mut self.white_level),
            ("balancing_red", red),
            ("balancing_green", green),
            ("balancing_blue", blue),
            ("saturation", &mut self.saturation),
            ("fg_opacity", &mut self.veil),
        ]
    }
}
