// From the exposure to pixels, through the routine generated from shaders/tone.wgsl.

@group(0) @binding(0) var<uniform> k: ToneArguments;
@group(0) @binding(1) var<storage> numbers: array<vec4u>;
@group(0) @binding(2) var<storage> exposure: array<vec4f>;
@group(0) @binding(3) var<storage, read_write> pixels: array<u32>;

// A pixel's column and row.
alias Channels = array<u32, 2>;

var<private> draws: u32;

// The random numbers of the background's xforms: a hash of a count that starts at the pixel's number.
fn random() -> f32 {
    draws += DITHER_STEP;
    let once = (draws ^ (draws >> 16)) * 0x7feb352du;
    return f32(((once ^ (once >> 15)) * 0x846ca68bu) >> 8) * 0x1p-24f;
}

@compute @workgroup_size(DEVELOP_THREADS)
fn tone_pixels(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= k.width {
        return;
    }
    let pixel = id.y * k.width + id.x;
    var color = exposure[k.first + pixel];
    if k.toned != 0 {
        color = clamp(color, vec4f(), vec4f(vec3f(255.0), 1.0));
    } else {
        let position = vec2f(vec2u((k.first + pixel) % k.exposure_width, (k.first + pixel) / k.exposure_width));
        draws = k.first + pixel;
        color = tone(0, color, Channels(bitcast<u32>(position.x), bitcast<u32>(position.y)));
    }
    let channels = vec4u(color * vec4f(vec3f(k.color_scale), k.alpha_scale));
    if k.bits == 32 {
        for (var channel = 0u; channel < 4; channel++) {
            pixels[4 * pixel + channel] = bitcast<u32>(color[channel]);
        }
    } else if k.bits == 16 {
        // Each channel's high byte first.
        let swapped = (channels >> vec4u(8)) | ((channels & vec4u(255)) << vec4u(8));
        pixels[2 * pixel] = swapped.r | (swapped.g << 16);
        pixels[2 * pixel + 1] = swapped.b | (swapped.a << 16);
    } else {
        pixels[pixel] = channels.r | (channels.g << 8) | (channels.b << 16) | (channels.a << 24);
    }
}
