// Runs the generator and the xforms on given points, for the host to check.

@group(0) @binding(0) var<uniform> k: ProbeArguments;
@group(0) @binding(1) var<storage> numbers: array<vec4u>;
@group(0) @binding(2) var<storage> multipliers: array<u32>;
@group(0) @binding(3) var<storage, read_write> probes: array<vec4u>;

alias Channels = array<u32, max(CHANNELS, 1)>;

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
    // The layout is that of `ProbeWords` in core/engine/src/gpu/probe.rs.
    let own = (3 + MAX_CHANNELS / 4) * id.x;
    probes[own + 2] = vec4u(generator.xy, sum);

    var channels: Channels;
    for (var index = 0u; index < CHANNELS; index++) {
        channels[index] = probes[own + 3 + index / 4][index % 4];
    }
    let point = xform(probes[own + 1].x, bitcast<vec3f>(probes[own].xyz), channels);
    probes[own] = bitcast<vec4u>(vec4f(point, xform_weight));
    probes[own + 1].y = generator.z;
    for (var index = 0u; index < CHANNELS; index++) {
        probes[own + 3 + index / 4][index % 4] = xform_channels[index];
    }
}
