//! Templates for random flames. Wholly random xforms mostly give a blur, so each template is an arrangement that works.

use flamewright_flame::{Flame, Layer, PaletteMode};

use super::builders::{CRISP, add_random_xforms, bead, julian, set_final, with_post_offset, xform};
use super::rng::{FlameRng, similarity};
use crate::triangle::IDENTITY;

/// One arrangement of xforms, whose numbers are drawn at random.
#[derive(Clone, Copy)]
pub struct Template {
    pub name: &'static str,
    /// Adds the xforms to an empty layer.
    fill: fn(&mut FlameRng, &mut Layer),
}

/// A template that is listed twice is picked twice as often.
pub const ALL: &[Template] = &[
    Template::new("spiral", spiral),
    Template::new("spiral", spiral),
    Template::new("wreath", wreath),
    Template::new("blossom", blossom),
    Template::new("lace", lace),
    Template::new("rose window", rose_window),
    Template::new("frond", frond),
    Template::new("mandala", mandala),
    Template::new("mandala", mandala),
    Template::new("silk", silk),
    Template::new("vault", vault),
];

impl Template {
    const fn new(name: &'static str, fill: fn(&mut FlameRng, &mut Layer)) -> Self {
        Self { name, fill }
    }

    /// A new flame of this arrangement. Its camera and brightness have yet to be set.
    pub fn flame(self, rng: &mut FlameRng) -> Flame {
        let mut layer = Layer::default();
        layer.palette = rng.palette();
        (self.fill)(rng, &mut layer);

        let mut flame = Flame::default();
        flame.layers = vec![layer];
        (flame.size, flame.quality, flame.supersample) = ([1800, 1200], 500.0, 2);
        flame.tone.gamma = 3.0;
        flame.tone.gamma_threshold = 0.02;
        flame.tone.highlight_power = 1.0;
        flame.estimator.radius = 5.0;
        flame.palette_mode = PaletteMode::Linear;
        flame
    }
}

/// A rotation that shrinks slightly and is chosen very often repeats the other xforms along a spiral.
fn spiral(rng: &mut FlameRng, layer: &mut Layer) {
    let turns = [137.5, rng.between(20.0, 80.0), rng.between(100.0, 170.0)];
    let turn = similarity(rng.pick(&turns), rng.between(0.9, 0.96), [0.0; 2]);
    layer.xforms.push(xform(
        [
            rng.between(8.0, 16.0),
            rng.between(0.0, 0.1),
            rng.between(0.04, 0.1),
        ],
        turn,
        &[("linear", 1.0)],
    ));
    let bud = xform(
        [1.0, rng.between(0.7, 1.0), 0.8],
        rng.affine(0.7, 1.5, 0.3),
        &[("spherical", rng.between(0.05, 0.3))],
    );
    layer
        .xforms
        .push(with_post_offset(bud, [rng.between(1.0, 1.8), 0.0]));
    let kind = (
        rng.pick(&["bubble", "eyefish", "julia", "disc", "sinusoidal"]),
        rng.between(0.15, 0.4),
    );
    let pearl = xform(
        [0.5, rng.between(0.4, 0.7), 0.6],
        rng.affine(1.0, 2.0, 0.0),
        &[kind],
    );
    layer.xforms.push(with_post_offset(
        pearl,
        [rng.between(0.8, 1.8), rng.around_zero(0.3)],
    ));
}

/// Two `julian` xforms with a negative distance chain discs into rings.
fn wreath(rng: &mut FlameRng, layer: &mut Layer) {
    let mix = [
        rng.between(3.0, 7.0),
        rng.between(0.0, 0.2),
        rng.between(0.08, 0.25),
    ];
    layer
        .xforms
        .push(julian(mix, rng.affine(0.6, 1.1, 0.45), 1.0, 2.0, -1.0));
    let (mix, power) = (
        [1.0, rng.between(0.6, 1.0), 0.7],
        rng.pick(&[5.0, 7.0, 9.0, 12.0, 16.0]),
    );
    layer.xforms.push(julian(
        mix,
        rng.affine(1.0, 1.0, 0.25),
        rng.between(0.3, 0.6),
        power,
        -1.0,
    ));
    let radius = rng.between(0.15, 0.3);
    layer.xforms.push(bead(rng, 0.4, radius));
    if rng.chance(0.5) {
        set_final(
            layer,
            julian(
                [0.0; 3],
                IDENTITY,
                1.0,
                rng.pick(&[2.0, 3.0]),
                rng.pick(&[-1.0, 1.0]),
            ),
        );
    }
}

/// A `julian` of low power makes petals from what a second xform draws, and a third nests them.
fn blossom(rng: &mut FlameRng, layer: &mut Layer) {
    let (mix, power) = (
        [rng.between(2.0, 5.0), 0.0, rng.between(0.15, 0.35)],
        rng.pick(&[3.0, 4.0, 5.0, 6.0]),
    );
    layer.xforms.push(julian(
        mix,
        rng.affine(0.8, 1.5, 1.0),
        1.0,
        power,
        rng.pick(&[-1.0, 1.0, 1.5]),
    ));
    let kind = (
        rng.pick(&["spherical", "bubble", "eyefish", "linear", "disc"]),
        rng.between(0.3, 0.7),
    );
    layer.xforms.push(xform(
        [rng.between(1.0, 3.0), 1.0, 0.5],
        rng.affine(0.7, 1.3, 0.2),
        &[kind],
    ));
    let turn = similarity(
        360.0 / power * rng.pick(&[0.5, 1.0]),
        rng.between(0.55, 0.85),
        [0.0; 2],
    );
    layer.xforms.push(xform(
        [rng.between(1.0, 3.0), 0.6, 0.3],
        turn,
        &[("linear", 1.0)],
    ));
}

/// Two `spherical` xforms and two translations pack the plane with circles.
fn lace(rng: &mut FlameRng, layer: &mut Layer) {
    for (color, x) in [(0.0, 1.0), (1.0, 0.0)] {
        let coefs = similarity(-90.0, 1.0, [x, 0.0]);
        layer.xforms.push(xform(
            [rng.between(3.0, 6.0), color, rng.between(0.2, 0.4)],
            coefs,
            &[("spherical", 1.0)],
        ));
    }
    let stride = rng.pick(&[3.0, 3.0, 4.0]);
    for (color, x) in [(0.3, stride), (0.7, -stride)] {
        layer.xforms.push(xform(
            [0.6, color, 0.6],
            similarity(0.0, 1.0, [x, 0.0]),
            &[("linear", 1.0)],
        ));
    }
    let kind = rng.pick(&["eyefish", "julia", "spherical", "linear"]);
    set_final(
        layer,
        xform(
            [0.0; 3],
            similarity(0.0, 1.0, [rng.around_zero(0.6), rng.around_zero(0.6)]),
            &[(kind, 1.0)],
        ),
    );
}

/// A `disc` xform that is chosen often turns rings into spokes and spokes into rings.
fn rose_window(rng: &mut FlameRng, layer: &mut Layer) {
    let mix = [
        rng.between(4.0, 10.0),
        rng.between(0.0, 0.2),
        rng.between(0.08, 0.2),
    ];
    layer.xforms.push(xform(
        mix,
        similarity(
            rng.pick(&[0.0, 45.0, 90.0, 180.0]) + rng.around_zero(12.0),
            rng.between(0.7, 1.1),
            [0.0; 2],
        ),
        &[("disc", rng.between(0.7, 1.2))],
    ));
    let (mix, power) = (
        [1.0, rng.between(0.7, 1.0), 0.9],
        rng.pick(&[12.0, 20.0, 40.0]),
    );
    layer.xforms.push(julian(
        mix,
        rng.affine(0.8, 1.2, 0.05),
        rng.between(0.7, 1.0),
        power,
        -1.0,
    ));
    if rng.chance(0.6) {
        set_final(
            layer,
            julian([0.0; 3], IDENTITY, 1.0, rng.pick(&[2.0, 3.0, 5.0]), 1.0),
        );
    }
}

/// One xform draws a long curling stem, and the others put small copies of the whole along it.
fn frond(rng: &mut FlameRng, layer: &mut Layer) {
    let stem = similarity(rng.between(8.0, 40.0), rng.between(0.88, 0.95), [0.0; 2]);
    layer.xforms.push(xform(
        [rng.between(6.0, 12.0), 0.0, rng.between(0.05, 0.12)],
        stem,
        &[("linear", 1.0)],
    ));
    for color in [1.0, 0.6].into_iter().take(1 + rng.index(2)) {
        let leaf = similarity(
            rng.around_zero(180.0),
            rng.between(0.2, 0.38),
            [1.0, rng.around_zero(0.4)],
        );
        layer
            .xforms
            .push(xform([1.0, color, 0.6], leaf, &[("linear", 1.0)]));
    }
    if rng.chance(0.5) {
        layer.add_symmetry(rng.pick(&[2, 3, -1]));
    }
}

/// Two random xforms are made orderly by a symmetry.
fn mandala(rng: &mut FlameRng, layer: &mut Layer) {
    add_random_xforms(rng, layer, 2, CRISP);
    let kind = rng.pick(&[3, 4, 5, 6, -3, -4, -5, -6]);
    layer
        .xforms
        .iter_mut()
        .for_each(|xform| xform.weight *= 0.5);
    layer.add_symmetry(kind);
}

/// An xform that flattens the plane to a line draws threads, which the others bend.
fn silk(rng: &mut FlameRng, layer: &mut Layer) {
    add_random_xforms(
        rng,
        layer,
        2,
        &["spherical", "julia", "julian", "eyefish", "bubble", "disc"],
    );
    layer.xforms[0] = xform(
        [4.0, 0.0, 0.15],
        rng.affine(0.85, 0.97, 0.3),
        &[("linear", 1.0), ("swirl", rng.around_zero(0.02))],
    );
    let mut thread = xform(
        [0.4, rng.between(0.2, 0.8), 0.9],
        IDENTITY,
        &[("blur", 1.0)],
    );
    // This xform's own samples form a straight line that looks like a scratch, so it is invisible.
    (thread.post, thread.opacity) = (
        [
            rng.between(1.0, 2.5),
            0.0,
            0.0,
            0.005,
            rng.around_zero(0.5),
            rng.around_zero(0.5),
        ],
        0.0,
    );
    layer.xforms.push(thread);
    if rng.chance(0.6) {
        layer.add_symmetry(rng.pick(&[-1, -1, 2, 3]));
    }
}

/// `elliptic` and `splits` xforms alternate to make arches within arches.
fn vault(rng: &mut FlameRng, layer: &mut Layer) {
    let coefs = similarity(
        rng.pick(&[0.0, 90.0]) + rng.around_zero(25.0),
        rng.between(0.8, 1.6),
        [rng.around_zero(0.3), 0.0],
    );
    layer.xforms.push(xform(
        [1.0, rng.between(0.0, 0.2), rng.between(0.2, 0.4)],
        coefs,
        &[("elliptic", 1.0)],
    ));
    let coefs = similarity(90.0, rng.between(0.9, 1.5), [0.0; 2]);
    let mut split = xform(
        [rng.between(1.0, 2.0), 1.0, rng.between(0.2, 0.4)],
        coefs,
        &[("splits", 1.0)],
    );
    split.terms[0].parameters_mut().for_each(|(name, value)| {
        *value = if name == "splits_x" {
            rng.between(0.6, 1.1)
        } else {
            0.0
        }
    });
    layer.xforms.push(split);
    let radius = rng.between(0.2, 0.5);
    layer.xforms.push(bead(rng, 0.08, radius));
    if rng.chance(0.5) {
        let kind = rng.pick(&["spherical", "julia", "eyefish"]);
        set_final(
            layer,
            xform(
                [0.0; 3],
                similarity(0.0, 1.0, [rng.around_zero(0.5), 0.0]),
                &[(kind, 1.0)],
            ),
        );
    }
}
