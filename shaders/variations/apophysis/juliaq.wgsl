// A random branch of z to the power `divisor` / `power`.
//! uses: windings

override juliaq_power: f32 = 3.0; //! rounded
override juliaq_divisor: f32 = 2.0; //! rounded

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * cexp((juliaq_divisor * clog(p) + vec2f(0.0, TAU * random_windings(juliaq_power))) / juliaq_power);
}
