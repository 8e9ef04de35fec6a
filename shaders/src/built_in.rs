//! The variations that come with flamewright.

use std::sync::LazyLock;

use crate::files::FILES;
use crate::variation::{Home, Variation};

/// Each folder of built-in variations with its title, in the order of the window's list and the reference.
pub const FAMILIES: [(&str, &str); 21] = [
    ("flam3", "flam3"),
    ("apophysis", "Apophysis"),
    ("fractorium", "Fractorium"),
    ("jwildfire", "JWildfire"),
    ("attractors", "Attractors"),
    ("blurs", "Blurs"),
    ("complex", "Complex functions"),
    ("crops", "Crops"),
    ("curves", "Curves"),
    ("cuts", "Stencils"),
    ("fractals", "Fractals"),
    ("geometry", "Generated shapes"),
    ("images", "Images"),
    ("patterns", "Colour patterns"),
    ("polar", "Polar maps"),
    ("shapes3d", "3D shapes"),
    ("subflames", "Subflames"),
    ("symmetry", "Symmetry"),
    ("tilings", "Tilings"),
    ("warps", "Warps"),
    ("waves", "Waves"),
];

/// How many variations flam3 has.
pub const NUMBERED: usize = 99;

const FLAM3_ORDER: &str = "linear sinusoidal spherical swirl horseshoe polar handkerchief heart disc spiral hyperbolic \
    diamond ex julia bent waves fisheye popcorn exponential power cosine rings fan blob pdj fan2 rings2 eyefish bubble \
    cylinder perspective noise julian juliascope blur gaussian_blur radial_blur pie ngon curl rectangles arch tangent \
    square rays blade secant2 twintrian cross disc2 super_shape flower conic parabola bent2 bipolar boarders butterfly \
    cell cpow curve edisc elliptic escher foci lazysusan loonie pre_blur modulus oscilloscope polar2 popcorn2 scry \
    separation split splits stripes wedge wedge_julia wedge_sph whorl waves2 exp log sin cos tan sec csc cot sinh cosh \
    tanh sech csch coth auger flux mobius";

/// Every built-in variation: first flam3's, in the order by which old files number them, then the rest by name.
pub fn variations() -> &'static [Variation] {
    static ALL: LazyLock<Vec<Variation>> = LazyLock::new(|| {
        let numbered: Vec<_> = FLAM3_ORDER.split(' ').collect();
        let read = |&(family, name, source): &(&'static str, &'static str, &'static str)| {
            Variation::new(
                name,
                source,
                Home::BuiltIn {
                    family,
                    number: numbered.iter().position(|&n| n == name),
                },
            )
        };
        let mut all: Vec<_> = FILES.iter().map(read).collect();
        all.sort_by_cached_key(|variation| {
            (
                variation.number().unwrap_or(NUMBERED),
                variation.name.to_lowercase(),
            )
        });
        all
    });
    &ALL
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn flam3s_variations_come_first_with_its_numbers() {
        // The numbers are those of the appendix of "The Fractal Flame Algorithm", and flam3's last.
        let numbered = [
            (0, "linear"),
            (13, "julia"),
            (22, "fan"),
            (32, "julian"),
            (48, "cross"),
            (98, "mobius"),
        ];
        for (number, name) in numbered {
            let variation = &variations()[number];
            assert_eq!((variation.name, variation.number()), (name, Some(number)));
        }
        for (index, variation) in variations().iter().enumerate() {
            let number = (index < NUMBERED).then_some(index);
            assert_eq!(variation.number(), number, "{}", variation.name);
        }
    }

    #[test]
    fn no_two_attributes_have_one_name() {
        let mut seen = HashSet::new();
        let attributes = variations().iter().flat_map(Variation::attributes);
        let twice: Vec<_> = attributes
            .map(|(name, _)| name)
            .filter(|name| !seen.insert(name.clone()))
            .collect();
        assert_eq!(twice, [""; 0]);
    }

    #[test]
    fn the_sum_counts_as_read_when_a_helper_reads_it() {
        let reads_sum = |name| {
            variations()
                .iter()
                .any(|variation| variation.name == name && variation.reads_sum())
        };
        assert!(reads_sum("crop") && reads_sum("mirror_x"));
        // These are free to be sorted, so that xforms share their code.
        assert!(
            !variations()[..NUMBERED]
                .iter()
                .any(|variation| variation.reads_sum())
        );
    }

    #[test]
    fn each_has_a_summary_and_a_sound_header() {
        for variation in variations() {
            assert_eq!(variation.fault, None, "{}", variation.name);
            assert!(!variation.summary.is_empty(), "{}", variation.name);
        }
    }
}
