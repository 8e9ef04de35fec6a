// Blurs the plane, ripples it with waves within waves, and colours it by the ripples.
//! uses: rework
//! ignores fields

override dc_gnarly_mode: i32 = 1;
override dc_gnarly_scalex: f32 = 0.05;
override dc_gnarly_scaley: f32 = 0.05;
override dc_gnarly_freqx1: f32 = 3.5;
override dc_gnarly_freqy1: f32 = 3.5;
override dc_gnarly_freqx2: f32 = 2.0;
override dc_gnarly_freqy2: f32 = 2.0;
override dc_gnarly_freqx3: f32 = 5.0;
override dc_gnarly_freqy3: f32 = 5.0;
override dc_gnarly_dc: i32 = 1;
override dc_gnarly_color1: f32 = 5.0;
override dc_gnarly_color2: f32 = 5.0;
override dc_gnarly_fmag: f32 = 1.0;
override dc_gnarly_distort: f32 = 0.0;
override dc_gnarly_blur: f32 = 5.0;
override dc_gnarly_scale_z: f32 = 0.0;
override dc_gnarly_offset_z: f32 = 0.0;
override dc_gnarly_reset_z: i32 = 0;

// A bell of six draws. JWildfire holds four of them fixed in each thread, so its blur changes from run to run.
fn random_blur() -> vec2f {
    let bell = random_bell() + random() + random() - 1.0;
    let box = 2.0 * vec2f(random(), random()) - 1.0;
    return dc_gnarly_blur * select(box, bell * random_direction(), dc_gnarly_blur > 0.0);
}

fn ripple(p: vec2f) -> vec2f {
    let mode = clamp(dc_gnarly_mode, 0, 8);
    let outer = vec2f(dc_gnarly_freqx1, dc_gnarly_freqy1) * p.yx;
    let fine = vec2f(dc_gnarly_freqx3, dc_gnarly_freqy3) * p.yx;
    let of_cosines = mode == 1 || mode == 3 || mode == 5 || mode == 6;
    let carrier = select(p.yx, p, mode == 3 || mode == 8);
    let inner = vec2f(dc_gnarly_freqx2, dc_gnarly_freqy2) * (carrier + select(cos(fine), sin(fine), of_cosines));
    var bend = vec2f(0.0);
    switch mode {
        case 1, 2, 3: { bend = sin(inner); }
        case 4: { bend = sin(sqrt(abs(inner))); }
        case 5: { bend = sign(inner) * log(abs(inner) + sqrt(inner * inner + 1.0)); }
        case 6: { bend = tan(inner); }
        case 7, 8: { bend = sin(inner * inner); }
        default: {}
    }
    return vec2f(dc_gnarly_scalex, dc_gnarly_scaley) * select(sin(outer + bend), cos(outer + bend), of_cosines);
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let spot = p.xy + random_blur();
    let wave = ripple(spot);
    if dc_gnarly_dc > 0 {
        let distortion = dc_gnarly_distort * log(length(wave) + TINY);
        let phase = spot + wave * vec2f(dc_gnarly_color1, dc_gnarly_color2) + distortion;
        color = abs(cos(phase.x) + sin(phase.y)) % clamp(dc_gnarly_fmag, 0.05, 1.0);
    }
    let z = color * dc_gnarly_scale_z + dc_gnarly_offset_z;
    return vec3f(0.5 * w * (spot + wave), select(z, overwrite(p, vec3f(z)).z, dc_gnarly_reset_z > 0));
}
