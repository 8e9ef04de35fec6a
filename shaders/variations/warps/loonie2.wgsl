// Loonie with a polygon of `sides`, which `star` folds and `circle` rounds. Chaotica's formula has only `power` sides.
//! uses: loonie_scale polygon_gauge

override loonie2_sides: i32 = 4;
override loonie2_star: f32 = 0.15;
override loonie2_circle: f32 = 0.25;
override loonie2_power: f32 = 4.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    if CHAOTICA {
        return w * loonie_scale(dot(p, p), 1.0) * length(p) * onto_polygon(p, loonie2_power);
    }
    let square = gauge_squared(polygon_gauge(p, loonie2_sides, loonie2_star, loonie2_circle), loonie2_sides);
    return select(loonie_scale(square, w), w * inverseSqrt(-w * w / square - 1.0), square < 0.0) * p;
}
