// Scry with a polygon of `sides`, which `star` folds and `circle` rounds. Fractorium's formula has only `power` sides.
//! uses: polygon_gauge

override scry2_sides: i32 = 4;
override scry2_star: f32 = 0.0;
override scry2_circle: f32 = 0.0;
override scry2_power: f32 = 4.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    if FRACTORIUM {
        return w / (dot(p, p) + 1.0) * onto_polygon(p, scry2_power);
    }
    let gauge = polygon_gauge(p, scry2_sides, scry2_star, scry2_circle);
    let divisor = gauge * (gauge_squared(gauge, scry2_sides) + 1.0 / w);
    return select(p / divisor, vec2f(0.0), divisor == 0.0);
}
