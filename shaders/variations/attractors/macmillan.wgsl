// An orbit of McMillan's map, with a linear term `b` that frays its loops into chaos.
//! lacks if macmillan_b: orbit that never ends
//! ignores fields

override macmillan_a: f32 = 1.6;
override macmillan_b: f32 = 0.4;
override macmillan_startx: f32 = 0.1;
override macmillan_starty: f32 = 0.1;

fn advance(q: vec2f) -> vec2f {
    return vec2f(q.y, q.y * (macmillan_b + 2.0 * macmillan_a / (1.0 + q.y * q.y)) - q.x);
}

fn variation(p: vec3f, w: f32) -> vec3f {
    // Each walker starts a little apart, or all would plot the same few points.
    let start = vec2f(macmillan_startx, macmillan_starty) * (1.0 + 2e-4 * (random() - 0.5));
    let q = advance(advance(select(remembered.xy, start, all(remembered.xy == vec2f(0.0)))));
    remembered.x = q.x;
    remembered.y = q.y;
    return vec3f(w * q, select(0.0, p.z, REPLACES));
}
