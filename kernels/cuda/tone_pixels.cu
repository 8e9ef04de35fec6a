// From the exposure to pixels, through the routine generated from shaders/tone.wgsl.
#include "routine.cuh"

extern "C" __global__ void tone_pixels(const ToneArguments k, const uint4* record, const float4* exposure, u32* pixels) {
    const u32 column = blockIdx.x * DEVELOP_THREADS + threadIdx.x, pixel = blockIdx.y * k.width + column;
    if (column >= k.width) {
        return;
    }
    float4 v = exposure[k.first + pixel];
    if (k.toned) {
        auto clamp = [](f32 level) { return fminf(fmaxf(level, 0.0f), 255.0f); };
        v = make_float4(clamp(v.x), clamp(v.y), clamp(v.z), __saturatef(v.w));
    } else {
        Generator generator = {scramble(k.first + pixel), 1, PIXEL_MULTIPLIER};
        f32 weight;
        float2 position = make_float2((k.first + pixel) % k.exposure_width, (k.first + pixel) / k.exposure_width);
        PIXEL_ROUTINE(tone, __cvta_generic_to_global(record), tables_in(record, k.tables_at), generator, v, position,
                      weight);
    }
    const u32 r = v.x * k.color_scale, g = v.y * k.color_scale, b = v.z * k.color_scale, a = v.w * k.alpha_scale;
    if (k.bits == 32) {
        reinterpret_cast<float4*>(pixels)[pixel] = v;
    } else if (k.bits == 16) {
        // Each channel's high byte first.
        pixels[2 * pixel] = __byte_perm(r, g, 0x4501);
        pixels[2 * pixel + 1] = __byte_perm(b, a, 0x4501);
    } else {
        pixels[pixel] = r | g << 8 | b << 16 | a << 24;
    }
}
