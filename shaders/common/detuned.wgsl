// Complex functions whose real factors each have a frequency of their own. In `rates`, the first two are for the sine
// and the cosine of x, and the last two for those of y, whether circular or hyperbolic.

// Quotients clamp their hyperbolic arguments here, so as not to overflow, and account for the rest as an exponent.
const HYPERBOLIC_LIMIT = 20.0;

fn limited(y: f32) -> f32 {
    return clamp(y, -HYPERBOLIC_LIMIT, HYPERBOLIC_LIMIT);
}

fn past_limit(y: f32) -> f32 {
    return max(abs(y) - HYPERBOLIC_LIMIT, 0.0);
}

fn circular_pair(x: f32, rates: vec2f) -> vec2f {
    return vec2f(sin(rates.x * x), cos(rates.y * x));
}

fn hyperbolic_pair(y: f32, rates: vec2f) -> vec2f {
    return vec2f(sinh(rates.x * y), cosh(rates.y * y));
}

// hyperbolic_pair() divided by e to the given exponent.
fn reduced_pair(y: f32, rates: vec2f, exponent: f32) -> vec2f {
    let a = rates * y;
    return vec2f(sinh(limited(a.x)), cosh(limited(a.y))) * exp(vec2f(past_limit(a.x), past_limit(a.y)) - exponent);
}

// Half of cosh 2y − cos 2x, given sin x, without the cancellation. It is too small by e to twice past_limit(y).
fn squared_modulus(sine: f32, y: f32) -> f32 {
    let growth = sinh(limited(y));
    return sine * sine + growth * growth + TINY;
}

fn detuned_exp(z: vec2f, growth: f32, rates: vec2f) -> vec2f {
    return exp(growth * z.x) * circular_pair(z.y, rates).yx;
}

fn detuned_sin(z: vec2f, rates: vec4f) -> vec2f {
    return circular_pair(z.x, rates.xy) * hyperbolic_pair(z.y, rates.zw).yx;
}

fn detuned_cos(z: vec2f, rates: vec4f) -> vec2f {
    return conj((circular_pair(z.x, rates.xy) * hyperbolic_pair(z.y, rates.zw)).yx);
}

// The divisors of the cosecant and the secant are not detuned.
fn detuned_csc(z: vec2f, rates: vec4f) -> vec2f {
    let sine = circular_pair(z.x, rates.xy) * reduced_pair(z.y, rates.zw, 2.0 * past_limit(z.y)).yx;
    return conj(sine) / squared_modulus(sin(z.x), z.y);
}

fn detuned_sec(z: vec2f, rates: vec4f) -> vec2f {
    let products = circular_pair(z.x, rates.xy) * reduced_pair(z.y, rates.zw, 2.0 * past_limit(z.y));
    return products.yx / squared_modulus(cos(z.x), z.y);
}

// (sin x, sinh y) over cosh y − cos x, or with `plus` over their sum. Rates of 2 give the true functions.
fn detuned_quotient(z: vec2f, rates: vec4f, plus: bool) -> vec2f {
    let half = 0.5 * rates.yw * z;
    let exponent = 2.0 * past_limit(half.y);
    let dividend = vec2f(sin(rates.x * z.x) * exp(-exponent), reduced_pair(z.y, rates.zw, exponent).x);
    return 0.5 * dividend / squared_modulus(select(sin(half.x), cos(half.x), plus), half.y);
}

fn detuned_tan(z: vec2f, rates: vec4f) -> vec2f {
    return detuned_quotient(z, rates, true);
}

fn detuned_cot(z: vec2f, rates: vec4f) -> vec2f {
    return conj(detuned_quotient(z, rates, false));
}

fn detuned_sinh(z: vec2f, rates: vec4f) -> vec2f {
    return detuned_sin(z.yx, rates.zwxy).yx;
}

fn detuned_cosh(z: vec2f, rates: vec4f) -> vec2f {
    return conj(detuned_cos(z.yx, rates.zwxy));
}

fn detuned_csch(z: vec2f, rates: vec4f) -> vec2f {
    return -detuned_csc(z.yx, rates.zwxy).yx;
}

fn detuned_sech(z: vec2f, rates: vec4f) -> vec2f {
    return conj(detuned_sec(z.yx, rates.zwxy));
}

fn detuned_tanh(z: vec2f, rates: vec4f) -> vec2f {
    return detuned_quotient(z.yx, rates.zwxy, true).yx;
}

// The conjugate of the true function, as flam3's `coth` is.
fn detuned_coth(z: vec2f, rates: vec4f) -> vec2f {
    return detuned_quotient(z.yx, rates.zwxy, false).yx;
}
