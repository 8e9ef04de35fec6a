// Ignores the point and fills a soft disc with cracked tiles: the Voronoi cells of a grid that `distort` shakes.
// `scale` sizes each tile, `power` moves its points between centre and rim, and `z` stirs the grid.
//! uses: noise
//! revision: 2 if crackle_distort above 0 or crackle_distort below 0

override crackle_cellsize: f32 = 1.0;
override crackle_power: f32 = 0.2;
override crackle_distort: f32 = 0.0;
override crackle_scale: f32 = 1.0;
override crackle_z: f32 = 0.0;

// How far a grid point strays, in cells.
fn crackle_stray(cell: vec2f) -> vec2f {
    let at = 2.5 * vec3f(cell, crackle_z);
    return crackle_distort * vec2f(simplex_noise(at), simplex_noise(at.yxz + vec3f(30.2, -12.1, 19.8)));
}

// The steps from a cell to its eight neighbours and, last, to itself.
fn crackle_hop(index: i32) -> vec2f {
    let place = (f32(index) + 5.5) % 9.0;
    return floor(vec2f(place / 3.0, place % 3.0)) - 1.0;
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let pitch = 0.5 * negate_if(max(abs(crackle_cellsize), 1e-4), crackle_cellsize < 0.0 && !FRACTORIUM);
    let radius = 0.5 * (random() + random()) + 0.25 * random() - 0.125;
    let spot = radius / pitch * random_direction();

    // The tiles of an unshaken grid are squares, which need no search.
    let shaken = crackle_distort != 0.0;
    var cell = floor(spot + 0.5);
    var centre = cell;
    var nearest = 1e30;
    for (var i = 0; i < 9; i++) {
        if !shaken {
            break;
        }
        let candidate = floor(spot) + crackle_hop(i);
        let site = candidate + crackle_stray(candidate);
        if dot(site - spot, site - spot) < nearest {
            nearest = dot(site - spot, site - spot);
            cell = candidate;
            centre = site;
        }
    }
    let ray = spot - centre;

    // The part of the way from the tile's centre to the nearest wall.
    var part = select(max(abs(ray.x), abs(ray.y)), -1e30, shaken);
    for (var i = 0; i < 8; i++) {
        if !shaken {
            break;
        }
        let neighbour = cell + crackle_hop(i);
        let across = neighbour + crackle_stray(neighbour) - centre;
        part = max(part, dot(ray, across) / dot(across, across));
    }
    part = 2.0 * part + TINY;

    let stretch = crackle_scale * pow(abs(part), crackle_power) / part;
    let size = select(w * pitch, 0.0, crackle_cellsize == 0.0 && !FRACTORIUM);
    // Not even JWildfire's preserve_z carries z through.
    return vec3f(size * (centre + stretch * ray), select(0.0, p.z, REPLACES));
}
