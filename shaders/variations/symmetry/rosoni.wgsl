// A rose window of `maxiter` overlapping shapes. Within `cutoff`, every other region between their outlines is turned
// by `sweetiter` places. A negative `radius` or `cutoff` gives other shapes.

override rosoni_maxiter: i32 = 25;
override rosoni_sweetiter: i32 = 3;
override rosoni_altshapes: i32 = 0;
override rosoni_cutoff: f32 = 1.0;
override rosoni_radius: f32 = 0.4;
override rosoni_dx: f32 = 0.6;
override rosoni_dy: f32 = 0.0;

fn in_shape(q: vec2f) -> bool {
    let size = rosoni_radius;
    if rosoni_altshapes == 0 {
        return select(dot(q, q) <= size * size, max(abs(q.x), abs(q.y)) <= -size, size < 0.0);
    }
    let in_drop = q.x >= 0.0 && q.y * q.y <= q.x * q.x * (size * size - q.x * q.x);
    let in_wedge = size <= -1.0 || q.x >= length(q) * cos(PI * size);
    return select(in_drop, in_wedge, size < 0.0);
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let count = clamp(rosoni_maxiter, 1, 1024);
    let sector = TAU / f32(count);
    var turns = rosoni_dx > 0.0;
    var q = p;
    for (var i = 0; i < count; i++) {
        turns = turns != in_shape(q - vec2f(rosoni_dx, rosoni_dy));
        q = cmul(q, cis(sector));
    }
    let places = clamp(rosoni_sweetiter, 0, 1023);
    let flipped = select(conj(p), -p, rosoni_dy != 0.0);
    let turned = select(cmul(p, cis(sector * f32(min(places, count)))), flipped, places == 0);
    let reach = select(length(p), max(abs(p.x), abs(p.y)), rosoni_cutoff < 0.0);
    return w * select(p, turned, turns && reach <= abs(rosoni_cutoff));
}
