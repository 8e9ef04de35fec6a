// Opens a hole in the shape of a cardioid, or of a flower with `a` petals.
//! ignores fields

override cardioid_a: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * sqrt(dot(p, p) + max(1.0 + sin(cardioid_a * angle(p)), 0.0)) * cis(angle(p));
}
