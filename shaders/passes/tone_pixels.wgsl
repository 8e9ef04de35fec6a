// From the exposure to pixels, through the routine generated from shaders/tone.wgsl.

@group(0) @binding(0) var<uniform> k: ToneArguments;
@group(0) @binding(1) var<storage> numbers: array<vec4u>;
@group(0) @binding(2) var<storage> exposure: array<vec4f>;
@group(0) @binding(3) var<storage, read_write> pixels: array<u32>;

@compute @workgroup_size(DEVELOP_THREADS)
fn tone_pixels(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= k.pixels {
        return;
    }
    let channels = vec4u(tone(0, exposure[k.first + id.x]) * vec4f(vec3f(k.color_scale), k.alpha_scale));
    if k.wide != 0 {
        // Each channel's high byte first.
        let swapped = (channels >> vec4u(8)) | ((channels & vec4u(255)) << vec4u(8));
        pixels[2 * id.x] = swapped.r | (swapped.g << 16);
        pixels[2 * id.x + 1] = swapped.b | (swapped.a << 16);
    } else {
        pixels[id.x] = channels.r | (channels.g << 8) | (channels.b << 16) | (channels.a << 24);
    }
}
