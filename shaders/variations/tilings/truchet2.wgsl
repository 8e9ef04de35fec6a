// Keeps the points on the arcs of Truchet tiles, or with `inverse` those off them, and throws the others far away. The
// arcs' shape and width swing between their first and second values along x, with a period of `scale`.
//! uses: truchet_seed
//! ignores fields

override truchet2_exponent1: f32 = 1.0;
override truchet2_exponent2: f32 = 2.0;
override truchet2_width1: f32 = 0.5;
override truchet2_width2: f32 = 0.5;
override truchet2_scale: f32 = 10.0;
override truchet2_seed: f32 = 50.0;
override truchet2_inverse: i32 = 0;

// Positive off an arc around the origin, and negative on it. Both sides are divided by 2 to the power of 1 / exponent,
// which f32 could not hold for a small exponent. Past 2, JWildfire raises the root alone.
fn off_arc(q: vec2f, exponent: f32, width: f32) -> f32 {
    let powers = pow(q, vec2f(min(exponent, 2.0)));
    let unit = exp2(-1.0 / exponent);
    return abs(pow(0.5 * (powers.x + powers.y), 1.0 / exponent) - 0.5 * unit) - 0.5 * width * (1.0 - unit);
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let swing = abs(2.0 * fract(p.x / truchet2_scale) - 1.0);
    let width = min(mix(clamp(truchet2_width1, -1.0, 2.0), clamp(truchet2_width2, -1.0, 2.0), swing), 1.0);
    let exponent = mix(clamp(truchet2_exponent1, -1.0, 3.0), clamp(truchet2_exponent2, -1.0, 3.0), swing);

    let seed = abs(truchet2_seed);
    let flipped = select(odd_after_one_step(floor(p.xy + 0.5), seed), seed == 1.0, seed == 0.0 || seed == 1.0);
    let within = fract(p.xy);
    let q = vec2f(select(within.x, 1.0 - within.x, flipped), within.y);
    let on_arc = min(off_arc(q, exponent, width), off_arc(1.0 - q, exponent, width)) < 0.0;

    let inverse = truchet2_inverse > 0;
    let kept = on_arc != inverse || width <= 0.0 || exponent <= 0.0;
    // Not even JWildfire's preserve_z carries z through.
    return vec3f(select(vec2f(select(100.0, 10000.0, inverse)), w * p.xy, kept), select(0.0, p.z, REPLACES));
}
