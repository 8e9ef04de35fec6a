// A random point of the unit ball, fading smoothly towards its surface. A higher `power` pushes the points outwards.
//! adds
//! uses: sine_radius

override sphereblur_power: f32 = 1.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let height = 2.0 * random() - 1.0;
    let direction = vec3f(sqrt(1.0 - height * height) * random_direction(), height);
    return w * pow(random_sine_radius(sphereblur_power), 2.0 / 3.0) * direction;
}
