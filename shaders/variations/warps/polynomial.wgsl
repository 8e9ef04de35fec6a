// Raises each weighted coordinate to a power, keeping its sign, and adds a linear term and a constant.
//! carries z

override polynomial_powx: f32 = 1.0;
override polynomial_powy: f32 = 1.0;
override polynomial_lcx: f32 = 0.0;
override polynomial_lcy: f32 = 0.0;
override polynomial_scx: f32 = 0.0;
override polynomial_scy: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let raised = sign(p) * pow(abs(w * p), vec2f(polynomial_powx, polynomial_powy));
    return raised + vec2f(polynomial_lcx, polynomial_lcy) * p + vec2f(polynomial_scx, polynomial_scy);
}
