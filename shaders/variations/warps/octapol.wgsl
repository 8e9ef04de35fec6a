// Shrinks the plane, and doubles four triangles at the corners of a square of side `s`, which reach out by `t`. In a
// disc whose size `radius` sets, `polarweight` bends points towards their polar coordinates.
//! uses: discard_sum
//! ignores fields

override octapol_polarweight: f32 = 0.0;
override octapol_radius: f32 = 1.0;
override octapol_s: f32 = 0.5;
override octapol_t: f32 = 0.5;

fn in_box(p: vec2f, low: vec2f, high: vec2f) -> bool {
    return all(p >= low) && all(p <= high);
}

// `half` is half the square's side.
fn in_figure(p: vec2f, half: f32, reach: f32) -> bool {
    // The boxes beside the square's sides are empty unless a size is negative.
    var inside = in_box(p, vec2f(-reach, half), vec2f(-half)) || in_box(p, vec2f(half), vec2f(reach, -half))
        || in_box(p, vec2f(-half, half + reach), vec2f(half)) || in_box(p, vec2f(-half), vec2f(half, -half - reach));
    let mirrors = array(p, -p, conj(p), -conj(p));
    for (var corner = 0; corner < 4; corner++) {
        let shares = (mirrors[corner] - half) / vec2f(reach - half, reach);
        inside = inside || (all(shares > vec2f(0.0)) && shares.x + shares.y < 1.0);
    }
    return inside && max(abs(p.x), abs(p.y)) <= half + reach;
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let small = 0.15 * p.xy;
    let sizes = select(abs(vec2f(octapol_s, octapol_t)), vec2f(octapol_s, octapol_t), JWILDFIRE);
    let rim = sqrt(0.5) * sizes.x * abs(octapol_radius);
    if length(small) < rim {
        let bend = octapol_polarweight * log(dot(small, small) / (rim * rim));
        return w * vec3f(small + mix(small, vec2f(angle(small), length(small)), bend), p.z);
    }
    let doubled = in_figure(small, 0.5 * sizes.x, sizes.y);
    return vec3f(discarding_sum(!doubled, p.xy, select(w, 2.0 * w, doubled) * small), w * p.z);
}
