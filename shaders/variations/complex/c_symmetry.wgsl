// Multiplies the point's angle by `p1`, and raises its radius to the power `p2`. It replaces the sum so far.
//! uses: rework
//! ignores fields

override c_symmetry_p1: f32 = 3.0;
override c_symmetry_p2: f32 = 3.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let flat = w * pow(length(p.xy), c_symmetry_p2) * cis(c_symmetry_p1 * angle(p.xy));
    let z = select(so_far(p).z, w * select(p.z, given.z, POST && REPLACES), PRESERVE_Z);
    return overwrite(p, vec3f(flat, z));
}
