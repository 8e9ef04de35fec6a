// julia3D with the distance raised to `dist`, and the angle taken after the affine map (a x + b y + e, c x + d y + f).
//! uses: space
//! ignores fields

override julian3Dx_power: f32 = 2.0;
override julian3Dx_dist: f32 = 1.0;
override julian3Dx_a: f32 = 1.0;
override julian3Dx_b: f32 = 0.0;
override julian3Dx_c: f32 = 0.0;
override julian3Dx_d: f32 = 1.0;
override julian3Dx_e: f32 = 0.0;
override julian3Dx_f: f32 = 0.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let power = whole_power(julian3Dx_power);
    let linear = p.x * vec2f(julian3Dx_a, julian3Dx_c) + p.y * vec2f(julian3Dx_b, julian3Dx_d);
    let direction = random_root_direction(linear + vec2f(julian3Dx_e, julian3Dx_f), power);
    // JWildfire takes the height from x.
    let height = select(p.z, p.x, JWILDFIRE) / abs(power);
    let scale = pow(dot(p.xy, p.xy) + height * height, 0.5 * julian3Dx_dist / power - 0.5);
    return w * scale * vec3f(length(p.xy) * direction, height);
}
