// Twists a figure in each cell of a grid, about a centre that has strayed. There are twelve kinds of figure.
//! uses: java_random
//! ignores fields

override drunken_tiles_seed: i32 = 1;
override drunken_tiles_cellsize: f32 = 0.5;
override drunken_tiles_radius_factor: f32 = 1.0;
override drunken_tiles_offset_strength: f32 = 0.25;
override drunken_tiles_shape_boundary_type: i32 = 0;
override drunken_tiles_aspect_ratio: f32 = 1.0;
override drunken_tiles_inner_radius_factor: f32 = 0.5;
override drunken_tiles_arm_width_factor: f32 = 0.3;
override drunken_tiles_spacing: f32 = 0.1;
override drunken_tiles_inner_twist: f32 = 0.0;
override drunken_tiles_outer_twist: f32 = 3.14159265;
override drunken_tiles_flowerPetals: f32 = 5.0;
override drunken_tiles_starPoints: f32 = 5.0;
override drunken_tiles_cloudAmplitude: f32 = 0.2;
override drunken_tiles_cloudFrequency: f32 = 5.0;

// Whether q is on the inner side of every edge of a polygon whose corners lie at the radii 1 and `inner` by turns.
fn behind_edges(q: vec2f, corners: i32, inner: f32) -> bool {
    var inside = true;
    for (var i = 0; i < corners; i++) {
        let start = select(1.0, inner, i % 2 == 1) * cis(TAU * f32(i) / f32(corners)).yx;
        let end = select(inner, 1.0, i % 2 == 1) * cis(TAU * f32(i + 1) / f32(corners)).yx;
        let outwards = vec2f(start.y - end.y, end.x - start.x);
        inside = inside && dot(q, outwards) <= dot(start, outwards);
    }
    return inside;
}

// How far out q is, where the figure's size is 1.
fn gauge(q: vec2f) -> f32 {
    switch drunken_tiles_shape_boundary_type {
        case 1: { return max(abs(q.x), abs(q.y)); }
        case 4: { return (abs(q.x) + abs(q.y)) * sqrt(0.5); }
        default: { return length(q); }
    }
}

fn in_figure(q: vec2f) -> bool {
    let r = gauge(q);
    let inner = clamp(drunken_tiles_inner_radius_factor, 0.0, 1.0);
    switch min(drunken_tiles_shape_boundary_type, 11) {
        case 2: { return length(q * vec2f(1.0, drunken_tiles_aspect_ratio)) <= 1.0; }
        case 3: { return behind_edges(q, 3, 1.0); }
        case 5: { return behind_edges(q, 6, 1.0); }
        case 6: { return behind_edges(q, 10, max(inner, 0.01)); }
        case 7: {
            let arm = clamp(drunken_tiles_arm_width_factor, 0.01, 1.0);
            return any(abs(q) <= vec2f(arm)) && all(abs(q) <= vec2f(1.0));
        }
        case 8: { return r >= min(inner, 0.99) && r <= 1.0; }
        case 9: { return r <= abs(cos(max(trunc(drunken_tiles_flowerPetals), 2.0) * angle(q))); }
        case 10: {
            let sector = angle(q) / PI * max(trunc(drunken_tiles_starPoints), 3.0);
            let off_middle = abs(2.0 * fract(sector) - 1.0);
            return r <= mix(inner, 1.0, select(off_middle, 1.0 - off_middle, fract(0.5 * sector) < 0.5));
        }
        case 11: {
            let phase = max(drunken_tiles_cloudFrequency, 1e-6) * angle(q);
            let billows = sin(phase * vec3f(1.0, 2.1, 4.3) + vec3f(0.0, 1.23, 4.56));
            return r <= 1.0 + max(drunken_tiles_cloudAmplitude, 0.0) * dot(billows, vec3f(0.6, 0.3, 0.1));
        }
        default: { return r <= 1.0; }
    }
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let side = max(drunken_tiles_cellsize, 1e-9);
    let radius = 0.5 * side * drunken_tiles_radius_factor;
    let cell = floor(p / side);
    var state = java_seeded(drunken_tiles_seed ^ (31 * i32(cell.x)) ^ i32(cell.y));
    let stray = 2.0 * vec2f(java_double(&state), java_double(&state)) - 1.0;
    let centre = side * (cell + 0.5 + drunken_tiles_offset_strength * stray);
    let q = (p - centre) / radius;
    if radius <= 1e-9 || !in_figure(q) {
        return w * p;
    }
    let wrapped = select(q, q - 2.0 * sign(q), abs(q) > vec2f(1.0));
    let twist = mix(drunken_tiles_inner_twist, drunken_tiles_outer_twist, min(gauge(q), 1.0));
    return w * (centre + radius * (1.0 + drunken_tiles_spacing) * cmul(wrapped, cis(twist)));
}
