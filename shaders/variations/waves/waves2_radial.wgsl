// Waves2 that sets in at the radius `w2r_null`, and reaches its full strength at `w2r_distance`.
//! ignores fields

override waves2_radial_w2r_scalex: f32 = 0.1; //! also: waves2_radial_scalex w2r_scalex
override waves2_radial_w2r_scaley: f32 = 0.1; //! also: waves2_radial_scaley w2r_scaley
override waves2_radial_w2r_freqx: f32 = 7.0; //! also: waves2_radial_freqx w2r_freqx
override waves2_radial_w2r_freqy: f32 = 13.0; //! also: waves2_radial_freqy w2r_freqy
override waves2_radial_w2r_null: f32 = 2.0; //! also: waves2_radial_null w2r_null
override waves2_radial_w2r_distance: f32 = 10.0; //! also: waves2_radial_distance w2r_distance

fn variation(p: vec2f, w: f32) -> vec2f {
    let past = length(p) - waves2_radial_w2r_null;
    let ramp = waves2_radial_w2r_distance - waves2_radial_w2r_null;
    let strength = select(select(1.0, past / ramp, past < ramp), 0.0, past < 0.0);
    let wave = sin(vec2f(waves2_radial_w2r_freqx, waves2_radial_w2r_freqy) * p.yx);
    return w * (p + strength * vec2f(waves2_radial_w2r_scalex, waves2_radial_w2r_scaley) * wave);
}
