// Distances from the outlines of figures about the origin. They are negative inside.

// The way to p from the nearest point of a segment.
fn from_segment(p: vec2f, start: vec2f, end: vec2f) -> vec2f {
    let edge = end - start;
    return p - start - edge * saturate(dot(p - start, edge) / (dot(edge, edge) + TINY));
}

// For a point at the radius r and the angle a from a tip. The edges meet the line through an inner corner at the angle
// `slope`, which is a right angle in a polygon.
fn star_distance(r: f32, a: f32, tips: f32, radius: f32, slope: f32) -> f32 {
    let folded = r * cis(abs(fract(a * tips / TAU) - 0.5) * TAU / tips);
    let tip = radius * cis(PI / tips);
    let away = from_segment(folded, tip, vec2f(tip.x - tip.y * cos(slope) / sin(slope), 0.0));
    return sign(away.x) * length(away);
}

// The slope of a star whose `sharpness` runs from 0, a polygon, to 1, mere spokes.
fn star_slope(tips: f32, sharpness: f32) -> f32 {
    return PI / mix(2.0, tips, sharpness * sharpness);
}

// A regular polygon with a level side at y = -apothem.
fn polygon_distance(p: vec2f, sides: f32, apothem: f32) -> f32 {
    return star_distance(length(p), bearing(-p) + PI / sides, sides, apothem / cos(PI / sides), 0.5 * PI);
}

// Two triangles of the given apothem.
fn hexagram_distance(p: vec2f, apothem: f32) -> f32 {
    return star_distance(length(p), bearing(p), 6.0, 2.0 * apothem, PI / 3.0);
}

fn box_distance(p: vec2f, reach: vec2f) -> f32 {
    let past = abs(p) - reach;
    let most = max(past.x, past.y);
    return select(most, length(max(past, vec2f(0.0))), most > 0.0);
}

fn rhombus_distance(p: vec2f, reach: vec2f) -> f32 {
    let away = from_segment(abs(p), vec2f(reach.x, 0.0), vec2f(0.0, reach.y));
    return sign(dot(abs(p), reach.yx) - reach.x * reach.y) * length(away);
}

// A box together with its mirror image in the diagonal.
fn cross_distance(p: vec2f, reach: vec2f) -> f32 {
    let along = max(abs(p.x), abs(p.y));
    let arm = vec2f(max(reach.x, reach.y), min(reach.x, reach.y));
    let from_arm = box_distance(vec2f(along, min(abs(p.x), abs(p.y))), arm);
    return select(-length(vec2f(max(arm.y - along, 0.0), from_arm)), from_arm, from_arm > 0.0);
}

// The half widths are `lower` at y = -height and `upper` at y = height.
fn trapezoid_distance(p: vec2f, lower: f32, upper: f32, height: f32) -> f32 {
    let from_base = vec2f(max(abs(p.x) - select(upper, lower, p.y < 0.0), 0.0), abs(p.y) - height);
    let from_side = from_segment(vec2f(abs(p.x), p.y), vec2f(upper, height), vec2f(lower, -height));
    return negate_if(min(length(from_base), length(from_side)), from_side.x < 0.0 && from_base.y < 0.0);
}

// The overlap of two discs about (±offset, 0).
fn lens_distance(p: vec2f, radius: f32, offset: f32) -> f32 {
    let tip_squared = radius * radius - offset * offset;
    let tip = sqrt(max(tip_squared, 0.0));
    let from_tip = abs(p) - vec2f(0.0, tip);
    let past_tip = tip_squared >= 0.0 && from_tip.y * offset > from_tip.x * tip;
    return select(length(abs(p) + vec2f(offset, 0.0)) - radius, length(from_tip), past_tip);
}
