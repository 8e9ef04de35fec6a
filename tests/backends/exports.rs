//! Other programs' flames, written for flam3, against `flam3-render`'s pictures of them.

use flamewright_engine::{Backend, picture};
use flamewright_flame::{Dialect, Flame};

use crate::flam3;
use crate::flames::{CURVED, flame};

const WIDTH: usize = 80;
/// Pictures are compared in blocks of so many pixels along each side, which averages out their noise.
const BLOCK: usize = 10;

/// The mean difference in levels between the blocks of two RGBA pictures.
fn difference(ours: &[u8], theirs: &[u8]) -> f64 {
    let mut blocks = vec![0.0; ours.len() / (BLOCK * BLOCK)];
    for (index, (&ours, &theirs)) in ours.iter().zip(theirs).enumerate() {
        let (x, y) = (index / 4 % WIDTH / BLOCK, index / 4 / WIDTH / BLOCK);
        blocks[4 * (y * WIDTH / BLOCK + x) + index % 4] += f64::from(ours) - f64::from(theirs);
    }
    blocks.iter().map(|sum| sum.abs()).sum::<f64>() / (ours.len() / 4 * 3) as f64
}

pub fn flam3_draws_what_is_written_for_it_as_we_draw_the_original(backend: &mut dyn Backend) {
    let frame = format!(r#"size="{WIDTH} 60" scale="30" quality="200" gamma="3" brightness="8""#);
    let jwildfire = r#"version="JWildfire" filter_kernel="GAUSSIAN" rotate="30" white_level="260" contrast="3" balancing_red="0.7" low_density_brightness="0" antialias_amount="0""#;
    let fractorium = r#"version="EMBER-LNX-23.23.8.1" filter_shape="hermite" estimator_radius="0" logscale_k2="0.002""#;
    for (settings, xform) in [
        (jwildfire, r#"linear="0.2" linear3D="0.5" opacity="0.5""#),
        (fractorium, r#"spherical="0.5" pre_gaussian_blur="0.5""#),
    ] {
        let original = flame(
            &format!("{frame} {settings}"),
            &format!(r#"{CURVED}<xform weight="1" {xform}/>"#),
        );
        let export = original.to_xml_for(Dialect::Flam3);
        assert_eq!(export.losses, [""; 0]);
        let ours = picture(backend, &original, 1).unwrap();
        let from = |flame: Flame| {
            difference(
                ours.bytes(),
                &flam3::picture("flam3-render", &[flame], 1, &[]),
            )
        };
        let (restated, plain) = (from(export.xml.parse().unwrap()), from(original));
        // JWildfire's Gaussian filter is not quite flam3's. A picture that is half a pixel off differs by 3 levels.
        assert!(
            restated < 1.5 && plain > 2.4,
            "{settings}: {restated} and {plain} levels"
        );
    }
}
