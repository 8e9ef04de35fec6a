// Cuts space into patches by the levels of a noise, and gives each level's turn and shift as a move, with a colour.
//! ignores fields

override camouflage_seed: f32 = 1000.0;
override camouflage_scale: f32 = 2.0;
override camouflage_noiseType: i32 = 0;
override camouflage_levels: f32 = 4.0;
override camouflage_octaves: i32 = 5;
override camouflage_persistence: f32 = 0.5;
override camouflage_lacunarity: f32 = 2.0;
override camouflage_stretch: f32 = 1.0;
override camouflage_rotation: f32 = 0.5;
override camouflage_displacement: f32 = 0.1;
override camouflage_zOffset: f32 = 0.1;
override camouflage_colorize: i32 = 1;

fn signed_hash(cell: vec3i) -> f32 {
    let blend = 374761393 * cell.x + 668265263 * cell.y + 1103515245 * cell.z;
    let mixed = 1274126177 * (blend ^ (blend >> 13u));
    return f32(mixed ^ (mixed >> 16u)) / 1073741824.0 - 1.0;
}

fn value_noise(cell: vec3i, within: vec3f) -> f32 {
    let eased = smoothstep(vec3f(0.0), vec3f(1.0), within);
    var total = 0.0;
    for (var i = 0; i < 8; i++) {
        let corner = vec3i(i & 1, (i / 2) & 1, i / 4);
        let shares = select(1.0 - eased, eased, corner == vec3i(1));
        total += shares.x * shares.y * shares.z * signed_hash(cell + corner);
    }
    return total;
}

fn corner_slope(cell: vec3i, offset: vec3f) -> f32 {
    let pick = SHUFFLE[(SHUFFLE[(SHUFFLE[cell.x & 255] + cell.y) & 255] + cell.z) & 255] & 15;
    let first = select(offset.y, offset.x, pick < 8);
    let second = select(select(offset.z, offset.x, (pick & 13) == 12), offset.y, pick < 4);
    return negate_if(first, (pick & 1) != 0) + negate_if(second, (pick & 2) != 0);
}

// Perlin's noise as JWildfire blends it: the far corner's value is the share, and the eased place is one of the ends.
fn skewed_perlin_noise(cell: vec3i, within: vec3f) -> f32 {
    let eased = within * within * within * (10.0 + within * (6.0 * within - 15.0));
    var values: array<f32, 8>;
    for (var i = 0; i < 8; i++) {
        let corner = vec3i(i & 1, (i / 2) & 1, i / 4);
        values[i] = corner_slope(cell + corner, within - vec3f(corner));
    }
    let near = vec4f(values[0], values[2], values[4], values[6]);
    let edges = mix(vec4f(eased.x), near, vec4f(values[1], values[3], values[5], values[7]));
    let faces = mix(vec2f(eased.y), edges.xz, edges.yw);
    return mix(eased.z, faces.x, faces.y);
}

fn cellular_noise(cell: vec3i, within: vec3f) -> f32 {
    var nearest = 1e30;
    for (var i = 0; i < 27; i++) {
        let hop = vec3i(i % 3, i / 3 % 3, i / 9) - 1;
        let at = cell + hop;
        let site = 0.5 + 0.5 * vec3f(signed_hash(at), signed_hash(at.yzx), signed_hash(at.zxy));
        let gap = vec3f(hop) + site - within;
        nearest = min(nearest, dot(gap, gap));
    }
    return 2.0 * sqrt(nearest) - 1.0;
}

fn octave(p: vec3f) -> f32 {
    // The seed's whole part is added to the cell, where it costs no digits.
    let shift = camouflage_seed * select(vec3f(0.0, 0.0, 1.0), vec3f(1.0), camouflage_noiseType > 0);
    let place = p + fract(shift);
    let cell = vec3i(floor(place)) + vec3i(floor(shift));
    switch clamp(camouflage_noiseType, 0, 2) {
        case 1: { return skewed_perlin_noise(cell, fract(place)); }
        case 2: { return cellular_noise(cell, fract(place)); }
        default: { return value_noise(cell, fract(place)); }
    }
}

fn variation(p: vec3f, w: f32) -> vec3f {
    var place = camouflage_scale * p * vec3f(1.0, camouflage_stretch, 1.0);
    var strength = 1.0;
    var noise = 0.0;
    for (var i = 0; i < max(camouflage_octaves, 1); i++) {
        noise += strength * octave(place);
        place *= camouflage_lacunarity;
        strength *= camouflage_persistence;
    }
    let count = max(trunc(camouflage_levels), 1.0);
    let level = floor(noise * count);
    if camouflage_colorize > 0 {
        color = (level - count * floor((level + 0.5) / count)) / count;
    }
    let height = level / count;
    let turned = cmul(p.xy, cis(TAU * camouflage_rotation * height));
    return w * vec3f(turned - p.xy + camouflage_displacement * height, camouflage_zOffset * height);
}

// The permutation from Ken Perlin's reference implementation of improved noise.
const SHUFFLE = array<i32, 256>(
    151, 160, 137, 91, 90, 15, 131, 13, 201, 95, 96, 53, 194, 233, 7, 225, 140, 36, 103, 30, 69, 142, 8, 99, 37, 240,
    21, 10, 23, 190, 6, 148, 247, 120, 234, 75, 0, 26, 197, 62, 94, 252, 219, 203, 117, 35, 11, 32, 57, 177, 33, 88,
    237, 149, 56, 87, 174, 20, 125, 136, 171, 168, 68, 175, 74, 165, 71, 134, 139, 48, 27, 166, 77, 146, 158, 231, 83,
    111, 229, 122, 60, 211, 133, 230, 220, 105, 92, 41, 55, 46, 245, 40, 244, 102, 143, 54, 65, 25, 63, 161, 1, 216,
    80, 73, 209, 76, 132, 187, 208, 89, 18, 169, 200, 196, 135, 130, 116, 188, 159, 86, 164, 100, 109, 198, 173, 186,
    3, 64, 52, 217, 226, 250, 124, 123, 5, 202, 38, 147, 118, 126, 255, 82, 85, 212, 207, 206, 59, 227, 47, 16, 58, 17,
    182, 189, 28, 42, 223, 183, 170, 213, 119, 248, 152, 2, 44, 154, 163, 70, 221, 153, 101, 155, 167, 43, 172, 9, 129,
    22, 39, 253, 19, 98, 108, 110, 79, 113, 224, 232, 178, 185, 112, 104, 218, 246, 97, 228, 251, 34, 242, 193, 238,
    210, 144, 12, 191, 179, 162, 241, 81, 51, 145, 235, 249, 14, 239, 107, 49, 192, 214, 31, 181, 199, 106, 157, 184,
    84, 204, 176, 115, 121, 50, 45, 127, 4, 150, 254, 138, 236, 205, 93, 222, 114, 67, 29, 24, 72, 243, 141, 128, 195,
    78, 66, 215, 61, 156, 180,
);
