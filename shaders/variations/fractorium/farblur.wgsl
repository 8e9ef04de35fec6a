// A bell-shaped blur that grows with the square of the distance from an origin.
//! uses: space rework

override farblur_x: f32 = 1.0;
override farblur_y: f32 = 1.0;
override farblur_z: f32 = 1.0;
override farblur_x_origin: f32 = 0.0;
override farblur_y_origin: f32 = 0.0;
override farblur_z_origin: f32 = 0.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    // Fractorium measures the point that came in, and the others what the variations have made of it.
    let apart = select(so_far(p), p, FRACTORIUM) - vec3f(farblur_x_origin, farblur_y_origin, farblur_z_origin);
    let reach = dot(apart, apart) * random_bell();
    return w * vec3f(farblur_x, farblur_y, farblur_z) * reach * random_direction_3d();
}
