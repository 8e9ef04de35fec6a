// A ring of `m` twisted copies, from 2 to 12, of which every other one is turned over.
//! ignores fields

override woggle_js_m: f32 = 2.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let count = clamp(trunc(woggle_js_m), 2.0, 12.0);
    let copy = floor(count * random());
    let twist = vec2f(negate_if(1.0, fract(0.5 * copy) == 0.0), -inverseSqrt(3.0 * dot(p, p)));
    return w * (cmul(p, twist) * inverseSqrt(1.25 * count) + cis(copy * (TAU / count)));
}
