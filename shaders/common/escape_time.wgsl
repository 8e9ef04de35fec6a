// For the fract_…_wf family.

const MANDELBROT = 0;
const DRAGON = 1;
const SALAMANDER = 2;
const PEARLS = 3;
const METEORS = 4;

// The map that is repeated. Only Mandelbrot's has a power other than 2, and it and the meteors have no seed.
struct Formula {
    kind: i32,
    seed: vec2f,
    power: i32,
}

// Where starting points are sought, and which are kept.
struct Search {
    low: vec2f,
    high: vec2f,
    max_iter: i32,
    tries: i32,
    // Times up to x are rejected. So are those within −y of max_iter, if y is negative.
    clip: vec2f,
    // The point itself is the start, and gets only a height and a colour.
    in_place: bool,
    // The Buddhabrot mode draws the orbits that escape, without their first `skipped` points.
    draws_orbits: bool,
    skipped: f32,
}

// How the escape time is shown.
struct Relief {
    offset: vec3f,
    height: f32,
    logarithmic: bool,
    // The share of points that fill the walls between terraces.
    fill: f32,
    colored: bool,
}

fn advance(formula: Formula, z: vec2f, start: vec2f) -> vec2f {
    var raised = cmul(z, z);
    for (var i = 2; i < formula.power; i++) {
        raised = cmul(raised, z);
    }
    switch formula.kind {
        case MANDELBROT: { return raised + start; }
        case DRAGON: { return cmul(formula.seed, z - raised); }
        case SALAMANDER: { return cmul(formula.seed, raised) - vec2f(1.0, 0.0); }
        case PEARLS: { return cmul(formula.seed, z) - cdiv(formula.seed, z); }
        default: { return cmul(start, z) - cdiv(start, z); }
    }
}

// As JWildfire counts it: two more than the steps spent inside the circle of radius 2, and at most max_iter + 1.
fn escape_time(formula: Formula, start: vec2f, max_iter: i32) -> f32 {
    var z = start;
    var time = 2.0;
    for (var i = 1; i < max_iter; i++) {
        if dot(z, z) >= 4.0 {
            break;
        }
        z = advance(formula, z, start);
        time += 1.0;
    }
    return time;
}

fn terrace(share: f32, relief: Relief) -> f32 {
    return 0.1 * relief.height * select(share, log(1.0 + share) / log(10.0), relief.logarithmic);
}

// The next point of an orbit that escapes. The walker remembers the orbit's start, how far along it is, and its length.
fn orbit_point(formula: Formula, search: Search) -> vec2f {
    var start = remembered.xy;
    var reached = remembered.z;
    var time = remembered.w;
    // A point that was hidden for want of an orbit is shown again.
    hidden = hidden && time >= 0.0;
    // JWildfire tries 250 times. Long orbits get fewer tries, to stay within the budget of a step.
    for (var i = 0; i < clamp(20000 / max(search.max_iter, 1), 1, 250); i++) {
        if reached < time {
            break;
        }
        start = mix(search.low, search.high, vec2f(random(), random()));
        reached = max(round(search.skipped), 0.0);
        time = escape_time(formula, start, search.max_iter + 1);
        time = select(time, -1.0, time > f32(search.max_iter + 1) || time <= reached);
    }
    reached += 1.0;
    remembered = vec4f(start, reached, time);
    hidden = hidden || time < 0.0;
    color = saturate(color + max(reached / time, 0.0));

    var z = start;
    for (var i = 0; i <= search.max_iter; i++) {
        if f32(i) >= min(reached, time) {
            break;
        }
        z = advance(formula, z, start);
    }
    return z;
}

fn escape_relief(p: vec2f, formula: Formula, search: Search, relief: Relief) -> vec3f {
    if search.draws_orbits {
        let z = orbit_point(formula, search);
        return select(vec3f(z + relief.offset.xy, 0.0), vec3f(0.0), remembered.w < 0.0);
    }
    let longest = f32(search.max_iter);
    var start = vec2f(0.0);
    var time = 0.0;
    var rejected = false;
    for (var i = 0; i < select(search.tries, min(search.tries, 1), search.in_place); i++) {
        start = select(mix(search.low, search.high, vec2f(random(), random())), p, search.in_place);
        time = escape_time(formula, start, search.max_iter);
        rejected = time <= search.clip.x || (search.clip.y < 0.0 && time >= longest + search.clip.y);
        if !rejected {
            break;
        }
    }
    hidden = rejected;
    if rejected {
        return vec3f(0.0);
    }
    if relief.colored {
        let shifted = color + time / longest;
        color = saturate(shifted - f32(shifted > 1.0));
    }
    let down_the_wall = select(0.0, random(), random() < relief.fill);
    let height = mix(terrace(time / longest, relief), terrace((time - 1.0) / longest, relief), down_the_wall);
    return vec3f(select(start + relief.offset.xy, vec2f(0.0), search.in_place), height + relief.offset.z);
}
