// One of two Möbius maps or their inverses, at random, which draws the limit set of a Kleinian group. The recipes are
// those of the book Indra's Pearls: Grandma's (0), Maskit's (1, 5, 6), Jørgensen's (2) and Riley's (3, 4).
//! ignores fields

override klein_group_a_re: f32 = 2.0;
override klein_group_a_im: f32 = 0.0;
override klein_group_b_re: f32 = 2.0;
override klein_group_b_im: f32 = 0.0;
override klein_group_recipe: i32 = 0;
override klein_group_avoid_reversal: i32 = 0;

// The map (a z + b) / (c z + d), as the columns a, b, c and d.
alias Mobius = mat4x2f;

const ZERO = vec2f(0.0);
const ONE = vec2f(1.0, 0.0);
const I = vec2f(0.0, 1.0);

// The trace of the generators' product that makes their commutator parabolic.
fn product_trace(a: vec2f, b: vec2f) -> vec2f {
    let product = cmul(a, b);
    return 0.5 * (product - csqrt(cmul(product, product) - 4.0 * (cmul(a, a) + cmul(b, b))));
}

fn grandma(a: vec2f, b: vec2f) -> array<Mobius, 2> {
    let ab = product_trace(a, b);
    let fixed_point = cdiv(cmul(ab - 2.0 * ONE, b), cmul(ab, b + 2.0 * I) - 2.0 * a);
    let half = 0.5 * cmul(a, ab) - b;
    let upper = cdiv(half + 2.0 * I, cmul(ab + 2.0 * ONE, fixed_point));
    let lower = cdiv(cmul(half - 2.0 * I, fixed_point), ab - 2.0 * ONE);
    return array(Mobius(0.5 * a, upper, lower, 0.5 * a), Mobius(0.5 * b - I, 0.5 * b, 0.5 * b, 0.5 * b + I));
}

fn jorgensen(a: vec2f, b: vec2f) -> array<Mobius, 2> {
    let ab = product_trace(a, b);
    let a_share = cdiv(a, ab);
    let b_share = cdiv(b, ab);
    return array(
        Mobius(a - b_share, cdiv(a_share, ab), a, b_share),
        Mobius(b - a_share, -cdiv(b_share, ab), -b, a_share),
    );
}

fn generators(a: vec2f, b: vec2f) -> array<Mobius, 2> {
    let maskit = Mobius(a, ONE, ONE, ZERO);
    let riley = Mobius(ONE, ZERO, a, ONE);
    switch klein_group_recipe {
        case 1: { return array(maskit, translation(2.0 * ONE)); }
        case 2: { return jorgensen(a, b); }
        case 3: { return array(riley, translation(2.0 * ONE)); }
        case 4: { return array(riley, translation(b)); }
        case 5: { return array(maskit, translation(b)); }
        case 6: { return array(maskit, translation(vec2f(2.0 * cos(PI / b.x), b.y))); }
        default: { return grandma(a, b); }
    }
}

fn translation(by: vec2f) -> Mobius {
    return Mobius(ONE, by, ZERO, ONE);
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let pair = generators(vec2f(klein_group_a_re, klein_group_a_im), vec2f(klein_group_b_re, klein_group_b_im));
    var choice = i32(4.0 * random());
    if klein_group_avoid_reversal == 1 {
        // Any map but the inverse of the one that the walker took last.
        choice = ((i32(remembered.x) ^ 1) + 1 + i32(3.0 * random())) & 3;
        remembered.x = f32(choice);
    }
    var map = pair[choice >> 1u];
    if (choice & 1) == 1 {
        map = Mobius(map[3], -map[1], -map[2], map[0]);
    }
    let z = p / w;
    return w * cdiv(cmul(map[0], z) + map[1], cmul(map[2], z) + map[3]);
}
