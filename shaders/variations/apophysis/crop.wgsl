// Keeps a rectangle. Other points go to a band inside its edge, `scatter_area` deep, or with `zero` to the origin.
//! uses: space rework

override crop_left: f32 = -1.0;
override crop_top: f32 = -1.0;
override crop_right: f32 = 1.0;
override crop_bottom: f32 = 1.0;
override crop_scatter_area: f32 = 0.0;
override crop_zero: i32 = 0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let low = min(vec2f(crop_left, crop_top), vec2f(crop_right, crop_bottom));
    let high = max(vec2f(crop_left, crop_top), vec2f(crop_right, crop_bottom));
    var kept = p.xy;
    if crop_zero == 0 {
        let inset = 0.5 * crop_scatter_area * (high - low) * vec2f(random(), random());
        kept = select(select(p.xy, high - inset, p.xy > high), low + inset, p.xy < low);
    }
    let dropped = crop_zero != 0 && (any(p.xy < low) || any(p.xy > high));
    kept = select(kept, vec2f(0.0), dropped);
    let value = vec3f(w * kept, flat_z(p.z, w, !(APOPHYSIS && REPLACES)));
    if JWILDFIRE {
        // There it replaces the earlier variations, and a dropped point is hidden and passes on no z.
        hidden = dropped;
        return vec3f(overwrite(p, value).xy, select(value.z, 0.0, dropped && !REPLACES));
    }
    return value;
}
