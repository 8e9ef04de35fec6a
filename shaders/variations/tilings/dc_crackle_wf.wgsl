// Fills a soft disc with cracked tiles as `crackle` does, and colours each from centre to rim.
//! uses: noise crackle_tiles weightless
//! tabulates: crackle_table_row dc_crackle_wf_z if dc_crackle_wf_distort
//! ignores fields

override dc_crackle_wf_cellsize: f32 = 1.0;
override dc_crackle_wf_power: f32 = 0.2;
override dc_crackle_wf_distort: f32 = 0.0;
override dc_crackle_wf_scale: f32 = 1.0;
override dc_crackle_wf_z: f32 = 0.0;
override dc_crackle_wf_color_scale: f32 = 0.5;
override dc_crackle_wf_color_offset: f32 = 0.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let tiles = Crackle(
        dc_crackle_wf_cellsize, dc_crackle_wf_power, dc_crackle_wf_distort, dc_crackle_wf_scale, dc_crackle_wf_z,
    );
    return colored_crackle(p, w, tiles, dc_crackle_wf_color_scale, dc_crackle_wf_color_offset);
}
