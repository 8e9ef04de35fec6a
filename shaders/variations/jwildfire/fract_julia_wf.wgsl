// A random point around a Julia set, raised and coloured by how long it takes to escape. In JWildfire's flames,
// `buddhabrot_mode` draws the orbits that escape instead.
//! revision: 2 if fract_julia_wf_max_iter above 200 or fract_julia_wf_power above 3 or fract_julia_wf_max_clip_iter above 4
//! ignores fields

override fract_julia_wf_max_iter: i32 = 100;
override fract_julia_wf_xmin: f32 = -1.0;
override fract_julia_wf_xmax: f32 = 1.0;
override fract_julia_wf_ymin: f32 = -1.2;
override fract_julia_wf_ymax: f32 = 1.2;
override fract_julia_wf_buddhabrot_mode: i32 = 0;
override fract_julia_wf_power: i32 = 2;
override fract_julia_wf_xseed: f32 = 0.35;
override fract_julia_wf_yseed: f32 = 0.09;
override fract_julia_wf_direct_color: i32 = 1;
override fract_julia_wf_scalez: f32 = 1.0;
override fract_julia_wf_clip_iter_min: f32 = 4.0;
override fract_julia_wf_clip_iter_max: f32 = -5.0;
override fract_julia_wf_max_clip_iter: i32 = 3;
override fract_julia_wf_scale: f32 = 3.8;
override fract_julia_wf_offsetx: f32 = 0.0;
override fract_julia_wf_offsety: f32 = 0.0;
override fract_julia_wf_offsetz: f32 = 0.0;
override fract_julia_wf_buddhabrot_min_iter: f32 = 7.0;
override fract_julia_wf_z_fill: f32 = 0.0;
override fract_julia_wf_z_logscale: i32 = 0;
override fract_julia_wf_color_only: i32 = 0;

fn advance(z: vec2f) -> vec2f {
    var raised = z;
    for (var factor = 1; factor < max(fract_julia_wf_power, 2); factor++) {
        raised = cmul(raised, z);
    }
    return raised + vec2f(fract_julia_wf_xseed, fract_julia_wf_yseed);
}

fn random_start() -> vec2f {
    let low = vec2f(fract_julia_wf_xmin, fract_julia_wf_ymin);
    return mix(low, vec2f(fract_julia_wf_xmax, fract_julia_wf_ymax), vec2f(random(), random()));
}

// As JWildfire counts it: two more than the steps spent inside the circle of radius 2, and at most max_iter + 1.
fn escape_time(start: vec2f) -> f32 {
    var z = start;
    var time = 2.0;
    var inside = true;
    for (var i = 1; i < fract_julia_wf_max_iter; i++) {
        inside = inside && dot(z, z) < 4.0;
        // A short loop is faster unrolled, with no test.
        if fract_julia_wf_max_iter > 100 && !inside {
            break;
        }
        time += f32(inside);
        z = advance(z);
    }
    return select(time, f32(fract_julia_wf_max_iter) + 1.0, inside);
}

fn is_clipped(time: f32) -> bool {
    let longest = f32(fract_julia_wf_max_iter) + fract_julia_wf_clip_iter_max;
    return time <= fract_julia_wf_clip_iter_min || (fract_julia_wf_clip_iter_max < 0.0 && time >= longest);
}

fn terrace(time: f32) -> f32 {
    let share = time / f32(fract_julia_wf_max_iter);
    return 0.1 * fract_julia_wf_scalez * select(share, log(1.0 + share) / log(10.0), fract_julia_wf_z_logscale > 0);
}

// Tries up to 250 starts for an orbit that escapes late enough. It gives the point after the steps that are not drawn,
// their number, and the number at which the orbit ends, which is -1 if none was found.
fn seek_orbit() -> vec4f {
    let skipped = max(round(fract_julia_wf_buddhabrot_min_iter), 0.0);
    var orbit = vec4f(0.0, 0.0, skipped, -1.0);
    var z = random_start();
    var steps = 0.0;
    var failures = 0;
    // All the tries share one loop, so that long orbits cannot use up the budget of a step.
    for (var i = 0; i < min(250 * fract_julia_wf_max_iter, 40000 / max(fract_julia_wf_power, 4)); i++) {
        orbit = select(orbit, vec4f(z, orbit.zw), steps <= skipped);
        let escaped = dot(z, z) >= 4.0;
        z = advance(z);
        steps += 1.0;
        if escaped && steps >= skipped {
            return vec4f(select(orbit.xy, z, steps == skipped), skipped, steps + 1.0);
        }
        if escaped || steps >= f32(fract_julia_wf_max_iter) {
            z = random_start();
            steps = 0.0;
            failures += 1;
        }
        if failures == 250 {
            break;
        }
    }
    return orbit;
}

// The next point of the orbit that the walker remembers, coloured by how far along it is.
fn follow_orbit() -> vec2f {
    // A point that was hidden for want of an orbit is shown again.
    hidden = hidden && remembered.w >= 0.0;
    if remembered.z >= remembered.w {
        remembered = seek_orbit();
    }
    if remembered.w < 0.0 {
        hidden = true;
        return vec2f(0.0);
    }
    remembered = vec4f(advance(remembered.xy), remembered.z + 1.0, remembered.w);
    color = saturate(color + remembered.z / remembered.w);
    return remembered.xy + vec2f(fract_julia_wf_offsetx, fract_julia_wf_offsety);
}

fn variation(p: vec3f, w: f32) -> vec3f {
    if JWILDFIRE && fract_julia_wf_buddhabrot_mode > 0 {
        return vec3f(w * fract_julia_wf_scale * follow_orbit(), 0.0);
    }
    let in_place = fract_julia_wf_color_only > 0;
    let tries = select(max(fract_julia_wf_max_clip_iter, 1), 1, in_place);
    var start: vec2f;
    var time: f32;
    for (var i = 0; i < tries; i++) {
        if i == 0 || is_clipped(time) {
            start = select(random_start(), p.xy, in_place);
            time = escape_time(start);
        }
    }
    hidden = is_clipped(time);
    if is_clipped(time) {
        return vec3f(0.0);
    }
    if fract_julia_wf_direct_color != 0 {
        let shifted = color + time / f32(fract_julia_wf_max_iter);
        color = clamp(shifted - f32(shifted > 1.0), 0.0, 1.0);
    }
    let down_the_wall = select(0.0, random(), random() < fract_julia_wf_z_fill);
    let height = mix(terrace(time), terrace(time - 1.0), down_the_wall) + fract_julia_wf_offsetz;
    let place = select(start + vec2f(fract_julia_wf_offsetx, fract_julia_wf_offsety), vec2f(0.0), in_place);
    return w * fract_julia_wf_scale * vec3f(place, height);
}
