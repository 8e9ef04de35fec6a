// Flips each coordinate in stripes along the other.

override split_xsize: f32 = 0.0;
override split_ysize: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let stripe = cos(PI * vec2f(split_xsize, split_ysize) * p);
    return w * select(p, -p, stripe.yx < vec2f(0.0));
}
