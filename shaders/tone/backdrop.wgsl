// The background of tone.wgsl for a flame that has a gradient, an image or xforms there. The engine adds `corner`,
// which gives the colours at the upper left, upper right, lower left, lower right and centre.

// From a position in the exposure to one in the picture, in pixels.
override position_scale: f32;
override position_x: f32;
override position_y: f32;
override picture_width: f32;
override picture_height: f32;
// 0 for one colour, 1 for a gradient between the corners, 2 for one through the centre too, and 3 for an image.
override backdrop: f32;
// The red, green and blue that the background's xforms add.
override painted_0: f32;
override painted_1: f32;
override painted_2: f32;

fn pixel_at(position: vec2f) -> vec2f {
    let last = vec2f(picture_width, picture_height) - 1.0;
    return clamp(position_scale * position + vec2f(position_x, position_y), vec2f(0.0), last);
}

// The place that the background's xforms are given. The picture's corners lie about √2 from its middle.
fn painted_place(position: vec2f) -> vec2f {
    let size = vec2f(picture_width, picture_height);
    return (2.0 * pixel_at(position) - size + 1.0) * (1.41 / length(size));
}

fn between(upper_left: vec3f, upper_right: vec3f, lower_left: vec3f, lower_right: vec3f, share: vec2f) -> vec3f {
    return mix(mix(upper_left, upper_right, share.x), mix(lower_left, lower_right, share.x), share.y);
}

fn unpainted(pixel: vec2f) -> vec3f {
    let size = vec2f(picture_width, picture_height);
    let share = pixel / max(size - 1.0, vec2f(1.0));
    if backdrop == 0.0 {
        return vec3f(background_red, background_green, background_blue);
    }
    if backdrop == 3.0 {
        return image_blend(share * vec2f(vec2i(IMAGE_WIDTH, IMAGE_HEIGHT) - 1)).rgb;
    }
    if backdrop == 1.0 {
        return between(corner(0), corner(1), corner(2), corner(3), share);
    }
    // The centre's own colour replaces that of the plain gradient there, and its share falls to 0 at the edges.
    let halves = pixel / max(floor(0.5 * size) - 1.0, vec2f(1.0));
    let nearness = 1.0 - abs(halves - 1.0);
    let middle = 0.25 * (corner(0) + corner(1) + corner(2) + corner(3));
    return saturate(between(corner(0), corner(1), corner(2), corner(3), 0.5 * halves) + nearness.x * nearness.y * (corner(4) - middle));
}

fn background(position: vec2f) -> vec3f {
    return unpainted(pixel_at(position)) + vec3f(painted_0, painted_1, painted_2);
}
