// Runs the generator and the xforms on given points, for the host to check.
#include "routine.cuh"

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
    // The layout is that of `ProbeWords` in core/engine/src/gpu/probe.rs.
    uint4* own = probes + (3 + MAX_CHANNELS / 4) * walker;
    own[2] = make_uint4(generator.value, generator.carry, sum, sum >> 32);

    float3 v = reinterpret_cast<float3&>(own[0]);
    Channels channels = {};
    channels.load(reinterpret_cast<u32*>(own + 3), 1);
    f32 weight;
    POINT_ROUTINE(xform, __cvta_generic_to_global(numbers + own[1].x), tables_in(numbers, k.tables_at), generator, v,
                  channels, weight);
    reinterpret_cast<float4&>(own[0]) = make_float4(v.x, v.y, v.z, weight);
    own[1].y = generator.multiplier;
    channels.store(reinterpret_cast<u32*>(own + 3), 1);
}
