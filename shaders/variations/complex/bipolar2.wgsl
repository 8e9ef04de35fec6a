// Bipolar coordinates, with every constant of `bipolar` open to change.
//! uses: space
//! ignores fields

override bipolar2_shift: f32 = 0.0;
override bipolar2_a: f32 = 1.0;
override bipolar2_b: f32 = 2.0;
override bipolar2_c: f32 = 0.5;
override bipolar2_d: f32 = 1.0;
override bipolar2_e: f32 = 2.0;
override bipolar2_f1: f32 = 0.25;
override bipolar2_g1: f32 = 1.0;
override bipolar2_h: f32 = 1.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let square = bipolar2_g1 * dot(p.xy, p.xy);
    let turn = bipolar2_c * atan2(bipolar2_e * p.y, square - bipolar2_d) - 0.5 * PI * bipolar2_shift;
    let apart = square + bipolar2_a + vec2f(bipolar2_b, -bipolar2_b) * p.x;
    if apart.x * apart.y <= 0.0 {
        return vec3f(0.0);
    }
    let in_strip = select(turn, turn - PI * round(turn / PI), abs(turn) > 0.5 * PI);
    let place = vec2f(bipolar2_f1 * log(apart.x / apart.y), bipolar2_h * in_strip);
    return vec3f(w * (2.0 / PI) * place, flat_z(p.z, w, false));
}
