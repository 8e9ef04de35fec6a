// Cuts a mandala of petals and rays in three rings, which turn and breathe with `time`.
//! uses: discard_sum stencil exact
//! ignores fields

override cut_mandala_seed: f32 = 1000.0;
override cut_mandala_mode: i32 = 1;
override cut_mandala_time: f32 = 0.0;
override cut_mandala_zoom: f32 = 2.0;
override cut_mandala_invert: i32 = 1;

const RIM = 0.7325;

// A radius and an angle, measured from the middle of their cell. Eight cells of the given depth go round.
fn in_cell(polar: vec2f, depth: f32) -> vec2f {
    let size = vec2f(depth, 0.25 * PI);
    return (fract(polar / size) - 0.5) * size;
}

// Whether x is close to either y or its opposite.
fn meets(x: f32, y: f32, sharpness: f32) -> bool {
    return sharpness * abs(abs(x) - abs(y)) < 1.0;
}

fn on_rim_petal(polar: vec2f, breath: f32) -> bool {
    let cell = in_cell(polar, 0.225 + 0.1 * breath);
    let first = (0.75 - 0.5 * breath) * cell;
    let second = (0.75 + 0.25 * breath) * cell;
    let stretch = 8.6 + 1.6 * breath;
    return meets(stretch * first.x, sin(6.0 * first.y), 24.0) || meets(stretch * second.x, cos(6.0 * second.y), 36.0);
}

fn on_outer_figure(polar: vec2f, breath: f32) -> bool {
    let cell = in_cell(polar, 0.6 - 0.2 * breath);
    let petal = (1.0 + 0.25 * breath) * cell;
    let on_ray = meets((0.5 + 0.25 * breath) * cell.x, cell.y / TAU, 392.0);
    return on_ray || meets(11.0 * petal.x, cos(6.0 * petal.y), 24.0);
}

fn on_inner_figure(polar: vec2f, breath: f32) -> bool {
    let cell = in_cell(polar, 0.4 + 0.23 * breath);
    return meets(cell.x, cell.y / TAU, 256.0) || meets((13.0 + 6.0 * breath) * cell.x, sin(6.0 * cell.y), 16.0);
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let at = centred_probe(p, cut_mandala_mode, 0.5);
    let q = cut_mandala_zoom * at;
    let r = length(q);
    let breath = cos(decimal(0.3) * cut_mandala_time);
    let polar = vec2f(r, diamond_angle(q) + wrapped(decimal(0.1) * cut_mandala_time));
    let core = in_cell(polar, 0.225 - 0.1 * breath);
    var drawn = r < 0.25 && meets(core.x, core.y / TAU, 192.0);
    for (var copy = 0; copy < 2; copy++) {
        let turned = polar + vec2f(0.0, f32(copy) * PI / 8.0);
        let figure = select(on_inner_figure(turned, breath), on_outer_figure(turned, breath), r > 0.265);
        drawn = drawn || figure || (r > 0.43 && on_rim_petal(turned, breath));
    }
    let on_circle = any(abs(r - vec4f(0.04, 0.265, 0.43, RIM)) < vec4f(1.0 / 192.0));
    return cut(p, w, at, on_circle || (drawn && r < RIM), cut_mandala_invert);
}
