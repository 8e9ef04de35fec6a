// Draws a curlicue, a path that turns by more at each step, with dots or polygons at its corners.
//! uses: strokes
//! table: curlicue

override curliecue_Points: i32 = 500;
override curliecue_seed: i32 = 1000;
override curliecue_type: i32 = 0;
override curliecue_sides: f32 = 4.0;
override curliecue_scale: f32 = 0.02;
override curliecue_symmetry: i32 = 1;
override curliecue_eccentricity: f32 = 0.0;
override curliecue_showlines: i32 = 1;

fn variation(p: vec2f, w: f32) -> vec2f {
    let line = random_record(4);
    let shift = saturate(curliecue_eccentricity);
    let start = table_point(line) + shift;
    let end = table_point(line + 2) + shift;
    color = f32(line) / f32(TABLE_LENGTH);

    // A mirror or a turn of the path. Symmetry 2 has the turns, 3 the level and upright mirrors, and 4 both.
    let symmetry = clamp(curliecue_symmetry, 1, 4);
    let quarters = select(4.0, 2.0, symmetry == 3);
    let turn = select(cis(random_branch(quarters, quarters)), vec2f(1.0, 0.0), symmetry == 1);
    let flip = vec2f(1.0, select(-1.0, 1.0, symmetry > 2 && random() < 0.5));

    let is_line = curliecue_showlines > 0 && random() < 1.0 / 3.0;
    let along = select(random_below(2.0), random(), is_line);
    let polygon = in_polygon(floor(clamp(curliecue_sides, 3.0, 20.0)), 0.0);
    let mark = select(on_dot(vec2f(0.0), 1.0), polygon, curliecue_type > 0);
    return w * (cmul(flip * mix(start, end, along), turn) + select(saturate(curliecue_scale), 0.0, is_line) * mark);
}
