// An explosion: blurs along the rays from a centre in space, more the further out, and by `r` across them.

override exblur_dist: f32 = 0.5;
override exblur_r: f32 = 0.25;
override exblur_x_origin: f32 = 0.0;
override exblur_y_origin: f32 = 0.0;
override exblur_z_origin: f32 = 0.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let ray = p - vec3f(exblur_x_origin, -exblur_y_origin, exblur_z_origin);
    let tilt = random_direction();
    let heading = normalize(ray) + exblur_r * vec3f(tilt.y * random_direction(), tilt.x);
    return w * pow(dot(ray, ray), exblur_dist) * random_bell() * heading;
}
