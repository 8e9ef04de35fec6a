// Runs the generator and the xforms on given points, for the host to check.

@group(0) @binding(0) var<uniform> k: ProbeArguments;
@group(0) @binding(1) var<storage> numbers: array<vec4u>;
@group(0) @binding(2) var<storage> multipliers: array<u32>;
@group(0) @binding(3) var<storage, read_write> probes: array<vec4u>;

@compute @workgroup_size(DEVELOP_THREADS)
fn probe(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= k.probes {
        return;
    }
    seed(id.x / CREW, id.x % CREW);
    var sum = vec2u();
    for (var count = 0u; count < k.rounds; count++) {
        let draw = bits();
        sum += vec2u(draw, u32(sum.x > ~draw));
    }
    probes[2 * id.x + 1] = vec4u(generator.xy, sum);

    let given = probes[2 * id.x];
    let moved = xform(given.w, vec4f(bitcast<vec3f>(given.xyz), 0.0));
    probes[2 * id.x] = vec4u(bitcast<vec3u>(moved.xyz), generator.z);
}
