// Ignores the point and fills a soft disc with cracked tiles: the Voronoi cells of a grid that `distort` shakes.
// `scale` sizes each tile, `power` moves its points between centre and rim, and `z` stirs the grid.
//! uses: noise
//! differs if crackle_distort: The cells are as irregular as in other programs, but each lies and is shaped otherwise.

override crackle_cellsize: f32 = 1.0;
override crackle_power: f32 = 0.2;
override crackle_distort: f32 = 0.0;
override crackle_scale: f32 = 1.0;
override crackle_z: f32 = 0.0;

// How far a grid point strays, in cells. Neighbours stray independently, so one hash does the work of smooth noise:
// its halves are phases, which z advances, of two triangle waves with that noise's deviation.
fn crackle_stray(cell: vec2i) -> vec2f {
    let bits = lattice_bits(vec3i(cell, 0));
    let advance = u32(65535.0 * fract(1.5 * crackle_z)) << 16u;
    let wave = abs(vec2f(bitcast<vec2i>(vec2u(bits, bits << 16u) + advance)));
    let reach = crackle_distort * NOISE_DEVIATION * sqrt(3.0);
    return wave * (reach / 1073741824.0) - reach;
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let pitch = 0.5 * max(abs(crackle_cellsize), 1e-4);
    let radius = 0.5 * (random() + random()) + 0.25 * random() - 0.125;
    let spot = radius / pitch * random_direction();
    let square = floor(spot);
    let within = spot - square;

    var home = vec2f(0.0);
    var nearest = 1e30;
    for (var i = 0; i < 9; i++) {
        let hop = vec2i(i / 3 - 1, i % 3 - 1);
        let gap = vec2f(hop) + crackle_stray(vec2i(square) + hop) - within;
        if dot(gap, gap) < nearest {
            nearest = dot(gap, gap);
            home = vec2f(hop);
        }
    }
    let cell = vec2i(square + home);
    let stray = crackle_stray(cell);
    let ray = within - home - stray;

    // The part of the way from the tile's centre to the nearest wall.
    var part = -1e30;
    for (var i = 0; i < 9; i++) {
        if i == 4 {
            continue;
        }
        let hop = vec2i(i / 3 - 1, i % 3 - 1);
        let neighbour = vec2f(hop) + crackle_stray(cell + hop) - stray;
        part = max(part, dot(ray, neighbour) / dot(neighbour, neighbour));
    }
    part = 2.0 * part + TINY;

    let stretch = crackle_scale * pow(abs(part), crackle_power) / part;
    let size = select(w * pitch, 0.0, crackle_cellsize == 0.0 && !FRACTORIUM);
    // Not even JWildfire's preserve_z carries z through.
    return vec3f(size * (square + home + stray + stretch * ray), select(0.0, p.z, REPLACES));
}
