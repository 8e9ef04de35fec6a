// Fills a square with a black and white Truchet pattern, whose tiles come in several sizes.
//! uses: strokes picture rework
//! table: multiscale_truchet

override msTruchet_seed: i32 = 0;
override msTruchet_complexity: i32 = 25;
override msTruchet_scale_x: f32 = 1.0;
override msTruchet_scale_y: f32 = 1.0;
override msTruchet_scale_z: f32 = 0.0;
override msTruchet_offset_x: f32 = 0.0;
override msTruchet_offset_y: f32 = 0.0;
override msTruchet_offset_z: f32 = 0.0;
override msTruchet_tile_x: i32 = 0;
override msTruchet_tile_y: i32 = 0;
override msTruchet_reset_z: i32 = 1;

// The pixels along a side of the table's image.
const SIDE = 1706.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let before = so_far(p);
    let place = before.xy + w * (vec2f(random(), random()) - 0.5);
    let moved = place + 0.5 - vec2f(msTruchet_offset_x, msTruchet_offset_y);
    let whole = nearest_pixel(moved / vec2f(msTruchet_scale_x, msTruchet_scale_y) * (SIDE - 2.0));
    let tiles = vec2i(msTruchet_tile_x, msTruchet_tile_y) == vec2i(1);
    let pixel = select(whole, whole - SIDE * floor((whole + 0.5) / SIDE), tiles);
    let is_inside = all(pixel >= vec2f(0.0)) && all(pixel < vec2f(SIDE));
    let grey = select(0.0, table_number(i32(pixel.y * SIDE + pixel.x)), is_inside);
    set_rgb(vec3f(grey));
    color = closest_in_palette(vec3f(grey));
    let lift = msTruchet_offset_z + msTruchet_scale_z * grey + select(0.0, w * p.z, PRESERVE_Z);
    return overwrite(p, vec3f(place, select(before.z, 0.0, msTruchet_reset_z != 0) + lift));
}
