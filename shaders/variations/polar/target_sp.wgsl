// Cuts the plane into spiral bands, turns all by `twist` half turns, and every other one by a half turn more. The
// weight has no effect.

override target_sp_twist: f32 = 0.0;
override target_sp_n_of_sp: f32 = 1.0; //! rounded
override target_sp_size: f32 = 2.0;
override target_sp_tightness: f32 = 0.625;

fn variation(p: vec2f, w: f32) -> vec2f {
    let level = 0.5 * target_sp_tightness * log(dot(p, p)) + trunc(target_sp_n_of_sp) * (angle(p) / PI + 1.0);
    let place = abs(select(level, level - 0.5 * target_sp_size, level < 0.0)) % target_sp_size;
    return cmul(select(-p, p, place < 0.5 * target_sp_size), cis(PI * target_sp_twist));
}
