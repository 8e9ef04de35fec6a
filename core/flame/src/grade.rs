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

impl Grade {
    /// flam3's factor on all light.
    pub const FLAM3_GAIN: f64 = 268.0 / 256.0;
    /// The white level that leaves colours as they are.
    pub(crate) const NEUTRAL_WHITE_LEVEL: f64 = 200.0;

    /// What the brightness times the natural logarithm of the density is multiplied by, to give the light.
    pub fn brightness_scale(&self) -> f64 {
        if self.white_level > 0.0 {
            // JWildfire takes twice a decimal logarithm.
            2.0 / std::f64::consts::LN_10
        } else if self.dialect.rules().has_exposure_gain {
            Self::FLAM3_GAIN
        } else {
            1.0
        }
    }

    /// What the white level and the balance together multiply red, green and blue by.
    pub fn channel_gains(&self) -> [f64; 3] {
        let whitening = if self.white_level > 0.0 {
            Self::NEUTRAL_WHITE_LEVEL / self.white_level
        } else {
            1.0
        };
        self.balance.map(|balance| balance.max(0.0) * whitening)
    }
}
