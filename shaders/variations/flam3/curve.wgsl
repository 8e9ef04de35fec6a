// Adds a Gaussian bump to each coordinate, along the other.

override curve_xamp: f32 = 0.0;
override curve_yamp: f32 = 0.0;
override curve_xlength: f32 = 1.0;
override curve_ylength: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let width = vec2f(curve_xlength, curve_ylength);
    let falloff = -1.0 / select(max(width * width, vec2f(1e-20)), width + TINY, CHAOTICA);
    return w * (p + vec2f(curve_xamp, curve_yamp) * exp(falloff * (p * p).yx));
}
