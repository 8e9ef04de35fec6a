// Gathers the plane into a petal, whose six waves along each axis can be shifted. `mode` 0 keeps the height, and 1 to 4
// bend it by z and x, z and y, y and z, or x and z.
//! ignores fields

override petal3D_mode: i32 = 1;
override petal3D_x1: f32 = 0.0;
override petal3D_x2: f32 = 0.0;
override petal3D_x3: f32 = 0.0;
override petal3D_x4: f32 = 0.0;
override petal3D_x5: f32 = 0.0;
override petal3D_x6: f32 = 0.0;
override petal3D_y1: f32 = 0.0;
override petal3D_y2: f32 = 0.0;
override petal3D_y3: f32 = 0.0;
override petal3D_y4: f32 = 0.0;
override petal3D_y5: f32 = 0.0;
override petal3D_y6: f32 = 0.0;
override petal3D_z1: f32 = 0.0;
override petal3D_z2: f32 = 0.0;
override petal3D_z3: f32 = 0.0;
override petal3D_z4: f32 = 0.0;
override petal3D_z5: f32 = 0.0;
override petal3D_z6: f32 = 0.0;
override petal3D_warp: f32 = 1.0;

// The product of three sines of `a` and three cosines of `b`, each with a phase of its own.
fn lobe(a: f32, b: f32, sine_phases: vec3f, cosine_phases: vec3f) -> f32 {
    let waves = sin(a + sine_phases) * cos(b + cosine_phases);
    return waves.x * waves.y * waves.z;
}

fn height_axes(p: vec3f) -> vec2f {
    switch petal3D_mode {
        case 1: { return p.zx; }
        case 2: { return p.zy; }
        case 3: { return p.yz; }
        default: { return p.xz; }
    }
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let axes = height_axes(p);
    let petal = cos(petal3D_warp * p.x) * vec3f(
        lobe(p.x, p.y, vec3f(petal3D_x1, petal3D_x3, petal3D_x5) + 0.5 * PI, vec3f(petal3D_x2, petal3D_x4, petal3D_x6)),
        lobe(p.x, p.y, vec3f(petal3D_y1, petal3D_y3, petal3D_y5), vec3f(petal3D_y2, petal3D_y4, petal3D_y6)),
        lobe(axes.x, axes.y, vec3f(petal3D_z1, petal3D_z3, petal3D_z5), vec3f(petal3D_z2, petal3D_z4, petal3D_z6)),
    );
    return w * vec3f(petal.xy, select(petal.z, p.z, petal3D_mode <= 0));
}
