// A step of Lozi's map, which creases the plane: (c - a |x| + y, b x).
//! ignores fields

override lozi_a: f32 = 0.5;
override lozi_b: f32 = 1.0;
override lozi_c: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * vec2f(lozi_c - lozi_a * abs(p.x) + p.y, lozi_b * p.x);
}
