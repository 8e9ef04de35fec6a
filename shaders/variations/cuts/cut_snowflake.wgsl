// Cuts out a lacy fractal of folds and inversions. `time` moves the slice through it.
//! uses: discard_sum stencil
//! ignores fields

override cut_snowflake_seed: f32 = 1000.0;
override cut_snowflake_mode: i32 = 1;
override cut_snowflake_time: f32 = 0.0;
override cut_snowflake_level: i32 = 10;
override cut_snowflake_zoom: f32 = 10.0;
override cut_snowflake_invert: i32 = 0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let at = centred_probe(p, cut_snowflake_mode, 0.5);
    var z = 0.25 * vec3f(cut_snowflake_zoom * at, 0.5 * sin(0.4 * cut_snowflake_time) - 0.5);
    for (var i = 0; i < clamp(cut_snowflake_level, 1, 15); i++) {
        let folded = abs(z) / dot(z, z) - 1.65;
        z = length(folded) * (folded + 1.0);
    }
    return cut(p, w, at, dot(z, z) > 2.0, cut_snowflake_invert);
}
