// A plain `shape`, hollow or `filled`: 0 disc, 1 sphere, 2 cube, 3 square, 4 triangle, 5 pyramid, 6 torus. The torus
// has a tube of radius `a` round a circle of radius twice `b`.
//! uses: space

override primitives_wf_shape: i32 = 1;
override primitives_wf_a: f32 = 1.0;
override primitives_wf_b: f32 = 1.0;
override primitives_wf_filled: i32 = 0;

// A random point of the square or cube of side 1. It lies on a side that faces `axis` if `on_side`.
fn box_point(axis: f32, on_side: bool) -> vec3f {
    let inner = vec3f(random(), random(), random()) - 0.5;
    let pushed = select(vec3f(0.5), vec3f(-0.5), inner < vec3f(0.0));
    return select(inner, select(inner, pushed, vec3f(axis) == vec3f(0.0, 1.0, 2.0)), on_side);
}

// A point of the base, or of one of the four faces. `q` is across the face and up it.
fn pyramid_point(q: vec2f) -> vec3f {
    let face = floor(5.0 * random());
    let plan = 0.5 * vec2f(negate_if(1.0 - q.y, face % 2.0 == 1.0), q.x);
    let slope = vec3f(select(plan, plan.yx, face > 2.0), 0.5 - sqrt(0.75) * q.y);
    return select(slope, vec3f(random() - 0.5, random() - 0.5, 0.5), face == 0.0).xzy;
}

fn variation(p: vec3f, w: f32) -> vec3f {
    // A filled shape keeps a few points on its surface.
    let on_surface = primitives_wf_filled <= 0 || random() < 0.05;
    let radius = select(random(), 1.0, on_surface);
    let around = random_direction();
    // Triangles are cut from a rectangle, and the points that miss them stay at the origin.
    let q = vec2f(2.0 * random() - 1.0, random());
    let hit = f32(abs(q.x) + q.y < 1.0);
    let z = flat_z(p.z, w, false);
    switch primitives_wf_shape {
        case 0: {
            return vec3f(w * radius * around, z);
        }
        case 2: {
            return w * box_point(floor(3.0 * random()), on_surface);
        }
        case 3: {
            let on_edge = primitives_wf_filled <= 0 || random() < 0.025;
            return vec3f(w * box_point(floor(2.0 * random()), on_edge).xy, z);
        }
        case 4: {
            // The weight has no effect on the triangle.
            return vec3f(hit * conj(q), z);
        }
        case 5: {
            return w * hit * pyramid_point(q);
        }
        case 6: {
            let tube = primitives_wf_a * radius * random_direction();
            return w * vec3f((tube.x + 2.0 * primitives_wf_b) * around, tube.y).xzy;
        }
        default: {
            let meridian = random_direction();
            return w * radius * vec3f(meridian.x * around, meridian.y);
        }
    }
}
