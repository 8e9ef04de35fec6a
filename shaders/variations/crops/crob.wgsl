// Keeps a rectangle, and scatters the other points in a soft frame along its edge. The weight does not scale them.
//! ignores fields

override crob_top: f32 = -1.0;
override crob_bottom: f32 = 1.0;
override crob_left: f32 = -1.0;
override crob_right: f32 = 1.0;
override crob_blur: i32 = 1;
override crob_ratioBlur: f32 = 0.05;
override crob_directBlur: f32 = 2.0;

fn ordered(a: f32, b: f32) -> vec2f {
    return select(vec2f(min(a, b), max(a, b)), vec2f(-1.0, 1.0), a == b);
}

// A random point of the frame, as its distances from the nearest upright and level edges.
fn random_inset(half: vec2f, width: f32, upright: bool) -> vec2f {
    var inset = vec2f(0.0);
    for (var tries = 0; tries < 32; tries++) {
        let along = random();
        let depth = width * pow(random(), max(crob_directBlur, 0.0));
        inset = select(vec2f(along * half.x, depth), vec2f(depth, along * half.y), upright);
        // The sides meet in a mitre.
        let left_over = min(half.x, half.y) - inset;
        let slope = left_over.y / left_over.x;
        if select(slope < 0.0 || slope >= 1.0, slope <= 1.0, upright) {
            break;
        }
    }
    return inset;
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let across = ordered(crob_left, crob_right);
    let down = ordered(crob_top, crob_bottom);
    let low = vec2f(across.x, down.x);
    let high = vec2f(across.y, down.y);
    let half = 0.5 * (high - low);
    let width = select(0.0, crob_ratioBlur * min(half.x, half.y), crob_blur != 0);
    if all(p >= low + width) && all(p <= high - width) {
        // Fractorium drops these points.
        return select(p, vec2f(0.0), FRACTORIUM);
    }
    if crob_blur == 0 {
        return vec2f(0.0);
    }
    let upright = random() * (half.x + half.y) < half.y;
    let inset = random_inset(half, width, upright);
    // Of the level sides Fractorium draws only the right half of the one at `bottom`.
    let from_high = vec2(random() < 0.5, random() < 0.5) | vec2(FRACTORIUM && !upright);
    return select(low + inset, high - inset, from_high);
}
