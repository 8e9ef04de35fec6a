// Linear, and hides the points outside a triangle.
//! differs: JWildfire also loses some of the points inside the triangle to rounding, so it is dimmer there.
//! uses: rework figure_crop
//! ignores fields

override crop_triangle_x1: f32 = 0.0;
override crop_triangle_y1: f32 = 0.5;
override crop_triangle_x2: f32 = 0.5;
override crop_triangle_y2: f32 = 0.5;
override crop_triangle_x3: f32 = 0.0;
override crop_triangle_y3: f32 = -0.5;

fn side_of(p: vec2f, start: vec2f, end: vec2f) -> f32 {
    return cmul(conj(end - start), p - start).y;
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let a = vec2f(crop_triangle_x1, crop_triangle_y1);
    let b = vec2f(crop_triangle_x2, crop_triangle_y2);
    let c = vec2f(crop_triangle_x3, crop_triangle_y3);
    let sides = vec3f(side_of(p.xy, a, b), side_of(p.xy, b, c), side_of(p.xy, c, a));
    hidden = any(sides < vec3f(0.0)) && any(sides > vec3f(0.0));
    return vec3f(w * p.xy, select(0.0, cropped_z(p, w), REPLACES));
}
