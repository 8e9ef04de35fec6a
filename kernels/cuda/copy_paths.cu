// Makes each of steering's paths a copy of its parent. shaders/passes/copy_paths.wgsl is its twin.
#include "layout.cuh"

extern "C" __global__ void copy_paths(const SteerArguments k, const u32* parents, u32* paths) {
    const u32 own = blockIdx.x * DEVELOP_THREADS + threadIdx.x, parent = parents[own];
    const u32 rows = parent == own ? 0 : PATH_HEADER + paths[PATH_DEPTH * k.paths + parent] * k.step_words;
    for (u32 row = 0; row < rows; row++) {
        paths[row * k.paths + own] = paths[row * k.paths + parent];
    }
}
