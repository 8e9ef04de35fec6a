// A point of the curve r = 1 / cos(n θ) - holes, in the direction of the point. `thickness` fills the curve in.

override epispiral_n: f32 = 6.0;
override epispiral_thickness: f32 = 0.0;
override epispiral_holes: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    // Without thickness, Apophysis is left with the circle of the holes.
    let reach = select(epispiral_thickness * random(), 1.0, epispiral_thickness == 0.0 && !APOPHYSIS);
    let a = angle(p);
    return w * (reach / cos(epispiral_n * a) - epispiral_holes) * cis(a);
}
