// The cracked tiles of `crackle`: the Voronoi cells of a shaken grid.
//! uses: noise weightless

struct Crackle {
    cellsize: f32,
    power: f32,
    distort: f32,
    scale: f32,
    z: f32,
}

// The host's table has the shifts of a square of cells round the origin, with so many on a side.
const CRACKLE_TABLE_SIDE = 64;

// How far a distortion of 1 moves the site of a cell.
fn crackle_shift(cell: vec2f, z: f32) -> vec2f {
    let at = 2.5 * vec3f(cell, z);
    return vec2f(simplex_noise(at), simplex_noise(at.yxz + vec3f(30.2, -12.1, 19.8)));
}

// The shift in one row of the host's table.
fn crackle_table_row(row: i32, z: f32) -> vec2f {
    return crackle_shift(vec2f(vec2i(row % CRACKLE_TABLE_SIDE, row / CRACKLE_TABLE_SIDE) - CRACKLE_TABLE_SIDE / 2), z);
}

fn crackle_site(cell: vec2f, tiles: Crackle, from_table: bool) -> vec2f {
    if from_table {
        let place = cell + CRACKLE_TABLE_SIDE / 2;
        let at = i32(1.0 + 2.0 * (place.x + CRACKLE_TABLE_SIDE * place.y));
        return cell + tiles.distort * vec2f(table_number(at), table_number(at + 1));
    }
    return cell + tiles.distort * crackle_shift(cell, tiles.z);
}

// The steps from a cell to its eight neighbours and, last, to itself.
fn crackle_neighbour(index: i32) -> vec2f {
    let place = (f32(index) + 5.5) % 9.0;
    return floor(vec2f(place / 3.0, place % 3.0)) - 1.0;
}

// The centre of the tile that has the spot, and half the part of the way from there to the nearest wall at which the spot is.
// The loops' exits keep the long code of the noise from being unrolled.
fn shaken_tile(spot: vec2f, tiles: Crackle, from_table: bool) -> vec3f {
    var cell = vec2f(0.0);
    var centre = cell;
    var nearest = 1e30;
    for (var i = 0; i < 9; i++) {
        if !from_table && tiles.distort == 0.0 {
            break;
        }
        let candidate = floor(spot) + crackle_neighbour(i);
        let site = crackle_site(candidate, tiles, from_table);
        if dot(site - spot, site - spot) < nearest {
            nearest = dot(site - spot, site - spot);
            cell = candidate;
            centre = site;
        }
    }
    var part = -1e30;
    for (var i = 0; i < 8; i++) {
        if !from_table && tiles.distort == 0.0 {
            break;
        }
        let across = crackle_site(cell + crackle_neighbour(i), tiles, from_table) - centre;
        part = max(part, dot(spot - centre, across) / dot(across, across));
    }
    return vec3f(centre, part);
}

// Whether the table is for this z, which a film may move, and has all cells within two steps of the spot's.
fn is_in_crackle_table(spot: vec2f, z: f32) -> bool {
    return TABLE_LENGTH > 0 && abs(table_number(0) - z) <= 1e-7 * abs(z) && all(abs(spot) < vec2f(CRACKLE_TABLE_SIDE / 2 - 2));
}

// Where p goes within its tile, and the part of the way from the tile's centre to the nearest wall at which it was.
fn crackled(p: vec2f, tiles: Crackle) -> vec3f {
    let pitch = 0.5 * negate_if(max(abs(tiles.cellsize), 1e-4), tiles.cellsize < 0.0);
    let spot = p / pitch;

    // The tiles of an unshaken grid are squares, which need no search.
    let square = floor(spot + 0.5);
    var tile = vec3f(square, max(abs(spot.x - square.x), abs(spot.y - square.y)));
    if tiles.distort != 0.0 {
        if is_in_crackle_table(spot, tiles.z) {
            tile = shaken_tile(spot, tiles, true);
        } else {
            tile = shaken_tile(spot, tiles, false);
        }
    }
    let centre = tile.xy;
    let ray = spot - centre;
    let part = 2.0 * tile.z + TINY;
    // A tile that is open to one side has points whose part is negative. JWildfire loses those.
    let base = select(abs(part), part, JWILDFIRE);
    return vec3f(pitch * (centre + tiles.scale * pow(base, tiles.power) / part * ray), part);
}

// Fills a soft disc with tiles, and colours them from centre to rim. At weight 0 JWildfire takes the point itself.
fn colored_crackle(p: vec3f, w: f32, tiles: Crackle, color_scale: f32, color_offset: f32) -> vec3f {
    let radius = 0.5 * (random() + random()) + 0.25 * random() - 0.125;
    let found = crackled(select(radius * random_direction(), p.xy, is_weightless(w)), tiles);
    color = select(saturate(found.z * color_scale + color_offset), color, tiles.cellsize == 0.0);
    return vec3f(select(w, 0.0, tiles.cellsize == 0.0) * found.xy, select(0.0, p.z, REPLACES));
}
