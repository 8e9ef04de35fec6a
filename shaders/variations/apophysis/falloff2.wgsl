// A blur that grows with the distance from (x0, y0, z0), and can blur the colour too. `type` 0 moves points along the
// axes, 1 in radius, longitude and latitude, and 2 along curls.
//! uses: space falloff

override falloff2_scatter: f32 = 1.0;
override falloff2_mindist: f32 = 0.5;
override falloff2_mul_x: f32 = 1.0;
override falloff2_mul_y: f32 = 1.0;
override falloff2_mul_z: f32 = 0.0;
override falloff2_mul_c: f32 = 0.0;
override falloff2_x0: f32 = 0.0;
override falloff2_y0: f32 = 0.0;
override falloff2_z0: f32 = 0.0;
override falloff2_invert: i32 = 0;
override falloff2_type: i32 = 0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let reach = distance(p, vec3f(falloff2_x0, falloff2_y0, falloff2_z0));
    let amount = falloff_amount(reach, falloff2_invert != 0, falloff2_mindist, falloff2_scatter);
    let gain = vec3f(falloff2_mul_x, falloff2_mul_y, falloff2_mul_z);
    // Only Fractorium blurs to both sides.
    let middle = select(0.0, 0.5, FRACTORIUM);
    let draw = amount * (random_in_cube() - middle);
    shift_color(falloff2_mul_c * amount * (random() - middle));

    var blurred = p + gain * draw;
    if falloff2_type == 1 {
        let r = length(p) + gain.x * draw.x;
        blurred = vec3f(r, r, select(1.0, r, FRACTORIUM)) * deflect(p, gain.yz * draw.yz);
    } else if falloff2_type >= 2 {
        blurred = p + gain * curled_step(draw);
    }
    // JWildfire's post_falloff2 adds to the point.
    return select(w * blurred, p + w * blurred, JWILDFIRE && POST && REPLACES);
}
