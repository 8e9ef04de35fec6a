// Temple Fay's butterfly curve. The modes say how the point spreads it, from outside the curve and from inside.

override butterfly_fay_offset: f32 = 0.0;
override butterfly_fay_unified_inner_outer: i32 = 1;
override butterfly_fay_outer_mode: i32 = 1;
override butterfly_fay_inner_mode: i32 = 1;
override butterfly_fay_outer_spread: f32 = 0.0;
override butterfly_fay_inner_spread: f32 = 0.0;
override butterfly_fay_outer_spread_ratio: f32 = 1.0;
override butterfly_fay_inner_spread_ratio: f32 = 1.0;
override butterfly_fay_spread_split: f32 = 1.0;
override butterfly_fay_cycles: f32 = 0.0;
override butterfly_fay_fill: f32 = 0.0;

// `lean` is the direction in which mode 3 pushes.
fn spread_curve(curve: vec2f, p: vec2f, mode: i32, spread: vec2f, lean: f32) -> vec2f {
    let reach = butterfly_fay_spread_split * length(p);
    let alongside = select(abs(p), -abs(p), curve < vec2f(0.0));
    switch mode {
        case 1: { return curve * (1.0 + spread * (reach - 1.0)); }
        case 2: { return mix(curve, alongside, spread); }
        case 3: { return curve + lean * spread * alongside; }
        case 4: { return curve * (0.5 * reach + spread); }
        case 5: { return curve + spread * p; }
        default: { return curve; }
    }
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let t = select(butterfly_fay_cycles, PI * PI, butterfly_fay_cycles == 0.0) * angle(p);
    let wings = exp(cos(t)) - 2.0 * cos(4.0 * t) - pow(abs(sin(t / 12.0)), 5.0);
    let radius = 0.5 * (wings + butterfly_fay_offset) + butterfly_fay_fill * (random() - 0.5);
    let curve = radius * vec2f(sin(t), -cos(t));
    if butterfly_fay_unified_inner_outer != 0 || abs(butterfly_fay_spread_split) * length(p) > abs(radius) {
        let spread = butterfly_fay_outer_spread * vec2f(butterfly_fay_outer_spread_ratio, 1.0);
        return w * spread_curve(curve, p, butterfly_fay_outer_mode, spread, 1.0);
    }
    let spread = butterfly_fay_inner_spread * vec2f(butterfly_fay_inner_spread_ratio, 1.0);
    return w * spread_curve(curve, p, butterfly_fay_inner_mode, spread, -1.0);
}
