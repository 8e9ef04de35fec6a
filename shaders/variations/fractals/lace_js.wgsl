// A lace of four half-size copies, each bent around its centre: the origin, or a corner of a triangle around it.
//! ignores fields

fn variation(p: vec3f, w: f32) -> vec3f {
    let centre = select(cis(random_branch(3.0, 3.0)), vec2f(0.0), random() < 0.25);
    let placed = centre - 0.5 * length(p.xy) * cis(angle(p.xy - centre));
    // Not even JWildfire's preserve_z carries z through.
    return vec3f(w * placed.yx, select(0.0, p.z, REPLACES));
}
