// Shrinks the point `depth` times into random ones of a cube's 27 parts. `mode` 0 to 5 keeps those of Menger's sponge,
// a cross, all but the centre, the sponge and the centre, the corners or the edges, and `invert` the others. Mode 6
// makes Sierpinski's pyramid, and 7 mixes two modes.
//! ignores fields

override chaosCubes_mode: i32 = 0;
override chaosCubes_mode7_A: i32 = 0;
override chaosCubes_mode7_B: i32 = 1;
override chaosCubes_depth: i32 = 5;
override chaosCubes_twistX: f32 = 0.0;
override chaosCubes_twistY: f32 = 0.0;
override chaosCubes_twistZ: f32 = 0.0;
override chaosCubes_scaleX: f32 = 0.3333333;
override chaosCubes_scaleY: f32 = 0.3333333;
override chaosCubes_scaleZ: f32 = 0.3333333;
override chaosCubes_offset: f32 = 1.0;
override chaosCubes_rotX: f32 = 0.0;
override chaosCubes_rotY: f32 = 0.0;
override chaosCubes_rotZ: f32 = 0.0;
override chaosCubes_invert: i32 = 0;
override chaosCubes_julia: i32 = 0;
override chaosCubes_colorMode: i32 = 0;
override chaosCubes_colorSpeed: f32 = 1.0;
override chaosCubes_sphereInvert: i32 = 0;
override chaosCubes_sphereRadius: f32 = 1.0;

// Whether a mode keeps the part at the centre, and those at the faces, the edges and the corners.
fn kept_parts(mode: i32) -> vec4f {
    var kept: vec4f;
    switch clamp(mode, 0, 5) {
        case 0: { kept = vec4f(0.0, 0.0, 1.0, 1.0); }
        case 1: { kept = vec4f(1.0, 1.0, 0.0, 0.0); }
        case 2: { kept = vec4f(0.0, 1.0, 1.0, 1.0); }
        case 3: { kept = vec4f(1.0, 0.0, 1.0, 1.0); }
        case 4: { kept = vec4f(0.0, 0.0, 0.0, 1.0); }
        default: { kept = vec4f(0.0, 0.0, 1.0, 0.0); }
    }
    return select(kept, 1.0 - kept, chaosCubes_invert > 0);
}

// A random kept part, with each coordinate -1, 0 or 1.
fn random_part() -> vec3f {
    let mixed = select(kept_parts(chaosCubes_mode7_B), kept_parts(chaosCubes_mode7_A), random() < 0.5);
    let counts = vec4f(1.0, 6.0, 12.0, 8.0) * select(kept_parts(chaosCubes_mode), mixed, chaosCubes_mode >= 7);
    let draw = random() * dot(counts, vec4f(1.0));
    let totals = counts.x + vec3f(0.0, counts.y, counts.y + counts.z);
    let off_centre = dot(step(totals, vec3f(draw)), vec3f(1.0));
    let ranks = (vec3f(0.5, 1.5, 2.5) + floor(3.0 * random())) % 3.0;
    let signs = 2.0 * floor(2.0 * vec3f(random(), random(), random())) - 1.0;
    return select(vec3f(0.0), signs, ranks < vec3f(off_centre));
}

// The four corners of the base, and then the tip.
fn pyramid_corner(index: f32) -> vec3f {
    let base = vec3f(negate_if(1.0, index >= 2.0), negate_if(1.0, index == 1.0 || index == 2.0), 0.0);
    return chaosCubes_offset * select(base, vec3f(0.0, 0.0, 0.5 * chaosCubes_scaleY), index == 4.0);
}

// Turns about x, then y, then z, each time by a fixed angle and by `twist` times the coordinate along that axis.
fn turned(p: vec3f, fixed: vec3f, twist: vec3f) -> vec3f {
    let first = cmul(p.yz, cis(fixed.x + twist.x * p.x));
    let second = cmul(vec2f(first.y, p.x), cis(fixed.y + twist.y * first.x));
    return vec3f(cmul(vec2f(second.y, first.x), cis(fixed.z + twist.z * second.x)), second.x);
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let depth = clamp(chaosCubes_depth, 1, 15);
    let scale = vec3f(chaosCubes_scaleX, chaosCubes_scaleY, chaosCubes_scaleZ);
    let start = turned(p, radians(vec3f(chaosCubes_rotX, chaosCubes_rotY, chaosCubes_rotZ)), vec3f(0.0));
    var q = start;
    var last_choice = 0.0;
    var distances = 0.0;
    for (var i = 0; i < depth; i++) {
        if chaosCubes_mode == 6 {
            let corner = floor(5.0 * random());
            q = 0.5 * (q + pyramid_corner(corner));
            last_choice = corner / 4.0;
        } else {
            let part = random_part();
            q = scale * q - chaosCubes_offset * (1.0 - scale) * part + select(vec3f(0.0), start, chaosCubes_julia > 0);
            last_choice = dot(part + 1.0, vec3f(1.0, 3.0, 9.0)) / 26.0;
        }
        q = turned(q, vec3f(0.0), vec3f(chaosCubes_twistX, chaosCubes_twistY, chaosCubes_twistZ));
        distances += length(q);
    }
    if chaosCubes_sphereInvert > 0 && dot(q, q) > 1e-6 {
        q *= chaosCubes_sphereRadius * chaosCubes_sphereRadius / dot(q, q);
    }
    if chaosCubes_colorMode > 0 {
        var shade: f32;
        switch chaosCubes_colorMode {
            case 1: { shade = (q.x + q.y + q.z) / (3.0 * chaosCubes_offset); }
            case 2: { shade = last_choice; }
            case 3: { shade = length(q) / chaosCubes_offset; }
            case 4: { shade = distances / (f32(depth) * chaosCubes_offset); }
            default: { shade = 0.5 + (angle(q.xy) + angle(q.xz)) / (2.0 * TAU); }
        }
        color = mix(color, fract(chaosCubes_colorSpeed * shade), w);
    }
    return w * q;
}
