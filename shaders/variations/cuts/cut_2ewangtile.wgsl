// Cuts out a network of pipes, from Wang tiles whose edges are open or shut at random.
//! uses: discard_sum stencil exact far_cells java_random seed_offset
//! ignores fields

override cut_2ewangtile_seed: f32 = 1000.0;
override cut_2ewangtile_mode: i32 = 1;
override cut_2ewangtile_zoom: f32 = 25.0;
override cut_2ewangtile_invert: i32 = 0;

// 1 if the edge with this number is open, and otherwise 0.
fn is_open(edge: vec2i) -> f32 {
    let start = vec2f((edge % 10000 + 10000) * 1031 % 10000) / 10000.0;
    let stirred = start + dot(start.xyx, start.yxx + 19.19);
    return step(0.5, fract((stirred.x + stirred.y) * stirred.x));
}

// The distance from the pipes of a tile. `open` tells of its right, upper, left and lower edges.
fn pipe_distance(q: vec2f, open: vec4f) -> f32 {
    let count = dot(open, vec4f(1.0));
    let heading = open.xy - open.zw;
    let along = dot(q, heading);
    let junction = 0.45 - length(abs(q) - 0.5);
    if count == 1.0 {
        let knob = select(length(q) - (sqrt(0.5) - 0.45), junction, along >= max(abs(q.x), abs(q.y)));
        return select(knob, max(knob, 0.15 - length(q)), open.y == 1.0);
    }
    if count == 2.0 {
        let bent = abs(distance(q, 0.5 * heading) - 0.5);
        return select(bent, abs(dot(q, open.yx)), open.x == open.z) - 0.05;
    }
    if count == 3.0 {
        let across = abs(dot(q, heading.yx));
        return max(-along - 0.05, 0.45 - length(vec2f(along, across) - 0.5));
    }
    return select(junction, 1.414, count == 0.0);
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let at = corner_probe(p, cut_2ewangtile_mode);
    let place = place_at(cut_2ewangtile_zoom * at + 0.5, seed_offset(cut_2ewangtile_seed));
    let cell = place.cell;
    let open = vec4f(is_open(-cell - vec2i(1, 0)), is_open(cell), is_open(-cell), is_open(cell - vec2i(0, 1)));
    let beyond = pipe_distance(place.within - 0.5, open);
    let from_wall = max(-abs(beyond), beyond - 0.2);
    return corner_cut(p, w, at, cut_2ewangtile_mode, from_wall / cut_2ewangtile_zoom < 0.000815, cut_2ewangtile_invert);
}
