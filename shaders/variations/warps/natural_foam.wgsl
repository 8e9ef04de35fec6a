// Pushes points out of random bubbles, and blurs those that stay in one. `shapeAmount` inverts them in the nearest
// bubble. `color_data` 1 to 3 colours by that bubble's radius, by how many overlap there, or by its number.
//! uses: java_random
//! ignores fields

override natural_foam_density: i32 = 50;
override natural_foam_iterations: i32 = 3;
override natural_foam_scale: f32 = 0.8;
override natural_foam_spread: f32 = 1.0;
override natural_foam_minRadius: f32 = 0.1;
override natural_foam_maxRadius: f32 = 0.9;
override natural_foam_seed: f32 = 123.0;
override natural_foam_shapeAmount: f32 = 0.0;
override natural_foam_blur_radius: f32 = 0.1;
override natural_foam_blur_quality: i32 = 1;
override natural_foam_color_data: i32 = 0;
override natural_foam_zoom: f32 = 1.0;

// The bubbles around a point.
struct Surroundings {
    nearest: vec4f,
    number: f32,
    overlaps: f32,
}

fn first_state() -> vec2u {
    return java_skipped(java_seeded(i32(natural_foam_seed)), 1u, 1);
}

// The upper 24 bits of Java's next double. The state is kept a step ahead, so that one jump does for its two steps.
fn draw(state: ptr<function, vec2u>) -> f32 {
    let number = f32(bitcast<i32>((*state).x >> 8u)) / 16777216.0;
    *state = java_multiply_add(*state, vec2u(0xbb20b460u, 0x0a69u), vec2u(0x0040942du, 0xe6bau));
    return number;
}

// The next bubble's centre, and its radius in w.
fn next_bubble(state: ptr<function, vec2u>) -> vec4f {
    let centre = natural_foam_spread * (2.0 * vec3f(draw(state), draw(state), draw(state)) - 1.0);
    return vec4f(centre, mix(natural_foam_minRadius, natural_foam_maxRadius, draw(state)));
}

fn pushed_out(p: vec3f) -> vec3f {
    var state = first_state();
    var q = p;
    for (var i = 0; i < natural_foam_density; i++) {
        let bubble = next_bubble(&state);
        let away = q - bubble.xyz;
        let square = dot(away, away);
        let inside = square < bubble.w * bubble.w && square > 1e-12;
        q += select(0.0, natural_foam_scale * (bubble.w * inverseSqrt(square) - 1.0), inside) * away;
    }
    return q;
}

fn surroundings(p: vec3f) -> Surroundings {
    var state = first_state();
    var found = Surroundings(vec4f(0.0), 0.0, 0.0);
    var least = 3e38;
    for (var i = 0; i < natural_foam_density; i++) {
        let bubble = next_bubble(&state);
        let square = dot(p - bubble.xyz, p - bubble.xyz);
        found.overlaps += f32(square < bubble.w * bubble.w);
        if square < least {
            least = square;
            found.nearest = bubble;
            found.number = f32(i);
        }
    }
    return found;
}

fn shade(around: Surroundings) -> f32 {
    let count = f32(natural_foam_density);
    let span = natural_foam_maxRadius - natural_foam_minRadius;
    switch natural_foam_color_data {
        case 1: { return select(0.5, (around.nearest.w - natural_foam_minRadius) / span, count > 0.0 && span > 1e-6); }
        case 2: { return select(0.5, around.overlaps / count, count > 0.0); }
        default: { return select(0.5, around.number / (count - 1.0), count > 1.0); }
    }
}

fn variation(p: vec3f, w: f32) -> vec3f {
    var q = p;
    for (var i = 0; i < natural_foam_iterations; i++) {
        q = pushed_out(q);
    }
    for (var i = 0; i < natural_foam_blur_quality; i++) {
        let stride = max(natural_foam_blur_radius, 0.0) / f32(natural_foam_blur_quality);
        let moved = q + stride * (2.0 * vec3f(random(), random(), random()) - 1.0);
        q = select(q, moved, surroundings(moved).overlaps > 0.0);
    }
    if natural_foam_shapeAmount > 0.0 && natural_foam_density > 0 {
        let bubble = surroundings(q).nearest;
        let away = q - bubble.xyz;
        q += natural_foam_shapeAmount * (bubble.w * bubble.w / (dot(away, away) + 1e-9) - 1.0) * away;
    }
    if natural_foam_color_data > 0 {
        color = saturate(shade(surroundings(q)));
    }
    return w * natural_foam_zoom * q;
}
