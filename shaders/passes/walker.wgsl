// One trajectory at a time, for the iteration pass. kernels/cuda/walker.cuh is its twin.

// A point's age, from the low bits up: the steps it has left to plot, its bad steps in a row, and what is left of its
// fuse. So an ordinary point's age is from 1 to TRAJECTORY.
const BAD_SHIFT = 16u;
const FUSE_SHIFT = 24u;
const LEFT_MASK = (1u << BAD_SHIFT) - 1;
const BAD_MASK = (1u << FUSE_SHIFT) - 1 - LEFT_MASK;

// x, y and colour.
var<private> point: vec3f;
// The words that a walker carries beside x, y and colour. Only the routines know what they mean.
alias Channels = array<u32, max(CHANNELS, 1)>;
var<private> channels: Channels;
var<private> age: u32;
// The walker's layer and its place in the time of the shutter: see core/engine/src/assignments.rs.
var<private> phase: u32;
// The alias table of the next choice.
var<private> row: u32;
// Steps that were no iterations, and those whose point went bad.
var<private> uncounted: u32;
var<private> bad_points: u32;

// What a lap needs of its moment. Places are those in `numbers` and in the palette.
struct Moment {
    // The camera.
    turn: vec4f,
    shift: vec2f,
    final_probability: f32,
    final_record: u32,
    records: u32,
    choices: u32,
    levels: u32,
}

var<private> moment: Moment;

fn is_live() -> bool {
    return (age & LEFT_MASK) != 0;
}

// Tells the host if a bad point is that of a step which ran out of rounds.
fn report_if_out_of_rounds(p: vec2f) {
    if is_out_of_rounds(p) {
        atomicStore(&counters[OUT_OF_ROUNDS], 1);
    }
}

fn anywhere() -> vec2f {
    let x = random();
    return 2.0 * vec2f(x, random()) - 1.0;
}

fn packed_point() -> vec4u {
    return vec4u(bitcast<vec3u>(point), age);
}

fn unpack_point(words: vec4u) {
    point = bitcast<vec3f>(words.xyz);
    age = words.w;
}

// Takes up the state that the last launch saved.
fn restore_walker(saved: u32) {
    unpack_point(walkers[saved]);
    generator = walkers[saved + 1].xyz;
    phase = walkers[saved + 1].w >> 11;
    row = walkers[saved + 1].w & ALIAS_MASK;
    // Some drivers keep an array that a loop indexes in memory, so the loops here work on a copy.
    var copy: Channels;
    for (var index = 0u; index < CHANNELS; index++) {
        copy[index] = walkers[saved + 2 + index / 4][index % 4];
    }
    channels = copy;
}

fn save_walker(saved: u32) {
    walkers[saved] = packed_point();
    walkers[saved + 1] = vec4u(generator, (phase << 11) | row);
    var copy = channels;
    for (var index = 0u; index < CHANNELS; index++) {
        walkers[saved + 2 + index / 4][index % 4] = copy[index];
    }
}

fn begin(assignment: u32, lane: u32) {
    seed(assignment, lane);
    let time = assignment / k.layers * k.phase_per_assignment + k.first_phase;
    phase = ((assignment % k.layers) << k.time_bits) | (time >> (32 - k.time_bits));
    row = 0;
    let part = select(k.part, k.last_part, assignment + k.layers >= k.assignments) - u32(assignment >= k.first_short);
    let start = anywhere();
    point = vec3f(start, random());
    channels = Channels();
    age = min(part - min(part, lane * k.trajectory), k.trajectory) | (k.fuse << FUSE_SHIFT);
}

// Moves on to the moment of the lap that begins.
fn next_moment() {
    let time_mask = (1u << k.time_bits) - 1;
    let now = (phase >> k.time_bits) * k.moments + (((phase & time_mask) * k.moments) >> k.time_bits);
    phase = (phase & ~time_mask) | ((phase + k.phase_per_lap) & time_mask);
    let at = now * k.moment_length;
    let rest = bitcast<vec4f>(numbers[at + 1]);
    let choices = k.choices_at + now * k.choices_length;
    let levels = now * k.palette_stride;
    moment = Moment(bitcast<vec4f>(numbers[at]), rest.xy, rest.z, at + 2, at + k.records_at, choices, levels);
}

fn choice_word(index: u32) -> u32 {
    let word = moment.choices + index;
    return numbers[word / 4][word % 4];
}

fn choose() -> u32 {
    let draw = bits();
    let column = draw & k.column_mask;
    return aliased(choice_word(row * k.row_length + column), column, draw);
}

// Moves the point, and gives the weight to plot it with: 0 during the fuse, after a bad step and after its end.
fn take_step(record: u32, chosen: u32) -> f32 {
    let v = xform(record, point, channels);
    let bad = is_bad(v.xy);
    point = v;
    channels = xform_channels;
    if !bad & (age - 1 < TRAJECTORY) {
        age--;
        row = chosen + 1;
        return xform_weight;
    }
    if bad & is_live() {
        report_if_out_of_rounds(v.xy);
        point = vec3f(anywhere(), v.z);
        channels = Channels();
        age += 1u << BAD_SHIFT;
        bad_points++;
        if (age & BAD_MASK) < (BAD_RUN << BAD_SHIFT) {
            uncounted++;
            return 0.0;
        }
    }
    let fusing = (age >> FUSE_SHIFT) != 0;
    let counted = is_live() & !fusing;
    age = (age & ~BAD_MASK) - (u32(fusing) << FUSE_SHIFT) - u32(counted);
    row = chosen + 1;
    uncounted += u32(!counted);
    return select(0.0, xform_weight, counted);
}

// The copy of the point that is plotted, and its weight, which becomes 0 if it is hidden.
fn through_final(weight: f32) -> vec4f {
    if moment.final_probability >= 1.0 || random() < moment.final_probability {
        var v = final_xform(moment.final_record, point, channels);
        channels = final_xform_channels;
        if is_bad(v.xy) {
            report_if_out_of_rounds(v.xy);
            v = vec3f(anywhere(), v.z);
        }
        return vec4f(v, select(0.0, weight, final_xform_weight > 0.0));
    }
    return vec4f(point, weight);
}
