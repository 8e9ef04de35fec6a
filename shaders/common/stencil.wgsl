// The frame of the cut_ family: patterns that hide part of the plane. In mode 0 they test the point itself, and in
// mode 1 a random point of a square. They need `discard_sum` as well.
//! uses: diamond_angle

// The point to test, where the square reaches `reach` from the origin.
fn centred_probe(p: vec2f, mode: i32, reach: f32) -> vec2f {
    if mode <= 0 {
        return p;
    }
    return reach * (2.0 * vec2f(random(), random()) - 1.0);
}

// Keeps the tested point unless it is `marked`. A hidden point goes to the origin.
fn cut(p: vec2f, w: f32, at: vec2f, marked: bool, invert: i32) -> vec2f {
    hidden = marked != (invert > 0);
    return discarding_sum(true, p, select(w * at, vec2f(0.0), hidden));
}

// The same two for patterns that are tested in the square from 0 to 1, which is centred afterwards.
fn corner_probe(p: vec2f, mode: i32) -> vec2f {
    return centred_probe(p, mode, 0.5) + select(0.0, 0.5, mode > 0);
}

fn corner_cut(p: vec2f, w: f32, at: vec2f, mode: i32, marked: bool, invert: i32) -> vec2f {
    return cut(p, w, at, marked, invert) - select(0.0, 0.5 * w, mode > 0);
}

// Falls smoothly from 1 to 0 as x goes from 0 to `reach`.
fn fade_out(x: f32, reach: f32) -> f32 {
    return 1.0 - smoothstep(0.0, 1.0, x / reach);
}
