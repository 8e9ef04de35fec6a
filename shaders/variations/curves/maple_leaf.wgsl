// Sends each point, by its direction, to the outline of a maple leaf. A share of them fills the leaf.
//! ignores fields

override maple_leaf_filled: f32 = 0.5;

// The outline is a fit by hand, and its numbers are those of JWildfire.
fn variation(p: vec2f, w: f32) -> vec2f {
    let t = bearing(p) - 0.5 * PI;
    let lobe = cis(6.0 * t);
    let tips = 0.2 * pow(lobe.x * cos(vec2f(24.0, 18.0) * t), vec2f(10.0));
    let stalk = pow(cos(t), 10.0) * pow(cos(3.0 * t), 2.0);
    let tooth = pow(cos(30.0 * t), 4.0);
    let teeth = vec2f(pow(tooth, 3.0) / 9.0, (0.25 * tooth + 0.1 * pow(tooth, 3.0)) * (1.0 - stalk));
    let edge = 1.0 + lobe.x * lobe.x + tips + teeth * (1.0 - pow(lobe.y, 10.0));
    let blade = 1.0 - pow(cos(t), 4.0);
    let body = vec2f(blade * (1.0 - stalk), 1.05 * (blade + 0.5 * pow(cos(t) * cos(3.0 * t), 10.0)));
    return w * select(1.0, random(), random() < maple_leaf_filled) * edge * body * cis(2.0 * t).yx;
}
