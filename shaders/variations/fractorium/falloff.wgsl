// A blur that grows with the distance from (x0, y0, z0). `type` 0 moves points along the axes, 1 in radius, longitude
// and latitude, and 2 towards the corners of a grid.
//! uses: space falloff

override falloff_scatter: f32 = 1.0;
override falloff_mindist: f32 = 0.5;
override falloff_mul_x: f32 = 1.0;
override falloff_mul_y: f32 = 1.0;
override falloff_mul_z: f32 = 0.0;
override falloff_x0: f32 = 0.0;
override falloff_y0: f32 = 0.0;
override falloff_z0: f32 = 0.0;
override falloff_invert: i32 = 0;
override falloff_type: i32 = 0;
override falloff_boxpow: i32 = 2;

fn variation(p: vec3f, w: f32) -> vec3f {
    let reach = distance(p, vec3f(falloff_x0, falloff_y0, falloff_z0));
    let amount = falloff_amount(reach, falloff_invert != 0, falloff_mindist, falloff_scatter);
    let gain = amount * vec3f(falloff_mul_x, falloff_mul_y, falloff_mul_z);
    let draw = random_in_cube() - 0.5;

    if falloff_type == 1 {
        // The point's distance from the centre stands in for its radius.
        let change = gain * draw;
        let latitude = asin(p.z / (reach + TINY));
        return w * (reach + change.x) * towards(angle(p.xy) + change.y, latitude + change.z);
    }
    if falloff_type >= 2 {
        let spacing = min(amount, 0.9) + 0.1;
        var skew = draw;
        for (var i = 1; i < clamp(falloff_boxpow, 2, 32); i++) {
            skew *= draw;
        }
        return w * mix(p, floor(p / spacing) + spacing * draw, gain) + gain * skew / spacing;
    }
    return w * (p + gain * draw);
}
