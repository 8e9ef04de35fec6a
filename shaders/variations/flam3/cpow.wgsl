// A random branch of z to the complex power (r + i·i) / power.

override cpow_r: f32 = 1.0;
override cpow_i: f32 = 0.0;
override cpow_power: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let exponent = cmul(vec2f(cpow_r, cpow_i) / cpow_power, clog(p));
    return w * cexp(exponent + vec2f(0.0, random_branch(cpow_power, cpow_power)));
}
