// Ignores the point and draws a romanesco: a cone with a spiral of florets, each of them a smaller such cone. The
// smallest are balls, cubes, spikes or rings, by `floret_shape`. `color_mode` 0 gives one colour, and 1 to 3 colour by
// the distance from the origin, from the z axis, or by z.
//! adds
//! ignores fields

override romanesco_size: f32 = 0.5;
override romanesco_recursion_depth: i32 = 7;
override romanesco_num_arms: i32 = 1;
override romanesco_arm_spread: f32 = 1.0;
override romanesco_arm_elevation: f32 = 45.0;
override romanesco_arm_twist: f32 = 0.0;
override romanesco_floret_count: f32 = 100.0;
override romanesco_floret_scale: f32 = 0.28;
override romanesco_pattern_spread: f32 = 0.4;
override romanesco_spiral_twist: f32 = 1.0;
override romanesco_cone_steepness: f32 = 1.0;
override romanesco_floret_detail_size: f32 = 0.1;
override romanesco_floret_shape: i32 = 0;
override romanesco_pitch: f32 = 180.0;
override romanesco_yaw: f32 = 0.0;
override romanesco_roll: f32 = 0.0;
override romanesco_color_mode: i32 = 0;
override romanesco_solid_color_idx: f32 = 0.5;
override romanesco_color_range_min: f32 = 0.0;
override romanesco_color_range_max: f32 = 9.0;

// The golden angle, in turns.
const GOLDEN_TURN = 0.38196601125;

// Three axes at right angles. The third is the unit vector `axis`, and the first is level if `up` is up.
fn frame_about(axis: vec3f, up: vec3f) -> mat3x3f {
    let side = normalize(cross(select(up, vec3f(up.y + up.z, 0.0, 0.0), abs(dot(axis, up)) > 0.999), axis));
    return mat3x3f(side, cross(axis, side), axis);
}

fn random_in_floret() -> vec3f {
    let in_cube = vec3f(random(), random(), random()) - 0.5;
    switch clamp(romanesco_floret_shape, 0, 3) {
        case 0: { return random() * inverseSqrt(dot(in_cube, in_cube) + TINY) * in_cube; }
        case 1: { return in_cube; }
        case 2: { return vec3f(0.0, 0.0, random()); }
        default: { return vec3f(random_direction(), 0.0); }
    }
}

fn posed(p: vec3f) -> vec3f {
    let xz = cmul(p.xz, cis(radians(romanesco_yaw)));
    let yz = cmul(vec2f(p.y, xz.y), cis(radians(romanesco_pitch)));
    return vec3f(cmul(vec2f(xz.x, yz.x), cis(radians(romanesco_roll))), yz.y);
}

fn shade(p: vec3f) -> f32 {
    if romanesco_color_mode <= 0 {
        return romanesco_solid_color_idx;
    }
    let measure = select(select(p.z, length(p.xy), romanesco_color_mode == 2), length(p), romanesco_color_mode == 1);
    let span = romanesco_color_range_max - romanesco_color_range_min;
    return select(0.5, (measure - romanesco_color_range_min) / span, span > 1e-6);
}

fn variation(p: vec3f, w: f32) -> vec3f {
    var place = vec3f(0.0);
    var frame = mat3x3f(vec3f(1.0, 0.0, 0.0), vec3f(0.0, 1.0, 0.0), vec3f(0.0, 0.0, 1.0));
    if romanesco_num_arms > 1 {
        let arm = random_branch(f32(romanesco_num_arms), f32(romanesco_num_arms));
        let rise = cis(radians(romanesco_arm_elevation));
        place = vec3f(romanesco_arm_spread * cis(arm), 0.0);
        frame = frame_about(vec3f(rise.x * cis(arm + romanesco_arm_twist * place.y), rise.y), vec3f(0.0, 0.0, -1.0));
    }
    var size = romanesco_size;
    for (var level = 0; level < romanesco_recursion_depth; level++) {
        let draw = random();
        let floret = floor(draw * sqrt(draw) * trunc(romanesco_floret_count));
        let outwards = cis(TAU * fract(floret * (GOLDEN_TURN * romanesco_spiral_twist)));
        place += size * romanesco_pattern_spread * sqrt(floret) * (frame * vec3f(outwards, romanesco_cone_steepness));
        let normal = frame * vec3f(-romanesco_cone_steepness * outwards, 1.0);
        frame = frame_about(normalize(normal), vec3f(0.0, 1.0, 0.0));
        size *= romanesco_floret_scale;
    }
    place = posed(place + size * romanesco_floret_detail_size * (frame * random_in_floret()));
    color = saturate(shade(place));
    return w * place;
}
