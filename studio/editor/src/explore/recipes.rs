//! Drafts of random flames. Wholly random xforms mostly give mush, so each recipe is an arrangement that works.

use flamewright_flame::{Affine, Flame, PaletteMode, Xform};

use super::dice::{Dice, placed};
use crate::triangle::IDENTITY;

/// A name, and what fills a flame with xforms.
pub type Recipe = (&'static str, fn(&mut Dice, &mut Flame));

pub const ALL: &[Recipe] = &[
    ("spiral", spiral),
    ("spiral", spiral),
    ("wreath", wreath),
    ("blossom", blossom),
    ("lace", lace),
    ("rose window", rose_window),
    ("frond", frond),
    ("mandala", mandala),
    ("mandala", mandala),
    ("silk", silk),
    ("vault", vault),
];

/// Variations that keep lines crisp and points near.
pub const CRISP: &[&str] = &[
    "spherical",
    "swirl",
    "horseshoe",
    "polar",
    "heart",
    "disc",
    "diamond",
    "julia",
    "eyefish",
    "bubble",
    "cylinder",
    "julian",
    "juliascope",
    "curl",
    "sinusoidal",
    "handkerchief",
    "elliptic",
    "bipolar",
    "loonie",
    "scry",
    "sin",
    "tanh",
];

pub fn draft(dice: &mut Dice, recipe: Recipe) -> Flame {
    let mut flame = Flame::default();
    (flame.size, flame.quality, flame.supersample) = ([1800, 1200], 500.0, 2);
    (
        flame.tone.gamma,
        flame.tone.gamma_threshold,
        flame.tone.highlight_power,
    ) = (3.0, 0.02, 1.0);
    (
        flame.estimator.radius,
        flame.layers[0].palette,
        flame.palette_mode,
    ) = (5.0, dice.palette(), PaletteMode::Linear);
    recipe.1(dice, &mut flame);
    flame
}

/// `look` is the weight, the colour and the colour speed.
fn xform(look: [f64; 3], coefs: Affine, variations: &[(&str, f64)]) -> Xform {
    let mut xform = Xform::default();
    ([xform.weight, xform.color, xform.color_speed], xform.coefs) = (look, coefs);
    for &(name, weight) in variations {
        xform
            .variation(name)
            .into_iter()
            .for_each(|term| term.weight = weight);
    }
    xform
}

fn julian(look: [f64; 3], coefs: Affine, weight: f64, power: f64, distance: f64) -> Xform {
    let mut xform = xform(look, coefs, &[("julian", weight)]);
    xform.terms[0].parameters_mut().for_each(|(name, value)| {
        *value = if name == "julian_power" {
            power
        } else {
            distance
        }
    });
    xform
}

fn moved(mut xform: Xform, by: [f64; 2]) -> Xform {
    xform.post = placed(0.0, 1.0, by);
    xform
}

/// A ball of light, for the other xforms to repeat.
fn bead(dice: &mut Dice, weight: f64, radius: f64) -> Xform {
    xform(
        [weight, dice.between(0.3, 0.7), 0.9],
        IDENTITY,
        &[("bubble", radius), ("pre_blur", 1.0)],
    )
}

fn set_final(flame: &mut Flame, xform: Xform) {
    (flame.layers[0].finals, flame.layers[0].finals_enabled) = (vec![xform], true);
}

/// A slight turn that shrinks, taken very often, draws copies of the rest along a spiral.
fn spiral(dice: &mut Dice, flame: &mut Flame) {
    let turns = [137.5, dice.between(20.0, 80.0), dice.between(100.0, 170.0)];
    let turn = placed(dice.pick(&turns), dice.between(0.9, 0.96), [0.0; 2]);
    flame.layers[0].xforms.push(xform(
        [
            dice.between(8.0, 16.0),
            dice.between(0.0, 0.1),
            dice.between(0.04, 0.1),
        ],
        turn,
        &[("linear", 1.0)],
    ));
    let bud = xform(
        [1.0, dice.between(0.7, 1.0), 0.8],
        dice.affine(0.7, 1.5, 0.3),
        &[("spherical", dice.between(0.05, 0.3))],
    );
    flame.layers[0]
        .xforms
        .push(moved(bud, [dice.between(1.0, 1.8), 0.0]));
    let kind = (
        dice.pick(&["bubble", "eyefish", "julia", "disc", "sinusoidal"]),
        dice.between(0.15, 0.4),
    );
    let pearl = xform(
        [0.5, dice.between(0.4, 0.7), 0.6],
        dice.affine(1.0, 2.0, 0.0),
        &[kind],
    );
    flame.layers[0]
        .xforms
        .push(moved(pearl, [dice.between(0.8, 1.8), dice.about(0.3)]));
}

/// Inverted roots chain beads into rings.
fn wreath(dice: &mut Dice, flame: &mut Flame) {
    let look = [
        dice.between(3.0, 7.0),
        dice.between(0.0, 0.2),
        dice.between(0.08, 0.25),
    ];
    flame.layers[0]
        .xforms
        .push(julian(look, dice.affine(0.6, 1.1, 0.45), 1.0, 2.0, -1.0));
    let (look, power) = (
        [1.0, dice.between(0.6, 1.0), 0.7],
        dice.pick(&[5.0, 7.0, 9.0, 12.0, 16.0]),
    );
    flame.layers[0].xforms.push(julian(
        look,
        dice.affine(1.0, 1.0, 0.25),
        dice.between(0.3, 0.6),
        power,
        -1.0,
    ));
    let radius = dice.between(0.15, 0.3);
    flame.layers[0].xforms.push(bead(dice, 0.4, radius));
    if dice.chance(0.5) {
        set_final(
            flame,
            julian(
                [0.0; 3],
                IDENTITY,
                1.0,
                dice.pick(&[2.0, 3.0]),
                dice.pick(&[-1.0, 1.0]),
            ),
        );
    }
}

/// A low root makes petals of a fringe that a high one draws.
fn blossom(dice: &mut Dice, flame: &mut Flame) {
    let (look, power) = (
        [dice.between(2.0, 5.0), 0.0, dice.between(0.15, 0.35)],
        dice.pick(&[3.0, 4.0, 5.0, 6.0]),
    );
    flame.layers[0].xforms.push(julian(
        look,
        dice.affine(0.8, 1.5, 1.0),
        1.0,
        power,
        dice.pick(&[-1.0, 1.0, 1.5]),
    ));
    let kind = (
        dice.pick(&["spherical", "bubble", "eyefish", "linear", "disc"]),
        dice.between(0.3, 0.7),
    );
    flame.layers[0].xforms.push(xform(
        [dice.between(1.0, 3.0), 1.0, 0.5],
        dice.affine(0.7, 1.3, 0.2),
        &[kind],
    ));
    let turn = placed(
        360.0 / power * dice.pick(&[0.5, 1.0]),
        dice.between(0.55, 0.85),
        [0.0; 2],
    );
    flame.layers[0].xforms.push(xform(
        [dice.between(1.0, 3.0), 0.6, 0.3],
        turn,
        &[("linear", 1.0)],
    ));
}

/// Inversions in circles, with steps between them, pack the plane with circles.
fn lace(dice: &mut Dice, flame: &mut Flame) {
    for (color, x) in [(0.0, 1.0), (1.0, 0.0)] {
        let coefs = placed(-90.0, 1.0, [x, 0.0]);
        flame.layers[0].xforms.push(xform(
            [dice.between(3.0, 6.0), color, dice.between(0.2, 0.4)],
            coefs,
            &[("spherical", 1.0)],
        ));
    }
    let stride = dice.pick(&[3.0, 3.0, 4.0]);
    for (color, x) in [(0.3, stride), (0.7, -stride)] {
        flame.layers[0].xforms.push(xform(
            [0.6, color, 0.6],
            placed(0.0, 1.0, [x, 0.0]),
            &[("linear", 1.0)],
        ));
    }
    let kind = dice.pick(&["eyefish", "julia", "spherical", "linear"]);
    set_final(
        flame,
        xform(
            [0.0; 3],
            placed(0.0, 1.0, [dice.about(0.6), dice.about(0.6)]),
            &[(kind, 1.0)],
        ),
    );
}

/// Disc, taken often, turns rings into spokes and spokes into rings.
fn rose_window(dice: &mut Dice, flame: &mut Flame) {
    let look = [
        dice.between(4.0, 10.0),
        dice.between(0.0, 0.2),
        dice.between(0.08, 0.2),
    ];
    flame.layers[0].xforms.push(xform(
        look,
        placed(
            dice.pick(&[0.0, 45.0, 90.0, 180.0]) + dice.about(12.0),
            dice.between(0.7, 1.1),
            [0.0; 2],
        ),
        &[("disc", dice.between(0.7, 1.2))],
    ));
    let (look, power) = (
        [1.0, dice.between(0.7, 1.0), 0.9],
        dice.pick(&[12.0, 20.0, 40.0]),
    );
    flame.layers[0].xforms.push(julian(
        look,
        dice.affine(0.8, 1.2, 0.05),
        dice.between(0.7, 1.0),
        power,
        -1.0,
    ));
    if dice.chance(0.6) {
        set_final(
            flame,
            julian([0.0; 3], IDENTITY, 1.0, dice.pick(&[2.0, 3.0, 5.0]), 1.0),
        );
    }
}

/// A long curling stem and small copies of the whole along it.
fn frond(dice: &mut Dice, flame: &mut Flame) {
    let stem = placed(dice.between(8.0, 40.0), dice.between(0.88, 0.95), [0.0; 2]);
    flame.layers[0].xforms.push(xform(
        [dice.between(6.0, 12.0), 0.0, dice.between(0.05, 0.12)],
        stem,
        &[("linear", 1.0)],
    ));
    for color in [1.0, 0.6].into_iter().take(1 + dice.index(2)) {
        let leaf = placed(
            dice.about(180.0),
            dice.between(0.2, 0.38),
            [1.0, dice.about(0.4)],
        );
        flame.layers[0]
            .xforms
            .push(xform([1.0, color, 0.6], leaf, &[("linear", 1.0)]));
    }
    if dice.chance(0.5) {
        flame.layers[0].add_symmetry(dice.pick(&[2, 3, -1]));
    }
}

fn free_xforms(dice: &mut Dice, flame: &mut Flame, count: usize, kinds: &[&str]) {
    for index in 0..count {
        let look = [
            dice.between(0.5, 2.0),
            index as f64 / (count - 1) as f64,
            dice.between(0.4, 0.7),
        ];
        let mut xform = xform(look, dice.affine(0.6, 1.3, 0.9), &[]);
        let (kind, weight) = (dice.pick(kinds), dice.between(0.6, 1.0));
        dice.vary(&mut xform, kind, weight);
        flame.layers[0].xforms.push(xform);
    }
}

/// Any few xforms, set in order by symmetry.
fn mandala(dice: &mut Dice, flame: &mut Flame) {
    free_xforms(dice, flame, 2, CRISP);
    let kind = dice.pick(&[3, 4, 5, 6, -3, -4, -5, -6]);
    flame.layers[0]
        .xforms
        .iter_mut()
        .for_each(|xform| xform.weight *= 0.5);
    flame.layers[0].add_symmetry(kind);
}

/// A flattening xform draws threads, which the others bend.
fn silk(dice: &mut Dice, flame: &mut Flame) {
    free_xforms(
        dice,
        flame,
        2,
        &["spherical", "julia", "julian", "eyefish", "bubble", "disc"],
    );
    flame.layers[0].xforms[0] = xform(
        [4.0, 0.0, 0.15],
        dice.affine(0.85, 0.97, 0.3),
        &[("linear", 1.0), ("swirl", dice.about(0.02))],
    );
    let mut thread = xform(
        [0.4, dice.between(0.2, 0.8), 0.9],
        IDENTITY,
        &[("blur", 1.0)],
    );
    // The thread itself is a straight line, which would look like a scratch.
    (thread.post, thread.opacity) = (
        [
            dice.between(1.0, 2.5),
            0.0,
            0.0,
            0.005,
            dice.about(0.5),
            dice.about(0.5),
        ],
        0.0,
    );
    flame.layers[0].xforms.push(thread);
    if dice.chance(0.6) {
        flame.layers[0].add_symmetry(dice.pick(&[-1, -1, 2, 3]));
    }
}

/// Elliptic and splits, in turn, raise arches within arches.
fn vault(dice: &mut Dice, flame: &mut Flame) {
    let coefs = placed(
        dice.pick(&[0.0, 90.0]) + dice.about(25.0),
        dice.between(0.8, 1.6),
        [dice.about(0.3), 0.0],
    );
    flame.layers[0].xforms.push(xform(
        [1.0, dice.between(0.0, 0.2), dice.between(0.2, 0.4)],
        coefs,
        &[("elliptic", 1.0)],
    ));
    let coefs = placed(90.0, dice.between(0.9, 1.5), [0.0; 2]);
    let mut split = xform(
        [dice.between(1.0, 2.0), 1.0, dice.between(0.2, 0.4)],
        coefs,
        &[("splits", 1.0)],
    );
    split.terms[0].parameters_mut().for_each(|(name, value)| {
        *value = if name == "splits_x" {
            dice.between(0.6, 1.1)
        } else {
            0.0
        }
    });
    flame.layers[0].xforms.push(split);
    let radius = dice.between(0.2, 0.5);
    flame.layers[0].xforms.push(bead(dice, 0.08, radius));
    if dice.chance(0.5) {
        let kind = dice.pick(&["spherical", "julia", "eyefish"]);
        set_final(
            flame,
            xform(
                [0.0; 3],
                placed(0.0, 1.0, [dice.about(0.5), 0.0]),
                &[(kind, 1.0)],
            ),
        );
    }
}
