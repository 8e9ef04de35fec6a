// Inversion in a polygon.
//! carries z

override ngon_sides: f32 = 5.0;
override ngon_power: f32 = 3.0;
override ngon_circle: f32 = 1.0;
override ngon_corners: f32 = 2.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let sector = TAU / ngon_sides;
    let past_corner = sector * fract(angle(p) / sector);
    let off_centre = past_corner - select(0.0, sector, past_corner > 0.5 * sector);
    let outline = w * ngon_corners / (cos(off_centre) + EPSILON) + w * (ngon_circle - ngon_corners);
    return p * (outline / (pow(dot(p, p), 0.5 * ngon_power) + EPSILON));
}
