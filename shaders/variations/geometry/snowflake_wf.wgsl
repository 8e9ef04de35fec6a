// Draws a snow crystal, grown on a grid of hexagons and coloured by the thickness of its ice.
//! uses: strokes
//! table: snowflake

override snowflake_wf_buffer_size: i32 = 128;
override snowflake_wf_max_iter: i32 = 500;
override snowflake_wf_bg_freeze_level: f32 = 0.5; //! compiled in
override snowflake_wf_fg_freeze_speed: f32 = 0.0005; //! compiled in
override snowflake_wf_diffusion_speed: f32 = 0.01; //! compiled in
override snowflake_wf_diffusion_asymmetry: f32 = 1.0; //! compiled in
override snowflake_wf_rnd_bg_noise: f32 = 0.25; //! compiled in
override snowflake_wf_threshold: f32 = 0.65; //! compiled in
override snowflake_wf_seed: i32 = 12345;
override snowflake_wf_scale: f32 = 1.0;
override snowflake_wf_jitter: f32 = 0.001;
override snowflake_wf_dc_color: i32 = 1;
override snowflake_wf_dc_color_scale: f32 = 2.0;
override snowflake_wf_dc_color_offset: f32 = 0.1;

fn variation(p: vec2f, w: f32) -> vec2f {
    let cell = 5 * i32(round(random() * f32(TABLE_LENGTH / 5 - 1)));
    if snowflake_wf_dc_color > 0 {
        color = table_number(cell + 4) * snowflake_wf_dc_color_scale + snowflake_wf_dc_color_offset;
    }
    return w * (snowflake_wf_scale * table_point(cell) + saturate(snowflake_wf_jitter) * table_point(cell + 2));
}
