// Gathers the plane into a petal that curls along its length. `style` takes its cross-section from a fold, at 0, to a
// tilt either way, beyond ±0.707.
//! ignores fields

override petal3D_apo_width: f32 = 1.0;
override petal3D_apo_Zshape: f32 = 0.25;
override petal3D_apo_scale1: f32 = 0.25;
override petal3D_apo_scale2: f32 = 0.25;
override petal3D_apo_style: f32 = 0.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let ball = cos(p.y) * cis(p.x);
    let petal = w * cos(p.x) * ball * ball * ball * vec2f(1.0, petal3D_apo_width);
    let curl = 0.5 * (p.x * max(abs(petal3D_apo_scale1) - 1.0, 0.0) - sin(PI * petal3D_apo_scale1 * p.x));
    let folded = curl + sin(abs(PI * petal3D_apo_scale2 * p.y));
    let tilted = negate_if(curl + 0.5 * petal3D_apo_scale2 * petal.y, petal3D_apo_style < 0.0);
    let height = mix(folded, tilted, min(2.0 * petal3D_apo_style * petal3D_apo_style, 1.0));
    return vec3f(petal, w * petal3D_apo_Zshape * height);
}
