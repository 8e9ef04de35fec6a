// From the exposure to pixels, through the routine generated from shaders/tone.wgsl.
#include "routine.cuh"

extern "C" __global__ void tone_pixels(const ToneArguments k, const uint4* record, const float4* exposure, u32* pixels) {
    const u32 pixel = blockIdx.x * DEVELOP_THREADS + threadIdx.x;
    if (pixel >= k.pixels) {
        return;
    }
    float4 v = exposure[k.first + pixel];
    Generator unused = {};
    f32 weight;
    PIXEL_ROUTINE(tone, record, unused, v, weight);
    const u32 r = v.x * k.color_scale, g = v.y * k.color_scale, b = v.z * k.color_scale, a = v.w * k.alpha_scale;
    if (k.wide) {
        // Each channel's high byte first.
        pixels[2 * pixel] = __byte_perm(r, g, 0x4501);
        pixels[2 * pixel + 1] = __byte_perm(b, a, 0x4501);
    } else {
        pixels[pixel] = r | g << 8 | b << 16 | a << 24;
    }
}
