//! The flame programs whose meanings flamewright follows, and one table of how those meanings differ.

use strum::{Display, EnumString, IntoStaticStr, VariantArray, VariantNames};

use crate::choices::FilterShape;

/// The program whose meanings a flame has, where programs mean different things by one name.
///
/// It displays and parses as its name in a file, such as `jwildfire`.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Dialect {
    #[default]
    Flam3,
    Apophysis,
    Fractorium,
    JWildfire,
}

/// What a [`Dialect`] means for reading and rendering a flame.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct DialectRules {
    /// The program's name, as messages spell it.
    pub program: &'static str,
    /// Starts at 1, and goes up whenever the dialect's flames get other samples.
    pub revision: u32,

    /// The constant of the WGSL prelude that is true in this dialect, by which variations choose their formula.
    pub prelude_flag: Option<&'static str>,
    /// Some variations have Chaotica's formulas, unless the flame sets `flam3_compat`.
    pub has_chaotica_formulas: bool,
    /// `linear` and the other flat variations that are marked `carries z` pass on z even without `preserve_z`.
    pub flat_variations_carry_z: bool,
    /// An xform with `pre_` variations and no ordinary ones gives the point that those made, and not the origin.
    pub pre_variations_fill_empty_sum: bool,
    /// A colour coordinate that grows without bound overflows as flam3's does, which shows in the picture.
    pub color_overflows: bool,
    /// A layer may have several final xforms.
    pub has_several_finals: bool,
    /// In the program's own files, a final xform's opacity is the chance that it is applied.
    pub finals_have_opacity: bool,
    /// In the program's own files, samples count for just their opacity. In flam3's, an opacity of ½ counts for 0.1.
    pub opacity_is_linear: bool,
    /// An xform's opacity and a layer's density are chances that a sample is plotted in full, and not weights.
    pub opacity_is_chance: bool,
    /// An xform is chosen by drawing one of so many equally likely grains, so its chance is a multiple of 1 over this.
    pub grains: u32,
    /// A point that a variation has hidden stays hidden in later steps, until a variation shows it again.
    pub hiding_lasts: bool,
    /// A point far out of sight goes on until an xform brings it back. In flam3 it is bad, and starts anew.
    pub far_points_go_on: bool,
    /// A point that the final xforms make bad is not plotted. flam3 plots it at a random place.
    pub drops_bad_final_points: bool,
    /// The steps at the start of a trajectory that are not plotted, if they are not as in flam3.
    pub fuse: Option<u32>,

    /// The colour coordinate 1 lies so many entries before the end of the palette's last entry.
    pub unreached_palette_entries: usize,
    /// A step palette gives the nearest entry, and not the one below the colour coordinate.
    pub nearest_palette_entry: bool,
    /// What a palette's white is on the scale on which variations set red, green and blue.
    pub palette_level: f64,

    /// Each filter name selects the curve that it stands for. flam3 mixes up seven of them.
    pub filters_match_their_names: bool,
    /// How often the Lanczos filters' window is applied.
    pub lanczos_windows: i32,

    /// All light is multiplied by flam3's factor of 268/256.
    pub has_exposure_gain: bool,
    /// The 8-bit level that full brightness is scaled to.
    pub full_level: f64,
    /// A pixel that a filter's negative lobe takes below zero shows as a bright speck.
    pub draws_specks: bool,
    /// Colour curves act before the background is added, and so leave it alone.
    pub curves_spare_background: bool,
    /// The attribute `curves` holds points that the curves pass through, and not the controls of Bézier curves.
    pub curves_are_splines: bool,
}

const FLAM3: DialectRules = DialectRules {
    program: "flam3",
    revision: 1,
    prelude_flag: None,
    has_chaotica_formulas: false,
    flat_variations_carry_z: true,
    pre_variations_fill_empty_sum: false,
    color_overflows: true,
    has_several_finals: false,
    finals_have_opacity: true,
    opacity_is_linear: false,
    opacity_is_chance: false,
    grains: 16_384,
    hiding_lasts: false,
    far_points_go_on: false,
    drops_bad_final_points: false,
    fuse: None,
    palette_level: 1.0,
    unreached_palette_entries: 0,
    nearest_palette_entry: false,
    filters_match_their_names: false,
    lanczos_windows: 2,
    has_exposure_gain: true,
    full_level: 256.0,
    draws_specks: true,
    curves_spare_background: false,
    curves_are_splines: false,
};

const APOPHYSIS: DialectRules = DialectRules {
    program: "Apophysis",
    prelude_flag: Some("APOPHYSIS"),
    finals_have_opacity: false,
    opacity_is_linear: true,
    color_overflows: false,
    draws_specks: false,
    curves_spare_background: true,
    ..FLAM3
};

const FRACTORIUM: DialectRules = DialectRules {
    program: "Fractorium",
    prelude_flag: Some("FRACTORIUM"),
    has_chaotica_formulas: true,
    pre_variations_fill_empty_sum: true,
    opacity_is_linear: true,
    unreached_palette_entries: 1,
    filters_match_their_names: true,
    lanczos_windows: 1,
    has_exposure_gain: false,
    full_level: 255.0,
    color_overflows: false,
    draws_specks: false,
    curves_are_splines: true,
    ..FLAM3
};

const JWILDFIRE: DialectRules = DialectRules {
    program: "JWildfire",
    revision: 2,
    prelude_flag: Some("JWILDFIRE"),
    flat_variations_carry_z: false,
    has_several_finals: true,
    finals_have_opacity: false,
    opacity_is_linear: true,
    opacity_is_chance: true,
    grains: 1024,
    hiding_lasts: true,
    far_points_go_on: true,
    drops_bad_final_points: true,
    // JWildfire's trajectories never end, so the way in from a random start must not show.
    fuse: Some(200),
    palette_level: 200.0 / 256.0,
    unreached_palette_entries: 2,
    nearest_palette_entry: true,
    color_overflows: false,
    draws_specks: false,
    ..FLAM3
};

impl Dialect {
    /// Every dialect, flam3's first.
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;

    /// This dialect's row of the table of rules.
    pub fn rules(self) -> &'static DialectRules {
        match self {
            Self::Flam3 => &FLAM3,
            Self::Apophysis => &APOPHYSIS,
            Self::Fractorium => &FRACTORIUM,
            Self::JWildfire => &JWILDFIRE,
        }
    }
}

impl DialectRules {
    /// The filter whose curve a filter name selects in this dialect.
    pub fn filter_curve(&self, name: FilterShape) -> FilterShape {
        use FilterShape::*;
        match name {
            _ if self.filters_match_their_names => name,
            Lanczos3 => Mitchell,
            Mitchell => Catrom,
            Lanczos2 => Blackman,
            Blackman => Hanning,
            Catrom => Hamming,
            Hamming => Lanczos3,
            Hanning => Lanczos2,
            _ => name,
        }
    }
}
