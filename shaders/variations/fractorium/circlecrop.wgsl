// Keeps a disc about (x, y). Other points go to the origin or, without `zero`, to a band around its rim.
//! uses: space rework

override circlecrop_radius: f32 = 1.0;
override circlecrop_x: f32 = 0.0;
override circlecrop_y: f32 = 0.0;
override circlecrop_scatter_area: f32 = 0.0;
override circlecrop_zero: i32 = 1;

fn variation(p: vec3f, w: f32) -> vec3f {
    let centre = vec2f(circlecrop_x, circlecrop_y);
    let offset = p.xy - centre;
    var kept = w * offset + centre;
    let outside = length(offset) > circlecrop_radius;
    let drops = select(circlecrop_zero != 0, circlecrop_zero == 1, JWILDFIRE);
    if JWILDFIRE {
        hidden = outside && drops;
    }
    if outside {
        if !drops {
            let rim = circlecrop_radius + 0.5 * clamp(circlecrop_scatter_area, -1.0, 1.0) * random();
            kept = w * rim * normalize(offset) + centre;
        } else {
            kept = select(overwrite(p, vec3f(0.0)).xy, vec2f(0.0), FRACTORIUM);
        }
    }
    return vec3f(kept, select(flat_z(p.z, w, !REPLACES), p.z, FRACTORIUM));
}
