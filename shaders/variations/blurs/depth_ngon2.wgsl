// depth_ngon around an ellipse that can be moved and stretched. The blur grows with the distance to the power `exp`.
//! uses: defocus

override depth_ngon2_power: f32 = 5.0;
override depth_ngon2_blur: f32 = 1.0;
override depth_ngon2_radius: f32 = 1.0;
override depth_ngon2_x0: f32 = 0.0;
override depth_ngon2_y0: f32 = 0.0;
override depth_ngon2_mulx: f32 = 1.0;
override depth_ngon2_muly: f32 = 1.0;
override depth_ngon2_exp: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let offset = p - vec2f(depth_ngon2_x0, depth_ngon2_y0);
    let reach = length(offset / vec2f(depth_ngon2_mulx, depth_ngon2_muly));
    var amount = defocus_by_power(reach, depth_ngon2_radius, depth_ngon2_blur, depth_ngon2_exp);
    if FRACTORIUM && !CHAOTICA {
        // With its flam3 compatibility, Fractorium draws plain depth_ngon.
        amount = defocus(length(p), depth_ngon2_radius, depth_ngon2_blur);
    }
    return w * (p + amount * random_on_polygon(depth_ngon2_power));
}
