// A random one of the roots of a whole power, with the distance from the origin measured in space.
//! uses: space

override julia3D_power: f32 = 2.0; //! rounded

fn variation(p: vec3f, w: f32) -> vec3f {
    let power = whole_power(julia3D_power);
    let turned = vec3f(length(p.xy) * random_root_direction(p.xy, power), p.z / abs(power));
    return w * pow(dot(p.xy, p.xy) + turned.z * turned.z, 0.5 / power - 0.5) * turned;
}
