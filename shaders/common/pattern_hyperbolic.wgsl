// A black and white tiling of the unit disc.
//! uses: pattern

// The point is turned by eighths into one sector and reflected in a circle, until it stays in that sector. The colour
// is the parity of the turns.
fn hyperbolic_checks(at: vec2f) -> vec3f {
    let centre = vec2f(0.0, sqrt(sqrt(2.0) + 1.0));
    var q = at;
    var total = 0.0;
    for (var i = 0; i < 7; i++) {
        let a = diamond_angle(q);
        let short_by = 2.0 - floor(a * (4.0 / PI));
        if i > 0 && short_by == 0.0 {
            break;
        }
        let eighths = select(short_by, 7.0, short_by < 0.0);
        total += eighths;
        let offset = length(q) * cis(a + eighths * (PI / 4.0)) - centre;
        q = centre + offset * (sqrt(2.0) / dot(offset, offset));
    }
    return vec3f(select(modulo(total, 2.0), 0.0, dot(at, at) > 1.0));
}
