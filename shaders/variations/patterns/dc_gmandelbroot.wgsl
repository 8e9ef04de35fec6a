// Draws Mandelbrot, Julia and burning ship sets of any complex power, and hides what is black.
//! uses: pattern dc_pattern
//! ignores fields

override dc_gmandelbroot_randomize: f32 = 10000.0;
override dc_gmandelbroot_colormode: i32 = 0;
override dc_gmandelbroot_iters: i32 = 128;
override dc_gmandelbroot_exp_re: f32 = 2.0;
override dc_gmandelbroot_exp_im: f32 = 0.0;
override dc_gmandelbroot_n: f32 = 0.0;
override dc_gmandelbroot_m: f32 = 0.0;
override dc_gmandelbroot_burnigship: i32 = 0;
override dc_gmandelbroot_conjugate: i32 = 0;
override dc_gmandelbroot_julia: i32 = 0;
override dc_gmandelbroot_jre: f32 = 0.0;
override dc_gmandelbroot_jim: f32 = 0.0;
override dc_gmandelbroot_panX: f32 = 0.5;
override dc_gmandelbroot_panY: f32 = 0.0;
override dc_gmandelbroot_zoom: f32 = 4.0;
override dc_gmandelbroot_ColorOnly: i32 = 0;
override dc_gmandelbroot_Gradient: i32 = 0;
override dc_gmandelbroot_scale_z: f32 = 0.0;
override dc_gmandelbroot_offset_z: f32 = 0.0;
override dc_gmandelbroot_reset_z: i32 = 1;

// `count` is the round in which the orbit escaped, or 0. `square` is its squared size one step before `z`.
fn escape_color(count: f32, limit: f32, z: vec2f, square: f32) -> vec3f {
    switch clamp(dc_gmandelbroot_colormode, 0, 5) {
        case 0: {
            return 0.6 + 0.4 * cos(0.125662 * count + vec3f(0.9, 0.3, 0.2));
        }
        case 1: {
            return pure_hue(floor((255.0 * count + 0.5) / limit) / 765.0);
        }
        case 2: {
            return count * vec3f(z.x * z.x, -z.y * z.y, -count * count) / 65025.0;
        }
        case 3: {
            return vec3f(abs(z) * sqrt(count) / 65025.0, pow(count, 9.0) / 255.0);
        }
        case 4: {
            return count * pow(vec3f(square * count / limit), vec3f(0.45, 0.35, 0.25)) / 255.0;
        }
        default: {
            let level = 1.0 + log2(min(dot(z, z), 1e20)) / 16.0;
            return vec3f(level, level * level, level * level * level);
        }
    }
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = pattern_point(p, dc_gmandelbroot_ColorOnly, 1.0);
    let limit = clamp(dc_gmandelbroot_iters, 1, 255);
    let pan = clamp(vec2f(dc_gmandelbroot_panX, dc_gmandelbroot_panY), vec2f(-2.0), vec2f(2.0));
    var z = at * clamp(dc_gmandelbroot_zoom, 0.0, 100.0) - pan;
    let addend = select(z, vec2f(dc_gmandelbroot_jre, dc_gmandelbroot_jim), dc_gmandelbroot_julia >= 1);
    let spares_start = dc_gmandelbroot_m == 0.0 && dc_gmandelbroot_julia < 1;
    var square = 0.0;
    var count = 0.0;
    // An orbit that takes the logarithm of a negative number has no colour, and is not hidden.
    var undefined = false;
    for (var i = 0; i < limit; i++) {
        z = select(z, abs(z), dc_gmandelbroot_burnigship >= 1);
        z = select(z, conj(z), dc_gmandelbroot_conjugate >= 1);
        square = dot(z, z);
        undefined = undefined || square + dc_gmandelbroot_m < 0.0;
        let turn = dc_gmandelbroot_exp_re * angle(z) + 0.5 * dc_gmandelbroot_exp_im * log(square + dc_gmandelbroot_m);
        let size = pow(square, 0.5 * dc_gmandelbroot_exp_re) * exp(-dc_gmandelbroot_exp_im * angle(z));
        z = size * cis(turn + TAU * dc_gmandelbroot_n) + addend;
        square = select(square, 0.0, spares_start && i == 0);
        if square > f32(limit) {
            count = f32(i);
            break;
        }
    }
    let rgb = escape_color(count, f32(limit), z, square);
    hidden = all(rgb == vec3f(0.0)) && !undefined;
    let grey = paint(rgb, dc_gmandelbroot_Gradient);
    return with_relief(p, w * at, grey * dc_gmandelbroot_scale_z + dc_gmandelbroot_offset_z, dc_gmandelbroot_reset_z);
}
