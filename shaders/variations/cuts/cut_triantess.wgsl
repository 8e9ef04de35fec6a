// Keeps the edges of a uniform tiling of the sphere, the plane or the hyperbolic disc. Its mirrors form a triangle
// with the angles π/p, π/q and π/r, and the three weights place the tiling's vertex in it.
//! uses: discard_sum stencil
//! ignores fields

override cut_triantess_mode: i32 = 1;
override cut_triantess_Iters: i32 = 20;
override cut_triantess_SRadius: f32 = 0.01;
override cut_triantess_pParam: f32 = 3.0;
override cut_triantess_qParam: f32 = 3.0;
override cut_triantess_rParam: f32 = 4.0;
override cut_triantess_uBaryc: f32 = 1.0;
override cut_triantess_vBaryc: f32 = 1.0;
override cut_triantess_wBaryc: f32 = 0.0;
override cut_triantess_zoom: f32 = 2.0;
override cut_triantess_invert: i32 = 0;

fn orders() -> vec3f {
    let asked = vec3f(cut_triantess_pParam, cut_triantess_qParam, cut_triantess_rParam);
    return floor(clamp(asked, vec3f(1.0), vec3f(12.0)));
}

// 1 on the sphere, 0 in the plane and -1 in the disc.
fn curvature() -> f32 {
    let n = orders();
    return sign(dot(n, n.yzx) - n.x * n.y * n.z);
}

// The inner products of the surface's points, and of its directions.
fn point_product(a: vec3f, b: vec3f) -> f32 {
    return curvature() * dot(a.xy, b.xy) + a.z * b.z;
}

fn direction_product(a: vec3f, b: vec3f) -> f32 {
    return dot(a.xy, b.xy) + curvature() * a.z * b.z;
}

fn on_surface(a: vec3f) -> vec3f {
    return a * inverseSqrt(abs(point_product(a, a)));
}

fn normal_of(mirror: vec3f) -> vec3f {
    return mirror * vec3f(1.0, 1.0, curvature());
}

fn folded(z: vec3f, mirror: vec3f) -> vec3f {
    return z - 2.0 * min(dot(z, mirror), 0.0) * normal_of(mirror);
}

// Whether z is clear of the edge from the vertex to a mirror. `r` is the radius at which z is drawn.
fn clear_of_edge(z: vec3f, r: f32, vertex: vec3f, mirror: vec3f) -> bool {
    let normal = normal_of(mirror);
    let towards_vertex = point_product(z, vertex);
    let along_normal = direction_product(z, normal);
    let vertex_share = towards_vertex - point_product(vertex, normal) * along_normal;
    let normal_share = min(along_normal - direction_product(vertex, normal) * towards_vertex, 0.0);
    let foot = on_surface(vertex_share * vertex + normal_share * normal);
    // The tangent of half the distance, to the edge's middle line and then to its side.
    let apart = sqrt(abs(direction_product(foot - z, foot - z) / point_product(foot + z, foot + z)));
    let width = clamp(cut_triantess_SRadius, 0.001, 0.1);
    let gap = (apart - width) / (1.0 + curvature() * apart * width);
    return gap * (1.0 + curvature() * r * r) / (1.0 + abs(curvature()) * r * gap) > -0.001;
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let at = centred_probe(p, cut_triantess_mode, 0.5);
    let cosines = cos(PI / orders());
    let sines = sin(PI / orders());
    let lean = (cosines.y + cosines.x * cosines.z) / sines.x;
    let height = select(sqrt(abs(sines.z * sines.z - lean * lean)), 0.25, curvature() == 0.0);
    let a = vec3f(1.0, 0.0, 0.0);
    let b = vec3f(-cosines.x, sines.x, 0.0);
    let c = vec3f(-cosines.z, -lean, height);
    let weights = saturate(vec3f(cut_triantess_uBaryc, cut_triantess_vBaryc, cut_triantess_wBaryc));
    let vertex = on_surface(weights.x * cross(b, c) + weights.y * cross(c, a) + weights.z * cross(a, b));

    let q = cut_triantess_zoom * at;
    let bend = curvature() * dot(q, q);
    var z = vec3f(2.0 * q, 1.0 - bend) / (1.0 + bend);
    for (var i = 0; i < clamp(cut_triantess_Iters, 0, 20); i++) {
        z = folded(folded(vec3f(abs(z.x), z.yz), b), c);
    }
    let r = length(q);
    let clear = clear_of_edge(z, r, vertex, a) && clear_of_edge(z, r, vertex, b) && clear_of_edge(z, r, vertex, c);
    return cut(p, w, at, clear || (curvature() < 0.0 && r > 0.999), cut_triantess_invert);
}
