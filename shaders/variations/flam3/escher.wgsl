// z to the power (1 + cis β) / 2: the twist of Escher's Print Gallery.
//! carries z

override escher_beta: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let z = select(p, p.yx, CHAOTICA);
    return w * cexp(cmul(0.5 * (cis(escher_beta) + vec2f(1.0, 0.0)), clog(z)));
}
