// Random points of the lines, dots and polygons from which figures are drawn.

// One of the whole numbers below `count`.
fn random_below(count: f32) -> f32 {
    return min(floor(count * random()), count - 1.0);
}

// The start of a random one of the table's records, which have `size` numbers each.
fn random_record(size: i32) -> i32 {
    return size * i32(random_below(f32(TABLE_LENGTH / size)));
}

fn table_point(index: i32) -> vec2f {
    return vec2f(table_number(index), table_number(index + 1));
}

// The line is drawn with a square pen.
fn on_stroke(start: vec2f, end: vec2f, width: f32) -> vec2f {
    return mix(start, end, random()) + width * (vec2f(random(), random()) - 0.5);
}

// The dot is densest at its centre.
fn on_dot(centre: vec2f, radius: f32) -> vec2f {
    return centre + radius * random() * random_direction();
}

// A line or a dot at its start. `odds` and `percents` are how likely and how thick the two are.
fn on_stroke_or_dot(start: vec2f, end: vec2f, odds: vec2f, percents: vec2f) -> vec2f {
    let is_line = random() < odds.x / (odds.x + odds.y);
    let place = select(on_dot(start, 0.01 * percents.y), on_stroke(start, end, 0.01 * percents.x), is_line);
    return select(place, vec2f(0.0), all(odds == vec2f(0.0)));
}

fn table_place(index: i32) -> vec3f {
    return vec3f(table_point(index), table_number(index + 2));
}

fn in_triangle(a: vec2f, b: vec2f, c: vec2f) -> vec2f {
    return mix(a, mix(b, c, random()), sqrt(random()));
}

// A regular polygon with its corners on the unit circle and a level side at +y. `hole` is the size of an empty middle.
fn in_polygon(sides: f32, hole: f32) -> vec2f {
    let sector = TAU / sides;
    // JWildfire's way to favour the corners, where there is more to fill.
    let bend = 13.0 / pow(sides, 1.3);
    let aside = 0.5 * sector * atan(bend * (random() - 0.5)) / atan(0.5 * bend);
    let reach = cos(0.5 * sector) / cos(aside) * mix(hole, 1.0, sqrt(random()));
    return reach * cis(aside + sector * random_below(sides)).yx;
}

// A tree's nodes are numbered level by level from 0. This gives a node's parent, and which of its children it is.
fn parent_and_branch(node: f32, branches: f32) -> vec2f {
    let parent = floor((node - 0.5) / branches);
    return vec2f(parent, node - 1.0 - branches * parent);
}

fn random_tree_node(branches: f32, levels: i32) -> f32 {
    return random_below(round((pow(branches, f32(levels)) - 1.0) / (branches - 1.0)));
}
