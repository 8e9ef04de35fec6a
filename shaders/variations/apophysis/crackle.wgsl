// Ignores the point and fills a soft disc with cracked tiles: the Voronoi cells of a grid that `distort` shakes.
// `scale` sizes each tile, `power` moves its points between centre and rim, and `z` stirs the grid.
//! uses: noise crackle_tiles weightless
//! revision: 2 if crackle_distort above 0 or crackle_distort below 0
//! tabulates: crackle_table_row crackle_z if crackle_distort
//! ignores fields

override crackle_cellsize: f32 = 1.0;
override crackle_power: f32 = 0.2;
override crackle_distort: f32 = 0.0;
override crackle_scale: f32 = 1.0;
override crackle_z: f32 = 0.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let cellsize = select(crackle_cellsize, abs(crackle_cellsize), FRACTORIUM);
    let tiles = Crackle(cellsize, crackle_power, crackle_distort, crackle_scale, crackle_z);
    let radius = 0.5 * (random() + random()) + 0.25 * random() - 0.125;
    let size = select(w, 0.0, cellsize == 0.0 && !FRACTORIUM);
    // Not even JWildfire's preserve_z carries z through.
    return vec3f(size * crackled(radius * random_direction(), tiles).xy, select(0.0, p.z, REPLACES));
}
