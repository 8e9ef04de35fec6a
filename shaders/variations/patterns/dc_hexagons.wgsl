// Draws a honeycomb whose walls swell and shrink in rings, on a square or a disc.
//! uses: pattern dc_pattern
//! ignores fields

override dc_hexagons_shape: i32 = 0;
override dc_hexagons_seed: f32 = 10000.0;
override dc_hexagons_time: f32 = 0.0;
override dc_hexagons_zoom: f32 = 4.0;
override dc_hexagons_ColorOnly: i32 = 0;
override dc_hexagons_Gradient: i32 = 0;
override dc_hexagons_scale_z: f32 = 0.0;
override dc_hexagons_offset_z: f32 = 0.0;
override dc_hexagons_reset_z: i32 = 1;

fn signed_power(x: f32, power: f32) -> f32 {
    return sign(x) * pow(abs(x), power);
}

fn variation(p: vec3f, w: f32) -> vec3f {
    var at = pattern_point(p, dc_hexagons_ColorOnly, 1.0);
    if dc_hexagons_shape >= 1 && dc_hexagons_ColorOnly < 1 {
        at = sqrt(random()) * random_direction();
    }
    let place = turned(at * dc_hexagons_zoom, 10.25 * signed_power(sin(4.0 * dc_hexagons_time), 0.2));
    let wall = 0.35 + 0.25 * signed_power(sin(4.0 * dc_hexagons_time - dot(place, place) / 64.0), 0.5);
    let column = 1.1547 * place.x;
    let q = abs(fract(vec2f(column, place.y + 0.5 * floor(column))) - 0.5);
    let inside = abs(max(1.5 * q.x + q.y, 2.0 * q.y) - 1.0);
    let grey = paint(vec3f(smoothstep(-0.1, 0.1, inside - wall)), dc_hexagons_Gradient);
    return with_relief(p, w * at, grey * dc_hexagons_scale_z + dc_hexagons_offset_z, dc_hexagons_reset_z);
}
