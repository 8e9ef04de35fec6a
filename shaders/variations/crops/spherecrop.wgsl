// Keeps a ball about (x, y, z). Other points are hidden or, without `zero`, go to a shell around its surface.
//! differs if spherecrop_x: JWildfire also moves the input of the xform's later variations by the centre's x.
//! differs if spherecrop_y: JWildfire also moves the input of the xform's later variations by the centre's y.
//! differs if spherecrop_z: JWildfire also moves the input of the xform's later variations by the centre's z.
//! uses: rework
//! ignores fields

override spherecrop_radius: f32 = 1.0;
override spherecrop_x: f32 = 0.0;
override spherecrop_y: f32 = 0.0;
override spherecrop_z: f32 = 0.0;
override spherecrop_scatter_area: f32 = 0.0;
override spherecrop_zero: i32 = 1;

fn variation(p: vec3f, w: f32) -> vec3f {
    let centre = vec3f(spherecrop_x, spherecrop_y, spherecrop_z);
    let offset = p - centre;
    let outside = length(offset) > spherecrop_radius;
    hidden = outside && spherecrop_zero == 1;
    if hidden {
        return overwrite(p, vec3f(0.0));
    }
    let shell = spherecrop_radius + 0.5 * clamp(spherecrop_scatter_area, -1.0, 1.0) * random();
    return w * select(offset, shell * normalize(offset), outside) + centre;
}
