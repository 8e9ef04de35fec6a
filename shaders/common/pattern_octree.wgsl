// The view down a shaft through coloured cubes of many sizes.
//! uses: pattern exact sine_hash
// Corners are measured from the eye's own unit cube, which lies `depth` along z, and are whole in 64ths.

// Below 0.5 a cube is empty, from 0.95 it is solid, and between these it is cut into eight.
fn cube_filling(corner: vec3f, size: f32, depth: f32) -> f32 {
    let whole = vec4i(64.0 * vec4f(corner, size));
    let rates = vec4f(decimals(13.46, 41.74), decimals(-73.36, 14.24));
    let phase = cell_phase(whole.xy, rates.xy / 64.0) + cell_phase(whole.zw, rates.zw / 64.0);
    let hash = phase_hash(phase + phase_of(1, decimal(17.34) + rates.z * depth), 40000.0);
    return select(hash, 0.0, whole.x == 0 && whole.y == 0);
}

fn cube_color(corner: vec3f, depth: f32) -> vec3f {
    let whole = vec3i(64.0 * corner);
    let rates = 2.0 * exact_pi() * vec3f(decimals(15.23, 754.345), decimal(3.454));
    let phase = cell_phase(whole.xy, rates.xy / 64.0) + cell_phase(vec2i(whole.z, 1), rates.z * vec2f(0.015625, depth));
    return 0.5 + 0.5 * sin(f32(phase >> 8u) / 16777216.0 * vec3f(39.896, 57.3225, 48.25));
}

// How far a place on a cube's face is from the face's rim.
fn from_rim(place: vec3f, size: f32, face: vec3f) -> f32 {
    let q = abs(place - 0.5 * size) * (1.0 - face);
    return 0.5 * size - max(max(q.x, q.y), q.z);
}

// `look` is the direction of view, in turns and half turns. It counts only if it `swivels`.
// `lines` tells whether empty cubes are outlined, whether solid ones are, and whether in black or white.
fn octree(at: vec2f, time: f32, steps: i32, look: vec2f, swivels: bool, lines: vec3i) -> vec3f {
    let ahead = normalize(vec3f(at, 1.0));
    let ray = select(ahead, tumbled(ahead, PI * (0.5 - look.y), PI - TAU * look.x), swivels);
    let slowness = 1.0 / max(abs(ray), vec3f(0.001));
    var corner = vec3f(0.0);
    var place = vec3f(0.5 + 0.4 * cis(time).yx, fract(time));
    var size = 1.0;
    var face = vec3f(0.0);
    var leaving = false;
    var travelled = 0.0;
    var clear = 1.0;
    for (var i = 0; i < clamp(steps, 3, 100); i++) {
        let filling = cube_filling(corner, size, floor(time));
        if travelled > 6.0 || (!leaving && filling >= 0.95) {
            break;
        }
        if leaving {
            size *= 2.0;
            let parent = size * floor(corner / size + 0.25);
            place += corner - parent;
            corner = parent;
            let in_upper_half = modulo(dot(corner, face) / size + 0.5, 2.0) > 1.0;
            leaving = size < 1.0 && dot(sign(ray), face) == select(1.0, -1.0, in_upper_half);
        } else if filling >= 0.5 && size > 0.02 {
            size *= 0.5;
            let eighth = size * step(vec3f(size), place);
            corner += eighth;
            place -= eighth;
        } else {
            let ways = (0.5 * size - sign(ray) * (place - 0.5 * size)) * slowness;
            face = select(vec3f(0.0, 0.0, 1.0), vec3f(0.0, 1.0, 0.0), ways.y < ways.z);
            face = select(face, vec3f(1.0, 0.0, 0.0), ways.x < min(ways.y, ways.z));
            let way = dot(ways, face);
            let stride = size * face * sign(ray);
            travelled += way;
            place += way * ray - stride;
            corner += stride;
            leaving = size < 1.0;
        }
        if lines.x >= 1 {
            clear = min(clear, 80.0 * from_rim(place, size, face));
        }
    }
    let ink = vec3f(select(1.0, 0.0, lines.z >= 1));
    var surface = 1.0 - ink;
    if travelled < 6.0 {
        surface = cube_color(corner, floor(time)) * (0.75 - 0.25 * face * sign(ray));
        if lines.y >= 1 {
            clear = min(clear, max(20.0 * from_rim(place, size, face), 0.0));
        }
    }
    return sqrt(mix(ink, surface, clear));
}
