//! What each program's files can hold. These facts come from the readers of flam3 3.1.1, Apophysis 7X,
//! Fractorium 25 and JWildfire 9.00.

use crate::Dialect;
use crate::parameter::{BACKDROP, DEPTH, KERNEL, POST_SYMMETRY, SOLID};

pub struct Program {
    pub dialect: Dialect,
    /// The `version` attribute. It has the word by which flamewright, and Fractorium, recognise the dialect.
    pub version: &'static str,
    /// The parameters of a flame that the program has, apart from those in `COMMON`.
    settings: &'static str,
    /// The parameters of an xform that the program has, apart from those in `COMMON`.
    xform_settings: &'static str,
    pub has_layers: bool,
    /// An xform can use a variation twice, and any variation before or after the sum.
    pub has_priorities: bool,
    /// Users add variations as plugins, so one that the program lacks stays in the file.
    pub has_plugins: bool,
    pub has_motion: bool,
    /// A final xform can be kept in the file without being applied.
    pub has_idle_finals: bool,
    pub has_long_palettes: bool,
    /// Palette entries can have an alpha, and levels that are not whole numbers.
    pub has_fine_palettes: bool,
    pub most_xforms: usize,
}

/// The parameters that every program has, or that change no picture where the program lacks them.
const COMMON: &str = "size center scale rotate quality supersample passes filter brightness gamma gamma_threshold \
    vibrancy background estimator_minimum estimator_curve flam3_compat dialect \
    weight color color_speed opacity coefs post";

const FLAM3: Program = Program {
    dialect: Dialect::Flam3,
    version: "flamewright for flam3",
    settings: "zoom filter_shape palette_mode estimator_radius highlight_power soloxform",
    xform_settings: "",
    has_layers: false,
    has_priorities: false,
    has_plugins: false,
    has_motion: true,
    has_idle_finals: true,
    has_long_palettes: false,
    has_fine_palettes: true,
    most_xforms: usize::MAX,
};

const APOPHYSIS: Program = Program {
    dialect: Dialect::Apophysis,
    version: "flamewright for Apophysis 7X",
    settings: "zoom soloxform cam_pitch cam_yaw cam_perspective cam_zpos cam_dof",
    xform_settings: "var_color",
    has_plugins: true,
    has_motion: false,
    has_fine_palettes: false,
    most_xforms: 100,
    ..FLAM3
};

const FRACTORIUM: Program = Program {
    dialect: Dialect::Fractorium,
    version: "flamewright for Fractorium (EMBER)",
    settings: "filter_shape palette_mode estimator_radius highlight_power soloxform contrast \
        cam_pitch cam_yaw cam_perspective cam_zpos cam_dof cam_dof_growth_x cam_dof_growth_y",
    xform_settings: "var_color",
    has_long_palettes: true,
    ..FLAM3
};

const JWILDFIRE: Program = Program {
    dialect: Dialect::JWildfire,
    version: "flamewright for JWildfire",
    settings: "palette_mode preserve_z contrast white_level balancing_red balancing_green balancing_blue saturation \
        fg_opacity cam_pitch cam_yaw cam_roll cam_perspective cam_zpos cam_dof cam_pos_x cam_pos_y cam_pos_z \
        cam_dof_rim cam_xfocus cam_yfocus cam_zfocus cam_focus_radius cam_focus_power",
    xform_settings: "yzCoefs zxCoefs yzPost zxPost",
    has_layers: true,
    has_priorities: true,
    has_motion: false,
    has_idle_finals: false,
    has_fine_palettes: false,
    most_xforms: 100,
    ..FLAM3
};

impl Program {
    pub fn of(dialect: Dialect) -> &'static Self {
        match dialect {
            Dialect::Flam3 => &FLAM3,
            Dialect::Apophysis => &APOPHYSIS,
            Dialect::Fractorium => &FRACTORIUM,
            Dialect::JWildfire => &JWILDFIRE,
        }
    }

    /// Whether the program has the parameter of a flame or an xform that has this name in the table.
    pub fn has(&self, parameter: &str) -> bool {
        let lists = [COMMON, self.settings, self.xform_settings];
        let jwildfires = [KERNEL, POST_SYMMETRY, BACKDROP, DEPTH, SOLID]
            .into_iter()
            .flatten();
        let own = jwildfires.filter(|_| self.dialect == Dialect::JWildfire);
        lists
            .iter()
            .flat_map(|list| list.split_whitespace())
            .chain(own.map(|row| row.name))
            .any(|name| name == parameter)
    }
}
