// A flying carpet: a bubble, stretched by `x` and `y`, on top of a Hénon map that `twist` bends and `tilt` leans.

override mcarpet_x: f32 = 0.0;
override mcarpet_y: f32 = 0.0;
override mcarpet_twist: f32 = 0.0;
override mcarpet_tilt: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let bubble = p / (0.25 * dot(p, p) + 1.0);
    let henon = vec2f(1.0 + p.y - mcarpet_twist * p.x * p.x, mcarpet_tilt * p.x);
    return w * (vec2f(mcarpet_x, mcarpet_y) * bubble + henon);
}
