// Ignores the point and fills a square, a disc or a blur (`shape` 0 to 2) with clouds of colour. `map` 0 to 5 lays the
// clouds flat, through three inversions or on two bubbles, and the `select` parameters cut holes in them.
//! uses: noise weightless
//! revision: 3

override dc_perlin_shape: i32 = 0;
override dc_perlin_map: i32 = 0;
override dc_perlin_select_centre: f32 = 0.0;
override dc_perlin_select_range: f32 = 1.0;
override dc_perlin_centre: f32 = 0.25;
override dc_perlin_range: f32 = 0.25;
override dc_perlin_edge: f32 = 0.0;
override dc_perlin_scale: f32 = 1.0;
override dc_perlin_octaves: i32 = 2;
override dc_perlin_amps: f32 = 2.0;
override dc_perlin_freqs: f32 = 2.0;
override dc_perlin_z: f32 = 0.0;
override dc_perlin_select_bailout: i32 = 10;
override dc_perlin_color_only: i32 = 0;

// A point of the shape, and the measure of its distance from the middle by which the edge frays.
fn perlin_candidate(p: vec2f) -> vec3f {
    let size = 1.0 + dc_perlin_edge;
    if dc_perlin_shape <= 0 {
        let spot = size * (select(vec2f(random(), random()), p, dc_perlin_color_only > 0) - 0.5);
        let larger = select(spot.y, spot.x, abs(spot.x) > abs(spot.y));
        return vec3f(spot, select(abs(larger), larger, JWILDFIRE));
    }
    let draw = random();
    let radius = size * select(draw, sqrt(draw), dc_perlin_shape == 1);
    return vec3f(0.5 * radius * random_direction(), radius);
}

// Where in the clouds a point of the shape looks.
fn perlin_lookup(spot: vec2f) -> vec3f {
    let square = dot(spot, spot);
    switch dc_perlin_map {
        case 1: { return vec3f(spot / (square + TINY), dc_perlin_z); }
        case 2: { return vec3f(spot / (square + 0.5), dc_perlin_z); }
        case 3: { return vec3f(spot / (square + 0.25), dc_perlin_z); }
        case 4, 5: { return vec3f(spot, dc_perlin_z + f32(dc_perlin_map - 3) * sqrt(abs(0.25 - square))); }
        default: { return vec3f(spot, dc_perlin_z); }
    }
}

fn perlin_clouds(at: vec3f, octaves: i32) -> f32 {
    // Fractorium's octaves grow finer twice over along x, and not at all along z.
    let ratio = dc_perlin_freqs;
    let finer = select(vec3f(ratio), vec3f(ratio * ratio, ratio, 1.0), FRACTORIUM);
    var frequency = vec3f(dc_perlin_scale);
    var strength = 1.0;
    var total = 0.0;
    for (var i = 0; i < octaves; i++) {
        total += strength * simplex_noise(frequency * at);
        frequency *= finer;
        strength /= dc_perlin_amps;
    }
    return total;
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let octaves = clamp(dc_perlin_octaves, 1, 5);
    let lowest = min(dc_perlin_select_centre - dc_perlin_select_range, 0.75);
    let highest = max(dc_perlin_select_centre + dc_perlin_select_range, -0.75);
    var spot = vec2f(0.0);
    var cloud = 0.0;
    // The last try stands even if it falls in a hole.
    for (var i = 0; i <= clamp(dc_perlin_select_bailout, 2, 1000); i++) {
        // At a weight of 0 JWildfire only colours the point, and has no edge to fray.
        let candidate = select(perlin_candidate(p), vec3f(p, -dc_perlin_edge), is_weightless(w));
        spot = candidate.xy;
        cloud = perlin_clouds(perlin_lookup(spot), octaves);
        let past = candidate.z - 1.0 + dc_perlin_edge;
        let fray = select(0.0, past / dc_perlin_edge, past > 0.0 && dc_perlin_edge != 0.0);
        let level = cloud * (1.0 + 5.0 * fray * fray) + negate_if(fray, cloud <= 0.0);
        if level >= lowest && level <= highest {
            break;
        }
    }
    color = fract(dc_perlin_centre + dc_perlin_range * cloud);
    return w * spot;
}
