// Turns the point about the z axis by the height that the earlier variations have added up to. The turn grows as a
// power of `base`, or evenly if that is 1.

override ztwister_twist: f32 = 4.2;
override ztwister_base: f32 = 2.718281828459045;

fn variation(p: vec2f, w: f32) -> vec2f {
    let height = ztwister_twist * select(sum.z, given.z, PRE || POST);
    return w * cmul(p, cis(select(pow(ztwister_base, height) - 1.0, height, ztwister_base == 1.0)));
}
