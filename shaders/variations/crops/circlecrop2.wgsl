// Keeps the ring between two radii. Other points go to the origin or, without `zero`, to the outer rim, mirrored in the
// diagonal.

override circlecrop2_inner: f32 = 0.5;
override circlecrop2_outer: f32 = 1.0;
override circlecrop2_zero: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let inner = min(circlecrop2_inner, circlecrop2_outer);
    let outer = max(circlecrop2_inner, circlecrop2_outer);
    let r = length(p);
    let cropped = select(outer * p.yx / (r + TINY), vec2f(0.0), circlecrop2_zero > 0.0);
    return w * select(p, cropped, r < inner || r > outer);
}
