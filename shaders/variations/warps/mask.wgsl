// Folds the plane into two lobes like a mask: x is the angle, and y stretches the lobes.

override mask_xshift: f32 = 0.0;
override mask_yshift: f32 = 0.0;
override mask_ushift: f32 = 1.0;
override mask_xscale: f32 = 1.0;
override mask_yscale: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let direction = cis(mask_xscale * p.x + mask_xshift).yx;
    let stretch = cosh(mask_yscale * p.y + mask_yshift) + mask_ushift;
    let at_origin = dot(p, p) == 0.0;
    if JWILDFIRE {
        hidden = at_origin;
    }
    return select(w * stretch * direction.x * direction.x / dot(p, p), 0.0, at_origin) * direction;
}
