// Binet's formula for the Fibonacci numbers, taken at complex numbers. `sc` scales the result and `sc2` its growth.

override fibonacci2_sc: f32 = 1.0;
override fibonacci2_sc2: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let log_golden = log(0.5 + 0.5 * sqrt(5.0));
    let growth = vec2f(fibonacci2_sc2, 1.0);
    let difference = cexp(growth * log_golden * p) - cexp(-growth * cmul(p, vec2f(log_golden, PI)));
    return w * fibonacci2_sc / sqrt(5.0) * difference;
}
