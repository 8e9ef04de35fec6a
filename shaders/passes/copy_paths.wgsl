// Makes each of steering's paths a copy of its parent. kernels/cuda/copy_paths.cu is its twin.

@group(0) @binding(0) var<uniform> k: SteerArguments;
@group(0) @binding(1) var<storage> parents: array<u32>;
@group(0) @binding(2) var<storage, read_write> paths: array<u32>;

@compute @workgroup_size(DEVELOP_THREADS)
fn copy_paths(@builtin(global_invocation_id) id: vec3u) {
    let parent = parents[id.x];
    let rows = select(PATH_HEADER + paths[PATH_DEPTH * k.paths + parent] * k.step_words, 0, parent == id.x);
    for (var row = 0u; row < rows; row++) {
        paths[row * k.paths + id.x] = paths[row * k.paths + parent];
    }
}
