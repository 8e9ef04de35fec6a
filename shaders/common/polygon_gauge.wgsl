// Polygons in the place of the circles of loonie and scry.

// The size of the figure through p: a polygon, whose sides `star` folds and `circle` rounds.
fn polygon_gauge(p: vec2f, sides: i32, star: f32, circle: f32) -> f32 {
    let count = clamp(sides, 1, 50);
    let normal = cis(-0.5 * PI * clamp(star, -1.0, 1.0));
    var reach = dot(vec2f(p.x, abs(p.y)), normal);
    for (var side = 1; side < count; side++) {
        let turned = cmul(p, cis(TAU * f32(side) / f32(count)));
        reach = max(reach, dot(vec2f(turned.x, abs(turned.y)), normal));
    }
    return dot(vec2f(reach, length(p)), cis(0.5 * PI * clamp(circle, -1.0, 1.0)));
}

// The square of a gauge. A figure of fewer than three sides is open, and the square keeps the gauge's sign.
fn gauge_squared(gauge: f32, sides: i32) -> f32 {
    return gauge * select(abs(gauge), gauge, sides > 2);
}

// The point in the direction of p on the unit circle, moved to the polygon around that circle. Arcs keep their shares.
fn onto_polygon(p: vec2f, sides: f32) -> vec2f {
    let sector = TAU / sides;
    let place = (angle(p) + PI) / sector;
    let side = floor(place + 0.5);
    return -cmul(vec2f(1.0, 2.0 * tan(0.5 * sector) * (place - side)), cis(side * sector));
}
