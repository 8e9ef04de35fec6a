// A rose curve, r = cos(t × `knumer` / `kdenom`). The two modes say how the points inside and outside it spread from
// the curve, and 5 and 6 use it as a mask.

override rhodonea_knumer: f32 = 3.0;
override rhodonea_kdenom: f32 = 4.0;
override rhodonea_inner_mode: i32 = 1;
override rhodonea_outer_mode: i32 = 1;
override rhodonea_inner_spread: f32 = 0.0;
override rhodonea_outer_spread: f32 = 0.0;
override rhodonea_inner_spread_ratio: f32 = 1.0;
override rhodonea_outer_spread_ratio: f32 = 1.0;
override rhodonea_spread_split: f32 = 1.0;
override rhodonea_fill: f32 = 0.0;
override rhodonea_radial_offset: f32 = 0.0;
override rhodonea_cycles: f32 = 0.0;
override rhodonea_cycle_offset: f32 = 0.0;
override rhodonea_metacycles: f32 = 1.0;
override rhodonea_metacycle_expansion: f32 = 0.0;

fn common_divisor(a: f32, b: f32) -> f32 {
    var pair = abs(vec2f(a, b));
    for (var i = 0; i < 24; i++) {
        pair = select(vec2f(pair.y, pair.x % pair.y), pair, pair.y == 0.0);
    }
    return pair.x;
}

// The turns after which the curve closes, or 16 if that is not known.
fn period() -> f32 {
    let ratio = vec2f(rhodonea_knumer, rhodonea_kdenom);
    let petals = ratio.x / ratio.y;
    let extras = vec4f(rhodonea_radial_offset, rhodonea_inner_spread, rhodonea_outer_spread, rhodonea_fill);
    let whole = select(1.0, 0.5, petals % 2.0 != 0.0 && all(extras == vec4f(0.0)));
    let reduced = round(ratio / common_divisor(ratio.x, ratio.y));
    let rational = reduced.y * select(0.5, 1.0, any(reduced % 2.0 == vec2f(0.0)));
    return select(select(16.0, rational, all(fract(ratio) == vec2f(0.0))), whole, fract(petals) == 0.0);
}

// Moves a point of the curve by what is known of p. `side` is 1 outside the curve and -1 inside.
fn spread_from(curve: vec2f, p: vec2f, mode: i32, spread: vec2f, side: f32) -> vec2f {
    let reach = rhodonea_spread_split * length(p);
    let alike = select(abs(p), -abs(p), curve < vec2f(0.0));
    switch mode {
        case 1: {
            return curve * (1.0 + spread * (reach - 1.0));
        }
        case 2: {
            return mix(curve, alike, spread);
        }
        case 3: {
            return curve + side * spread * alike;
        }
        case 4: {
            return curve * (0.5 * reach + spread);
        }
        default: {
            return curve;
        }
    }
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let closing = period();
    let cycles = select(rhodonea_cycles, closing * rhodonea_metacycles, rhodonea_cycles == 0.0);
    let t = cycles * (angle(p) + TAU * rhodonea_cycle_offset);
    let r = cos(rhodonea_knumer / rhodonea_kdenom * t) + rhodonea_radial_offset + rhodonea_fill * (random() - 0.5);
    let size = w + rhodonea_metacycle_expansion * floor(cycles / closing * (angle(p) / TAU + 0.5));
    let outside = abs(rhodonea_spread_split) * length(p) > abs(r);
    if select(rhodonea_inner_mode == 5, rhodonea_outer_mode == 6, outside) {
        hidden = true;
        return vec2f(0.0);
    }
    if select(rhodonea_inner_mode == 6, rhodonea_outer_mode == 5, outside) {
        return p;
    }
    let inner_spread = rhodonea_inner_spread * vec2f(rhodonea_inner_spread_ratio, 1.0);
    let outer_spread = rhodonea_outer_spread * vec2f(rhodonea_outer_spread_ratio, 1.0);
    let inner = spread_from(r * cis(t), p, rhodonea_inner_mode, inner_spread, -1.0);
    let outer = spread_from(r * cis(t), p, rhodonea_outer_mode, outer_spread, 1.0);
    return size * select(inner, outer, outside);
}
