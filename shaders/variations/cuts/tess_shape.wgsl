// A tile with wavy edges, towards which the point is drawn by the weight times `strength`. With `operationMode` 1 it
// is a mask instead. The shapes are square, rectangle, triangle, hexagon, rectangles with mirrored, parallel and just
// two wavy edges, and a wavy disc. The profiles of the edges are bump, sine, zigzag, square wave and sawtooth.
//! uses: discard_sum
//! ignores fields

override tess_shape_strength: f32 = 1.0;
override tess_shape_shapeSize: f32 = 0.8;
override tess_shape_shapeType: i32 = 0;
override tess_shape_shapeAspectRatio: f32 = 1.0;
override tess_shape_lrRadialAmp: f32 = 0.2;
override tess_shape_lrRadialWidthFreq: f32 = 0.6;
override tess_shape_tbAmp: f32 = 0.2;
override tess_shape_tbWidthFreq: f32 = 0.6;
override tess_shape_lrRadialPosPhaseDuty: f32 = 0.0;
override tess_shape_tbPosPhaseDuty: f32 = 0.0;
override tess_shape_lrRadialProfileType: i32 = 0;
override tess_shape_tbProfileType: i32 = 0;
override tess_shape_operationMode: i32 = 0;

const ROOT_3 = 1.7320508075688772;

// The height of an edge at a place from -1 to 1. `rate` is a bump's width, and `shift` a square wave's duty.
fn profile(place: f32, kind: i32, rate: f32, shift: f32) -> f32 {
    if kind <= 0 {
        let off_middle = 2.0 * (place - shift) / rate;
        return select(0.0, 0.5 + 0.5 * cos(PI * off_middle), rate > 1e-6 && abs(off_middle) < 1.0);
    }
    let cycles = rate * (0.5 + 0.5 * place);
    var height = 2.0 * fract(cycles + shift) - 1.0;
    if kind == 1 {
        height = sin(TAU * (cycles + shift));
    } else if kind == 2 {
        height = 1.0 - 2.0 * abs(height);
    } else if kind == 3 {
        height = select(-1.0, 1.0, fract(cycles) < clamp(abs(shift), 0.01, 0.99));
    }
    return select(0.0, height, abs(rate) > 1e-6);
}

fn side_wave(place: f32) -> f32 {
    let kind = tess_shape_lrRadialProfileType;
    return tess_shape_lrRadialAmp * profile(place, kind, tess_shape_lrRadialWidthFreq, tess_shape_lrRadialPosPhaseDuty);
}

fn top_wave(place: f32) -> f32 {
    let kind = tess_shape_tbProfileType;
    return tess_shape_tbAmp * profile(place, kind, tess_shape_tbWidthFreq, tess_shape_tbPosPhaseDuty);
}

fn half_sides() -> vec2f {
    let aspect = select(tess_shape_shapeAspectRatio, 1.0, tess_shape_shapeType <= 0);
    let half = 0.5 * tess_shape_shapeSize * vec2f(aspect, 1.0);
    return select(half, vec2f(1e-9), half == vec2f(0.0));
}

// How far the upright and the level edges of a rectangle are displaced beside q.
fn edge_waves(q: vec2f) -> vec2f {
    let place = clamp(q / half_sides(), vec2f(-1.0), vec2f(1.0));
    return vec2f(side_wave(place.y), top_wave(place.x));
}

fn disc_radius(turns: f32) -> f32 {
    return max(tess_shape_shapeSize + side_wave(2.0 * turns - 1.0), 0.0);
}

fn contains(q: vec2f) -> bool {
    let half = half_sides();
    let unit = q / tess_shape_shapeSize;
    switch max(tess_shape_shapeType, 0) {
        case 0, 1: {
            return all(abs(q) <= half);
        }
        case 2: {
            return max(-2.0 * unit.y, ROOT_3 * abs(unit.x) + unit.y) <= 1.0 / ROOT_3;
        }
        case 3: {
            return max(2.0 * abs(unit.y), ROOT_3 * abs(unit.x) + abs(unit.y)) <= ROOT_3;
        }
        case 4: {
            return all(abs(q) <= half - edge_waves(q));
        }
        case 5: {
            return all(abs(q - edge_waves(q)) <= half);
        }
        case 6: {
            return all(q >= -half) && all(q <= half + edge_waves(q));
        }
        default: {
            return length(q) <= disc_radius(fract(angle(q) / TAU));
        }
    }
}

// A random point of the shape within a box, or the origin if 100 tries miss.
fn search(low: vec2f, high: vec2f) -> vec2f {
    var found = vec2f(0.0);
    for (var i = 0; i < 100; i++) {
        let q = mix(low, high, vec2f(random(), random()));
        if contains(q) {
            found = q;
            break;
        }
    }
    return found;
}

fn random_point() -> vec2f {
    let half = half_sides();
    let widest = half + abs(vec2f(tess_shape_lrRadialAmp, tess_shape_tbAmp));
    let u = vec2f(random(), random());
    let in_rectangle = half * (2.0 * u - 1.0);
    // A point of the equilateral triangle on the edge from 0 to 1.
    let in_triangle = mat2x2f(1.0, 0.0, 0.5, 0.5 * ROOT_3) * select(u, 1.0 - u, u.x + u.y > 1.0);
    switch max(tess_shape_shapeType, 0) {
        case 0, 1: {
            return in_rectangle;
        }
        case 2: {
            return tess_shape_shapeSize * (in_triangle - vec2f(0.5, 0.5 / ROOT_3));
        }
        case 3: {
            return tess_shape_shapeSize * cmul(in_triangle, cis(random_branch(6.0, 6.0)));
        }
        case 4: {
            return search(-widest, widest);
        }
        case 5: {
            return in_rectangle + edge_waves(in_rectangle);
        }
        case 6: {
            return search(-half, widest);
        }
        default: {
            return sqrt(u.y) * disc_radius(u.x) * cis(TAU * u.x);
        }
    }
}

fn variation(p: vec2f, w: f32) -> vec2f {
    if tess_shape_operationMode > 0 {
        hidden = !contains(p);
        return select(discarding_sum(true, p, p), vec2f(0.0), hidden);
    }
    return discarding_sum(true, p, mix(p, random_point(), saturate(w * tess_shape_strength)));
}
