// Wraps a rectangle onto a Möbius strip. JWildfire's rectangle is `range_x` by `range_y`, and its two modes say whether
// a point outside is wrapped (0), put on the edge (1), hidden (2) or left (3). The other programs' rectangle reaches to
// ±`rect_x` and ±`rect_y`, and their strip has one twist and is drawn flat.
//! uses: space rework

override mobius_strip_radius: f32 = 1.0;
override mobius_strip_width: f32 = 1.0;
override mobius_strip_twists: i32 = 1;
override mobius_strip_range_x: f32 = 1.0; //! also: "mobius_strip_range x"
override mobius_strip_range_y: f32 = 1.0; //! also: "mobius_strip_range y"
override mobius_strip_rotate_x: f32 = 0.0; //! also: "mobius_strip_rotate x"
override mobius_strip_rotate_y: f32 = 0.0; //! also: "mobius_strip_rotate y"
override mobius_strip_modify_z: f32 = 1.0; //! also: "mobius_strip_modify z"
override mobius_strip_width_mode: i32 = 0; //! also: "mobius_strip_width mode"
override mobius_strip_radial_mode: i32 = 0; //! also: "mobius_strip_radial mode"
override mobius_strip_rect_x: f32 = 6.283185307179586;
override mobius_strip_rect_y: f32 = 1.0;

// `place` is the angle around the strip and the distance from its middle line.
fn on_strip(place: vec2f, twists: f32) -> vec3f {
    let across = place.y * cis(0.5 * twists * place.x);
    let level = (mobius_strip_radius + across.x) * cis(place.x);
    let tipped = cmul(vec2f(level.y, across.y), cis(-TAU * mobius_strip_rotate_y));
    let turned = cmul(vec2f(level.x, tipped.y), cis(TAU * mobius_strip_rotate_x));
    return vec3f(turned.x, tipped.x, turned.y);
}

// A coordinate in halves of JWildfire's range, brought into it as the mode says.
fn in_range(x: f32, range: f32, mode: i32) -> f32 {
    let share = 2.0 * x / range;
    if mode == 1 {
        return select(select(share, -1.0, x < -0.5 * range), 1.0, x > 0.5 * range);
    }
    return select(share % 1.0, share, mode == 2 || mode == 3);
}

fn variation(p: vec3f, w: f32) -> vec3f {
    if !JWILDFIRE {
        let reach = vec2f(mobius_strip_rect_x, mobius_strip_rect_y);
        let share = fract(0.5 * p.xy / reach + 0.5);
        let place = vec2f(TAU * share.x, mobius_strip_width * (2.0 * share.y - 1.0));
        return vec3f(w * on_strip(select(place, vec2f(0.0), reach == vec2f(0.0)), 1.0).xy, flat_z(p.z, w, false));
    }
    let range = vec2f(mobius_strip_range_x, mobius_strip_range_y);
    let modes = vec2i(mobius_strip_radial_mode, mobius_strip_width_mode);
    let outside = select(vec2i(0), modes, abs(p.xy) > 0.5 * range);
    if any(outside == vec2i(2)) {
        hidden = true;
        return vec3f(0.0);
    }
    if any(outside == vec2i(3)) {
        return vec3f(p.xy, 0.0);
    }
    let around = PI * (in_range(p.x, range.x, modes.x) + 1.0);
    let across = 0.5 * mobius_strip_width * in_range(p.y, range.y, modes.y);
    let point = on_strip(select(vec2f(around, across), vec2f(0.0), range == vec2f(0.0)), f32(mobius_strip_twists));
    return w * vec3f(point.xy, select(mobius_strip_modify_z * point.z, so_far(p).z, mobius_strip_modify_z == 0.0));
}
