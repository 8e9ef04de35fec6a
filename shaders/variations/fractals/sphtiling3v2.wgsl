// A triangular gasket of circles, made by inversions in three circles and in one between them. With `dc` the colour is
// `dc1` or `dc2`, by the side that the incoming point is on.
//! ignores fields

override sphtiling3v2_a: f32 = 0.5;
override sphtiling3v2_b: f32 = 1.0;
override sphtiling3v2_c: f32 = 1.0;
override sphtiling3v2_d: f32 = 0.5;
override sphtiling3v2_e: f32 = 1.0;
override sphtiling3v2_f: f32 = 0.5;
override sphtiling3v2_dc: i32 = 1;
override sphtiling3v2_dc1: f32 = 0.3;
override sphtiling3v2_dc2: f32 = 0.5;

fn invert(q: vec2f, square: f32) -> vec2f {
    return square * q / (dot(q, q) + TINY);
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let height = sqrt(0.75);
    let centre = sphtiling3v2_b / height * cis(random_branch(3.0, 3.0));
    let outer = centre + invert(remembered.xy - centre, sphtiling3v2_c);
    let turn = mat2x2f(sphtiling3v2_f, height, -height, sphtiling3v2_d);
    let inner = turn * invert(remembered.xy, 0.0411259 * sphtiling3v2_e);
    let q = select(inner, outer, random() < sphtiling3v2_a);
    remembered.x = q.x;
    remembered.y = q.y;
    if sphtiling3v2_dc > 0 {
        color = select(sphtiling3v2_dc1, sphtiling3v2_dc2, p.x < 0.0);
    }
    return w * q;
}
