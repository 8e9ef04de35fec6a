// Scales the point by a power of the cosecant of x, which throws upright bands outwards.
//! ignores fields

override csc_squared_csc_div: f32 = 1.0;
override csc_squared_cos_div: f32 = 1.0;
override csc_squared_tan_div: f32 = 1.0;
override csc_squared_csc_pow: f32 = 0.5;
override csc_squared_pi_mult: f32 = 0.5;
override csc_squared_csc_add: f32 = 0.25;
override csc_squared_scale_y: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let cosecant = csc_squared_csc_div / (cos(p.x / csc_squared_cos_div) * tan(p.x / csc_squared_tan_div));
    let scale = pow(cosecant * cosecant + PI * csc_squared_pi_mult, csc_squared_csc_pow) + csc_squared_csc_add;
    return w * scale * vec2f(p.x, csc_squared_scale_y * p.y);
}
