// The complex logarithm, to the base e times `base`, in copies `fix_period` half turns apart that fade up and down.
//! carries z

override log_db_base: f32 = 1.0;
override log_db_fix_period: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    // Half of the seven steps stay put, and the others go by -2 to 2.
    var copy = 0.0;
    for (var step = 0; step < 7; step++) {
        let stride = floor(10.0 * random()) - 2.0;
        copy += select(stride, 0.0, stride > 2.0);
    }
    let base = select(1.0, log_db_base, log_db_base > 1e-20);
    let period = PI * select(1.0, log_db_fix_period, log_db_fix_period > 1e-20);
    return w * (clog(p) / vec2f(1.0 + log(base), 1.0) + vec2f(0.0, copy * period));
}
