// juliascope with a height, which `warp` lifts, `zamount` scales and `zdist` curves. `type` 1 measures the radius in
// space, and `mode` 1 scales the height by the sine of `wave1` and the cosine of `wave2`.
//! ignores fields

override juliascope3Db_power: f32 = 3.0;
override juliascope3Db_dist: f32 = 1.0;
override juliascope3Db_type: i32 = 0;
override juliascope3Db_warp: f32 = 0.0;
override juliascope3Db_za: f32 = 1.0;
override juliascope3Db_zb: f32 = 1.0;
override juliascope3Db_zamount: f32 = 1.0;
override juliascope3Db_zdist: f32 = 1.0;
override juliascope3Db_mode: i32 = 0;
override juliascope3Db_wave1: f32 = 1.0;
override juliascope3Db_wave2: f32 = 1.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let count = floor(abs(juliascope3Db_power) + 0.5);
    let exponent = 0.5 * juliascope3Db_dist / juliascope3Db_power;
    let branch = min(floor(count * random()), count - 1.0);
    let around = (TAU * branch + negate_if(angle(p.xy), fract(0.5 * branch) > 0.0)) / juliascope3Db_power;
    let radius = pow(select(dot(p.xy, p.xy), dot(p, p), juliascope3Db_type > 0), exponent);

    let lifted = vec3f(p.xy, p.z / count + juliascope3Db_warp);
    let square = dot(lifted * lifted, vec3f(juliascope3Db_za, juliascope3Db_zb, 1.0));
    let waves = sin(juliascope3Db_wave1) * cos(juliascope3Db_wave2);
    let gain = juliascope3Db_zamount * select(1.0, waves, juliascope3Db_mode > 0);
    return w * vec3f(radius * cis(around), gain * lifted.z * pow(square, exponent * juliascope3Db_zdist));
}
