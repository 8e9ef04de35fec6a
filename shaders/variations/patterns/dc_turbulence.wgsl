// Draws the grey shimmer of light under rippling water.
//! uses: pattern dc_pattern
//! ignores fields

override dc_turbulence_seed: f32 = 10000.0;
override dc_turbulence_time: f32 = 0.0;
override dc_turbulence_zoom: f32 = 8.0;
override dc_turbulence_level: i32 = 3;
override dc_turbulence_ColorOnly: i32 = 0;
override dc_turbulence_Gradient: i32 = 0;
override dc_turbulence_scale_z: f32 = 0.0;
override dc_turbulence_offset_z: f32 = 0.0;
override dc_turbulence_reset_z: i32 = 1;

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = pattern_point(p, dc_turbulence_ColorOnly, 0.5);
    let time = clamp(dc_turbulence_time, 1.0, 1000.0);
    let rounds = clamp(dc_turbulence_level, 1, 5);
    let place = at * dc_turbulence_zoom - 20.0;
    var q = place;
    var light = 1.0;
    for (var i = 1; i <= rounds; i++) {
        let phase = time * (1.0 - 3.0 / f32(i));
        q = place + vec2f(cos(phase - q.x) + sin(phase + q.y), sin(phase - q.y) + cos(phase + q.x));
        light += 20.0 / length(place / vec2f(sin(q.x + phase), cos(q.y + phase)));
    }
    let grey = paint(vec3f(pow(abs(1.5 - sqrt(light / f32(rounds))), 4.0)), dc_turbulence_Gradient);
    return with_relief(p, w * at, grey * dc_turbulence_scale_z + dc_turbulence_offset_z, dc_turbulence_reset_z);
}
