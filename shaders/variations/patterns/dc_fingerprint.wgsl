// Draws the ridges of a fingerprint. Each seventh of a unit of time has another.
//! uses: pattern dc_pattern java_random
//! differs if dc_fingerprint_time: The print is another of the same kind as JWildfire's.
//! ignores fields

override dc_fingerprint_zoom: f32 = 50.0;
override dc_fingerprint_seed: f32 = 10000.0;
override dc_fingerprint_time: f32 = 0.0;
override dc_fingerprint_width: f32 = 0.8;
override dc_fingerprint_ColorOnly: i32 = 0;
override dc_fingerprint_Gradient: i32 = 0;
override dc_fingerprint_scale_z: f32 = 0.0;
override dc_fingerprint_offset_z: f32 = 0.0;
override dc_fingerprint_reset_z: i32 = 1;

// The forks of the print at time 0, as JWildfire's chain of hashes gives them. That chain turns on the last bit of
// each sine, which systems do not agree on, so the other prints are drawn from a generator.
const FIRST_FORKS = array(
    vec2f(-15.00000, -20.00000), vec2f(5.54504, 11.72250), vec2f(-14.31144, 4.27545), vec2f(-5.60413, -10.18527),
    vec2f(0.38925, 11.11714), vec2f(-6.79264, -7.42459), vec2f(2.55797, 11.95553), vec2f(-6.76644, -1.20011),
    vec2f(10.67687, 12.26809), vec2f(1.40258, 2.74802), vec2f(-13.76959, 3.19375), vec2f(-3.76079, 16.66551),
    vec2f(2.01559, 11.34541), vec2f(-0.25667, 7.91458), vec2f(-7.18883, 11.20872), vec2f(-6.20494, 11.09380),
    vec2f(-1.08545, 0.91921), vec2f(-1.93050, 16.21283), vec2f(2.68565, -17.79209), vec2f(-12.39096, 16.31998),
    vec2f(-12.77829, 16.47910), vec2f(-7.14079, -8.12826), vec2f(1.34896, 6.32704), vec2f(9.25333, -2.09758),
    vec2f(-9.70881, -11.26144), vec2f(0.52979, 9.36860), vec2f(7.07086, 11.97310), vec2f(14.12367, -18.42025),
    vec2f(-12.04613, 3.49596), vec2f(1.87458, 9.13097), vec2f(-7.36289, -2.26396), vec2f(5.97845, -11.63019),
    vec2f(14.73907, -12.10464), vec2f(3.68009, 19.85763), vec2f(-10.76975, -11.82775), vec2f(6.73305, -10.72381),
    vec2f(4.17075, -7.16807), vec2f(12.74354, -13.74751), vec2f(-6.59992, -5.75898), vec2f(5.74847, 8.74557),
    vec2f(12.92018, 3.06309), vec2f(-10.85205, 9.83181), vec2f(14.52805, 17.85500), vec2f(-3.91909, 1.38212),
    vec2f(6.46788, 3.33950), vec2f(8.76847, -9.78214), vec2f(-3.36511, 11.27246), vec2f(-3.54216, -14.65102),
    vec2f(-9.63240, 17.19842), vec2f(-5.94832, 4.25991), vec2f(2.73142, 19.04361),
);

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = pattern_point(p, dc_fingerprint_ColorOnly, 0.5);
    var forks: array<vec2f, 52>;
    forks[0] = vec2f(floor(7.0 * dc_fingerprint_time), 0.0);
    var state = java_seeded(i32(forks[0].x));
    for (var i = 0; i < 51; i++) {
        let across = 30.0 * java_float(&state) - 15.0;
        let down = 40.0 * java_float(&state) - 20.0;
        forks[i + 1] = select(vec2f(across, down), FIRST_FORKS[i], forks[0].x == 0.0);
    }
    let place = at * clamp(dc_fingerprint_zoom, 1.0, 100.0);
    let from_core = place + abs(forks[51]) / vec2f(15.0, 20.0);
    var winding = diamond_angle(from_core);
    for (var i = 0; i < 50; i++) {
        winding += sign(forks[i].x) * diamond_angle((place - forks[i + 1]).yx);
    }
    let groove = saturate(dc_fingerprint_width) * smoothstep(10.0, 9.0, length(place * vec2f(0.7, 0.5)));
    let edge = min(groove, 0.3);
    let across = modulo(length(from_core) + 0.319 * winding, 2.0);
    let ridge = (1.0 - smoothstep(2.0 - edge, 2.0, across)) * smoothstep(groove, groove + edge, across);
    let grey = paint(vec3f(select(1.0, ridge, edge > 0.0)), dc_fingerprint_Gradient);
    return with_relief(p, w * at, grey * dc_fingerprint_scale_z + dc_fingerprint_offset_z, dc_fingerprint_reset_z);
}
