// Elliptic coordinates about (±1, 0). In JWildfire's flames, `mode` 1 flips y for half of the points.
//! uses: space

override elliptic_mode: i32 = 1; //! optional

fn variation(p: vec3f, w: f32) -> vec3f {
    let ellipse = confocal_ellipse(p.xy);
    let outward = log(1.0 + ellipse.x + sqrt(ellipse.x));
    var below = p.y <= 0.0;
    if JWILDFIRE && elliptic_mode == 1 {
        below = random() < 0.5;
    }
    let flat = 2.0 / PI * w * vec2f(atan2(p.x, ellipse.y), negate_if(outward, below));
    return vec3f(flat, flat_z(p.z, w, !FRACTORIUM));
}
