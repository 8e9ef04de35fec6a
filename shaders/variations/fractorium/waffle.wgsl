// A random point of a waffle on the unit square: a grid of pits, ridges and lines.
//! adds
//! revision: 2

override waffle_slices: f32 = 6.0; //! rounded
override waffle_xthickness: f32 = 0.5;
override waffle_ythickness: f32 = 0.5;
override waffle_rotation: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let edge = vec2f(waffle_xthickness, waffle_ythickness);
    let spot = vec2f(random(), random());
    let cell = floor(trunc(waffle_slices) * vec2f(random(), random()));
    // Five parts are equally likely: the pit, the two lines along its far edges, and the two ridges beyond them.
    let part = 5.0 * random();
    let along_x = fract(part) < 0.5;
    let across = select(edge, mix(edge, vec2f(1.0), spot), part >= 3.0);
    let within = select(select(across, spot, vec2(along_x, !along_x)), edge * spot, part < 1.0);
    let whole_side = vec2(part >= 3.0 && along_x, part >= 3.0 && !along_x);
    return cmul(select((cell + within) / waffle_slices, spot, whole_side), w * cis(-waffle_rotation));
}
