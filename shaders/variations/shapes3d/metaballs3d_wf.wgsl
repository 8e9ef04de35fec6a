// Ignores the point and fills a box with random balls that melt into each other, or bite into each other if negative.
// `mb_mode` 0 spreads them evenly, 1 gathers them at one end of y, and 2 in the middle. `color_mode` 0 to 2 projects an
// image along x, y or z, and 3 to 9 colours by x, y, z, xy, yz, zx or xyz.
//! adds
//! image: colormap_filename
//! uses: marsaglia_random
//! ignores fields

override metaballs3d_wf_mb_mode: i32 = 0;
override metaballs3d_wf_mb_count: i32 = 64;
override metaballs3d_wf_mb_min_radius: f32 = 0.35;
override metaballs3d_wf_mb_max_radius: f32 = 0.75;
override metaballs3d_wf_mb_negative: f32 = 0.3;
override metaballs3d_wf_mb_seed: i32 = 619039;
override metaballs3d_wf_mb_sharpness: f32 = 2.75;
override metaballs3d_wf_border_size: f32 = 0.42;
override metaballs3d_wf_xmin: f32 = -3.141592653589793;
override metaballs3d_wf_xmax: f32 = 3.141592653589793;
override metaballs3d_wf_ymin: f32 = -3.141592653589793;
override metaballs3d_wf_ymax: f32 = 3.141592653589793;
override metaballs3d_wf_zmin: f32 = -3.141592653589793;
override metaballs3d_wf_zmax: f32 = 3.141592653589793;
override metaballs3d_wf_max_iter: i32 = 160;
override metaballs3d_wf_direct_color: i32 = 1;
override metaballs3d_wf_color_mode: i32 = 9;
override metaballs3d_wf_blend_colormap: i32 = 1;

// Bends numbers from 0 to 1 so that small ones are likelier.
fn skewed(x: f32) -> f32 {
    return 1.0 / (x + 0.63) - 0.6;
}

// The next ball in the box: its centre, and in w the square of its radius, with its sign.
fn next_ball(state: ptr<function, vec2i>, low: vec3f, size: vec3f) -> vec4f {
    var growth = marsaglia_next(state);
    let draw = vec3f(marsaglia_next(state), marsaglia_next(state), marsaglia_next(state));
    let room = size - 2.0 * metaballs3d_wf_border_size;
    var offset = room * draw;
    if metaballs3d_wf_mb_mode == 1 {
        growth = 1.42 * skewed(growth);
        offset.y = room.y * (1.0 - skewed(draw.y));
    } else if metaballs3d_wf_mb_mode >= 2 {
        growth = skewed(growth);
        let reach = 0.85 * min(min(room.x, size.y), room.z) * skewed(draw.x);
        offset = 0.5 * room + reach * vec3f(sin(PI * draw.z) * cis(TAU * draw.y), cos(PI * draw.z));
    }
    let radii = abs(vec2f(metaballs3d_wf_mb_min_radius, metaballs3d_wf_mb_max_radius));
    let radius = mix(min(radii.x, radii.y), max(radii.x, radii.y), growth);
    let negative = marsaglia_next(state) < metaballs3d_wf_mb_negative;
    return vec4f(low + metaballs3d_wf_border_size + offset, negate_if(radius * radius, negative));
}

fn field(q: vec3f, low: vec3f, size: vec3f) -> f32 {
    var state = marsaglia_seeded(metaballs3d_wf_mb_seed);
    var total = 0.0;
    // Loops of 32 rounds are unrolled, which leaves the placing of the balls to the host.
    for (var first = 0; first < metaballs3d_wf_mb_count; first += 32) {
        for (var i = 0; i < 32; i++) {
            if first + i < metaballs3d_wf_mb_count {
                let ball = next_ball(&state, low, size);
                total += ball.w / dot(q - ball.xyz, q - ball.xyz);
            }
        }
    }
    return total;
}

// Gives the point the image's colour, and the coordinate of the nearest colour in the palette.
fn paint(place: vec2f) {
    let at = vec2f(place.x, 1.0 - place.y) * vec2f(vec2i(IMAGE_WIDTH, IMAGE_HEIGHT) - 1);
    let rgb = select(image_pixel(vec2i(at)), image_blend(at), metaballs3d_wf_blend_colormap > 0).rgb;
    set_rgb(rgb);
    var least = 1e9;
    for (var i = 0; i < 256; i++) {
        let apart = PALETTE_LEVEL * palette_entry(i) - round(255.0 * rgb) / 255.0;
        if dot(apart, apart) < least {
            least = dot(apart, apart);
            color = f32(i) / 255.0;
        }
    }
}

// `place` is from 0 to 1 across the box.
fn shade(place: vec3f) {
    switch metaballs3d_wf_color_mode {
        case 0, 1, 2: {
            if IMAGE_WIDTH > 0 {
                let mode = metaballs3d_wf_color_mode;
                paint(select(select(place.xy, place.zx, mode == 1), place.yz, mode == 0));
            }
        }
        case 3: { color = place.x; }
        case 4: { color = place.y; }
        case 5: { color = place.z; }
        case 6: { color = place.x * place.y; }
        case 7: { color = place.y * place.z; }
        case 8: { color = place.z * place.x; }
        default: { color = place.x * place.y * place.z; }
    }
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let corner = vec3f(metaballs3d_wf_xmin, metaballs3d_wf_ymin, metaballs3d_wf_zmin);
    let opposite = vec3f(metaballs3d_wf_xmax, metaballs3d_wf_ymax, metaballs3d_wf_zmax);
    let low = min(corner, opposite);
    let size = abs(opposite - corner);
    var place = vec3f(0.0);
    for (var i = 0; i < max(metaballs3d_wf_max_iter, 1); i++) {
        place = vec3f(random(), random(), random());
        hidden = field(low + size * place, low, size) <= metaballs3d_wf_mb_sharpness;
        if !hidden {
            break;
        }
    }
    if hidden {
        return vec3f(0.0);
    }
    if metaballs3d_wf_direct_color > 0 {
        shade(place);
    }
    return w * (low + size * place);
}
