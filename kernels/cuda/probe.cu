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
    probes[2 * walker + 1] = make_uint4(generator.value, generator.carry, sum, sum >> 32);

    const uint4 given = probes[2 * walker];
    float4 v = make_float4(__uint_as_float(given.x), __uint_as_float(given.y), __uint_as_float(given.z), 0.0f);
    ROUTINE(xform, numbers + given.w, generator, v);
    probes[2 * walker] = make_uint4(__float_as_uint(v.x), __float_as_uint(v.y), __float_as_uint(v.z), generator.multiplier);
}
