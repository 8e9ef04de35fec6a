// Keeps a disc, pentagon, hexagon, octagon or hexagram (types 0 to 4), and hides the rest.
//! uses: rework figure_crop outline_distances
//! ignores fields

override crop_polygon_type: i32 = 4;
override crop_polygon_radius: f32 = 0.35;
override crop_polygon_invert: i32 = 0;

fn variation(p: vec3f, w: f32) -> vec3f {
    var beyond = length(p.xy) - crop_polygon_radius;
    if crop_polygon_type >= 4 {
        beyond = hexagram_distance(p.xy, crop_polygon_radius);
    } else if crop_polygon_type >= 1 {
        let sides = select(2.0 + 2.0 * f32(crop_polygon_type), 5.0, crop_polygon_type == 1);
        beyond = polygon_distance(p.xy, sides, crop_polygon_radius);
    }
    return crop_to_figure(p, w, beyond > 0.0, crop_polygon_invert);
}
