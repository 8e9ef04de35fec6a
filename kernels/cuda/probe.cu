// Runs the generator and the xforms on given points, for the host to check.
#include "generator.cuh"

extern "C" __global__ void probe(const ProbeArguments k, const uint4* numbers, const u32* multipliers, uint4* probes) {
    const u32 walker = blockIdx.x * DEVELOP_THREADS + threadIdx.x;
    if (walker >= k.probes) {
        return;
    }
    Generator generator;
    generator.seed(k.key_low, k.key_high, walker / CREW, walker % CREW, multipliers);
    u64 sum = 0;
    for (u32 round = 0; round < k.rounds; round++) {
        sum += generator.bits();
    }
    uint4* own = probes + 3 * walker;
    own[2] = make_uint4(generator.value, generator.carry, sum, sum >> 32);

    float4 v = reinterpret_cast<float4&>(own[0]);
    f32 weight;
    ROUTINE(xform, numbers + own[1].x, generator, v, weight);
    reinterpret_cast<float4&>(own[0]) = v;
    own[1] = make_uint4(__float_as_uint(weight), generator.multiplier, 0, 0);
}
