// Turns, moves and bends each quadrant in a way of its own, and averages them where they overlap. Mode 1 inverts that.
//! uses: space
//! ignores fields

override glitchy2_mode: i32 = 0;
override glitchy2_lr_spin: f32 = 1.0;
override glitchy2_lr_x: f32 = 0.0;
override glitchy2_lr_shiftx: f32 = 0.0;
override glitchy2_lr_y: f32 = 0.0;
override glitchy2_lr_shifty: f32 = 0.0;
override glitchy2_lr_re_a: f32 = 0.0;
override glitchy2_lr_re_b: f32 = 0.0;
override glitchy2_lr_re_c: f32 = 0.0;
override glitchy2_lr_re_d: f32 = 1.0;
override glitchy2_lr_im_a: f32 = 0.0;
override glitchy2_lr_im_b: f32 = 0.0;
override glitchy2_lr_im_c: f32 = 0.0;
override glitchy2_lr_im_d: f32 = 0.0;
override glitchy2_ur_spin: f32 = -1.0;
override glitchy2_ur_x: f32 = 0.0;
override glitchy2_ur_shiftx: f32 = 0.0;
override glitchy2_ur_y: f32 = 0.0;
override glitchy2_ur_shifty: f32 = 0.0;
override glitchy2_ur_re_a: f32 = 0.0;
override glitchy2_ur_re_b: f32 = 0.0;
override glitchy2_ur_re_c: f32 = 0.0;
override glitchy2_ur_re_d: f32 = 1.0;
override glitchy2_ur_im_a: f32 = 0.0;
override glitchy2_ur_im_b: f32 = 0.0;
override glitchy2_ur_im_c: f32 = 0.0;
override glitchy2_ur_im_d: f32 = 0.0;
override glitchy2_ll_spin: f32 = -1.0;
override glitchy2_ll_x: f32 = 0.0;
override glitchy2_ll_shiftx: f32 = 0.0;
override glitchy2_ll_y: f32 = 0.0;
override glitchy2_ll_shifty: f32 = 0.0;
override glitchy2_ll_re_a: f32 = 0.0;
override glitchy2_ll_re_b: f32 = 0.0;
override glitchy2_ll_re_c: f32 = 0.0;
override glitchy2_ll_re_d: f32 = 1.0;
override glitchy2_ll_im_a: f32 = 0.0;
override glitchy2_ll_im_b: f32 = 0.0;
override glitchy2_ll_im_c: f32 = 0.0;
override glitchy2_ll_im_d: f32 = 0.0;
override glitchy2_ul_spin: f32 = 1.0;
override glitchy2_ul_x: f32 = 0.0;
override glitchy2_ul_shiftx: f32 = 0.0;
override glitchy2_ul_y: f32 = 0.0;
override glitchy2_ul_shifty: f32 = 0.0;
override glitchy2_ul_re_a: f32 = 0.0;
override glitchy2_ul_re_b: f32 = 0.0;
override glitchy2_ul_re_c: f32 = 0.0;
override glitchy2_ul_re_d: f32 = 1.0;
override glitchy2_ul_im_a: f32 = 0.0;
override glitchy2_ul_im_b: f32 = 0.0;
override glitchy2_ul_im_c: f32 = 0.0;
override glitchy2_ul_im_d: f32 = 0.0;

// The quadrant's turned and moved point, plus its Möbius map (a p + b) / (c p + d) scaled by |c p + d|⁴. The third
// number counts the quadrant, and the fourth tells of a pole. `real` and `imaginary` hold the parts of a, b, c and d.
fn quadrant(p: vec2f, w: f32, spin: f32, offset: vec2f, real: vec4f, imaginary: vec4f) -> vec4f {
    let above = cmul(p, vec2f(real.x, imaginary.x)) + vec2f(real.y, imaginary.y);
    let below = cmul(p, vec2f(real.z, imaginary.z)) + vec2f(real.w, imaginary.w);
    let size = dot(below, below);
    let turned = w * cmul(p, cis(-0.5 * PI * spin));
    return vec4f(turned + offset + size * cmul(above, conj(below)), 1.0, f32(size == 0.0));
}

fn variation(p: vec3f, w: f32) -> vec3f {
    var total = vec4f(0.0);
    if p.x > glitchy2_lr_shiftx && p.y > glitchy2_lr_shifty {
        let real = vec4f(glitchy2_lr_re_a, glitchy2_lr_re_b, glitchy2_lr_re_c, glitchy2_lr_re_d);
        let imaginary = vec4f(glitchy2_lr_im_a, glitchy2_lr_im_b, glitchy2_lr_im_c, glitchy2_lr_im_d);
        total += quadrant(p.xy, w, glitchy2_lr_spin, vec2f(glitchy2_lr_x, glitchy2_lr_y), real, imaginary);
    }
    if p.x > glitchy2_ur_shiftx && p.y < glitchy2_ur_shifty {
        let real = vec4f(glitchy2_ur_re_a, glitchy2_ur_re_b, glitchy2_ur_re_c, glitchy2_ur_re_d);
        let imaginary = vec4f(glitchy2_ur_im_a, glitchy2_ur_im_b, glitchy2_ur_im_c, glitchy2_ur_im_d);
        total += quadrant(p.xy, w, glitchy2_ur_spin, vec2f(glitchy2_ur_x, glitchy2_ur_y), real, imaginary);
    }
    if p.x < glitchy2_ll_shiftx && p.y > glitchy2_ll_shifty {
        let real = vec4f(glitchy2_ll_re_a, glitchy2_ll_re_b, glitchy2_ll_re_c, glitchy2_ll_re_d);
        let imaginary = vec4f(glitchy2_ll_im_a, glitchy2_ll_im_b, glitchy2_ll_im_c, glitchy2_ll_im_d);
        total += quadrant(p.xy, w, glitchy2_ll_spin, vec2f(glitchy2_ll_x, glitchy2_ll_y), real, imaginary);
    }
    if p.x < glitchy2_ul_shiftx && p.y < glitchy2_ul_shifty {
        let real = vec4f(glitchy2_ul_re_a, glitchy2_ul_re_b, glitchy2_ul_re_c, glitchy2_ul_re_d);
        let imaginary = vec4f(glitchy2_ul_im_a, glitchy2_ul_im_b, glitchy2_ul_im_c, glitchy2_ul_im_d);
        total += quadrant(p.xy, w, glitchy2_ul_spin, vec2f(glitchy2_ul_x, glitchy2_ul_y), real, imaginary);
    }
    let summed = select(total.xy, p.xy, total.z == 0.0);
    let moved = select(summed, 1.0 / summed.yx, glitchy2_mode > 0) / max(total.z, 1.0);
    return select(vec3f(w * moved, flat_z(p.z, w, false)), vec3f(0.0), total.w > 0.0);
}
