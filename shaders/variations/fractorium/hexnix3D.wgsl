// Turned copies at the corners of a hexagon and of a triangle `3side` as large. Past ±2, `majp` parts them into two
// layers; below -1 it mirrors the lower layer.
//! uses: rework

override hexnix3D_majp: f32 = 1.0;
override hexnix3D_scale: f32 = 0.25;
override hexnix3D_zlift: f32 = 0.0;
override hexnix3D_3side: f32 = 0.667;

// What is added to `base`, the height so far.
fn rise(z: f32, base: f32, blend: f32) -> f32 {
    let lower = random() < 0.5;
    let lift = blend * hexnix3D_scale * hexnix3D_zlift * z;
    let layer = blend * max(0.5 * abs(hexnix3D_majp) - 1.0, 0.0);
    if abs(hexnix3D_majp) <= 1.0 {
        return select(lift, 2.0 * lift, JWILDFIRE);
    }
    if hexnix3D_majp > 0.0 {
        return lift + negate_if(layer, lower);
    }
    if hexnix3D_majp > -2.0 {
        return select(0.0, 2.0 * (hexnix3D_majp + 1.0) * base, lower) + select(0.0, lift, JWILDFIRE);
    }
    return select(lift + layer, -2.0 * blend * base - lift - layer, lower);
}

fn variation(p: vec3f, w: f32) -> vec3f {
    // Other programs stay with one figure for a few points in a row. These are the shares that result.
    let on_hexagon = random() < select(2.0 / 3.0, 0.8, JWILDFIRE);
    let sixth = floor(6.0 * random()) * (TAU / 6.0);
    let corner = cis(select(2.0 * sixth - 0.5 * PI, sixth, on_hexagon));
    let reach = w * select(hexnix3D_3side, 1.0, on_hexagon);

    let base = so_far(p);
    let blend = select(1.0, 2.0 * w, abs(w) <= 0.5);
    let placed = cmul(hexnix3D_scale * (base.xy + p.xy) + vec2f(reach, 0.0), corner);
    return vec3f(overwrite(p, vec3f(mix(base.xy, placed, blend), 0.0)).xy, rise(p.z, base.z, blend));
}
