// Redraws steering's paths in a window. core/engine/src/gpu/steer.rs has the layout of the buffers, and
// kernels/cuda/redraw.cu is its twin. The host declares STEP_WORDS. A landing is a column, a row, a colour and a weight.

@group(0) @binding(2) var<storage> pool: array<u32>;
@group(0) @binding(3) var<storage, read_write> paths: array<u32>;
@group(0) @binding(4) var<storage> palette: array<vec2u>;
@group(0) @binding(5) var<storage, read_write> tally: array<atomic<u32>>;
@group(0) @binding(6) var<storage, read_write> counters: array<atomic<u32>>;
@group(0) @binding(7) var<storage, read_write> cells: array<CellWord>;
@group(0) @binding(8) var<storage, read_write> carries: array<atomic<u32>>;

const NO_WALKER = 0xffffffffu;
const HIDDEN = 3.402823466e38;

// The job's path, the steps that it holds, and the step of the pool that came before those.
var<private> own_path: u32;
var<private> held: u32;
var<private> source: u32;
var<private> job_draws: u32;

fn take_draw() -> u32 {
    job_draws += DITHER_STEP;
    return scramble(job_draws - DITHER_STEP);
}

fn place_of(row: u32) -> u32 {
    return row * k.paths + own_path;
}

fn path_xform(index: u32) -> u32 {
    if index < held {
        return paths[place_of(PATH_HEADER + index * STEP_WORDS)];
    }
    return pool[source - (index - held) * k.walkers];
}

fn path_step(index: u32) -> Step {
    if STEP_WORDS == 1 {
        return Step(path_xform(index), 0, vec4u());
    }
    if index >= held {
        return step_of(path_xform(index), draws_of(source - (index - held) * k.walkers, k.pool_key));
    }
    let row = PATH_HEADER + 6 * index;
    return Step(paths[place_of(row)], paths[place_of(row + 1)], load_four(row + 2));
}

fn load_four(row: u32) -> vec4u {
    return vec4u(paths[place_of(row)], paths[place_of(row + 1)], paths[place_of(row + 2)], paths[place_of(row + 3)]);
}

fn store_four(row: u32, words: vec4u) {
    paths[place_of(row)] = words.x;
    paths[place_of(row + 1)] = words.y;
    paths[place_of(row + 2)] = words.z;
    paths[place_of(row + 3)] = words.w;
}

// Holds the steps up to `depth`: those of an attempt that has hit, or else the path's own.
fn hold(depth: u32, has_hit: bool, attempt: u32) {
    for (var index = select(held, 0, has_hit && STEP_WORDS > 1); index < depth; index++) {
        var taken = path_step(index);
        if has_hit {
            taken = redrawn(taken, depth - 1 - index, draws_for_step(attempt, index));
        }
        let row = PATH_HEADER + index * STEP_WORDS;
        paths[place_of(row)] = taken.xform;
        if STEP_WORDS > 1 {
            paths[place_of(row + 1)] = taken.seed;
            store_four(row + 2, taken.offsets);
        }
    }
    paths[place_of(PATH_DEPTH)] = depth;
}

// A step of the pool that the oldest of so many steps of the path may follow.
fn pick_walker(depth: u32) -> u32 {
    let follows = k.follows_at + k.moment * k.follows_length;
    for (var tries = 0u; tries < XAOS_TRIES; tries++) {
        let pooled = MAX_DEPTH * k.walkers + (take_draw() & (POOL_STEPS * k.walkers - 1));
        if k.row_length == 0 || depth == 1 {
            return pooled;
        }
        if unit(take_draw()) < bitcast<f32>(number_at(follows + path_xform(depth - 1) * k.xforms + pool[pooled])) {
            return pooled;
        }
    }
    return NO_WALKER;
}

// Takes the point after a step of the pool through so many steps of the path, and through the camera.
fn replay(pooled: u32, depth: u32, attempt: u32) -> vec4f {
    var copy: Channels;
    for (var index = 0u; index < CHANNELS; index++) {
        copy[index] = pool[pooled_point(pooled) + index];
    }
    channels = copy;
    point = bitcast<vec3f>(vec3u(copy[0], copy[1], copy[2]));
    weight = bitcast<f32>(copy[3]);
    for (var index = depth - 1; index > 0; index--) {
        let draws = draws_for_step(attempt, index);
        take_step(redrawn(path_step(index), depth - 1 - index, draws), draws);
    }
    let at = k.moment * k.moment_length;
    let turn = bitcast<vec4f>(numbers[at]);
    let rest = bitcast<vec4f>(numbers[at + 1]);
    if unit(drawn_word(attempt, 0)) < rest.z {
        begin_step(redrawn(path_step(0), depth - 1, attempt));
        point = final_xform(at + 2, point, channels);
        ran_out |= is_out_of_rounds(point.xy);
        weight = select(0.0, weight, final_xform_weight > 0.0 && !is_bad(point.xy));
    }
    return vec4f(fma(turn.xy, point.xx, fma(turn.zw, point.yy, rest.xy)), point.z, weight);
}

fn distance_of(landing: vec4f) -> f32 {
    let sizes = abs(2.0 * landing.xy / vec2f(vec2u(k.width, k.height)) - 1.0);
    return select(HIDDEN, min(max(sizes.x, sizes.y), HIDDEN), landing.w > 0.0);
}

fn plot(landing: vec4f, dither: u32) {
    let place = min(vec2u(landing.xy), vec2u(k.width, k.height) - 1);
    let cell = place.y * k.width + place.x;
    let color = level_of(k.moment * k.palette_stride, landing.z, dither);
    var sample = opaque_sample(cell, color, dither);
    if WEIGHTED != 0 {
        sample = weighted_sample(cell, color, unit(reverseBits(dither)), landing.w, k.gain);
    }
    add_directly(cell, sample);
    atomicAdd(&tally[(k.first_row + place.y) * HALVES_SIDE / k.all_rows * HALVES_SIDE + place.x * HALVES_SIDE / k.width], 1);
}

@compute @workgroup_size(DEVELOP_THREADS)
fn redraw(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= k.jobs {
        return;
    }
    own_path = (k.first_job + id.x) / k.jobs_per_path;
    held = select(paths[place_of(PATH_DEPTH)], 1, k.is_new != 0);
    source = paths[place_of(PATH_SOURCE)];
    job_draws = draws_of(k.first_job + id.x, k.key);
    var left = u32(k.draws + unit(take_draw()));
    var misses = 0u;
    var steps = 0u;
    // One loop for all attempts of all draws keeps a subgroup's threads together.
    while left > 0 {
        let depth = held + misses / MISSES_PER_STEP;
        let pooled = pick_walker(depth);
        let attempt = take_draw();
        var landing = vec4f();
        if pooled != NO_WALKER {
            landing = replay(pooled, depth, attempt);
            steps += depth;
        }
        let away = distance_of(landing);
        let has_hit = away < k.reach;
        misses++;
        if !has_hit && misses < k.misses && held + misses / MISSES_PER_STEP <= MAX_DEPTH {
            continue;
        }
        if k.plots != 0 {
            plot(select(bitcast<vec4f>(load_four(PATH_LANDING)), landing, has_hit), take_draw());
        } else {
            hold(depth, has_hit, attempt);
            paths[place_of(PATH_SOURCE)] = select(source - (depth - held) * k.walkers, pooled, has_hit);
            if has_hit || k.is_new != 0 {
                store_four(PATH_LANDING, bitcast<vec4u>(landing));
                paths[place_of(PATH_DISTANCE)] = bitcast<u32>(away);
            }
        }
        left--;
        misses = 0;
    }
    atomicAdd(&tally[HALVES_SIDE * HALVES_SIDE], steps);
    if ran_out {
        atomicStore(&tally[HALVES_SIDE * HALVES_SIDE + 1], 1);
    }
}
