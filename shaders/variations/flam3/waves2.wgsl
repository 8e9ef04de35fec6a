// Ripples each coordinate by the other, and z by the radius.
//! uses: space

override waves2_freqx: f32 = 0.0;
override waves2_scalex: f32 = 0.0;
override waves2_freqy: f32 = 0.0;
override waves2_scaley: f32 = 0.0;
override waves2_freqz: f32 = 0.0; //! optional
override waves2_scalez: f32 = 0.0; //! optional

fn variation(p: vec3f, w: f32) -> vec3f {
    let scale = vec3f(waves2_scalex, waves2_scaley, waves2_scalez);
    let rippled = w * (p + scale * sin(vec3f(waves2_freqx, waves2_freqy, waves2_freqz) * vec3f(p.yx, length(p.xy))));
    return vec3f(rippled.xy, select(rippled.z, flat_z(p.z, w, false), JWILDFIRE));
}
