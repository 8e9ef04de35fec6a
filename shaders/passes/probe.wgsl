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
    let own = 3 * id.x;
    probes[own + 2] = vec4u(generator.xy, sum);

    probes[own] = bitcast<vec4u>(xform(probes[own + 1].x, bitcast<vec4f>(probes[own])));
    probes[own + 1] = vec4u(bitcast<u32>(xform_weight), generator.z, 0, 0);
}
