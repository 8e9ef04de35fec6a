// Projects space onto the faces of a square pyramid, and crowds the points towards its edges.
//! ignores fields

fn variation(p: vec3f, w: f32) -> vec3f {
    let cubes = p * p * vec3f(p.xy, abs(p.z));
    return cubes * (w / (abs(cubes.x) + abs(cubes.y) + cubes.z + 1e-9));
}
