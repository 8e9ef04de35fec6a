// Turns a disc whose radius is the weight, and pushes the rest of the plane away from it.
//! carries z

override lazysusan_spin: f32 = 0.0;
override lazysusan_space: f32 = 0.0;
override lazysusan_twist: f32 = 0.0;
override lazysusan_x: f32 = 0.0;
override lazysusan_y: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let centre = vec2f(lazysusan_x, -lazysusan_y);
    let q = p - centre;
    let r = length(q);
    let turned = cmul(q, cis(lazysusan_spin + lazysusan_twist * (w - r)));
    let pushed = q + lazysusan_space * normalize(q);
    return w * select(pushed, turned, r < w) + select(centre, w * centre, APOPHYSIS || FRACTORIUM);
}
