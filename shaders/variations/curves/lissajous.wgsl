// Ignores the point and draws the Lissajous figure (sin(a t + d), sin(b t)) from `tmin` to `tmax`. Along the diagonal
// it drifts by `c` and is `e` thick.
//! adds

override lissajous_tmin: f32 = -3.141592653589793;
override lissajous_tmax: f32 = 3.141592653589793;
override lissajous_a: f32 = 3.0;
override lissajous_b: f32 = 2.0;
override lissajous_c: f32 = 0.0;
override lissajous_d: f32 = 0.0;
override lissajous_e: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let t = mix(lissajous_tmin, lissajous_tmax, random());
    let diagonal = lissajous_c * t + lissajous_e * (random() - 0.5);
    return w * (sin(vec2f(lissajous_a * t + lissajous_d, lissajous_b * t)) + diagonal);
}
