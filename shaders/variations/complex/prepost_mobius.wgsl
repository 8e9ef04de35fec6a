// Bends what the xform's variations do by a Möbius map: its inverse comes before them and the map itself after.
//! around
//! ignores fields
//! uses: weightless

override prepost_mobius_re_a: f32 = 1.0;
override prepost_mobius_re_b: f32 = 0.0;
override prepost_mobius_re_c: f32 = 0.0;
override prepost_mobius_re_d: f32 = 1.0;
override prepost_mobius_im_a: f32 = 0.0;
override prepost_mobius_im_b: f32 = 0.0;
override prepost_mobius_im_c: f32 = 0.0;
override prepost_mobius_im_d: f32 = 0.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    if is_weightless(w) {
        return p;
    }
    let a = vec2f(prepost_mobius_re_a, prepost_mobius_im_a);
    let b = vec2f(prepost_mobius_re_b, prepost_mobius_im_b);
    let c = vec2f(prepost_mobius_re_c, prepost_mobius_im_c);
    let d = vec2f(prepost_mobius_re_d, prepost_mobius_im_d);
    let above = select(cmul(a, p.xy) + b, cmul(d, p.xy) - b, PRE);
    let below = select(cmul(c, p.xy) + d, a - cmul(c, p.xy), PRE);
    let moved = select(w, 1.0 / w, PRE) * cdiv(above, below);
    return vec3f(select(moved, p.xy, dot(below, below) == 0.0), p.z);
}
