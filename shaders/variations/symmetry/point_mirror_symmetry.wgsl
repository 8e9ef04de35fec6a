// A kaleidoscope: it keeps one wedge of the plane and repeats it round the origin, mirrored in turn. A point that
// misses the wedge gives way to a recent one that hit it.
//! uses: rework
//! ignores fields

override point_mirror_symmetry_symmetry: f32 = 3.0;
override point_mirror_symmetry_side_crop_enable: i32 = 1; //! also: "point_mirror_symmetry_side crop enable"
override point_mirror_symmetry_crop_end_enable: i32 = 1; //! also: "point_mirror_symmetry_crop end enable"
override point_mirror_symmetry_crop_end_distance: f32 = 1.0; //! also: "point_mirror_symmetry_crop end distance"
override point_mirror_symmetry_zx_Multiply: f32 = 1.0; //! also: "point_mirror_symmetry_zx Multiply"
override point_mirror_symmetry_zy_Multiply: f32 = 0.0; //! also: "point_mirror_symmetry_zy Multiply"
override point_mirror_symmetry_collidoscopic: i32 = 1;
override point_mirror_symmetry_color_preserve: i32 = 0;
override point_mirror_symmetry_buffer_size: f32 = 12.0;

fn in_wedge(q: vec2f, edge: vec2f) -> bool {
    let below = point_mirror_symmetry_collidoscopic > 0 && q.y < 0.0;
    let too_far = dot(vec2f(q.x, abs(q.y)), edge) > point_mirror_symmetry_crop_end_distance;
    return q.x >= length(q) * edge.x && !below && !(too_far && point_mirror_symmetry_crop_end_enable > 0);
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let count = clamp(round(point_mirror_symmetry_symmetry), 1.0, 99.0);
    var q = vec3f(cmul(p.xy, vec2f(point_mirror_symmetry_zx_Multiply, point_mirror_symmetry_zy_Multiply)), p.z);
    if point_mirror_symmetry_side_crop_enable > 0 {
        let has_spare = any(remembered.xy != vec2f(0.0));
        if in_wedge(q.xy, cis(PI / count)) {
            // One spare point, which lasts for `buffer_size` hits on average, stands for JWildfire's list of them.
            if !has_spare || random() * clamp(point_mirror_symmetry_buffer_size, 1.0, 1000.0) < 1.0 {
                remembered = vec4f(q, color);
            }
        } else {
            q = vec3f(remembered.xy, select(p.z, remembered.z, has_spare));
            if point_mirror_symmetry_color_preserve <= 0 && has_spare {
                color = remembered.w;
            }
        }
    }
    let copy = floor(count * random());
    let mirrored = select(copy % 2.0 == 0.0, random() < 0.5, point_mirror_symmetry_collidoscopic > 0);
    let placed = cmul(vec2f(q.x, negate_if(q.y, mirrored)), cis(TAU / count * copy));
    return overwrite(p, w * vec3f(placed, select(q.z, p.z, PRESERVE_Z)));
}
