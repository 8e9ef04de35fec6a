// A step of Hénon's map, which folds the plane into a horseshoe: (c - a x² + y, b x).
//! ignores fields

override henon_a: f32 = 0.5;
override henon_b: f32 = 1.0;
override henon_c: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * vec2f(henon_c - henon_a * p.x * p.x + p.y, henon_b * p.x);
}
