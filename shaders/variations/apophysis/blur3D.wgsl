// A random point of a bell-shaped ball.
//! adds
//! uses: space

fn variation(p: vec3f, w: f32) -> vec3f {
    var reach = random_bell();
    if JWILDFIRE && PRE {
        reach += random() + random() - 1.0;
    }
    return w * reach * random_direction_3d();
}
