// Places and colours the point of a subflame.
//! uses: subflame

// `colorscale_z` lifts each point by its colour coordinate.
fn placed_child(scale: f32, degrees: f32, offset: vec3f, colorscale_z: f32) -> vec3f {
    return offset + vec3f(cmul(child.xy, scale * cis(radians(degrees))), scale * child.z + colorscale_z * child_color);
}

// Mode -2 takes the subflame's own colours and -1 nothing. From 0 to 4 the colour coordinate becomes the subflame's,
// or its red, green, blue or brightness.
fn show_child(mode: i32) {
    hidden = child_hidden;
    if !child_hidden && mode != -1 {
        if child_has_rgb || mode < -1 {
            set_rgb(child_rgb);
        }
        switch max(mode, 0) {
            case 0: { color = child_color; }
            case 1: { color = child_rgb.r; }
            case 2: { color = child_rgb.g; }
            case 3: { color = child_rgb.b; }
            default: { color = dot(child_rgb, vec3f(0.299, 0.588, 0.113)); }
        }
    }
}
