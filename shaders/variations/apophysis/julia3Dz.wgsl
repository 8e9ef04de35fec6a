// A random one of the roots of a whole power, with z stretched as the plane is around it.
//! uses: space

override julia3Dz_power: f32 = 2.0; //! rounded

fn variation(p: vec3f, w: f32) -> vec3f {
    let power = whole_power(julia3Dz_power);
    let square = dot(p.xy, p.xy);
    let slope = p.z / abs(power) * inverseSqrt(square + TINY);
    return w * pow(square, 0.5 / power) * vec3f(random_root_direction(p.xy, power), slope);
}
