// Gives a point its red, green and blue at the end of an xform, unless a variation has.
//! uses: step
//! image: map

// The order is that of `ColorRule`.
const DIFFUSION = 1;
const TARGET = 3;
const TARGET_IN_PALETTE = 4;
const DISTANCE = 5;
const CYCLIC = 6;

override color_type: i32;
// 1 if colours blend between the palette's entries.
override palette_mode: i32;
override has_gradient_map: i32;
override xform_color: f32;
override color_speed: f32;
override targetcolor_0: f32;
override targetcolor_1: f32;
override targetcolor_2: f32;
override gradient_map_hoffset: f32;
override gradient_map_hscale: f32;
override gradient_map_voffset: f32;
override gradient_map_vscale: f32;
override gradient_map_lcolor_add: f32;
override gradient_map_lcolor_scale: f32;

// The image is repeated over the plane, each copy mirroring its neighbour. The colour coordinate moves the place.
fn mapped(p: vec2f) -> vec3f {
    let moved = p * mix(1.0, color, gradient_map_lcolor_scale) + gradient_map_lcolor_add * color;
    let place = abs(moved * vec2f(gradient_map_hscale, gradient_map_vscale) + vec2f(gradient_map_hoffset, gradient_map_voffset));
    let folded = 1.0 - abs(2.0 * fract(0.5 * place) - 1.0);
    return image_blend(folded * vec2f(vec2i(IMAGE_WIDTH, IMAGE_HEIGHT) - 2)).rgb;
}

fn blended(coordinate: f32) -> vec3f {
    let place = max(coordinate * PALETTE_SPAN, 0.0);
    return PALETTE_LEVEL * mix(palette_entry(i32(place)), palette_entry(i32(place) + 1), fract(place));
}

fn variation(p: vec3f, w: f32) -> vec3f {
    var ruled = point_rgb;
    switch color_type {
        case DIFFUSION, CYCLIC: {
            if has_gradient_map != 0 {
                ruled = mapped(p.xy);
            } else {
                ruled = select(palette_rgb(color), blended(color), palette_mode != 0);
            }
        }
        case TARGET: {
            ruled = mix(point_rgb, PALETTE_LEVEL * vec3f(targetcolor_0, targetcolor_1, targetcolor_2), color_speed);
        }
        case TARGET_IN_PALETTE: {
            ruled = mix(point_rgb, palette_rgb(xform_color), color_speed);
        }
        case DISTANCE: {
            let entry = floor((xform_color + distance(start, p) * (2.0 - 2.0 * color_speed)) * PALETTE_SPAN + 0.5);
            ruled = PALETTE_LEVEL * palette_entry(i32(entry % f32(PALETTE_LENGTH)));
        }
        default: {}
    }
    point_rgb = select(ruled, point_rgb, has_rgb);
    return p;
}
