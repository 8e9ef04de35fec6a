// Keeps a ring of the xform's sum. Points inside it go to its inner rim, and those outside to its outer rim, unless
// they are hidden.
//! uses: rework
//! ignores fields

override ringer_hide_inner: i32 = 0;
override ringer_innerradius: f32 = 0.5;
override ringer_outerradius: f32 = 1.0;
override ringer_thickness: f32 = 0.0;
override ringer_contrast: f32 = 0.0;
override ringer_pow: f32 = 1.0;
override ringer_scatter_area: f32 = 0.0;
override ringer_hide_outer: i32 = 1;

fn variation(p: vec3f, w: f32) -> vec3f {
    let rim = ringer_innerradius + clamp(ringer_thickness, 0.0, 1.0);
    let mirrored_rim = ringer_innerradius * ringer_innerradius / rim;
    let ratio = ringer_innerradius / length(p.xy);
    let inverts = random() < clamp(ringer_contrast, 0.0, 1.0) * pow(ratio, abs(ringer_pow));
    var q = so_far(p).xy + w * select(p.xy, ratio * ratio * p.xy, inverts);
    if length(p.xy) < rim {
        let radius = select(mirrored_rim, rim, random() < rim / (rim + mirrored_rim));
        q = select(so_far(p).xy + w * radius * random_direction(), remembered.xy, ringer_hide_inner > 0);
    }
    if ringer_hide_inner > 0 {
        remembered.x = q.x;
        remembered.y = q.y;
    }
    let outside = length(q) > ringer_outerradius;
    hidden = outside && ringer_hide_outer > 0;
    let band = ringer_outerradius + 0.5 * clamp(ringer_scatter_area, -1.0, 1.0) * random();
    let moved = select(band * normalize(q), vec2f(0.0), ringer_hide_outer > 0);
    return overwrite(p, vec3f(w * select(q, moved, outside), so_far(p).z));
}
