// A ribbed ball with spines, and smaller ones budding from it. `generator_mode` 1 fills the ball and 0 reshapes the
// point. `pattern_mode` 0 has twisted ribs with tufts in rows, and 1 two sets of ribs with tufts where they cross.
//! ignores fields

override cactusGlobe_pattern_mode: i32 = 0;
override cactusGlobe_generator_mode: i32 = 1;
override cactusGlobe_size: f32 = 1.0;
override cactusGlobe_ribs_1: f32 = 12.0;
override cactusGlobe_ribDepth_1: f32 = 0.1;
override cactusGlobe_spiral_1: f32 = 0.5;
override cactusGlobe_ribs_2: f32 = 0.0;
override cactusGlobe_ribDepth_2: f32 = 0.0;
override cactusGlobe_spiral_2: f32 = 0.0;
override cactusGlobe_areoles_per_rib: f32 = 10.0;
override cactusGlobe_areole_density: f32 = 1.0;
override cactusGlobe_areole_focus: f32 = 16.0;
override cactusGlobe_areole_size: f32 = 0.05;
override cactusGlobe_spike_length: f32 = 0.1;
override cactusGlobe_spike_angle_rand: f32 = 0.0;
override cactusGlobe_spike_droop: f32 = 0.0;
override cactusGlobe_recursion_depth: i32 = 3;
override cactusGlobe_pup_chance: f32 = 0.3;
override cactusGlobe_pups_count: f32 = 3.0;
override cactusGlobe_pup_size: f32 = 0.5;
override cactusGlobe_pups_spread: f32 = 1.0;
override cactusGlobe_pups_vertical_offset: f32 = -0.5;
override cactusGlobe_feature_color: f32 = 1.0;

// The unit vector at a longitude and at an angle from the pole.
fn on_globe(longitude: f32, polar: f32) -> vec3f {
    return vec3f(sin(polar) * cis(longitude), cos(polar));
}

// From a point of the body to a random point of a spine that grows there.
fn spine(root: vec3f) -> vec3f {
    let astray = normalize(vec3f(random(), random(), random()) - 0.5 + TINY);
    let splay = max(cactusGlobe_spike_angle_rand, 0.0) * random() * astray;
    let direction = normalize(root) - vec3f(0.0, 0.0, cactusGlobe_spike_droop) + splay;
    return select(cactusGlobe_spike_length * random() * direction, vec3f(0.0), length(root) < 1e-6);
}

fn in_tuft(longitude: f32, polar: f32) -> bool {
    let spacing = vec2f(TAU / cactusGlobe_ribs_1, PI / cactusGlobe_areoles_per_rib);
    let tuft = spacing * vec2f(floor(longitude / spacing.x + 0.5), floor(polar / spacing.y) + 0.5);
    let chord = distance(on_globe(longitude, polar), on_globe(tuft.x, tuft.y));
    return cactusGlobe_areoles_per_rib > 0.0 && 2.0 * asin(min(0.5 * chord, 1.0)) < cactusGlobe_areole_size;
}

// The point on a cactus that stands at the origin.
fn cactus(radius: f32, longitude: f32, polar: f32) -> vec3f {
    var body: vec3f;
    var spiny: bool;
    if cactusGlobe_pattern_mode <= 0 {
        let rib = cactusGlobe_ribDepth_1 * cos(cactusGlobe_ribs_1 * longitude);
        body = (radius + rib * sin(polar)) * on_globe(longitude + cactusGlobe_spiral_1 * polar, polar);
        spiny = in_tuft(longitude, polar);
    } else {
        let twisted = longitude + polar * vec2f(cactusGlobe_spiral_1, cactusGlobe_spiral_2);
        let waves = cos(vec2f(cactusGlobe_ribs_1, cactusGlobe_ribs_2) * twisted);
        let rib = dot(waves, vec2f(cactusGlobe_ribDepth_1, cactusGlobe_ribDepth_2));
        body = (radius + rib * sin(polar)) * on_globe(longitude, polar);
        let crossing = pow(max(0.25 * (waves.x + 1.0) * (waves.y + 1.0), 0.0), cactusGlobe_areole_focus);
        spiny = random() < saturate(cactusGlobe_areole_density) * min(crossing, 1.0);
    }
    if spiny {
        color = saturate(cactusGlobe_feature_color);
        body += spine(body);
    }
    return body;
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let buds = trunc(cactusGlobe_pups_count);
    var size = cactusGlobe_size;
    var place = vec3f(0.0);
    for (var i = 0; i < min(cactusGlobe_recursion_depth, 8); i++) {
        if random() >= cactusGlobe_pup_chance {
            break;
        }
        let around = cis(trunc(buds * random()) * (TAU / buds));
        place += size * vec3f(cactusGlobe_pups_spread * around, cactusGlobe_pups_vertical_offset);
        size *= cactusGlobe_pup_size;
    }
    if cactusGlobe_generator_mode > 0 {
        return w * (place + cactus(size * pow(random(), 1.0 / 3.0), TAU * random(), acos(2.0 * random() - 1.0)));
    }
    let q = p * size / select(1.0, cactusGlobe_size, cactusGlobe_size > 0.0);
    if dot(q, q) == 0.0 {
        return w * place;
    }
    return w * (place + cactus(length(q), angle(q.xy), atan2(length(q.xy), q.z)));
}
