// A kaleidoscopic fractal: space is folded, turned (in degrees) and scaled, up to `max_iter` times or until the point
// leaves `bailout_radius`. `fold_type` 1 to 4 folds at the axes, at a diagonal, at a given plane or at the edges, and
// `mirror_fold` reflects at random instead. The bits of `post_symmetry` mirror the result in x, y and z.
//! ignores fields

override kifs3d_max_iter: i32 = 7;
override kifs3d_bailout_radius: f32 = 1.1;
override kifs3d_kifs_scale_x: f32 = 1.4;
override kifs3d_kifs_scale_y: f32 = 1.4;
override kifs3d_kifs_scale_z: f32 = -1.0;
override kifs3d_scale_pivot: i32 = 0;
override kifs3d_center_x: f32 = 0.0;
override kifs3d_center_y: f32 = 0.0;
override kifs3d_center_z: f32 = 0.0;
override kifs3d_offset_x: f32 = -1.0;
override kifs3d_offset_y: f32 = -1.0;
override kifs3d_offset_z: f32 = 1.0;
override kifs3d_mirror_fold: i32 = 0;
override kifs3d_fold_type: i32 = 1;
override kifs3d_fold_plane1_nx: f32 = 1.0;
override kifs3d_fold_plane1_ny: f32 = 0.0;
override kifs3d_fold_plane1_nz: f32 = 0.0;
override kifs3d_fold_plane1_dist: f32 = 0.0;
override kifs3d_fold_plane1_intensity: f32 = 1.0;
override kifs3d_edge_x: f32 = 0.0;
override kifs3d_edge_y: f32 = 0.0;
override kifs3d_edge_z: f32 = 0.0;
override kifs3d_rot_x: f32 = 5.0;
override kifs3d_rot_y: f32 = 5.0;
override kifs3d_rot_z: f32 = 5.0;
override kifs3d_rot_order: i32 = 0;
override kifs3d_rot_pivot: i32 = 0;
override kifs3d_transform_order: i32 = 0;
override kifs3d_post_symmetry: i32 = 7;
override kifs3d_color_mode: i32 = 0;
override kifs3d_color_scale: f32 = 1.0;

fn centre() -> vec3f {
    return vec3f(kifs3d_center_x, kifs3d_center_y, kifs3d_center_z);
}

fn offset() -> vec3f {
    return vec3f(kifs3d_offset_x, kifs3d_offset_y, kifs3d_offset_z);
}

fn random_signs() -> vec3f {
    return select(vec3f(1.0), vec3f(-1.0), vec3f(random(), random(), random()) < vec3f(0.5));
}

// Reflects a point that is behind a plane, or with `mirror_fold` half of all points. An intensity of 1 is a mirror's.
fn fold_at_plane(q: vec3f, normal: vec3f, level: f32, intensity: f32) -> vec3f {
    let height = dot(q, normal) - level;
    let behind = select((height < 0.0), (random() < 0.5), kifs3d_mirror_fold > 0);
    let square = dot(normal, normal);
    return select(q, q - height * ((1.0 + intensity) / square * normal), behind && square > 1e-9);
}

fn folded(q: vec3f) -> vec3f {
    switch clamp(kifs3d_fold_type, 0, 4) {
        case 1: { return select(abs(q), q * random_signs(), kifs3d_mirror_fold > 0); }
        case 2: { return fold_at_plane(q, vec3f(1.0, 1.0, 0.0), 0.0, 1.0); }
        case 3: {
            let normal = vec3f(kifs3d_fold_plane1_nx, kifs3d_fold_plane1_ny, kifs3d_fold_plane1_nz);
            return fold_at_plane(q, normal, kifs3d_fold_plane1_dist, max(kifs3d_fold_plane1_intensity, 0.0));
        }
        case 4: {
            let edge = vec3f(kifs3d_edge_x, kifs3d_edge_y, kifs3d_edge_z);
            let side = select(vec3f(1.0), random_signs(), kifs3d_mirror_fold > 0);
            return select(edge - side * abs(edge - q), q, edge == vec3f(0.0));
        }
        default: { return q; }
    }
}

// `rot_order` 0 turns about z first and x last, and 1 the other way round.
fn rotation() -> mat3x3f {
    let x = cis(radians(kifs3d_rot_x));
    let y = cis(radians(kifs3d_rot_y));
    let z = cis(radians(kifs3d_rot_z));
    let about_x = mat3x3f(1.0, 0.0, 0.0, 0.0, x.x, x.y, 0.0, -x.y, x.x);
    let about_y = mat3x3f(y.x, 0.0, -y.y, 0.0, 1.0, 0.0, y.y, 0.0, y.x);
    let about_z = mat3x3f(z.x, z.y, 0.0, -z.y, z.x, 0.0, 0.0, 0.0, 1.0);
    if kifs3d_rot_order > 0 {
        return about_z * about_y * about_x;
    }
    return about_x * about_y * about_z;
}

// `rot_pivot` 0 to 2 turns about the origin, the centre or the offset.
fn turned(q: vec3f) -> vec3f {
    let pivot = select(select(vec3f(0.0), centre(), kifs3d_rot_pivot == 1), offset(), kifs3d_rot_pivot > 1);
    return rotation() * (q - pivot) + pivot;
}

// Scales from the centre and moves by the offset, or with `scale_pivot` scales from the offset.
fn scaled(q: vec3f) -> vec3f {
    let scale = vec3f(kifs3d_kifs_scale_x, kifs3d_kifs_scale_y, kifs3d_kifs_scale_z);
    return scale * q + select((1.0 - scale) * centre() + offset(), (1.0 - scale) * offset(), kifs3d_scale_pivot > 0);
}

fn next(q: vec3f) -> vec3f {
    switch clamp(kifs3d_transform_order, 0, 2) {
        case 0: { return scaled(turned(folded(q))); }
        case 1: { return scaled(folded(turned(q))); }
        default: { return turned(folded(scaled(q))); }
    }
}

// What `color_mode` 1 to 5 colours by.
fn measure(q: vec3f) -> f32 {
    switch kifs3d_color_mode {
        case 1: { return length(q); }
        case 2: { return angle(q.xy) / TAU + 0.5; }
        case 3: { return q.x; }
        case 4: { return q.y; }
        default: { return q.z; }
    }
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let bailout = select(kifs3d_bailout_radius, 1e-3, kifs3d_bailout_radius == 0.0);
    var q = p;
    var lasted = 1.0;
    for (var i = 0; i < kifs3d_max_iter; i++) {
        q = next(q);
        if dot(q, q) > bailout * bailout {
            lasted = f32(i) / f32(kifs3d_max_iter);
            break;
        }
    }
    let mirrors = (vec3i(clamp(kifs3d_post_symmetry, 0, 7)) & vec3i(1, 2, 4)) != vec3i(0);
    q = select(q, q * random_signs(), mirrors);
    color = select(fract(kifs3d_color_scale * measure(q)), lasted, kifs3d_color_mode <= 0);
    return w * q;
}
