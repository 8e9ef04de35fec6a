// A complex power on a random winding, whose angle is a product of the winding and the logarithm of the radius.
//! ignores fields

override cpow3_wf_r: f32 = 1.0;
override cpow3_wf_a: f32 = 0.1;
override cpow3_wf_divisor: f32 = 1.0;
override cpow3_wf_spread: f32 = 1.0;
override cpow3_wf_discrete_spread: f32 = 1.0;
override cpow3_wf_spread2: f32 = 0.0;
override cpow3_wf_offset2: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let power = cpow3_wf_r / cpow3_wf_divisor * cis(0.5 * PI * cpow3_wf_a);
    let logarithm = clog(p);
    let draw = cpow3_wf_spread * random();
    let winding = select(draw, trunc(draw), cpow3_wf_discrete_spread >= 1.0) + f32(logarithm.y < 0.0);
    var a = logarithm.y + TAU * winding;
    if cos(0.5 * a / cpow3_wf_spread) < 2.0 * random() - 1.0 {
        a -= TAU * cpow3_wf_spread;
    }
    let turn = TAU / cpow3_wf_divisor * (cpow3_wf_offset2 + cpow3_wf_spread2 * random());
    return w * exp(power.x * logarithm.x - power.y * a) * cis(power.x * power.y * turn * a * logarithm.x);
}
