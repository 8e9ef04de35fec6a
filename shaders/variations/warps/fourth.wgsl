// Another variation in each quadrant: spherical, lazysusan, linear and loonie. The parameters are lazysusan's.
//! uses: loonie_scale

override fourth_spin: f32 = 3.141592653589793;
override fourth_space: f32 = 0.1;
override fourth_twist: f32 = 0.2;
override fourth_x: f32 = 0.3;
override fourth_y: f32 = 0.12;

fn lazy_susan(p: vec2f, w: f32) -> vec2f {
    let centre = vec2f(fourth_x, -fourth_y);
    let offset = p - centre;
    let radius = length(offset);
    let turned = cmul(offset, cis(fourth_spin + fourth_twist * (w - radius)));
    return centre + w * select((1.0 + fourth_space / radius) * offset, turned, radius < w);
}

fn variation(p: vec2f, w: f32) -> vec2f {
    if p.x > 0.0 && p.y != 0.0 {
        return select(loonie_scale(dot(p, p), w), w / dot(p, p), p.y > 0.0) * p;
    }
    return select(w * p, lazy_susan(p, w), p.x < 0.0 && p.y > 0.0);
}
