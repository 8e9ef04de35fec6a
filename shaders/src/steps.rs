//! The parts of a point's way that are no variations but have their form, in the folder steps/.

use std::sync::LazyLock;

use crate::variation::{Home, Variation};

/// A step's parameters are named after the settings of the flame, the layer or the xform that give their values.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Field,
    ColorRule,
    PostSymmetry,
    View,
    Antialias,
    PlotColor,
}

macro_rules! files {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../steps/", $name, ".wgsl")))),*] };
}

impl Step {
    pub fn variation(self) -> &'static Variation {
        &Self::variations()[self as usize]
    }

    /// The variations of all steps, in the order of the enum.
    pub(crate) fn variations() -> &'static [Variation] {
        static ALL: LazyLock<[Variation; 6]> = LazyLock::new(|| {
            let home = Home::BuiltIn {
                family: "",
                number: None,
            };
            files![
                "field",
                "color_rule",
                "post_symmetry",
                "view",
                "antialias",
                "plot_color"
            ]
            .map(|(name, source)| Variation::new(name, source, home.clone()))
        });
        &*ALL
    }
}
