// Wraps the plane onto a cone whose tip takes the far points. `radius1` scales the angle, `weight` is the number of
// copies and `radius2` the half turns between them. `xwave` and `ywave` bend the rim into a Lissajous figure.
//! ignores fields

override cone_radius1: f32 = 0.5;
override cone_radius2: f32 = 1.0;
override cone_size1: f32 = 0.5;
override cone_size2: f32 = 2.0;
override cone_ywave: f32 = 1.0;
override cone_xwave: f32 = 1.0;
override cone_height: f32 = 1.0;
override cone_warp: f32 = 1.0;
override cone_weight: f32 = 2.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let reach = w * cone_size2 * inverseSqrt(cone_warp * p.x * p.x + p.y * p.y + cone_size1);
    let around = cone_radius1 * bearing(p.xy) + PI * cone_radius2 * trunc(cone_weight * random());
    return reach * vec3f(cos(cone_xwave * around), sin(cone_ywave * around), cone_height);
}
