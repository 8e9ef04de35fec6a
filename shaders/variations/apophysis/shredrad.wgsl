// Cuts the plane into `n` sectors and narrows each to `width` of its angle.
//! carries z
//! ignores fields

override shredrad_n: f32 = 4.0;
override shredrad_width: f32 = 0.5;

fn variation(p: vec2f, w: f32) -> vec2f {
    let sector = TAU / shredrad_n;
    let place = (angle(p) + 3.0 * PI) / sector + 0.5;
    let narrowed = trunc(place) + clamp(shredrad_width, -1.0, 1.0) * (place - trunc(place) - 0.5);
    return -w * length(p) * cis(sector * narrowed);
}
