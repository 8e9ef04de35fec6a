// JWildfire's spatial filters. core/engine/src/square_filter.rs explains the taps.

@group(0) @binding(0) var<uniform> k: DevelopArguments;
@group(0) @binding(1) var<storage> taps: array<vec2f>;
@group(0) @binding(2) var<storage> lights: array<vec4f>;
@group(0) @binding(3) var<storage, read_write> exposure: array<vec4f>;

// The luminance times the density, before the logarithm.
fn unlogged(cell: u32) -> f32 {
    let light = lights[cell];
    let growth = select((exp(light.w) - 1.0) / light.w, 1.0 + 0.5 * light.w, light.w < 0.01);
    return select(0.0, dot(light.rgb, vec3f(0.299, 0.588, 0.113)) * growth, light.w > 0.0);
}

// As `Adaptive::choose`.
fn choose_set(probe: u32) -> u32 {
    let above = vec3f(unlogged(probe - k.width - 1), unlogged(probe - k.width), unlogged(probe - k.width + 1));
    let below = vec3f(unlogged(probe + k.width - 1), unlogged(probe + k.width), unlogged(probe + k.width + 1));
    let across = 3.0 * (above.x + below.x - below.z) + 10.0 * unlogged(probe - 1) - 13.0 * above.z;
    let is_edge = length(vec2f(across, dot(above - below, vec3f(3.0, 10.0, 3.0)))) >= k.edge;
    let density = lights[probe].w;
    return select(select(2 + u32(is_edge), 1, density < k.faint), 0, density == 0.0);
}

@compute @workgroup_size(DEVELOP_THREADS)
fn filter_square(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= k.pixel_width {
        return;
    }
    let first = id.y * k.stride * k.width + k.first_tap + id.x * k.stride;
    var first_tap = 0u;
    if k.probe != 0 {
        first_tap = choose_set(first + k.probe * (k.width + 1)) * k.taps * k.taps;
    }
    var sum = vec4f();
    for (var row = 0u; row < k.taps; row++) {
        for (var tap = 0u; tap < k.taps; tap++) {
            sum += taps[first_tap + row * k.taps + tap].xxxy * lights[first + row * k.width + tap];
        }
    }
    let pixel = (k.first_pixel_row + id.y) * k.pixel_width + id.x;
    sum *= k.share;
    if k.keep > 0.0 {
        sum += k.keep * exposure[pixel];
    }
    exposure[pixel] = sum;
}
