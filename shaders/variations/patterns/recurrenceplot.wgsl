// Ignores the point and fills a square grid with the pairs of times at which one of 30 signals has nearly the same
// value. For any other pair the last such point is repeated. `dc` 1 and 2 colour by the place.
//! uses: rework
//! ignores fields

override recurrenceplot_func_id: i32 = 0;
override recurrenceplot_a: f32 = 0.5;
override recurrenceplot_b: f32 = 10.0;
override recurrenceplot_k: i32 = 5;
override recurrenceplot_Density: f32 = 700.0;
override recurrenceplot_dc: i32 = 0;
override recurrenceplot_scale: f32 = 1.0;
override recurrenceplot_angle: f32 = 0.0;
override recurrenceplot_offset: f32 = 0.0;
override recurrenceplot_tolerance: f32 = 5.0;

// The Legendre or the Chebyshev polynomial, by its recurrence. JWildfire has them up to the degrees 10 and 12.
fn polynomial(x: f32, degree: f32, is_legendre: bool) -> f32 {
    var last_two = vec2f(1.0, x);
    var value = 0.0;
    for (var i = 0; i <= select(12, 10, is_legendre); i++) {
        value = select(value, last_two.x, f32(i) == degree);
        let fade = select(1.0, f32(i + 1) / f32(i + 2), is_legendre);
        last_two = vec2f(last_two.y, (1.0 + fade) * x * last_two.y - fade * last_two.x);
    }
    return value;
}

// The first terms of a Fourier series: of a square wave, a sawtooth, a rectified sine, parabolas or a triangle wave.
fn series(kind: i32, phase: f32, terms: i32) -> f32 {
    var total = 0.0;
    for (var i = 1; i <= terms; i++) {
        let n = f32(i);
        let odd = 2.0 * n - 1.0;
        switch kind {
            case 0: { total += 4.0 / PI * sin(odd * phase) / odd; }
            case 1: { total += 2.0 / PI * sin(n * phase) / n; }
            case 2: { total += 4.0 / PI * cos(2.0 * n * phase) / (odd * (odd + 2.0)); }
            case 3: { total += 4.0 * cos(n * (phase + PI)) / (n * n); }
            default: { total += negate_if(sin(odd * phase), i % 2 == 0) / (odd * odd); }
        }
    }
    return total;
}

// The signal at a time from 0 to 1, up to a sign and a constant.
fn signal(time: f32) -> f32 {
    let a = recurrenceplot_a;
    let b = recurrenceplot_b;
    let t = PI * time;
    let centred = time - 0.5;
    switch recurrenceplot_func_id {
        case 0: { return 50.0 * sin(4.0 * t) + 25.0 * sin(40.0 * t); }
        case 1: { return 50.0 * sin(5.0 * t) * sin(15.0 * t); }
        case 2: { return 50.0 * cos(24.0 * t + 5.0 * sin(6.0 * t)); }
        case 3: { return 50.0 * (sin(20.0 * t) - sin(22.0 * t)); }
        case 4: { return 50.0 * sin(20.0 * t) + 10.0 * sin(22.0 * t); }
        case 5: { return 50.0 * sin(a * t + sin(a * t)); }
        case 6: { return a / (1.0 + exp(-b * centred)); }
        case 7: { return 100.0 * series(0, 2.0 * t, 4); }
        case 8: { return 400.0 * series(4, 2.0 * t, 4); }
        case 9: { return tanh(a * t); }
        case 10: { return tan(a * t); }
        case 11: { return 100.0 * series(1, 2.0 * t, 8); }
        case 12: { return 50.0 * (sin(40.0 * t) + sin(44.0 * t)); }
        case 13: { return 50.0 * (sin(40.0 * t) - sin(44.0 * t)); }
        case 14: { return 100.0 * sin(16.0 * t) + 0.25 * trunc(recurrenceplot_Density) * time; }
        case 15: { return 100.0 * sin(16.0 * t); }
        case 16: { return 1.0 / cos(a * t); }
        case 17: { return 50.0 * cos(50.0 * t + 25.0 * sin(t)); }
        case 18: { return a * exp(-4.0 * b * a * a * centred * centred); }
        case 19: { return 500.0 * sin(10.0 * t) * exp(-5.0 * time); }
        case 20: { return 500.0 * sin(20.0 * t) * exp(-3.0 * time); }
        case 21: { return 50.0 * tan(2.0 * t); }
        case 22: { return a * polynomial(2.0 * centred, trunc(b), true); }
        case 23, 24, 25, 26: { return a * series(recurrenceplot_func_id - 23, 2.0 * b * t, recurrenceplot_k); }
        case 27: { return a * sin(PI * b * centred) / (PI * b * centred); }
        case 28: { return a * exp(-b * centred * centred) * cos(2.0 * f32(recurrenceplot_k) * t); }
        case 29: { return a * polynomial(2.0 * centred, f32(recurrenceplot_k), false); }
        default: { return 0.0; }
    }
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let count = trunc(recurrenceplot_Density);
    let times = trunc(count * vec2f(random(), random())) / count;
    var place = remembered.xy;
    if abs(signal(times.x) - signal(times.y)) < recurrenceplot_tolerance {
        place = select(so_far(p).xy, vec2f(0.0), REPLACES) + w * (times - 0.5);
        let rate = 0.5 / select(recurrenceplot_scale, 1e-5, recurrenceplot_scale == 0.0);
        if recurrenceplot_dc == 1 {
            color = fract(abs(rate * place.x * place.y + recurrenceplot_offset));
        } else if recurrenceplot_dc == 2 {
            color = fract(abs(rate * (dot(place, cis(recurrenceplot_angle)) + recurrenceplot_offset) + 0.5));
        }
    }
    remembered.x = place.x;
    remembered.y = place.y;
    return overwrite(p, vec3f(place, so_far(p).z));
}
