// For the fract_…_wf family. A variation that uses this defines `fn advance(z: vec2f, start: vec2f) -> vec2f`.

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

// As JWildfire counts it: two more than the steps spent inside the circle of radius 2, and at most max_iter + 1.
fn escape_time(start: vec2f, max_iter: i32) -> f32 {
    var z = start;
    var time = 2.0;
    for (var i = 1; i < max_iter; i++) {
        if dot(z, z) >= 4.0 {
            break;
        }
        z = advance(z, start);
        time += 1.0;
    }
    return time;
}

fn terrace(share: f32, relief: Relief) -> f32 {
    return 0.1 * relief.height * select(share, log(1.0 + share) / log(10.0), relief.logarithmic);
}

fn escape_relief(p: vec2f, search: Search, relief: Relief) -> vec3f {
    let longest = f32(search.max_iter);
    var start = vec2f(0.0);
    var time = 0.0;
    var rejected = false;
    for (var i = 0; i < select(search.tries, min(search.tries, 1), search.in_place); i++) {
        start = select(mix(search.low, search.high, vec2f(random(), random())), p, search.in_place);
        time = escape_time(start, search.max_iter);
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
