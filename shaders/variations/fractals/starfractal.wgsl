// A lacy star with `m` points, which takes the place of the earlier variations' sum: a carpet on the corners and edges
// of a polygon, turned inside out.
//! uses: discard_sum
//! ignores fields

override starfractal_m: f32 = 3.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let half_sector = PI / trunc(clamp(starfractal_m, 3.0, 10.0));
    let place = floor(TAU / half_sector * random());
    let anchor = select(1.0, cos(half_sector), place % 2.0 == 1.0) * cis(place * half_sector);
    let q = conj(remembered.xy) / 3.0 + anchor;
    remembered.x = q.x;
    remembered.y = q.y;
    return vec3f(discarding_sum(true, p.xy, w * q / dot(q, q)), select(0.0, p.z, REPLACES));
}
