// Sends each point, by its direction, to the outline of a Japanese maple's leaf. A share of them fills the leaf.
//! ignores fields

override japanese_maple_leaf_filled: f32 = 0.15;

// The outline is a fit by hand, and its numbers are those of JWildfire.
fn variation(p: vec2f, w: f32) -> vec2f {
    let t = 0.5 * (bearing(p) + PI);
    let lobe = cis(8.0 * t);
    let fingers = 4.0 / 15.0 + lobe.x * lobe.x + 0.2 * pow(lobe.x * cos(24.0 * t), 10.0);
    let tooth = pow(cos(80.0 * t), 2.0);
    let teeth = tooth / 6.0 + pow(tooth, 5.0) / 15.0;
    // The first falls to 0 between the fingers, and the second at the stalk.
    let gaps = 1.0 - pow(lobe.y, 10.0);
    let narrowing = 1.0 - pow(cos(t), 10.0) * pow(cos(3.0 * t), 2.0);
    let stalk = vec2f(pow(cos(t), 9.0) * pow(cos(5.0 * t), 10.0) / 30.0, pow(cos(t) * cos(3.0 * t), 10.0));
    let blade = 1.0 + sin(t);
    let outline = vec2f(
        (fingers + teeth) * gaps * blade * (narrowing + stalk.x),
        (fingers + teeth * gaps * narrowing) * (blade + stalk.y),
    );
    return 0.667 * w * select(1.0, random(), random() < japanese_maple_leaf_filled) * outline * cis(2.0 * t).yx;
}
