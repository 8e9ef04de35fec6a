// Ignores the point and draws one of Hamid Naderi Yeganeh's figures: `presetId` 0 to 9 of thousands of lines, and 10
// to 19 of circles. The letters scale the numbers in its formulas.
//! ignores fields

override hamid_js_presetId: i32 = 0;
override hamid_js_number: f32 = 2000.0; //! also: "hamid_js_number_lines/circles"
override hamid_js_filled: i32 = 1; //! also: "hamid_js_filled circles"
override a: f32 = 1.0;
override b: f32 = 1.0;
override c: f32 = 1.0;
override d: f32 = 1.0;
override e: f32 = 1.0;
override f: f32 = 1.0;
override g: f32 = 1.0;
override h: f32 = 1.0;
override i: f32 = 1.0;
override j: f32 = 1.0;
override k: f32 = 1.0;
override l: f32 = 1.0;
override m: f32 = 1.0;
override n: f32 = 1.0;
override o: f32 = 1.0;
override p: f32 = 1.0;

// The ends of the line that is `t` radians along the family, which spans π.
fn line_ends(t: f32) -> vec4f {
    let rates = vec4f(a, b, c, d) * t;
    let sizes = vec4f(-1.0, -1.0, -0.5 * e, -0.5 * f);
    switch max(hamid_js_presetId, 0) {
        case 0: { return sizes * waves(vec4f(4.0, 2.0, 8.0, 4.0) * rates); }
        case 1: { return sizes * waves(vec4f(2.0, 2.0, 8.0, 12.0) * rates); }
        case 2: { return sizes * waves(vec4f(8.0, 2.0, 6.0, 2.0) * rates); }
        case 3: { return sizes * waves(vec4f(10.0, 2.0, 12.0, 2.0) * rates); }
        case 4: { return waves(vec4f(10.0, 8.0, 12.0, 10.0) * rates * (1.0 + 699.0 * PI / (count() * t))); }
        case 5: {
            return vec4f(
                -2.0 * a * cos(0.004 * count() * b * t),
                0.5 * c * pow(cos(6.0 * d * t), 3.0 * i),
                -2.0 / 15.0 * e * j * sin(6.0 * f * t),
                4.0 / 15.0 * g * k * sin(2.0 * h * t),
            );
        }
        case 6: {
            let wave = waves(vec4f(2.0 * b, 8.0 * c, 2.0 * e, 6.0 * g) * t);
            let across = vec2f(3.0 * a, 1.5 * d) * pow(wave.xz, 3.0 * vec2f(h, i));
            return vec4f(across.x, -wave.y, across.y, -0.5 * f * wave.w);
        }
        case 7: {
            let end = vec2f(1.5 * c * pow(sin(2.0 * t), 3.0 * f), -0.5 * d * cos(6.0 * e * t));
            return vec4f(cos(6.0 * rates.x), -cos(8.0 * rates.y), end);
        }
        case 8: { return pow(waves(vec4f(20.0, 18.0, 16.0, 14.0) * rates), 3.0 * vec4f(1.0, e, 1.0, f)); }
        default: { return vec4f(on_square(t * count() / PI), on_square(t * count() / PI + 199.0)); }
    }
}

fn waves(phases: vec4f) -> vec4f {
    return vec4f(sin(phases.x), cos(phases.y), sin(phases.z), cos(phases.w));
}

// The point that is so many hundredths along the outline of the unit square.
fn on_square(hundredths: f32) -> vec2f {
    return saturate(1.5 - abs(4.0 * fract(hundredths / 400.0) - vec2f(1.5, 2.5)));
}

fn count() -> f32 {
    return trunc(hamid_js_number);
}

// The centre and the radius of the circle that is `t` radians along the family.
fn circle(t: f32) -> vec3f {
    var x: f32;
    var y: f32;
    var radius = 1.0 / 150.0;
    switch hamid_js_presetId {
        case 10: {
            x = 2.0 * a * sin(2.0 * b * t) + k * sin(36.0 * c * t) * cos(30.0 * d * t);
            x = (x + m * pow(sin(14.0 * t), 3.0 * l)) / 3.0;
            y = 2.0 * e * n * cos(2.0 * f * t) + o * cos(36.0 * g * t) * cos(30.0 * h * t);
            y = y / 3.0 + p * pow(cos(14.0 * i * t), 3.0) / 5.0;
            radius += pow(sin(36.0 * j * t), 4.0) / 9.0;
        }
        case 11: {
            x = sin(14.0 * a * t);
            y = cos(32.0 * b * t);
            radius = d * pow(sin(20.0 * c * t), 2.0) / 3.0;
        }
        case 12: {
            x = 2.0 / 3.0 * a * sin(6.0 * b * t) + sin(36.0 * c * t) * cos(30.0 * d * t) / 4.0;
            x += l * pow(sin(14.0 * e * t), 3.0 * k) / 4.0;
            y = 2.0 * f * cos(6.0 * g * t) + cos(28.0 * h * t) * cos(30.0 * i * t);
            y = y / 3.0 + n * pow(cos(14.0 * t), 3.0 * m) / 5.0;
            radius += p * pow(sin(36.0 * j * t), 4.0 * o) / 20.0;
        }
        case 13: {
            x = sin(10.0 * a * t);
            y = pow(cos(28.0 * b * t), 3.0 * e);
            radius = d * pow(sin(18.0 * c * t), 2.0) / 3.0;
        }
        case 14: {
            x = 2.0 * a * sin(18.0 * b * t) + pow(sin(40.0 * c * t), 3.0) * cos(30.0 * d * t);
            x = x / 3.0 + l * pow(sin(34.0 * e * t), 3.0 * k) / 4.0;
            y = 2.0 * f * cos(18.0 * g * t) + pow(cos(28.0 * h * t), 3.0) * cos(40.0 * t);
            y = (y + n * pow(cos(34.0 * i * t), 3.0 * m)) / 3.0;
            radius += p * pow(sin(56.0 * j * t), 4.0 * o) / 8.0;
        }
        case 15: {
            x = 2.0 * a * sin(14.0 * b * t) + pow(sin(10.0 * c * t), 3.0) * cos(28.0 * d * t);
            x = (x + n * pow(sin(46.0 * e * t), 3.0 * m)) / 3.0;
            y = 2.0 * cos(14.0 * f * t) + pow(cos(10.0 * g * t), 3.0) * cos(28.0 * h * t);
            y = (y + pow(cos(34.0 * j * t), 3.0 * o)) / 3.0;
            radius += pow(sin(72.0 * k * t), 6.0) / 9.0 + p * pow(sin(12.0 * l * t), 4.0) / 20.0;
        }
        case 16: {
            x = (sin(38.0 * a * t) * cos(26.0 * b * t) + m * pow(sin(18.0 * c * t), 3.0 * l)) / 2.0;
            y = (2.0 * cos(18.0 * d * t) + cos(38.0 * e * t) * cos(36.0 * f * t)) / 3.0;
            y += o * pow(cos(18.0 * g * t), 3.0 * n) / 4.0;
            radius += pow(sin(18.0 * h * t), 10.0) * pow(sin(100.0 * i * t), 6.0) / 100.0;
            radius += p * pow(sin(72.0 * j * t), 8.0) * pow(cos(18.0 * k * t), 6.0) / 20.0;
        }
        case 17: {
            x = 2.0 * a * sin(10.0 * b * t) + l * sin(126.0 * e * t) / 10.0;
            x += pow(sin(6.0 * c * t), 3.0) * cos(28.0 * d * t) / 3.0;
            y = 2.0 * cos(6.0 * f * t) + pow(cos(18.0 * g * t), 3.0) * cos(36.0 * h * t);
            y = y / 3.0 + m * cos(126.0 * i * t) / 10.0;
            radius += o * pow(sin(48.0 * j * t), 4.0) * (1.0 + pow(sin(12.0 * k * t), 2.0 * n)) / 18.0;
        }
        case 18: {
            x = k * pow(sin(34.0 * c * t), 3.0 * j) + m * pow(sin(50.0 * d * t), 3.0 * l);
            x = x / 3.0 + 0.4 * a * sin(18.0 * b * t);
            y = (2.0 * cos(18.0 * e * t) + pow(cos(34.0 * f * t), 3.0)) / 3.0;
            y += o * pow(cos(50.0 * g * t), 3.0 * n) / 10.0;
            radius += p * pow(sin(58.0 * i * t), 4.0) / 10.0;
        }
        default: {
            x = cos(10.0 * a * t) * (c - 0.5 * i * pow(sin(16.0 * b * t), 2.0 * h));
            y = sin(10.0 * d * t) * (f - 0.5 * k * pow(cos(34.0 * e * t), 2.0 * j));
            radius = 1.0 / 200.0 + m * pow(sin(52.0 * g * t), 4.0 * l) / 10.0;
        }
    }
    return vec3f(x, y, radius);
}

fn variation(point: vec2f, w: f32) -> vec2f {
    let t = trunc(count() * random() + 1.0) * (PI / count());
    if hamid_js_presetId < 10 {
        let ends = line_ends(t);
        return w * mix(ends.xy, ends.zw, random());
    }
    let ring = circle(t);
    let inward = select(1.0, random(), hamid_js_filled == 1 && random() > 0.05);
    return w * (ring.xy + inward * ring.z * random_direction());
}
