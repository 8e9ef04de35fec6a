//! The WGSL of flamewright, embedded: one file a variation, and the compute passes.
//!
//! A variation is `fn variation(p: vec2f, w: f32) -> vec2f`, given the point and its own weight. Each of its
//! parameters is a line `override NAME: f32 = DEFAULT;`, named as in a flame file. What it returns is added to the
//! xform's sum, unless its name begins with `pre_`: then it replaces the point that the others see.
//!
//! This crate is internal to flamewright: its items may change in any release.
#![doc(hidden)]

use std::sync::LazyLock;

/// Constants and helpers that every variation may use.
pub const PRELUDE: &str = include_str!("../prelude.wgsl");

/// Tone mapping. Like a variation, it is compiled for every backend.
pub const TONE: &str = include_str!("../tone.wgsl");

/// The compute passes, each with the files that it builds on.
///
/// Of a pair, the first is plain WGSL and the second uses 64-bit integers and atomics.
pub mod passes {
    macro_rules! join {
        ($($file:literal),*) => { concat!($(include_str!(concat!("../passes/", $file, ".wgsl"))),*) };
    }

    pub const ITERATE: [&str; 2] = [
        join!("iterate", "walker", "plotter", "generator", "histogram", "narrow/bits", "narrow/cells"),
        join!("iterate", "walker", "plotter", "generator", "histogram", "wide/bits", "wide/cells"),
    ];
    pub const GATHER: [&str; 2] =
        [join!("gather", "histogram", "narrow/cells"), join!("gather", "histogram", "wide/cells")];
    pub const LIGHT: &str = join!("light");
    pub const SPREAD: &str = join!("spread");
    pub const FILTER: &str = join!("filter");
    pub const TONE_PIXELS: &str = join!("tone_pixels");
    pub const PROBE: [&str; 2] = [join!("probe", "generator", "narrow/bits"), join!("probe", "generator", "wide/bits")];
}

/// The kernels of the lab's experiments.
pub mod lab {
    pub const APPEND: &str = include_str!("../lab/append.wgsl");
    /// With the renderer's generator in plain WGSL, and with 64-bit integers.
    pub const RANDOM: [&str; 2] = [
        concat!(include_str!("../lab/random.wgsl"), include_str!("../passes/narrow/bits.wgsl")),
        concat!(include_str!("../lab/random.wgsl"), include_str!("../passes/wide/bits.wgsl")),
    ];
    /// In 32-bit and 64-bit integers, and in 32-bit and 64-bit floats.
    pub const INSIDE: [&str; 4] = [
        include_str!("../lab/inside/int32.wgsl"),
        include_str!("../lab/inside/int64.wgsl"),
        include_str!("../lab/inside/fp32.wgsl"),
        include_str!("../lab/inside/fp64.wgsl"),
    ];
    pub const SORT: &str = include_str!("../lab/sort.wgsl");
    pub const SORT_BALLOT: &str = include_str!("../lab/sort_ballot.wgsl");
    pub const SPIN: &str = include_str!("../lab/spin.wgsl");
}

/// One variation's name, parameters and source.
#[derive(Debug)]
pub struct Variation {
    pub name: &'static str,
    /// Names and defaults, in the order of their declarations.
    pub parameters: Vec<(&'static str, f64)>,
    pub source: &'static str,
}

impl Variation {
    fn new(name: &'static str, source: &'static str) -> Self {
        let parameter = |declaration: &'static str| {
            let (name, default) = declaration.strip_suffix(';')?.split_once(": f32 = ")?;
            Some((name, default.parse().ok()?))
        };
        let parameters = source
            .lines()
            .filter_map(|line| line.strip_prefix("override "))
            .map(|declaration| parameter(declaration).expect("a parameter reads `NAME: f32 = DEFAULT;`"))
            .collect();
        Self { name, parameters, source }
    }
}

macro_rules! variations {
    ($($name:ident)*) => {
        vec![$(Variation::new(stringify!($name), include_str!(concat!("../variations/", stringify!($name), ".wgsl")))),*]
    };
}

/// Every variation. The first 99 stand in flam3's order, by which old files number them.
pub fn variations() -> &'static [Variation] {
    static ALL: LazyLock<Vec<Variation>> = LazyLock::new(|| {
        variations! {
            linear sinusoidal spherical swirl horseshoe polar handkerchief heart disc spiral hyperbolic diamond ex
            julia bent waves fisheye popcorn exponential power cosine rings fan blob pdj fan2 rings2 eyefish bubble
            cylinder perspective noise julian juliascope blur gaussian_blur radial_blur pie ngon curl rectangles arch
            tangent square rays blade secant2 twintrian cross disc2 super_shape flower conic parabola bent2 bipolar
            boarders butterfly cell cpow curve edisc elliptic escher foci lazysusan loonie pre_blur modulus
            oscilloscope polar2 popcorn2 scry separation split splits stripes wedge wedge_julia wedge_sph whorl
            waves2 exp log sin cos tan sec csc cot sinh cosh tanh sech csch coth auger flux mobius
        }
    });
    &ALL
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_in_the_folder_is_listed_once() {
        let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/variations")).unwrap();
        let mut files: Vec<_> = folder.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        let mut listed: Vec<_> = variations().iter().map(|variation| format!("{}.wgsl", variation.name)).collect();
        files.sort();
        listed.sort();
        assert_eq!(files, listed);
    }

    #[test]
    fn parameters_come_with_their_defaults() {
        let pie = variations().iter().find(|variation| variation.name == "pie").unwrap();
        assert_eq!(pie.parameters, [("pie_slices", 6.0), ("pie_rotation", 0.0), ("pie_thickness", 0.5)]);
    }
}
