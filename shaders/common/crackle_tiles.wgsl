// The cracked tiles of `crackle`: the Voronoi cells of a shaken grid.
//! uses: noise weightless

struct Crackle {
    cellsize: f32,
    power: f32,
    distort: f32,
    scale: f32,
    z: f32,
}

fn crackle_site(cell: vec2f, tiles: Crackle) -> vec2f {
    let at = 2.5 * vec3f(cell, tiles.z);
    return cell + tiles.distort * vec2f(simplex_noise(at), simplex_noise(at.yxz + vec3f(30.2, -12.1, 19.8)));
}

// The steps from a cell to its eight neighbours and, last, to itself.
fn crackle_neighbour(index: i32) -> vec2f {
    let place = (f32(index) + 5.5) % 9.0;
    return floor(vec2f(place / 3.0, place % 3.0)) - 1.0;
}

// Where p goes within its tile, and the part of the way from the tile's centre to the nearest wall at which it was.
fn crackled(p: vec2f, tiles: Crackle) -> vec3f {
    let pitch = 0.5 * negate_if(max(abs(tiles.cellsize), 1e-4), tiles.cellsize < 0.0);
    let spot = p / pitch;

    // The tiles of an unshaken grid are squares, which need no search.
    let shaken = tiles.distort != 0.0;
    var cell = floor(spot + 0.5);
    var centre = cell;
    var nearest = 1e30;
    for (var i = 0; i < 9; i++) {
        if !shaken {
            break;
        }
        let candidate = floor(spot) + crackle_neighbour(i);
        let site = crackle_site(candidate, tiles);
        if dot(site - spot, site - spot) < nearest {
            nearest = dot(site - spot, site - spot);
            cell = candidate;
            centre = site;
        }
    }
    let ray = spot - centre;

    var part = select(max(abs(ray.x), abs(ray.y)), -1e30, shaken);
    for (var i = 0; i < 8; i++) {
        if !shaken {
            break;
        }
        let across = crackle_site(cell + crackle_neighbour(i), tiles) - centre;
        part = max(part, dot(ray, across) / dot(across, across));
    }
    part = 2.0 * part + TINY;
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
