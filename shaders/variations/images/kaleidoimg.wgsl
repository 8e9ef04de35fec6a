// Fills a square with an image as seen through one of several kaleidoscopes and lenses. Type 0 needs no image.
//! uses: picture rework diamond_angle
//! image: image_filename
//! text: image_desc_src
//! text: image_src
//! ignores fields

override kaleidoimg_zoom: f32 = 2.0;
override kaleidoimg_time: f32 = 0.0;
override kaleidoimg_blendcolor: f32 = 0.0;
override kaleidoimg_dc_color: i32 = 0;
override kaleidoimg_Angle: f32 = 0.0;
override kaleidoimg_scaleX: f32 = 1.0;
override kaleidoimg_scaleY: f32 = 1.0;
override kaleidoimg_scale_z: f32 = 0.0;
override kaleidoimg_offsetX: f32 = 0.0;
override kaleidoimg_offsetY: f32 = 0.0;
override kaleidoimg_offset_z: f32 = 0.0;
override kaleidoimg_tile_x: f32 = 1.0;
override kaleidoimg_tile_y: f32 = 1.0;
override kaleidoimg_reset_z: i32 = 1;
override kaleidoimg_type: i32 = 0;
override kaleidoimg_nr: i32 = 12;
override kaleidoimg_a: f32 = 1.0;
override kaleidoimg_b: f32 = 0.0;

// The image, repeated over the plane.
fn seen(q: vec2f) -> vec3f {
    let at = (q - 0.5) * (picture_size() - 2.0);
    let corner = tiled_pixel(trunc(at), vec2(true));
    return select(vec3f(0.0), picture_between(corner, corner + 1.0, at - trunc(at)).rgb, is_in_picture(corner + 1.0));
}

fn framed(q: vec2f) -> vec2f {
    let turned = cmul(q, cis(-kaleidoimg_Angle));
    return turned * vec2f(kaleidoimg_scaleX, kaleidoimg_scaleY) + vec2f(kaleidoimg_offsetX, kaleidoimg_offsetY);
}

fn rainbow(q: vec2f) -> vec3f {
    let time = kaleidoimg_time;
    var z = abs(4.0 * fract(0.0455 * q) - 2.0);
    let folds = clamp(kaleidoimg_nr, 1, 50);
    for (var i = 0; i < folds; i++) {
        let parts = 0.6 + 0.4999 * sin(0.0005 * time + 0.5000001 * f32(folds - i)) + 0.01 * sin(time);
        z = cmul(1.25 * (abs(z + 0.15) - 0.15) - 1.5, cis(3.14159 * time / (parts * time + 10.0)));
    }
    let phase = 0.033124 * q.y * q.y + diamond_angle(z) + 0.02 * time;
    let hue = floor(4.0 * phase) / 8.0 + 0.607 + 100.0 * smoothstep(-0.1, 0.8, 225.0 * fract(1.6 * phase));
    let pure = saturate(abs(6.0 * fract((hue + vec3f(3.0, 2.0, 1.0)) / 3.0) - 3.0) - 1.0);
    return min(floor(256.0 * pure * smoothstep(-3.0, 3.0, length(q))) / 255.0, vec3f(1.0));
}

fn square_folds(q: vec2f) -> vec2f {
    var z = q;
    for (var i = 0; i < 32; i++) {
        z = cmul(abs(z) - 0.25, cis(-0.1 * kaleidoimg_time));
    }
    return z;
}

fn wedge_folds(q: vec2f) -> vec2f {
    let turn = 0.03 * kaleidoimg_time + 1.0;
    let wedges = turn / PI;
    var z = q;
    for (var i = 0; i < 30; i++) {
        let folded = abs(2.0 * fract(0.5 * wedges * atan(z.x / z.y) + 0.5) - 1.0) / wedges;
        z = cmul(length(z) * cis(folded).yx - 0.7, cis(-turn));
    }
    return z;
}

fn mirrors(q: vec2f) -> vec2f {
    let count = clamp(kaleidoimg_nr, 1, 50);
    var z = cmul(q, cis(0.2 * kaleidoimg_time));
    for (var i = 0; i < count; i++) {
        let normal = cis(6.283 * f32(i) / f32(count) + 0.5 * PI);
        z -= 2.0 * min(dot(z, normal), 0.0) * normal;
    }
    return z;
}

fn koch_folds(q: vec2f) -> vec2f {
    let side = cis(3.1415 * 5.0 / 6.0).yx;
    let notch = cis(3.1415 * 2.0 / 3.0).yx;
    var z = vec2f(abs(q.x) - 0.5, q.y + 0.5 * side.x / side.y);
    z += vec2f(1.0, 0.0) - 2.0 * max(dot(z, side), 0.0) * side;
    for (var i = 0; i < 4; i++) {
        z = vec2f(abs(3.0 * z.x - 1.5) - 0.5, 3.0 * z.y);
        z -= 2.0 * min(dot(z, notch), 0.0) * notch;
    }
    return z / 81.0;
}

// The image's own red and green push the point about.
fn self_distorted(q: vec2f) -> vec2f {
    var z = q;
    for (var i = 0; i < 19; i++) {
        let lead = 0.1 * f32(i) - select(0.0, 0.85, i > 9);
        z += 0.01 * (510.0 * seen(0.01 * (q + lead + 0.25 * kaleidoimg_time)).rg - 1.0);
    }
    return z;
}

// A cubic from 0 to 1 along each axis, whose slopes at the ends sway with time.
fn swaying(q: vec2f) -> vec2f {
    let slopes = 1.5 + 1.5 * sin(kaleidoimg_time * vec4f(1.0, 1.5, 2.0, 2.5));
    let first = mix(slopes.xx, slopes.zy, q.yx);
    let last = mix(slopes.yz, slopes.ww, q.yx);
    let z = q * q * (3.0 - 2.0 * q) + q * (q - 1.0) * (first * (q - 1.0) + last * q);
    return vec2f(z.x, 1.0 - z.y);
}

fn pattern(q: vec2f) -> vec3f {
    let time = kaleidoimg_time;
    let z = framed(q);
    let r = length(z);
    switch clamp(kaleidoimg_type, -1, 13) {
        case 0: { return rainbow(q); }
        case 1: { return seen(framed(square_folds(q))); }
        case 2: { return seen(framed(wedge_folds(q))); }
        case 3: {
            let wound = cis(f32(clamp(kaleidoimg_nr, 1, 50)) * atan(q.y / q.x));
            return seen(framed(0.5 + 0.5 * pow(length(q), 3.0) * wound));
        }
        case 4: { return seen(framed(mirrors(q))); }
        case 5: { return seen(2.0 * framed(koch_folds(q)) + 0.05 * time); }
        case 6: {
            let turns = vec2f(diamond_angle(q.yx), diamond_angle(q)) / 6.28;
            return seen(framed(vec2f(5.0, 8.0) * (turns + exp2(-length(q)))));
        }
        case 7: { return r * seen(vec2f(0.3 / r + 0.2 * time, diamond_angle(z) / PI)); }
        case 8: { return seen(z + self_distorted(z)); }
        case 9: { return seen(z * (1.0 + 0.7 * log(r) / r)); }
        case 10: { return seen(vec2f(kaleidoimg_a * pow(r, kaleidoimg_b) * z.x / r, z.y)); }
        case 11: { return seen(swaying(z)); }
        case 12: { return seen(0.5 + (z - 0.5) * fract(kaleidoimg_a * (r - 0.05 * time)) / kaleidoimg_b); }
        case 13: {
            let source = vec2f(0.5 * kaleidoimg_a, 0.0);
            return seen(0.5 + 0.5 * sin(10.0 * vec2f(length(z + source), length(z - source)) - 0.5 * time));
        }
        default: { return seen(z); }
    }
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let q = vec2f(random(), random()) - 0.5;
    let rgb = pattern(kaleidoimg_zoom * q);
    if kaleidoimg_dc_color > 0 {
        has_rgb = false;
        color = closest_in_palette(rgb);
    } else {
        set_rgb(rgb);
    }
    let below = select(so_far(p).z + select(0.0, w * p.z, PRESERVE_Z), 0.0, kaleidoimg_reset_z > 0);
    return overwrite(p, vec3f(w * q, below + kaleidoimg_offset_z + kaleidoimg_scale_z * picture_brightness(rgb)));
}
