// boarders on a grid of triangles, whose angles a and b set, followed by a random root as in julian. The weight acts
// twice.

override xtrb_power: f32 = 2.0; //! rounded
override xtrb_radius: f32 = 1.0;
override xtrb_width: f32 = 0.5;
override xtrb_dist: f32 = 1.0;
override xtrb_a: f32 = 1.0;
override xtrb_b: f32 = 1.0;

// Takes and gives a point's distances from the three sides. The distances from the two nearer sides either shrink, or
// are pushed out into a hexagonal border, and the third follows from the triangle's area.
fn shrink_or_border(d: vec3f, sides: vec3f, double_area: f32) -> vec3f {
    let beats = vec3(d.y < d.x, d.z < d.y, d.x <= d.z);
    let nearest = !beats & beats.zxy;
    let farthest = beats & !beats.zxy;
    let side = dot(select(vec3f(0.0), sides, nearest), vec3f(1.0));
    let slope = min(min(d.x, d.y), d.z) / dot(select(d, vec3f(0.0), nearest | farthest), vec3f(1.0));
    let border = select(vec3f((3.0 - slope) / (sides.x + sides.y + sides.z - side)), vec3f(slope / side), nearest);
    let pushed = (1.0 - xtrb_width) * d + xtrb_width * double_area / 3.0 * border;
    let nearer = select(select(xtrb_width * d, pushed, random() < 1.0 - xtrb_width * xtrb_width), vec3f(0.0), farthest);
    return select(nearer, (double_area - dot(nearer, sides)) / sides, farthest);
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let given = vec2f(xtrb_a, xtrb_b) + 0.047;
    let tangents = xtrb_radius * tan(0.5 * vec3f(PI - given.x - given.y, given));
    let sides = tangents.yzx + tangents.zxy;
    let double_area = xtrb_radius * (sides.x + sides.y + sides.z);
    let heights = double_area / sides;
    let slant = cis(given.y);

    // Each cell of the slanted grid holds a triangle and the same turned half round.
    let grid = (vec2f(p.y, p.x * slant.y - p.y * slant.x) + xtrb_radius) / heights.xy;
    let within = fract(grid);
    // JWildfire takes the two for each other where a negative radius or angle makes the third height negative.
    let turned = (within.x + within.y >= 1.0) != (JWILDFIRE && heights.z < 0.0);
    let shares = select(within, 1.0 - within, turned);
    let distances = vec3f(shares, 1.0 - shares.x - shares.y) * heights;
    let moved = shrink_or_border(distances, sides, double_area).xy;
    let back = floor(grid) * heights.xy + select(moved, heights.xy - moved, turned) - xtrb_radius;
    let q = vec2f((back.y + back.x * slant.x) / slant.y, back.x);

    let power = select(trunc(xtrb_power), 2.0, abs(xtrb_power) < 1.0);
    return w * w * pow(dot(q, q), 0.5 * xtrb_dist / power) * cis(angle(q) / power + random_branch(abs(power), power));
}
