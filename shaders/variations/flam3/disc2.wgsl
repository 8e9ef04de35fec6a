// A disc whose angle follows x + y, pushed off centre by `twist`.

override disc2_rot: f32 = 0.0;
override disc2_twist: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    // Beyond a whole turn the twist also lengthens the offset, or for a negative twist shortens it.
    let beyond = disc2_twist - clamp(disc2_twist, -TAU, TAU);
    let offset = (cis(disc2_twist) - vec2f(1.0, 0.0)) * (1.0 + beyond);
    return w / PI * bearing(p) * (cis(PI * disc2_rot * (p.x + p.y)).yx + offset);
}
