// Turns the plane inside out through an outline. `shape` 0 to 6 is a circle, an ellipse, a hyperbola, a polygon, a
// rose, a superellipse or a supershape, formed by `a` to `f`. `imode` 1 inverts only the outside and 2 only the inside;
// `ring_mode` 1 only a ring and 2 all but the ring. The weight scales only the points that are inverted.
//! ignores fields

override inversion_scale: f32 = 1.0;
override inversion_rotation: f32 = 0.0;
override inversion_shape: i32 = 0;
override inversion_imode: i32 = 0;
override inversion_hide_uninverted: i32 = 0;
override inversion_a: f32 = 1.0;
override inversion_b: f32 = 1.0;
override inversion_c: f32 = 0.0;
override inversion_d: f32 = 0.0;
override inversion_e: f32 = 0.0;
override inversion_f: f32 = 0.0;
override inversion_ring_mode: i32 = 0;
override inversion_ring_scale: f32 = 1.0;
override inversion_pnorm_point: f32 = 2.0;
override inversion_pnorm_shape: f32 = 2.0;
override inversion_pnorm_pmod: f32 = 1.0;
override inversion_pnorm_smod: f32 = 1.0;
override inversion_draw_shape: f32 = 0.0;
override inversion_shape_thickness: f32 = 0.0;
override inversion_passthrough: f32 = 0.0;
override inversion_guides_enabled: i32 = 1;
override inversion_color_measure: i32 = 0;
override inversion_color_gradient: i32 = 1;
override inversion_color_low_threshold: f32 = 0.0;
override inversion_color_high_threshold: f32 = 1.0;

const ROSE = 4;
// The most turns of a rose that are searched for its outermost petal.
const MOST_TURNS = 1000;

fn unit_radius(t: f32) -> f32 {
    let axes = vec2f(inversion_a, inversion_b);
    let scaled = axes.yx * cis(t);
    switch inversion_shape {
        case 1: { return axes.x * axes.y / length(scaled); }
        case 2: { return abs(axes.x * axes.y) * inverseSqrt(scaled.x * scaled.x - scaled.y * scaled.y); }
        case 3: {
            let half_side = PI / floor(inversion_a);
            return cos(half_side) / cos(abs(t) % (2.0 * half_side) - half_side);
        }
        case ROSE: { return cos(inversion_a / inversion_b * t) + inversion_c; }
        case 5: {
            let terms = pow(abs(scaled), vec2f(inversion_c));
            return axes.x * axes.y * pow(terms.x + terms.y, -1.0 / inversion_c);
        }
        case 6: {
            let terms = pow(abs(cis(0.25 * inversion_c * t) / axes), vec2f(inversion_e, inversion_f));
            return pow(terms.x + terms.y, -1.0 / inversion_d);
        }
        default: { return 1.0; }
    }
}

fn outline_radius(a: f32) -> f32 {
    return inversion_scale * unit_radius(a - PI * inversion_rotation);
}

// After how many turns the outline closes.
fn turns() -> f32 {
    if inversion_shape != ROSE {
        return 1.0;
    }
    let ratio = inversion_a / inversion_b;
    if fract(ratio) == 0.0 {
        return select(1.0, 0.5, ratio % 2.0 != 0.0 && inversion_c == 0.0);
    }
    var pair = abs(vec2f(inversion_a, inversion_b));
    for (var i = 0; i < 16; i++) {
        pair = select(vec2f(pair.y, pair.x % pair.y), pair, pair.y == 0.0);
    }
    let lowest_terms = vec2f(inversion_a, inversion_b) / pair.x;
    let closing = lowest_terms.y * select(0.5, 1.0, any(lowest_terms % 2.0 == vec2f(0.0)));
    return select(1.0, closing, fract(inversion_a) == 0.0 && fract(inversion_b) == 0.0);
}

// The point of the outline that inverts the given angle, and its radius in z. A rose gives its outermost.
fn mirror_point(a: f32) -> vec3f {
    if inversion_shape != ROSE {
        return outline_radius(a) * vec3f(cis(a), 1.0);
    }
    var outermost = vec3f(0.0, 0.0, -1e-4);
    for (var i = 0; i < MOST_TURNS; i++) {
        if f32(i + 1) > turns() {
            break;
        }
        let around = a + PI * f32(i);
        let radius = outline_radius(around);
        outermost = select(outermost, vec3f(radius * cis(around), abs(radius)), abs(radius) > outermost.z);
    }
    return outermost;
}

fn is_inverted(radius: f32, outline: f32) -> bool {
    let on_side = (inversion_imode != 1 || radius > outline) && (inversion_imode != 2 || radius < outline);
    let rims = inversion_scale * vec2f(inversion_ring_scale, 1.0 / inversion_ring_scale);
    let ring = select(rims.yx, rims, inversion_ring_scale <= inversion_scale);
    let in_ring = radius >= ring.x && radius <= ring.y;
    let ring_allows = (inversion_ring_mode != 1 || in_ring) && (inversion_ring_mode != 2 || !in_ring);
    return on_side && (ring_allows || inversion_ring_scale == 1.0);
}

// The square of the `damping`-th root of the norm of the given power.
fn size_squared(p: vec2f, power: f32, damping: f32) -> f32 {
    let terms = pow(abs(p), vec2f(power));
    // Where a hyperbola has no point, p is not a number, and the result must not be one either.
    let bent = (power != 2.0 || damping != 1.0) && dot(p, p) >= 0.0;
    return select(dot(p, p), pow(terms.x + terms.y, 2.0 / (power * damping)), bent);
}

fn color_measure(p: vec2f, image: vec2f, mirror: vec2f, w: f32) -> f32 {
    switch inversion_color_measure {
        case 1: { return distance(image, mirror); }
        case 2: { return distance(p, mirror); }
        case 3: { return distance(image, p); }
        default: { return length(image) * length(p) / abs(w * inversion_scale * inversion_scale); }
    }
}

// The palette spans the two thresholds, and repeats if `color_gradient` is 2.
fn shade(measure: f32) -> f32 {
    let low = min(inversion_color_low_threshold, inversion_color_high_threshold);
    let high = max(inversion_color_low_threshold, inversion_color_high_threshold);
    let share = (measure - low) / (high - low);
    return select(saturate(share), fract(share), inversion_color_gradient == 2);
}

fn variation(p: vec3f, w: f32) -> vec3f {
    if random() < inversion_draw_shape {
        let a = TAU * turns() * random();
        let scatter = 0.01 * inversion_shape_thickness * (vec2f(random(), random()) - 0.5);
        return vec3f(outline_radius(a) * cis(a) + scatter, 0.0);
    }
    if random() < inversion_passthrough {
        return vec3f(p.xy, 0.0);
    }
    let z = select(0.0, p.z, PRESERVE_Z);
    let mirror = mirror_point(angle(p.xy));
    let inverted = is_inverted(length(p.xy), mirror.z);
    hidden = !inverted && inversion_hide_uninverted == 1;
    if !inverted {
        return vec3f(p.xy, z);
    }
    let reach = size_squared(mirror.xy, inversion_pnorm_shape, inversion_pnorm_smod);
    let image = w * reach / size_squared(p.xy, inversion_pnorm_point, inversion_pnorm_pmod) * p.xy;
    if inversion_color_measure >= 1 && inversion_color_measure <= 4 {
        color = shade(color_measure(p.xy, select(sum.xy, p.xy, PRE || POST) + image, mirror.xy, w));
    }
    return vec3f(image, w * z);
}
