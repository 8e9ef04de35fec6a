// The frame of the glsl_ patterns, which fill the unit square around the origin.
//! uses: pattern
// Their seeds do nothing: in JWildfire's editor they only set `time`, which is saved too.

// The pattern is sampled at the centre, and the point goes to the corner.
struct Pixel {
    corner: vec2f,
    centre: vec2f,
}

// The columns and rows of the square. Only the columns follow the density.
fn pixel_counts(density: f32) -> vec2f {
    return vec2f(floor(clamp(density, 100.0, 1e7)), 1e6);
}

fn random_pixel(density: f32) -> Pixel {
    let counts = pixel_counts(density);
    let corner = floor(vec2f(random(), random()) * counts) / counts - 0.5;
    return Pixel(corner, corner + 0.5 / counts);
}

// A colour coordinate from red's share of a colour. Black has none, and takes the start of the palette.
fn red_share(rgb: vec3f) -> f32 {
    let share = rgb.r / (rgb.r + rgb.g + rgb.b);
    return select(0.0, sin(share), abs(share) < 1e30);
}

fn paint_or_index(rgb: vec3f, coordinate: f32, use_palette: i32) {
    if use_palette >= 1 {
        color = coordinate;
    } else {
        set_rgb(color_levels(rgb) / 255.0);
    }
}

// The variation's value, which leaves z alone.
fn on_pixel(p: vec3f, w: f32, pixel: Pixel) -> vec3f {
    return vec3f(w * pixel.corner, select(0.0, p.z, REPLACES));
}
