// A random point of the rectangle from (x0, y0) to (x1, y1).

override rect_wf_x0: f32 = -0.5;
override rect_wf_x1: f32 = 0.5;
override rect_wf_y0: f32 = -0.5;
override rect_wf_y1: f32 = 0.5;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * mix(vec2f(rect_wf_x0, rect_wf_y0), vec2f(rect_wf_x1, rect_wf_y1), vec2f(random(), random()));
}
