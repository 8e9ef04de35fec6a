// Turns space inside out around a rounded square, and parts its core along the axes by (x, y, z). In JWildfire's
// flames `mode`, from 0 to 6, chooses how core and outside are scaled.

override octagon_x: f32 = 0.0; //! also: octa_x
override octagon_y: f32 = 0.0; //! also: octa_y
override octagon_z: f32 = 0.0; //! also: octa_z
override octagon_mode: i32 = 1; //! also: octa_mode

fn variation(p: vec3f, w: f32) -> vec3f {
    let mode = select(0, clamp(octagon_mode, 0, 6), JWILDFIRE);
    // Two measures of size, whose contours are a rounded square and a diamond.
    let square = dot(p.xy * p.xy, p.xy * p.xy) + 2.0 * p.z * p.z + TINY;
    let diamond = abs(p.x) + abs(p.y) + 2.0 * sqrt(select(p.z, abs(p.z), mode > 1)) + TINY;
    let in_core = select(square, diamond, mode > 4) <= 0.5 * w;

    var core = p + p / diamond;
    var outside = p / square;
    if FRACTORIUM {
        core = vec3f(0.0);
    } else if mode == 1 {
        outside += select(p, p / diamond, w >= 0.0);
    } else if mode == 2 || mode == 6 {
        outside += p;
    } else if mode == 3 || mode == 5 {
        core = p / diamond;
    } else if mode == 4 {
        core = outside;
    }
    let gap = vec3f(octagon_x, octagon_y, octagon_z);
    let parted = p + select(gap, -gap, p < vec3f(0.0));
    return w * select(select(outside, outside + parted, mode == 1), core + parted, in_core);
}
