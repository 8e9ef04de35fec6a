// Juliaq in space: a random branch of the power `divisor` / `power`.
//! uses: space

override julia3Dq_power: f32 = 3.0; //! rounded
override julia3Dq_divisor: f32 = 2.0; //! rounded

fn variation(p: vec3f, w: f32) -> vec3f {
    let power = whole_power(julia3Dq_power);
    let exponent = select(floor(julia3Dq_divisor + 0.5), whole_power(julia3Dq_divisor), FRACTORIUM) / power;
    let direction = cis(exponent * angle(p.xy) + random_branch(abs(power), power));
    let height = abs(exponent) * p.z;
    let scale = pow(dot(p.xy, p.xy) + height * height, 0.5 * exponent - 0.5);
    return w * scale * vec3f(length(p.xy) * direction, height);
}
