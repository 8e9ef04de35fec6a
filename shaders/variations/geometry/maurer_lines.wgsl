// Joins points at equal angles along one of many curves by lines, circles, waves or splines.
//! uses: strokes rework
//! table: maurer_statistics

override maurer_lines_curve_mode: i32 = 3;
override maurer_lines_a: f32 = 2.0; //! compiled in
override maurer_lines_b: f32 = 1.0; //! compiled in
override maurer_lines_c: f32 = 0.0; //! compiled in
override maurer_lines_d: f32 = 1.0; //! compiled in
override maurer_lines_theta_step_size: f32 = 71.0; //! compiled in
override maurer_lines_initial_theta: f32 = 0.0;
override maurer_lines_line_count: f32 = 360.0; //! compiled in
override maurer_lines_irrationalize: f32 = 0.0; //! compiled in
override maurer_lines_render_mode: i32 = 0;
override maurer_lines_render_submode: i32 = 0;
override maurer_lines_tangent_submode: i32 = 0;
override maurer_lines_render_modifier1: f32 = 1.0;
override maurer_lines_render_modifier2: f32 = 1.0;
override maurer_lines_render_modifier3: f32 = 1.0;
override maurer_lines_cosets_mode: i32 = 0;
override maurer_lines_direct_color_measure: i32 = 1;
override maurer_lines_direct_color_gradient: i32 = 0;
override maurer_lines_direct_color_thresholding: i32 = 0;
override maurer_lines_color_low_threshold: f32 = 0.3;
override maurer_lines_color_high_threshold: f32 = 2.0;
override maurer_lines_number_of_filters: i32 = 0;
override maurer_lines_randomize: i32 = 0;
override maurer_lines_diff_mode: i32 = 0;
override maurer_lines_meta_mode: i32 = 0;
override maurer_lines_meta_min_step: f32 = 30.0; //! compiled in
override maurer_lines_meta_max_step: f32 = 45.0; //! compiled in
override maurer_lines_meta_step_diff: f32 = 1.0; //! compiled in
override maurer_lines_show_points: f32 = 0.0;
override maurer_lines_show_curve: f32 = 0.0;
override maurer_lines_line_thickness: f32 = 0.1;
override maurer_lines_point_thickness: f32 = 1.0;
override maurer_lines_curve_thickness: f32 = 0.5;
override maurer_lines_e: f32 = 1.0; //! compiled in
override maurer_lines_f: f32 = 1.0; //! compiled in
override maurer_lines_g: f32 = 1.0; //! compiled in
override maurer_lines_h: f32 = 1.0; //! compiled in

override maurer_lines_filter1_mode: i32 = 1; //! optional
override maurer_lines_filter1_measure: i32 = 1; //! optional
override maurer_lines_filter1_low_threshold: f32 = 0.0; //! optional
override maurer_lines_filter1_high_threshold: f32 = 1.0; //! optional
override maurer_lines_filter2_operator: i32 = 0; //! optional
override maurer_lines_filter2_mode: i32 = 1; //! optional
override maurer_lines_filter2_measure: i32 = 1; //! optional
override maurer_lines_filter2_low_threshold: f32 = 0.0; //! optional
override maurer_lines_filter2_high_threshold: f32 = 1.0; //! optional
override maurer_lines_filter3_operator: i32 = 0; //! optional
override maurer_lines_filter3_mode: i32 = 1; //! optional
override maurer_lines_filter3_measure: i32 = 1; //! optional
override maurer_lines_filter3_low_threshold: f32 = 0.0; //! optional
override maurer_lines_filter3_high_threshold: f32 = 1.0; //! optional
override maurer_lines_filter4_operator: i32 = 0; //! optional
override maurer_lines_filter4_mode: i32 = 1; //! optional
override maurer_lines_filter4_measure: i32 = 1; //! optional
override maurer_lines_filter4_low_threshold: f32 = 0.0; //! optional
override maurer_lines_filter4_high_threshold: f32 = 1.0; //! optional

const ROSE = 3;
// The submodes that turn a stroke out of the plane.
const UPRIGHT = 15;
const UPRIGHT_BOTH_WAYS = 17;
// The table has four numbers for the spacing, and then so many sorted samples of each of five measures.
const SAMPLES = 1000;

// The curve's parameters a to c and d to f, and the three modifiers, as `meta_mode` has changed them.
var<private> shape: vec3f;
var<private> detail: vec3f;
var<private> modifiers: vec3f;

struct Line {
    // The curve's angle at the start, and from there to the end.
    t: f32,
    stride: f32,
    start: vec2f,
    end: vec2f,
    // The point that is drawn, and how far it is along the line.
    place: vec3f,
    covered: f32,
}

fn gielis(phase: f32, powers: vec3f, size: vec2f) -> f32 {
    let terms = pow(abs(cis(0.25 * phase) / size), powers.yz);
    return pow(terms.x + terms.y, -1.0 / powers.x);
}

fn curve(t: f32) -> vec2f {
    let a = shape.x;
    let b = shape.y;
    let c = shape.z;
    let petal = cos(a / b * t);
    let way = cis(t);
    switch maurer_lines_curve_mode {
        case 1: {
            let half = PI / floor(a);
            return cos(half) / cos(abs(t) % TAU % (2.0 * half) - half) * cis(abs(t));
        }
        case 2: { return shape.xy * way; }
        case ROSE: { return (petal + c) * way; }
        case 4: { return (a + b) * way - c * cis((a + b) / b * t); }
        case 5: { return (a - b) * way + c * cis((b - a) / b * t); }
        case 6: { return sin(vec2f(a * t + c, b * t)); }
        case 7: { return (1.0 / petal + c) * way; }
        case 8: { return gielis(a * t, vec3f(b, c, detail.x), vec2f(1.0)) * way; }
        case 9: { return (2.0 + 0.5 * sin(a * t)) * cis(t + sin(b * t) / c); }
        case 10: { return way / a + cis(6.0 * t) / b + cis(14.0 * t).yx / c; }
        case 11: { return sin(shape.xy * t) * cis(c * t); }
        case 12: { return (0.5 * (exp(way.x) - pow(sin(t / 12.0), 5.0)) - cos(4.0 * t)) * way.yx; }
        case 13: { return (2.0 - cos(a * t) - cos(a * b * t)) * way; }
        case 14: { return (cos(a * b * t) - cos(a * t)) * way; }
        case 15: { return 0.5 * (petal + cos(c * a / b * t)) * way; }
        case 16: { return 0.5 * (petal - cos(c * a / b * t)) * way; }
        case 17: { return shape.xy * sign(way) * pow(abs(way), 2.0 / vec2f(c, detail.x)); }
        case 18: { return petal * gielis(c * t, detail, vec2f(maurer_lines_g, maurer_lines_h)) * way; }
        default: { return a * way; }
    }
}

// The velocity of the rose, or with an `outward` of 0 only its part around the origin.
fn rose_velocity(t: f32, outward: f32) -> vec2f {
    let rate = shape.x / shape.y;
    return cmul(vec2f(-outward * rate * sin(rate * t), cos(rate * t) + shape.z), cis(t));
}

fn hermite(line: Line, leaving: vec2f, arriving: vec2f, u: f32) -> vec2f {
    return mix(line.start, line.end, u * u * (3.0 - 2.0 * u)) + u * (u - 1.0) * ((u - 1.0) * leaving + u * arriving);
}

// A spline's tangent at one end of a line, from the rose's velocity at t.
fn tangent(t: f32, end: vec2f, degrees: f32, stride: f32) -> vec2f {
    let submode = maurer_lines_tangent_submode;
    var v = rose_velocity(t, f32(maurer_lines_render_mode == 10));
    let mode = maurer_lines_render_mode;
    v = select(v, -v, vec2(mode == 18 || mode == 20, mode == 19 || mode == 20));
    switch submode {
        case 5, 6, 7, 8: { v = end + conj((v - end).yx); }
        case 9: { v = end + cmul(v - end, cis(radians(degrees))); }
        case 12: { v *= modifiers.yz; }
        default: {}
    }
    if submode == 2 || submode == 4 || submode == 6 || submode == 8 {
        v = normalize(v);
    }
    let is_unscaled = submode == 3 || submode == 4 || submode == 7 || submode == 8;
    return (1.0 - modifiers.x) * select(stride, 1.0, is_unscaled) * v;
}

fn angle_between(a: vec2f, b: vec2f) -> f32 {
    return abs(angle(cmul(a, conj(b))));
}

// The point at u along one of the splines. Those that need a velocity give p unless the curve is the rose.
fn on_spline(line: Line, u: f32, p: vec2f) -> vec2f {
    let mode = maurer_lines_render_mode;
    var before = curve(line.t - line.stride);
    var after = curve(line.t + 2.0 * line.stride);
    if mode == 7 || mode == 8 || mode == 23 || mode == 24 {
        let other = before;
        before = after;
        after = other;
    }
    if mode == 6 || mode == 8 || mode == 22 || mode == 24 {
        before = before.yx;
        after = after.yx;
    }
    let incoming = line.start - before;
    let chord = line.end - line.start;
    let outgoing = after - line.end;
    let slack = 1.0 - modifiers.x;
    switch mode {
        // Cardinal splines.
        case 6, 7, 8, 11, 12: {
            let scale = 0.5 * select(slack, 1.0, mode == 12);
            return hermite(line, scale * (incoming + chord), scale * (chord + outgoing), u);
        }
        // Séquin's circle spline.
        case 9: {
            let first = angle_between(incoming, incoming + chord);
            let bend = mix(first, angle_between(outgoing, chord + outgoing), 0.5 - 0.5 * cos(PI * u));
            return line.start + sin(u * bend) / sin(bend) * cmul(chord, cis((u - 1.0) * bend));
        }
        // Catmull and Rom's splines, with times that grow as a power of the distances.
        case 13, 14, 15: {
            let power = select(select(modifiers.y, 1.0, mode == 14), 0.5, mode == 15);
            let times = pow(vec3f(length(incoming), length(chord), length(outgoing)), vec3f(power));
            let leaving = incoming / times.x - (incoming + chord) / (times.x + times.y);
            let arriving = outgoing / times.z - (chord + outgoing) / (times.y + times.z);
            return hermite(line, slack * (chord + times.y * leaving), slack * (chord + times.y * arriving), u);
        }
        // Kochanek and Bartels's splines, whose modifiers are tension, continuity and bias.
        case 16, 22, 23, 24: {
            let bias = 0.5 * slack * vec2f(1.0 + modifiers.z, 1.0 - modifiers.z);
            let corner = vec2f(1.0 + modifiers.y, 1.0 - modifiers.y);
            let leaving = bias.x * corner.x * incoming + bias.y * corner.y * chord;
            return hermite(line, leaving, bias.x * corner.y * chord + bias.y * corner.x * outgoing, u);
        }
        case 10, 17, 18, 19, 20, 21: {
            let submode = maurer_lines_tangent_submode;
            let lead = modifiers.y * select(select(0.0, line.stride, submode == 11), radians(1.0), submode == 10);
            var at = line.t + vec2f(-lead, line.stride + lead);
            at = select(at, at.yx, mode == 21);
            let leaving = tangent(at.x, line.start, modifiers.y, line.stride);
            let arriving = tangent(at.y, line.end, modifiers.z, line.stride);
            return select(hermite(line, leaving, arriving, u), p, mode == 10 && maurer_lines_curve_mode != ROSE);
        }
        case 25: {
            let leaving = line.stride * rose_velocity(line.t, 1.0);
            let arriving = line.stride * rose_velocity(line.t + line.stride, 1.0);
            return select(p, hermite(line, leaving, arriving, u), maurer_lines_curve_mode == ROSE);
        }
        default: { return line.start + u * chord; }
    }
}

// The line, with the point at u along the stroke that stands for it.
fn stroked(bare: Line, u: f32, p: vec2f) -> Line {
    var line = bare;
    let submode = maurer_lines_render_submode;
    let chord = line.end - line.start;
    let way = cis(angle(chord));
    let half = 0.5 * length(chord);
    let around = half * cis(TAU * u);
    line.covered = 2.0 * half * u;
    // Along the line from its start, and to its side.
    var local = vec2f(0.0);
    switch maurer_lines_render_mode {
        case 2: {
            local = vec2f(half, 0.0) + around;
            line.covered = select(length(local), local.x, submode == UPRIGHT);
        }
        case 3: {
            local = vec2f(half - modifiers.x * around.x, negate_if(0.5 * modifiers.y * around.y, submode != UPRIGHT));
            line.covered = select(around.x, local.x, submode == UPRIGHT);
        }
        case 4: {
            let wave = cos(PI * modifiers.y * (2.0 * u - 1.0)) - cos(PI * modifiers.y);
            local = vec2f(line.covered, 0.5 * half * modifiers.x * wave);
            if submode == UPRIGHT_BOTH_WAYS {
                line.place = vec3f(line.start + u * chord, negate_if(local.y, random() < 0.5));
                return line;
            }
        }
        case 5: {
            let control = 0.5 * (1.0 - modifiers.x) * cmul(line.start + line.end, cis(-TAU * modifiers.y));
            let bowed = mix(mix(line.start, control, u), mix(control, line.end, u), u);
            let offset = bowed - line.start;
            line.place = vec3f(bowed, 0.0);
            if submode == UPRIGHT {
                line.place = vec3f(line.start + u * chord, bowed.y);
            } else if submode == UPRIGHT_BOTH_WAYS {
                line.place = vec3f(line.start + offset.x / chord.x * chord, cmul(offset, conj(way)).y);
            }
            return line;
        }
        default: {
            line.place = vec3f(on_spline(line, u, p), 0.0);
            return line;
        }
    }
    let placed = select(vec3f(local, 0.0), vec3f(local.x, 0.0, local.y), submode == UPRIGHT);
    line.place = vec3f(line.start + cmul(placed.xy, way), placed.z);
    return line;
}

// Submodes 1 to 12 come in fours: as drawn, mirrored in the line, both, and mirrored on every other line. The second
// four fill up to the line, and the third up to the curve.
fn dressed(line: Line, u: f32, on_curve: vec2f, is_odd: bool) -> vec2f {
    let submode = maurer_lines_render_submode;
    let mirroring = select(0, (submode - 1) % 4, submode >= 1 && submode <= 12);
    var place = line.place.xy;
    if mirroring == 1 || (mirroring == 2 && random() < 0.5) || (mirroring == 3 && is_odd) {
        let chord = line.end - line.start;
        place = line.start + cmul(chord, conj(cdiv(place - line.start, chord)));
    }
    let on_line = mix(line.start, line.end, u);
    switch submode {
        case 5, 6, 7, 8: { return mix(place, on_line, random()); }
        case 9, 10, 11, 12: { return mix(place, on_curve, random()); }
        case 13: { return mix(on_line, on_curve, random()); }
        case 14: { return mix(on_line, on_curve.yx, random()); }
        default: { return place; }
    }
}

fn measured(line: Line, measure: i32) -> f32 {
    let chord = line.end - line.start;
    let half = 0.5 * length(chord);
    switch measure {
        case 2: { return bearing(abs(chord)) / (0.5 * PI); }
        case 3: { return angle_between(line.start, line.end); }
        case 5: { return line.place.z + half; }
        case 6: { return 2.0 * abs(line.place.z); }
        case 7: { return line.covered; }
        case 8: { return abs(line.covered - half); }
        case 9: { return half - abs(line.covered - half); }
        case 10: { return select(0.0, length(rose_velocity(line.t, 1.0)), maurer_lines_curve_mode == ROSE); }
        case 11: { return line.t / TAU; }
        default: { return 2.0 * half; }
    }
}

// Turns two shares into values of a measure. They are shares of this line for a place along it, and otherwise of all
// the lines. One that is out of range stands for the least or the greatest value.
fn band_of_shares(line: Line, measure: i32, shares: vec2f, in_range: vec2<bool>) -> vec2f {
    var samples = 0;
    switch measure {
        case 2, 3: { samples = measure - 1; }
        case 7: { return shares * distance(line.start, line.end); }
        case 8, 9: { return 0.5 * shares * distance(line.start, line.end); }
        case 10, 11: { samples = measure - 7; }
        default: {}
    }
    let at = 4 + SAMPLES * samples + select(vec2i(0, SAMPLES - 1), vec2i(shares * f32(SAMPLES)), in_range);
    return vec2f(table_number(at.x), table_number(at.y));
}

// Modes 1 and 2 pass and stop a band of values, and modes 3 and 4 a band of shares.
fn passes(line: Line, mode: i32, chosen: i32, limits: vec2f) -> bool {
    let measure = select(chosen, 1, chosen > 9);
    let in_range = (limits > vec2f(0.0)) & (limits < vec2f(1.0));
    let band = select(limits, band_of_shares(line, measure, limits, in_range), mode == 3 || mode == 4);
    let value = measured(line, measure);
    return (value >= band.x && value <= band.y) != (mode == 2 || mode == 4);
}

fn combined(a: bool, b: bool, operation: i32) -> bool {
    switch operation {
        case 1: { return a || b; }
        case 2: { return a != b; }
        case 3: { return a && !b; }
        case 4: { return b && !a; }
        default: { return a && b; }
    }
}

fn is_shown_by_filters(line: Line) -> bool {
    var is_shown = true;
    if maurer_lines_number_of_filters >= 1 && maurer_lines_filter1_mode != 0 {
        let band = vec2f(maurer_lines_filter1_low_threshold, maurer_lines_filter1_high_threshold);
        let passed = passes(line, maurer_lines_filter1_mode, maurer_lines_filter1_measure, band);
        is_shown = passed;
    }
    if maurer_lines_number_of_filters >= 2 && maurer_lines_filter2_mode != 0 {
        let band = vec2f(maurer_lines_filter2_low_threshold, maurer_lines_filter2_high_threshold);
        let passed = passes(line, maurer_lines_filter2_mode, maurer_lines_filter2_measure, band);
        is_shown = combined(is_shown, passed, maurer_lines_filter2_operator);
    }
    if maurer_lines_number_of_filters >= 3 && maurer_lines_filter3_mode != 0 {
        let band = vec2f(maurer_lines_filter3_low_threshold, maurer_lines_filter3_high_threshold);
        let passed = passes(line, maurer_lines_filter3_mode, maurer_lines_filter3_measure, band);
        is_shown = combined(is_shown, passed, maurer_lines_filter3_operator);
    }
    if maurer_lines_number_of_filters >= 4 && maurer_lines_filter4_mode != 0 {
        let band = vec2f(maurer_lines_filter4_low_threshold, maurer_lines_filter4_high_threshold);
        let passed = passes(line, maurer_lines_filter4_mode, maurer_lines_filter4_measure, band);
        is_shown = combined(is_shown, passed, maurer_lines_filter4_operator);
    }
    return is_shown;
}

fn paint(line: Line, meta_share: f32) {
    let measure = maurer_lines_direct_color_measure;
    var band = vec2f(maurer_lines_color_low_threshold, maurer_lines_color_high_threshold);
    if maurer_lines_direct_color_thresholding == 0 {
        band = band_of_shares(line, measure, band, (band >= vec2f(0.0)) & (band < vec2f(1.0)));
    }
    var share = (measured(line, measure) - min(band.x, band.y)) / max(abs(band.y - band.x), TINY);
    share = select(share, meta_share, measure == 4 && maurer_lines_meta_mode != 0);
    let level = saturate(share);
    switch maurer_lines_direct_color_gradient {
        case 1, 2: {
            has_rgb = false;
            color = select(level, fract(share), maurer_lines_direct_color_gradient == 2 && share != level);
        }
        case 3: { set_rgb(vec3f(level, 1.0 - level, 0.0)); }
        case 4: { set_rgb(vec3f(level, 0.0, 1.0 - level)); }
        case 5: { set_rgb(vec3f(0.0, 1.0 - level, level)); }
        default: {}
    }
}

fn variation(p: vec3f, w: f32) -> vec3f {
    var stride = table_number(0);
    var turns = table_number(1);
    var phase = select(table_number(3) * random_below(table_number(2)), radians(maurer_lines_initial_theta),
        maurer_lines_cosets_mode == 0);
    shape = vec3f(maurer_lines_a, maurer_lines_b, maurer_lines_c);
    detail = vec3f(maurer_lines_d, maurer_lines_e, maurer_lines_f);
    modifiers = vec3f(maurer_lines_render_modifier1, maurer_lines_render_modifier2, maurer_lines_render_modifier3);

    // A meta mode draws many figures at once, between which one parameter changes in steps.
    let figures = trunc((maurer_lines_meta_max_step - maurer_lines_meta_min_step) / maurer_lines_meta_step_diff);
    let figure = trunc(figures * random());
    let value = maurer_lines_meta_min_step + figure * maurer_lines_meta_step_diff;
    let changed = vec3i(maurer_lines_meta_mode) - vec3i(0, 1, 2);
    shape = select(shape, vec3f(value), changed == vec3i(2));
    detail = select(detail, vec3f(value), changed == vec3i(5));
    modifiers = select(modifiers, vec3f(value), changed == vec3i(10));
    switch maurer_lines_meta_mode {
        case 1: {
            stride = radians(value + 0.01 * exp(1.0) * maurer_lines_irrationalize);
            turns = maurer_lines_line_count * stride / TAU;
        }
        case 8: { phase = radians(value); }
        case 9: { shape = vec3f(value, shape.y + figure * maurer_lines_meta_step_diff, shape.z); }
        default: {}
    }

    let t = turns * select(angle(p.xy), TAU * random(), maurer_lines_randomize >= 1);
    let number = floor(t / stride);
    let at_start = number * stride + phase;
    var line = Line(at_start, stride, curve(at_start), curve(at_start + stride), vec3f(0.0), 0.0);
    let on_curve = curve(t);
    let choice = select(2.0, random(), maurer_lines_show_points > 0.0 || maurer_lines_show_curve > 0.0);
    if choice <= maurer_lines_show_points {
        let end = select(line.end, line.start, random() <= 0.5 * maurer_lines_show_points);
        line.place = vec3f(on_dot(end, 0.01 * maurer_lines_point_thickness), 0.0);
    } else if choice <= maurer_lines_show_points + maurer_lines_show_curve {
        line.place = vec3f(on_stroke(on_curve, on_curve, 0.01 * maurer_lines_curve_thickness), 0.0);
    } else {
        let u = random();
        line = stroked(line, u, p.xy);
        let place = dressed(line, u, on_curve, fract(0.5 * number) != 0.0);
        line.place = vec3f(on_stroke(place, place, 0.01 * maurer_lines_line_thickness), line.place.z);
    }

    hidden = !is_shown_by_filters(line);
    if maurer_lines_direct_color_measure != 0 {
        paint(line, figure / max(figures, 1.0));
    }
    return select(w * line.place, overwrite(p, mix(p, line.place, w)), maurer_lines_diff_mode >= 1);
}
