// Draws the seeds of a sunflower, with the rings and the spirals on which they lie.
//! uses: pattern dc_pattern
//! ignores fields

override dc_sunflower_zoom: f32 = 7.0;
override dc_sunflower_step: f32 = 0.1;
override dc_sunflower_N: f32 = 30.0;
override dc_sunflower_Polar: i32 = 1;
override dc_sunflower_Dots: i32 = 1;
override dc_sunflower_GridX: i32 = 1;
override dc_sunflower_GridY: i32 = 1;
override dc_sunflower_ColorOnly: i32 = 0;
override dc_sunflower_Gradient: i32 = 0;
override dc_sunflower_scale_z: f32 = 0.0;
override dc_sunflower_offset_z: f32 = 0.0;
override dc_sunflower_reset_z: i32 = 1;

// A stroke through the nearest point of the lattice, which reaches as far as `arm` on both sides.
fn stroke(place: vec2f, arm: vec2f) -> f32 {
    let q = place - floor(place + 0.5);
    return smoothstep(0.1, 0.0, distance(q, arm * clamp(dot(q, arm) / dot(arm, arm), -1.0, 1.0)));
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = pattern_point(p, dc_sunflower_ColorOnly, 0.5);
    let count = trunc(dc_sunflower_N);
    let lean = clamp(dc_sunflower_step, -1.0, 1.0);
    let sense = select(1.0, -1.0, lean < 0.0);
    let radius = length(at) * clamp(dc_sunflower_zoom, 0.1, 50.0);
    var place = count * vec2f(diamond_angle(at) / 6.28, radius);
    place.x += lean * floor(place.y + 0.5);
    var rgb = vec3f(0.0);
    if dc_sunflower_GridX >= 1 {
        rgb.r = stroke(place, vec2f(sense - lean, 1.0));
    }
    if dc_sunflower_GridY >= 1 {
        rgb.g = stroke(place, vec2f(-lean, 1.0));
    }
    if dc_sunflower_GridX < 1 && dc_sunflower_GridY < 1 {
        let arm = vec2f(0.5 * sense - lean, 1.0);
        rgb.b = stroke(place, arm) + stroke(place + vec2f(0.5, 0.0), arm);
    }
    if dc_sunflower_Polar >= 1 {
        rgb += 0.5 * stroke(place, vec2f(1.0, 0.0));
    }
    if dc_sunflower_Dots >= 1 {
        let from_seed = (place - floor(place + 0.5)) * vec2f(6.28 * radius, 1.0);
        rgb += select(smoothstep(0.001 * count, 0.0, length(from_seed) - 0.3), 0.0, count == 0.0);
    }
    let grey = paint(rgb, dc_sunflower_Gradient);
    return with_relief(p, w * at, grey * dc_sunflower_scale_z + dc_sunflower_offset_z, dc_sunflower_reset_z);
}
