// Steps that can be taken again. core/engine/src/steer/ explains them; kernels/cuda/steer.cuh is their twin.
// A row of draws is a u32 here.

@group(0) @binding(0) var<uniform> k: SteerArguments;
@group(0) @binding(1) var<storage> numbers: array<vec4u>;

alias Channels = array<u32, CHANNELS>;

// The walker: x, y and colour, and the weight of its last step.
var<private> point: vec3f;
var<private> weight: f32;
var<private> channels: Channels;
var<private> ran_out: bool;

struct Step {
    xform: u32,
    seed: u32,
    offsets: vec4u,
}

fn draws_of(number: u32, key: u32) -> u32 {
    return scramble(scramble(number ^ key) + key);
}

fn drawn_word(draws: u32, index: u32) -> u32 {
    return scramble(draws + index * DITHER_STEP);
}

fn draws_for_step(draws: u32, index: u32) -> u32 {
    return draws + 8 * index * DITHER_STEP;
}

fn step_of(chosen: u32, draws: u32) -> Step {
    let offsets = vec4u(drawn_word(draws, 2), drawn_word(draws, 3), drawn_word(draws, 4), drawn_word(draws, 5));
    return Step(chosen, drawn_word(draws, 1), offsets);
}

fn redrawn(old: Step, kept_bits: u32, draws: u32) -> Step {
    let fresh = step_of(old.xform, draws);
    let counts = min(vec4u(kept_bits) - min(vec4u(kept_bits), vec4u(0, 0, 23, 23)), vec4u(23));
    let masks = ~(vec4u(0xffffffff) >> counts);
    return Step(old.xform, select(fresh.seed, old.seed, kept_bits > 0), (old.offsets & masks) | (fresh.offsets & ~masks));
}

// Puts the offsets into the walker's first channels, and seeds its generator.
fn begin_step(taken: Step) {
    channels[0] = bitcast<u32>(unit(taken.offsets.x));
    channels[1] = bitcast<u32>(unit(taken.offsets.y));
    channels[2] = bitcast<u32>(unit(taken.offsets.z));
    channels[3] = bitcast<u32>(unit(taken.offsets.w));
    generator = vec3u(taken.seed, (scramble(taken.seed) >> 1) | 1, PIXEL_MULTIPLIER);
}

fn start_anywhere(draws: u32) {
    point = vec3f(2.0 * vec2f(unit(drawn_word(draws, 6)), unit(drawn_word(draws, 7))) - 1.0, point.z);
    weight = 0.0;
    channels = Channels();
}

fn take_step(taken: Step, draws: u32) {
    begin_step(taken);
    point = xform(k.moment * k.moment_length + k.records_at + taken.xform * k.record_length, point, channels);
    channels = xform_channels;
    weight = xform_weight;
    if is_bad(point.xy) {
        ran_out |= is_out_of_rounds(point.xy);
        start_anywhere(draws);
    }
}

fn number_at(word: u32) -> u32 {
    return numbers[word / 4][word % 4];
}

// The pool numbers its steps by time and then by walker. This is the word at which the point after one of them starts.
fn pooled_point(pooled: u32) -> u32 {
    return (MAX_DEPTH + POOL_STEPS) * k.walkers + (pooled - MAX_DEPTH * k.walkers) * CHANNELS;
}
