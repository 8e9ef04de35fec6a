// Moves the colour along the palette, and round from its end to its start.
fn shift_color(shift: f32) {
    color = (color + shift) % 1.0;
}
