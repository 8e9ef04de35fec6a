// Gives what the xform's variations do the lobes of blob: it irons them out before and puts them back after. The
// weight is how deep they are.
//! around
//! ignores fields

override prepost_blob_low: f32 = 0.8;
override prepost_blob_high: f32 = 1.2;
override prepost_blob_waves: f32 = 6.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let wave = 0.5 + 0.5 * sin(prepost_blob_waves * bearing(p.xy));
    let scale = mix(1.0, mix(prepost_blob_low, prepost_blob_high, wave), w);
    return vec3f(select(p.xy * scale, p.xy / scale, PRE), p.z);
}
