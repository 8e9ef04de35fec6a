// A warp that grows from the middle of a `shape` to its outline, and takes the place of the earlier variations' sum.
// The shapes are square, rectangle, ellipse, diamond, triangle, pentagon, hexagon, flower, star and cloud. The values
// of `warpMode` turn, scale, swirl, scale each axis, bulge and shear.
//! uses: discard_sum
//! ignores fields

override shape_warp_shape: i32 = 0;
override shape_warp_size: f32 = 1.0;
override shape_warp_aspect: f32 = 1.0;
override shape_warp_centerX: f32 = 0.0;
override shape_warp_centerY: f32 = 0.0;
override shape_warp_innerRadius: f32 = 0.0;
override shape_warp_outerRadius: f32 = 1.0;
override shape_warp_warpMode: i32 = 0;
override shape_warp_warpAmount: f32 = 3.141592653589793;
override shape_warp_warpAmountX: f32 = 1.0;
override shape_warp_warpAmountY: f32 = 1.0;
override shape_warp_warpCenterX: f32 = 0.0;
override shape_warp_warpCenterY: f32 = 0.0;
override shape_warp_warpCurve: f32 = 1.0;
override shape_warp_warpInvert: f32 = 0.0;
override shape_warp_flowerPetals: f32 = 5.0;
override shape_warp_starPoints: f32 = 5.0;
override shape_warp_starDepth: f32 = 0.5;
override shape_warp_cloudAmplitude: f32 = 0.2;
override shape_warp_cloudFrequency: f32 = 5.0;

const LEAST = 1e-9;

// The radius of one of the shapes from the triangle on, at an angle from 0 to 2π.
fn outline(a: f32) -> f32 {
    if shape_warp_shape <= 6 {
        let half = PI / f32(select(shape_warp_shape, 3, shape_warp_shape == 4));
        return cos(half) / cos(a % (2.0 * half) - half);
    }
    if shape_warp_shape == 7 {
        return abs(cos(max(trunc(shape_warp_flowerPetals), 2.0) * a));
    }
    if shape_warp_shape == 8 {
        let edges = a / PI * max(trunc(shape_warp_starPoints), 3.0);
        let off_middle = abs(2.0 * fract(edges) - 1.0);
        return mix(clamp(shape_warp_starDepth, 0.0, 1.0), 1.0, select(off_middle, 1.0 - off_middle, edges % 2.0 < 1.0));
    }
    let billows = sin(max(shape_warp_cloudFrequency, 1e-6) * a * vec3f(1.0, 2.1, 4.3) + vec3f(0.0, 1.23, 4.56));
    return max(1.0 + max(shape_warp_cloudAmplitude, 0.0) * dot(billows, vec3f(0.6, 0.3, 0.1)), 0.1);
}

// 0 at the shape's centre and 1 on its outline.
fn gauge(q: vec2f) -> f32 {
    let radius = max(0.5 * shape_warp_size, LEAST);
    if shape_warp_shape >= 4 {
        return length(q) / max(radius * outline(angle(q) + select(0.0, TAU, q.y < 0.0)), LEAST);
    }
    let unit = abs(q) / vec2f(max(radius * select(shape_warp_aspect, 1.0, shape_warp_shape <= 0), LEAST), radius);
    if shape_warp_shape >= 2 {
        return select(length(unit), unit.x + unit.y, shape_warp_shape == 3);
    }
    return max(unit.x, unit.y);
}

fn warp(q: vec2f, strength: f32) -> vec2f {
    let amount = strength * shape_warp_warpAmount;
    let amounts = strength * vec2f(shape_warp_warpAmountX, shape_warp_warpAmountY);
    switch clamp(shape_warp_warpMode, 0, 5) {
        case 1: {
            return q * max(1.0 + amount, LEAST);
        }
        case 3: {
            return q * max(1.0 + amounts, vec2f(LEAST));
        }
        case 4: {
            return q * select(1.0, pow(length(q), clamp(-amount, -6.0, 4.0)), length(q) > LEAST);
        }
        case 5: {
            return q + amounts * q.yx;
        }
        default: {
            return cmul(q, cis(amount));
        }
    }
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let inner = max(shape_warp_innerRadius, 0.0);
    let beyond = gauge(p - vec2f(shape_warp_centerX, shape_warp_centerY)) - inner;
    let rise = pow(saturate(beyond / max(shape_warp_outerRadius - inner, LEAST)), max(shape_warp_warpCurve, 1e-6));
    let centre = vec2f(shape_warp_warpCenterX, shape_warp_warpCenterY);
    let warped = warp(p - centre, select(rise, 1.0 - rise, shape_warp_warpInvert >= 0.5));
    return discarding_sum(true, p, w * (warped + centre));
}
