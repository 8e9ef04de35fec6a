// The `concurrency` experiment; kernels/cuda/lab/spin.cu is its twin. WGSL can log only the result.

@group(0) @binding(0) var<uniform> k: vec4u;
@group(0) @binding(1) var<storage, read_write> warp_log: array<u32>;

@compute @workgroup_size(THREADS)
fn spin(@builtin(global_invocation_id) id: vec3u) {
    var value = id.x / 32 + k.y;
    for (var turn = 0u; turn < k.x; turn++) {
        value = value * 69069 + 1;
    }
    if id.x % 32 == 0 {
        warp_log[id.x / 32 * 8] = value;
    }
}
