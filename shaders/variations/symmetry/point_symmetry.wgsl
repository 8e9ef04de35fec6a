// Turns the point about a centre by a random one of `order` equal steps. The weight scales about that centre too.

override point_symmetry_centre_x: f32 = 0.15;
override point_symmetry_centre_y: f32 = 0.5;
override point_symmetry_order: f32 = 3.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let centre = vec2f(point_symmetry_centre_x, point_symmetry_centre_y);
    let order = select(point_symmetry_order, 1.0, point_symmetry_order == 0.0);
    return centre + w * cmul(p - centre, cis(-random_branch(order, order)));
}
