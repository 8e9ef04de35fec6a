// Multiplies the height reached so far by the weight, then raises it.
//! uses: rework

override zscale_wf_ztranslate: f32 = 0.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let q = so_far(p);
    return overwrite(p, vec3f(q.xy, w * q.z + zscale_wf_ztranslate));
}
