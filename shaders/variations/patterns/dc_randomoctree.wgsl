// Draws the view down a shaft through coloured cubes of many sizes.
//! uses: pattern dc_pattern exact sine_hash pattern_octree
//! ignores fields

override dc_randomoctree_seed: f32 = 10000.0;
override dc_randomoctree_time: f32 = 0.0;
override dc_randomoctree_steps: i32 = 10;
override dc_randomoctree_rotLR: f32 = 0.0;
override dc_randomoctree_rotUD: f32 = 0.0;
override dc_randomoctree_grid: i32 = 0;
override dc_randomoctree_borders: i32 = 1;
override dc_randomoctree_bBorders: i32 = 1;
override dc_randomoctree_ColorOnly: i32 = 0;
override dc_randomoctree_Gradient: i32 = 0;
override dc_randomoctree_scale_z: f32 = 0.0;
override dc_randomoctree_offset_z: f32 = 0.0;
override dc_randomoctree_reset_z: i32 = 1;

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = pattern_point(p, dc_randomoctree_ColorOnly, 0.5);
    let look = vec2f(dc_randomoctree_rotLR, dc_randomoctree_rotUD) % 1.0;
    let lines = vec3i(dc_randomoctree_grid, dc_randomoctree_borders, dc_randomoctree_bBorders);
    let rgb = octree(at, dc_randomoctree_time, dc_randomoctree_steps, look, length(look) > 0.04, lines);
    let grey = paint(rgb, dc_randomoctree_Gradient);
    return with_relief(p, w * at, grey * dc_randomoctree_scale_z + dc_randomoctree_offset_z, dc_randomoctree_reset_z);
}
