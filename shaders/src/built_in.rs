//! The variations that come with flamewright.

use std::sync::LazyLock;

use crate::{Home, Variation};

include!(concat!(env!("OUT_DIR"), "/files.rs"));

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

/// The 3D camera, which has the form of a variation.
pub fn view() -> &'static Variation {
    static VIEW: LazyLock<Variation> = LazyLock::new(|| {
        Variation::new(
            "view",
            include_str!("../view.wgsl"),
            Home::BuiltIn {
                family: "",
                number: None,
            },
        )
    });
    &VIEW
}

/// The helpers that a family of variations shares.
pub(crate) fn common(name: &str) -> Option<&'static str> {
    COMMON
        .iter()
        .find(|&&(_, known, _)| known == name)
        .map(|&(.., source)| source)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn flam3s_variations_come_first_in_its_order() {
        let names: Vec<_> = variations()[..NUMBERED]
            .iter()
            .map(|variation| variation.name)
            .collect();
        assert_eq!(names.join(" "), FLAM3_ORDER);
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
                .any(|variation| variation.name == name && variation.reads_sum)
        };
        assert!(reads_sum("crop") && reads_sum("mirror_x"));
        // These are free to be sorted, so that xforms share their code.
        assert!(
            !variations()[..NUMBERED]
                .iter()
                .any(|variation| variation.reads_sum)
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
