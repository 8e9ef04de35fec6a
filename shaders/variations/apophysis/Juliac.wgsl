// A random branch of a complex root: the power is 1 / `re`, with a spiral of `im` hundredths, and `dist` raises the
// radius first.
//! uses: windings

override Juliac_re: f32 = 2.0;
override Juliac_im: f32 = 1.0;
override Juliac_dist: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let logarithm = clog(p) * vec2f(Juliac_dist, 1.0) + vec2f(0.0, TAU * random_windings(Juliac_re));
    return w * cexp(cmul(logarithm, vec2f(1.0 / Juliac_re, 0.01 * Juliac_im)));
}
