// Mirrors and shifts the quarters of a square, whose size is the weight, and swaps the axes beyond it. `preset` only
// records which set of values JWildfire's editor filled in.
//! uses: space
//! ignores fields

override tqmirror_preset: f32 = 0.0;
override tqmirror_a: f32 = 1.0;
override tqmirror_b: f32 = 1.0;
override tqmirror_c: f32 = 1.0;
override tqmirror_d: f32 = 1.0;
override tqmirror_e: f32 = 1.0;
override tqmirror_f: f32 = 1.0;
override tqmirror_g: f32 = 1.0;
override tqmirror_h: f32 = 1.0;
override tqmirror_i: f32 = 1.0;
override tqmirror_j: f32 = 1.0;
override tqmirror_k: f32 = 1.0;
override tqmirror_l: f32 = 0.0;
override tqmirror_m: f32 = 0.0;
override tqmirror_n: f32 = 0.0;
override tqmirror_o: f32 = 0.0;
override tqmirror_p: f32 = 0.0;
override tqmirror_q: f32 = 0.0;
override tqmirror_r: f32 = 1.0;
override tqmirror_s: f32 = 1.0;
override tqmirror_type: i32 = 0;
override tqmirror_mode: i32 = 0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let q = p.xy;
    let z = flat_z(p.z, w, false);
    if any(q + w * vec2f(tqmirror_d, tqmirror_e) < vec2f(tqmirror_l, tqmirror_m)) {
        let scale = vec2f(tqmirror_r, tqmirror_s);
        return select(vec3f(scale * q.yx, z), vec3f(scale * q, select(0.0, p.z, REPLACES)), tqmirror_type > 0);
    }
    if all(q < vec2f(tqmirror_n, tqmirror_o)) {
        return vec3f(q + w * vec2f(tqmirror_f, tqmirror_g), z);
    }
    let low = vec2f(tqmirror_l, tqmirror_p) - w * vec2f(tqmirror_b, tqmirror_c);
    let high = vec2f(w - tqmirror_q, w * tqmirror_a);
    let mirrored = vec2f(negate_if(tqmirror_h, tqmirror_mode < 2), -tqmirror_i) * q.yx;
    let scaled = vec2f(negate_if(tqmirror_j, tqmirror_mode == 1), negate_if(tqmirror_k, tqmirror_mode > 0)) * q;
    return vec3f(select(scaled, mirrored, all(q > low) && all(q < high)), z);
}
