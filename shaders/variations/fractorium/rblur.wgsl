// Keeps a disc of radius `offset` sharp, and blurs the points outside it into squares that grow with the distance.

override rblur_strength: f32 = 1.0;
override rblur_offset: f32 = 1.0;
override rblur_center_x: f32 = 0.0;
override rblur_center_y: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let past = max(distance(p, vec2f(rblur_center_x, rblur_center_y)) - rblur_offset, 0.0);
    return w * (p + rblur_strength * past * (2.0 * vec2f(random(), random()) - 1.0));
}
