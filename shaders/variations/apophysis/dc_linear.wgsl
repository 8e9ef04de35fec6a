// Linear, and colours the point by its place along a direction. The palette spans twice `scale`, and repeats.
//! carries z

override dc_linear_offset: f32 = 0.0;
override dc_linear_angle: f32 = 0.0;
override dc_linear_scale: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let place = select(sum.xy, p, PRE || POST) + w * p;
    let along = dot(place, cis(dc_linear_angle)) + dc_linear_offset;
    color = fract(abs(0.5 + along * (0.5 / select(dc_linear_scale, 1e-5, dc_linear_scale == 0.0))));
    return w * p;
}
