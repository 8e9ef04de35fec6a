// Draws rows of polygons, whose numbers of sides are listed in a text. The size of the weight does not matter.
//! uses: strokes
//! text: string
//! table: polygon_rows

override gpattern_seed: i32 = 10000;
override gpattern_width: f32 = 4.0; //! compiled in
override gpattern_height: f32 = 2.0; //! compiled in
override gpattern_lineheight: f32 = 0.15; //! compiled in
override gpattern_angle: f32 = 0.0;
override gpattern_randPos: f32 = 0.0;
override gpattern_randSize: f32 = 0.0;
override gpattern_fill: i32 = 1;
override gpattern_ouline: i32 = 0;
override gpattern_fill_color: f32 = 0.0; //! also: "gpattern_fill color"
override gpattern_fill_color_speed: f32 = 1.0; //! also: "gpattern_fill color speed"
override gpattern_outline_color: f32 = 0.0; //! also: "gpattern_outline color"

fn variation(p: vec2f, w: f32) -> vec2f {
    let record = random_record(6);
    let draws = table_place(record + 3);
    let is_outline = gpattern_ouline > 0 && (gpattern_fill < 1 || random() < 0.5);
    let fill_color = fract(saturate(gpattern_fill_color) + saturate(gpattern_fill_color_speed) * draws.z);
    color = select(fill_color, saturate(gpattern_outline_color), is_outline);
    let growth = clamp(gpattern_randSize, -1.0, 1.0) * (2.0 * draws.y - 1.0);
    let radius = 0.5 * clamp(gpattern_lineheight, 0.01, 1.5) + growth;
    let inside = cmul(in_polygon(table_number(record + 2), f32(is_outline)), cis(-radians(gpattern_angle)));
    return table_point(record) + vec2f(gpattern_randPos * (2.0 * draws.x - 1.0), 0.0) + radius * inside;
}
