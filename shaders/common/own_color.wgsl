// For variations that act as two xforms with colours of their own. Moves a colour that is kept from step to step, and
// starts in the middle of the palette, towards `goal`. A `speed` of 1 leaves it where it is.
fn blend_own_color(goal: f32, speed: f32) {
    let blended = mix(goal, remembered.x + 0.5, 0.5 + 0.5 * speed);
    // A speed above 1 runs away, and must not overflow.
    remembered.x = clamp(blended - 0.5, -1e20, 1e20);
    color = blended % 1.0;
}
