// Draws a part of the Mandelbrot set through a kaleidoscope of inversions. `time` turns the kaleidoscope and zooms.
//! uses: pattern dc_pattern
//! ignores fields

override dc_mandbrot_nIters: i32 = 250;
override dc_mandbrot_N: i32 = 8;
override dc_mandbrot_Complexity: f32 = 0.995;
override dc_mandbrot_seed: f32 = 10000.0;
override dc_mandbrot_time: f32 = 0.0;
override dc_mandbrot_zoom: f32 = 4.0;
override dc_mandbrot_red: f32 = 0.0314;
override dc_mandbrot_green: f32 = 0.02;
override dc_mandbrot_blue: f32 = 0.011;
override dc_mandbrot_ColorOnly: i32 = 0;
override dc_mandbrot_Gradient: i32 = 0;
override dc_mandbrot_scale_z: f32 = 0.0;
override dc_mandbrot_offset_z: f32 = 0.0;
override dc_mandbrot_reset_z: i32 = 1;

// The view is about -1.002029 + 0.303864i, which is split into a part that f32 holds exactly and the rest.
const CENTRE = vec2f(-1050704.0, 318624.0) / 1048576.0;
const REST = vec2f(4.189453e-7, 4.746094e-7);

// The orbit is followed as an offset from that of the centre, since f32 cannot tell neighbours apart at a deep zoom.
fn escape_color(offset: vec2f) -> vec3f {
    var guide = CENTRE;
    var apart = offset;
    var travelled = 0.0;
    var escaped = false;
    for (var i = 0; i < clamp(dc_mandbrot_nIters, 10, 1000); i++) {
        apart = cmul(apart, 2.0 * guide + apart) + offset;
        guide = cmul(guide, guide) + CENTRE;
        let size = length(guide + apart);
        travelled += size + 0.5;
        escaped = size > 2.0;
        if escaped {
            break;
        }
        // The centre's orbit starts again once it is no longer near.
        if size * size < dot(apart, apart) {
            apart += guide;
            guide = vec2f(0.0);
        }
    }
    let rates = saturate(vec3f(dc_mandbrot_red, dc_mandbrot_green, dc_mandbrot_blue));
    return 1.0 - select(vec3f(0.0), sin(travelled * rates), escaped);
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = pattern_point(p, dc_mandbrot_ColorOnly, 0.5);
    let t = dc_mandbrot_time / 6.5;
    var q = dc_mandbrot_zoom * (1.0 + 100.0 * fract(1e-4 * t)) * at;
    var shift = 0.5;
    for (var i = 0; i < clamp(dc_mandbrot_N, 2, 10); i++) {
        q = turned(abs(q) / dot(q, q) - shift, -t);
        shift *= saturate(dc_mandbrot_Complexity);
    }
    let depth = 15.5 * (1.0 + sin(0.1 * t + 99.0));
    let grey = paint(escape_color(pow(1.5, -depth) * q + REST), dc_mandbrot_Gradient);
    return with_relief(p, w * at, grey * dc_mandbrot_scale_z + dc_mandbrot_offset_z, dc_mandbrot_reset_z);
}
