// The `rng` and `pi` experiments; kernels/cuda/lab/random.cu is its twin. The host adds one of the files of `inside`.

@group(0) @binding(0) var<uniform> k: vec4u;
@group(0) @binding(1) var<storage, read_write> states: array<vec4u>;
@group(0) @binding(2) var<storage, read_write> out: array<u32>;

var<private> state: vec4u;
// The renderer's generator, which its own `bits` steps.
var<private> generator: vec3u;

fn next() -> u32 {
    if GENERATOR == 4 {
        generator = state.xyz;
        let draw = bits();
        state = vec4u(generator, state.w);
        return draw;
    }
    if GENERATOR == 0 || GENERATOR == 3 {
        state.z ^= state.z << 13;
        state.z ^= state.z >> 17;
        state.z ^= state.z << 5;
    }
    if GENERATOR == 1 || GENERATOR == 3 {
        state.w = 69069 * state.w + 1234567;
    }
    if GENERATOR >= 2 {
        state = vec4u(vec2u(36969, 18000) * (state.xy & vec2u(0xffff)) + (state.xy >> vec2u(16)), state.zw);
    }
    let mwc = (state.x << 16) + state.y;
    return select(select((mwc ^ state.w) + state.z, mwc, GENERATOR == 2), select(state.w, state.z, GENERATOR == 0), GENERATOR < 2);
}

@compute @workgroup_size(THREADS)
fn sums(@builtin(global_invocation_id) id: vec3u) {
    state = states[id.x];
    var sum = vec2u(0);
    for (var turn = 0u; turn < k.x; turn++) {
        let draw = next();
        sum += vec2u(draw, u32(sum.x > ~draw));
    }
    let words = array(state.x, state.y, state.z, state.w, sum.x, sum.y);
    for (var i = 0u; i < 6; i++) {
        out[6 * id.x + i] = words[i];
    }
}

@compute @workgroup_size(THREADS)
fn draws(@builtin(global_invocation_id) id: vec3u) {
    state = states[id.x];
    for (var turn = 0u; turn < k.x; turn++) {
        out[id.x * k.x + turn] = next();
    }
}

@compute @workgroup_size(THREADS)
fn pi(@builtin(global_invocation_id) id: vec3u) {
    state = states[id.x];
    var hits = 0u;
    for (var turn = 0u; turn < k.x; turn++) {
        let a = next();
        let hit = inside(a, next());
        if BRANCH == 0 {
            hits += u32(hit);
        } else if hit {
            hits++;
        }
    }
    out[id.x] = hits;
}
