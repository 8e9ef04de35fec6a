// Read-only tables. Variations and tone mapping have these beside their own source.

// The numbers in the variation's table, the entries of the layer's palette, and the pixels of the variation's image.
override TABLE_LENGTH: i32;
override PALETTE_LENGTH: i32;
override IMAGE_WIDTH: i32;
override IMAGE_HEIGHT: i32;

// The compiler replaces each call of these three with a load. An index that is out of range gives the last word.
fn table_word(index: i32) -> u32 { return 0; }
fn palette_word(index: i32) -> u32 { return 0; }
fn image_word(index: i32) -> u32 { return 0; }

// A number of the table that the host has made for the variation.
fn table_number(index: i32) -> f32 {
    return bitcast<f32>(table_word(index));
}

// The four bytes of a word, lowest first, each from 0 to 1.
fn unpacked_color(word: u32) -> vec4f {
    return vec4f(vec4i((vec4u(word) >> vec4u(0, 8, 16, 24)) & vec4u(255))) / 255.0;
}

// Red, green and blue of a palette entry, from 0 to 1.
fn palette_entry(index: i32) -> vec3f {
    return unpacked_color(palette_word(max(index, 0))).rgb;
}

// Red, green, blue and alpha of a pixel, counted from the top left. All are 0 outside the image.
fn image_pixel(at: vec2i) -> vec4f {
    let inside = all(vec2u(at) < vec2u(vec2i(IMAGE_WIDTH, IMAGE_HEIGHT)));
    return unpacked_color(select(0u, image_word(at.y * IMAGE_WIDTH + at.x), inside));
}

// The image between its pixels, which lie at whole coordinates.
fn image_blend(at: vec2f) -> vec4f {
    let corner = vec2i(trunc(at));
    let share = at - trunc(at);
    let above = mix(image_pixel(corner), image_pixel(corner + vec2i(1, 0)), share.x);
    return mix(above, mix(image_pixel(corner + vec2i(0, 1)), image_pixel(corner + 1), share.x), share.y);
}
