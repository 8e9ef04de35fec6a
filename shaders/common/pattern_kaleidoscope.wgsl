// Kaleidoscopes whose colours come from inverting and folding the colour cube. They need `pattern` as well.

// Mirrors p into one half of one of `sides` sectors.
fn into_sector(p: vec2f, sides: f32) -> vec2f {
    let half = PI / sides;
    return length(p) * cis(abs(modulo(diamond_angle(p), 2.0 * half) - half));
}

fn fold_color(rgb: vec3f, depth: f32) -> vec3f {
    return (vec3f(1.3, 0.999, 0.678) * abs(abs(rgb) / dot(rgb, rgb) - vec3f(1.0, 1.02, depth))).xzy;
}

fn kaleidoscope(at: vec3f, time: f32, sides: f32, depth: f32, radial: i32) -> vec3f {
    var rgb = at;
    if radial >= 1 {
        rgb = vec3f(turned(into_sector(at.xy, floor(clamp(sides, 2.0, 20.0))), 0.1 * time), at.z);
    }
    for (var i = 0; i < 44; i++) {
        rgb = fold_color(rgb, 0.4 * saturate(depth));
    }
    return rgb;
}

// With `repeats`, the pattern starts again in rings of the width `period`.
fn mandala(at: vec2f, sides: f32, repeats: bool, period: f32, shape: vec2f, last_round: f32) -> vec3f {
    let once = into_sector(at, sides);
    let twice = into_sector(once, sides);
    let overlap = dot(once, twice);
    var q = mix(once, twice, cos(overlap));
    if repeats {
        q += vec2f(modulo(modulo(q.x, period), -q.y), modulo(modulo(q.y, period), -q.x));
    }
    var rgb = vec3f(q, shape.x * overlap);
    for (var i = 0; i < 73; i++) {
        if f32(i) > last_round {
            break;
        }
        rgb = fold_color(rgb, shape.y / PI);
    }
    return rgb;
}

fn invert_channels(rgb: vec3f, inverted: vec3i) -> vec3f {
    return select(rgb, 1.0 - rgb, inverted >= vec3i(1));
}
