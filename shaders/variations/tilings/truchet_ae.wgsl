// Fills a shape with ever smaller copies of a Truchet pattern, in direct colour. Four half-size maps, which `layout`
// chooses, make the shape. Map n takes the colour c to `Kn1A` c + `Kn2A` on the pattern, and by the B pair off it. The
// weight has no effect on x and y.
//! uses: integer_noise
//! ignores fields

override truchet_ae_seed: i32 = 0;
override truchet_ae_step: f32 = 0.5;
override truchet_ae_width: f32 = 0.25;
override truchet_ae_angle: f32 = 0.0;
override truchet_ae_layout: i32 = 0;
override truchet_ae_style: i32 = 0;
override truchet_ae_K01A: f32 = 0.5;
override truchet_ae_K02A: f32 = 0.5;
override truchet_ae_K01B: f32 = 0.5;
override truchet_ae_K02B: f32 = 0.5;
override truchet_ae_K11A: f32 = 0.5;
override truchet_ae_K12A: f32 = 0.5;
override truchet_ae_K11B: f32 = 0.5;
override truchet_ae_K12B: f32 = 0.5;
override truchet_ae_K21A: f32 = 0.5;
override truchet_ae_K22A: f32 = 0.5;
override truchet_ae_K21B: f32 = 0.5;
override truchet_ae_K22B: f32 = 0.5;
override truchet_ae_K31A: f32 = 0.5;
override truchet_ae_K32A: f32 = 0.5;
override truchet_ae_K31B: f32 = 0.5;
override truchet_ae_K32B: f32 = 0.5;

fn copy_of(q: vec2f, map: i32) -> vec2f {
    let h = 0.5 * q;
    let up = vec2f(-1.0, 1.0);
    var copies: array<vec2f, 4>;
    switch clamp(truchet_ae_layout, 0, 4) {
        case 0: {
            let rolled = h.y + select(1.7, -0.3, h.y > 0.3);
            copies = array(vec2f(h.x + 1.0, rolled), h + up, h - up, h - 1.0);
        }
        case 1: {
            copies = array(1.0 - conj(h), h + up, -h - up, conj(h) - 1.0);
        }
        case 2: {
            copies = array(h + 1.0, h - 1.0, h + up, up - h);
        }
        case 3: {
            copies = array(h, h + up, up * h.yx - 1.0, 1.0 - up * h.yx);
        }
        default: {
            let rise = vec2f(0.0, sqrt(0.75));
            copies = array(h + rise + vec2f(1.0, 0.0), h + rise - vec2f(1.0, 0.0), h - rise, conj(h) + rise);
        }
    }
    return copies[map];
}

// The distance to the nearer end of the tile's rising diagonal.
fn corner_distance(u: vec2f) -> f32 {
    return min(length(u), length(1.0 - u));
}

fn on_arcs(u: vec2f) -> bool {
    return abs(abs(corner_distance(u) - 0.5) - 0.5) < 0.5 * (1.0 - truchet_ae_width);
}

// Whether a place in a tile, from (0, 0) to (1, 1), is on the pattern. `chance` chooses the tile.
fn on_pattern(u: vec2f, chance: f32, odd: bool) -> bool {
    let width = truchet_ae_width;
    let mirrored = vec2f(1.0 - u.x, u.y);
    let turned = select(mirrored, u, chance < 0.5);
    let off_middle = abs(u - 0.5);
    let in_square = max(off_middle.x, off_middle.y) < 0.5 * (1.0 - width);
    // The tile is halved along a diagonal for the first four of these, and along an axis for the others.
    let diagonal = vec2f(u.x - u.y, u.x + u.y - 1.0);
    var halves = array(diagonal.x, diagonal.y, -diagonal.x, -diagonal.y, 0.5 - u.x, 0.5 - u.y, u.x - 0.5, u.y - 0.5);
    switch clamp(truchet_ae_style, 0, 5) {
        case 0: {
            let across = abs(turned.x + turned.y - 1.0);
            return across > width && across < 1.0 - width;
        }
        case 1: {
            return in_square != (halves[i32(4.0 * chance)] > 0.0);
        }
        case 2: {
            return on_arcs(turned);
        }
        case 3: {
            let off_cross = min(off_middle.x, off_middle.y) > 0.5 * width;
            return select(off_cross, on_arcs(select(mirrored, u, chance < 1.0 / 3.0)), chance < 2.0 / 3.0);
        }
        case 4: {
            return in_square != (halves[i32(8.0 * chance)] > 0.0);
        }
        default: {
            let on_dot = min(corner_distance(u), corner_distance(mirrored)) < width;
            return ((corner_distance(turned) < 0.5) != on_dot) != (odd == (chance < 0.5));
        }
    }
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let map = i32(4.0 * random());
    let q = copy_of(remembered.xy, map);
    var rules = array(
        vec4f(truchet_ae_K01A, truchet_ae_K02A, truchet_ae_K01B, truchet_ae_K02B),
        vec4f(truchet_ae_K11A, truchet_ae_K12A, truchet_ae_K11B, truchet_ae_K12B),
        vec4f(truchet_ae_K21A, truchet_ae_K22A, truchet_ae_K21B, truchet_ae_K22B),
        vec4f(truchet_ae_K31A, truchet_ae_K32A, truchet_ae_K31B, truchet_ae_K32B),
    );
    let shades = rules[map].xz * remembered.z + rules[map].yw;
    let span = select(1.0, 0.5, map == 2);
    let place = cmul(q, cis(PI * truchet_ae_angle)) / truchet_ae_step;
    let tile = vec2i(floor(place));
    let chance = integer_noise(tile.x + 34 * tile.y + truchet_ae_seed);
    let is_on = on_pattern(fract(place), chance, ((tile.x + tile.y) & 1) == 1);
    color = select(span * fract(shades.y / span), fract(shades.x), is_on);
    remembered = vec4f(q, color, 0.0);
    return q;
}
