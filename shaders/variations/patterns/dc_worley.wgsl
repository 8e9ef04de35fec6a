// Draws grey pebbles, from Worley's cellular noise.
//! uses: pattern dc_pattern exact sine_hash
//! ignores fields

override dc_worley_zoom: f32 = 7.0;
override dc_worley_pattern: f32 = 70.0;
override dc_worley_distort: f32 = 1.0;
override dc_worley_ColorOnly: i32 = 0;
override dc_worley_Gradient: i32 = 0;
override dc_worley_scale_z: f32 = 0.0;
override dc_worley_offset_z: f32 = 0.0;
override dc_worley_reset_z: i32 = 1;

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = pattern_point(p, dc_worley_ColorOnly, 0.5);
    let place = at * clamp(dc_worley_zoom, 0.1, 50.0);
    let rates = vec2f(1.0, 100.0 / clamp(dc_worley_pattern, decimal(0.1), 100.0));
    // The three least squared distances, except that a new nearest site makes the other two alike.
    var least = vec3f(1e9);
    for (var i = 0; i < 9; i++) {
        let cell = ceil(place) + vec2f(f32(i % 3), f32(i / 3)) - 2.0;
        let scatter = fract(cell_hash(vec2i(cell), rates, 10000.0) + vec2f(0.0, 0.34));
        let offset = cell - place + 0.3 + 0.75 * saturate(dc_worley_distort) * scatter;
        let square = dot(offset, offset);
        if square < least.x {
            least = vec3f(square, least.xx);
        } else {
            least = vec3f(least.x, min(square, least.y), clamp(square, least.y, least.z));
        }
    }
    let margins = 5.0 * (sqrt(least.yz) - sqrt(least.x));
    let grey = paint(vec3f(4.0 * margins.x * margins.y / (margins.x + margins.y) - 2.0), dc_worley_Gradient);
    return with_relief(p, w * at, grey * dc_worley_scale_z + dc_worley_offset_z, dc_worley_reset_z);
}
