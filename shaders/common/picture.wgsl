// For variations that read an image. Without one they read a square that is red, yellow, cyan and blue at its corners.

fn picture_size() -> vec2f {
    return select(vec2f(256.0), vec2f(vec2i(IMAGE_WIDTH, IMAGE_HEIGHT)), IMAGE_WIDTH > 0);
}

fn is_in_picture(pixel: vec2f) -> bool {
    return all(pixel >= vec2f(0.0)) && all(pixel < picture_size());
}

// Red, green, blue and alpha at whole coordinates. All are 0 outside, and where the image is clear.
fn picture_pixel(pixel: vec2f) -> vec4f {
    if IMAGE_WIDTH > 0 {
        let found = image_pixel(vec2i(pixel));
        return select(vec4f(0.0), found, found.a > 0.0);
    }
    // Green goes across in steps of 1/1024.
    let slope = trunc((255.0 - 2.0 * pixel.y) * 1024.0 / 255.0);
    let green = select(pixel.y + floor(pixel.x * slope / 1024.0), 255.0 - pixel.y, pixel.x == 255.0);
    return select(vec4f(0.0), vec4f(255.0 - pixel.y, green, pixel.y, 255.0) / 255.0, is_in_picture(pixel));
}

// Halves go away from 0.
fn nearest_pixel(at: vec2f) -> vec2f {
    return sign(at) * floor(abs(at) + 0.5);
}

// Repeats the picture along the chosen axes. As in JWildfire, the first pixel of each copy before 0 falls outside.
fn tiled_pixel(pixel: vec2f, tiles: vec2<bool>) -> vec2f {
    let copy = floor((pixel + select(vec2f(0.5), vec2f(-0.5), pixel < vec2f(0.0))) / picture_size());
    return select(pixel, pixel - copy * picture_size(), tiles);
}

// Goes the given shares of the way from one pixel to the opposite one of a square of four.
fn picture_between(first: vec2f, last: vec2f, share: vec2f) -> vec4f {
    let above = mix(picture_pixel(first), picture_pixel(vec2f(last.x, first.y)), share.x);
    return mix(above, mix(picture_pixel(vec2f(first.x, last.y)), picture_pixel(last), share.x), share.y);
}

fn picture_brightness(rgb: vec3f) -> f32 {
    return dot(rgb, vec3f(0.299, 0.588, 0.113));
}

// The colour coordinate at which the palette comes nearest to a colour.
fn closest_in_palette(rgb: vec3f) -> f32 {
    let wanted = round(255.0 * rgb) / 255.0;
    var least = 1e30;
    var best = 0;
    for (var i = 0; i < 256; i++) {
        let miss = PALETTE_LEVEL * palette_entry(i) - wanted;
        if dot(miss, miss) < least {
            least = dot(miss, miss);
            best = i;
        }
    }
    return f32(best) / 255.0;
}
