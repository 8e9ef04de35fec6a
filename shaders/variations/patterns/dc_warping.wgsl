// Draws embossed red and gold marble, from noise that is warped by noise.
//! uses: pattern dc_pattern exact sine_hash pattern_noise
//! ignores fields

override dc_warping_randomize: f32 = 0.0;
override dc_warping_zoom: f32 = 1.0;
override dc_warping_x0: f32 = 0.0;
override dc_warping_ColorOnly: i32 = 0;
override dc_warping_Gradient: i32 = 0;
override dc_warping_scale_z: f32 = 0.0;
override dc_warping_offset_z: f32 = 0.0;
override dc_warping_reset_z: i32 = 1;

// Four octaves of noise, from -1 to 1.
fn clouds(start: vec2f) -> f32 {
    var q = start;
    var total = 0.0;
    for (var octave = 0; octave < 4; octave++) {
        let share = fract(q) * fract(q) * fract(q);
        total = 2.0 * total + blended_corners(floor(q), share, decimals(127.1, 311.7), exact(43758.0, 0.5453123));
        q = cmul(q, vec2f(0.8, 0.6)) * select(select(2.01, 2.03, octave == 1), 2.02, octave == 0);
    }
    return total / 7.5 - 1.0;
}

fn marble(place: vec2f) -> vec3f {
    let q = 0.7 * place;
    var warp = vec2f(0.0);
    for (var i = 0; i < 3; i++) {
        let warped = (q + warp) * exp2(f32(2 - i));
        warp = vec2f(clouds(warped), clouds(warped.yx));
    }
    let ground = mix(vec3f(0.5, 0.0, 0.0), vec3f(1.0, 0.75, 0.35), smoothstep(-1.0, 1.0, clouds(q)));
    return mix(ground, vec3f(0.0, 0.0, 0.02), smoothstep(-0.8, 0.8, warp.x - warp.y));
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = pattern_point(p, dc_warping_ColorOnly, 0.5);
    const STEP = 0.0045;
    let place = at * dc_warping_zoom + dc_warping_x0;
    // The marble is sampled a step along x, a step along y, and last at the point itself.
    var rgb = vec3f(0.0);
    var heights = vec3f(0.0);
    for (var i = 0; i < 3; i++) {
        rgb = marble(place + STEP * vec2f(f32(i == 0), f32(i == 1)));
        heights = vec3f(heights.yz, dot(rgb, vec3f(0.333)));
    }
    let rise = heights.xy - heights.z;
    let flatness = STEP / length(vec3f(rise, STEP));
    rgb += vec3f(8.0, 5.6, 4.8) * abs(rise.x + rise.y);
    rgb = rgb * (1.0 + 0.2 * flatness * flatness) + 0.05 * flatness * flatness * flatness;
    let vignette = pow(max((1.0 - at.x * at.x) * (1.0 - at.y * at.y), 0.0), 0.1);
    let grey = paint(rgb * vignette, dc_warping_Gradient);
    return with_relief(p, w * at, grey * dc_warping_scale_z + dc_warping_offset_z, dc_warping_reset_z);
}
