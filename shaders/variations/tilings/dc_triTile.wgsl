// Ignores the point and fills a triangle with one of six tilings, in which two kinds of triangle keep dividing.
// A first round of divisions is followed by one that colours the tiles, and has settings for each kind.
//! uses: integer_noise
//! ignores fields
//! also: FiveFold

override dc_triTile_type: i32 = 1;
override dc_triTile_t: i32 = 2;
override dc_triTile_col1: f32 = 0.29;
override dc_triTile_col2: f32 = 0.85;
override dc_triTile_on: i32 = 0;
override dc_triTile_itt: i32 = 5;
override dc_triTile_eq: i32 = 1;
override dc_triTile_depth: i32 = 0;
override dc_triTile_on1: i32 = 0;
override dc_triTile_itt1: i32 = 1;
override dc_triTile_eq1: i32 = 2;
override dc_triTile_depth1: i32 = 0;
override dc_triTile_on2: i32 = 0;
override dc_triTile_itt2: i32 = 2;
override dc_triTile_eq2: i32 = 1;
override dc_triTile_depth2: i32 = 3;

// A triangle is a corner and the two sides from it.
struct Tile {
    kind: i32,
    corner: vec2f,
    sides: mat2x2f,
}

// A round divides `count` times. A tile that is then not of the `wanted` kind divides `extra` times more or, if the
// round `stops`, until it is.
struct Round {
    count: i32,
    extra: i32,
    wanted: i32,
    stops: bool,
}

fn first_tile(tiling: i32) -> Tile {
    let second = dc_triTile_t == 2;
    let base_angle = select(0.4 * PI, PI / 3.0, tiling == 2);
    let apex = cis(select(base_angle, 0.5 * base_angle, second && tiling != 3));
    var sides = vec4f(apex, 2.0 * apex.x, 0.0);
    switch tiling {
        case 1: { sides = vec4f(0.5, 0.0, 0.0, sqrt(0.75)); }
        case 4: { sides = select(vec4f(0.0, 1.0, 2.0, 0.0), vec4f(0.0, 2.0, 1.0, 0.0), second); }
        case 5: { sides = select(vec4f(G, sqrt(G), G, 0.0), vec4f(0.0, sqrt(G), 1.0, 0.0), second); }
        default: {}
    }
    sides *= f32(second || dc_triTile_t == 1);
    return Tile(select(1, 2, second), vec2f(0.0), mat2x2f(sides.xy, sides.zw));
}

fn piece_corner(piece: i32, corner: i32) -> vec2f {
    return vec2f(PIECES[8 * piece + 2 * corner + 2], PIECES[8 * piece + 2 * corner + 3]);
}

fn random_piece(tile: Tile, tiling: i32) -> Tile {
    let draw = random();
    var piece = select(FIRST_PIECES[2 * tiling], FIRST_PIECES[2 * tiling + 1], tile.kind == 2);
    // The second kind never has fewer pieces than the first.
    for (var i = 1; i < FIRST_PIECES[2 * tiling + 2] - FIRST_PIECES[2 * tiling + 1]; i++) {
        piece += i32(draw >= PIECES[8 * piece]);
    }
    let start = piece_corner(piece, 0);
    let sides = mat2x2f(piece_corner(piece, 1) - start, piece_corner(piece, 2) - start);
    return Tile(i32(PIECES[8 * piece + 1]), tile.corner + tile.sides * start, tile.sides * sides);
}

fn most_divisions(count: i32, extra: i32) -> i32 {
    return select(0, count + max(extra, 0), count > 0);
}

// Gives the kinds that the tile has passed through, as binary digits. `most` is a bound that is the same for all tiles.
fn divide(tile: ptr<function, Tile>, tiling: i32, rule: Round, most: i32) -> i32 {
    var history = 0;
    for (var i = 0; i < most; i++) {
        let judged = i == rule.count || (i > rule.count && rule.stops);
        if i >= most_divisions(rule.count, rule.extra) || (judged && (*tile).kind == clamp(rule.wanted, 0, 2)) {
            break;
        }
        *tile = random_piece(*tile, tiling);
        history = 2 * history + (*tile).kind - 1;
    }
    return history;
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let tiling = clamp(dc_triTile_type, 1, 6) - 1;
    var tile = first_tile(tiling);
    let opening = Round(dc_triTile_itt, dc_triTile_depth, dc_triTile_eq, dc_triTile_on > 0);
    divide(&tile, tiling, opening, most_divisions(opening.count, opening.extra));

    let second = tile.kind == 2;
    var closing = Round(dc_triTile_itt1, dc_triTile_depth1, dc_triTile_eq1, dc_triTile_on1 > 0);
    if second {
        closing = Round(dc_triTile_itt2, dc_triTile_depth2, dc_triTile_eq2, dc_triTile_on2 > 0);
    }
    let most = max(
        most_divisions(dc_triTile_itt1, dc_triTile_depth1),
        most_divisions(dc_triTile_itt2, dc_triTile_depth2),
    );
    let history = divide(&tile, tiling, closing, most);
    let divided = opening.count > 0 || closing.count > 0;
    let shade = select(0.0, select(dc_triTile_col1, dc_triTile_col2, tile.kind == 2), divided);
    color = (integer_noise(history + select(43, 31, second)) + shade) % 1.0;

    let spot = vec2f(random(), random());
    let within = select(spot, 1.0 - spot, spot.x + spot.y > 1.0);
    return vec3f(w * (tile.corner + tile.sides * within), 0.0);
}

// The parts of the golden section, and a third.
const G = 0.618033988749895;
const H = 1.0 - G;
const T = 1.0 / 3.0;

// Where the pieces of each kind of each tiling begin.
const FIRST_PIECES = array(0, 2, 5, 9, 13, 16, 19, 22, 25, 30, 35, 40, 48);

// A row is a piece: the chance of it and those before it, its kind, and its corners as shares of the parent's sides.
const PIECES = array<f32, 384>(
    // The fivefold tiling.
    H, 1.0, 0.0, 1.0, 0.0, 0.0, H, G,
    1.0, 2.0, 1.0, 0.0, H, G, 0.0, 0.0,
    H, 2.0, 1.0, 0.0, 0.0, H, 0.0, 0.0,
    2.0 * H, 2.0, 0.0, 1.0, G, H, 0.0, H,
    1.0, 1.0, 1.0, 0.0, 0.0, H, G, H,
    // Trihex.
    0.25, 1.0, 0.0, 0.5, 0.5, 0.5, 0.0, 1.0,
    0.5, 2.0, 0.0, 0.5, 0.5, 0.5, 0.0, 0.0,
    0.75, 2.0, 0.25, 0.25, 0.5, 0.5, 1.0, 0.0,
    1.0, 1.0, 0.25, 0.25, 0.0, 0.0, 1.0, 0.0,
    0.25, 2.0, 0.0, 0.5, 0.5, 0.5, 0.0, 1.0,
    0.5, 1.0, 0.0, 0.5, 0.5, 0.5, 0.0, 0.0,
    0.75, 1.0, 0.25, 0.25, 0.5, 0.5, 1.0, 0.0,
    1.0, 2.0, 0.25, 0.25, 0.0, 0.0, 1.0, 0.0,
    // Equilateral thirds.
    T, 2.0, 1.0, 0.0, T, T, 0.0, 0.0,
    2.0 * T, 2.0, 0.0, 1.0, T, T, 1.0, 0.0,
    1.0, 2.0, 0.0, 0.0, T, T, 0.0, 1.0,
    T, 2.0, 1.0, 0.0, 0.0, T, 0.0, 0.0,
    2.0 * T, 2.0, 0.0, 1.0, 0.0, 2.0 * T, 1.0, 0.0,
    1.0, 1.0, 0.0, T, 1.0, 0.0, 0.0, 2.0 * T,
    // Golden triangles with gaps.
    0.3, 2.0, H, 0.0, 1.0, 0.0, H, G,
    0.63, 2.0, H, G, 0.0, 0.0, G, 0.0,
    1.0, 1.0, 0.0, 1.0, 0.0, 0.0, H, G,
    0.3, 2.0, H, 0.0, 1.0, 0.0, H, G,
    0.63, 1.0, H, G, 0.0, 0.0, G, 0.0,
    1.0, 1.0, 0.0, 1.0, 0.0, 0.0, H, G,
    // The pinwheel.
    0.2, 2.0, 0.8, 0.2, 0.0, 0.0, 1.0, 0.0,
    0.4, 2.0, 0.4, 0.1, 0.0, 0.5, 0.0, 0.0,
    0.6, 1.0, 0.4, 0.1, 0.8, 0.2, 0.0, 0.5,
    0.8, 1.0, 0.4, 0.6, 0.0, 0.5, 0.8, 0.2,
    1.0, 2.0, 0.4, 0.6, 0.0, 1.0, 0.0, 0.5,
    0.2, 1.0, 0.2, 0.8, 0.0, 1.0, 0.0, 0.0,
    0.4, 1.0, 0.1, 0.4, 0.0, 0.0, 0.5, 0.0,
    0.6, 2.0, 0.1, 0.4, 0.5, 0.0, 0.2, 0.8,
    0.8, 2.0, 0.6, 0.4, 0.2, 0.8, 0.5, 0.0,
    1.0, 1.0, 0.6, 0.4, 0.5, 0.0, 1.0, 0.0,
    // Golden right triangles.
    0.146, 1.0, 0.0, 0.0, H, 0.0, 0.0, H,
    0.382, 2.0, H, 0.0, 0.0, H, H, G,
    0.618, 2.0, 0.0, 1.0, H, G, 0.0, H,
    0.764, 1.0, H, 0.0, H, G, G, 0.0,
    1.0, 2.0, G, 0.0, H, G, 1.0, 0.0,
    0.146, 2.0, G, 0.0, 1.0, 0.0, G, H,
    0.236, 1.0, G, 0.0, G, H, H, H * H,
    0.382, 2.0, G * H, G * H, 0.0, 0.0, G, 0.0,
    0.472, 1.0, 0.0, H, 0.0, 0.0, G * H, G * H,
    0.618, 2.0, H, H * H, G, H, 0.0, H,
    0.764, 2.0, H, G, G, H, 0.0, H,
    0.854, 1.0, 0.0, H, H, G, 0.0, G,
    1.0, 2.0, 0.0, G, H, G, 0.0, 1.0,
);
