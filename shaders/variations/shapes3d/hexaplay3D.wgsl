// Copies at the corners of a hexagon and of a triangle, which a walker visits in turn. Past ±1, `majp` parts them into
// two layers.
//! uses: rework

override hexaplay3D_majp: f32 = 1.0;
override hexaplay3D_scale: f32 = 0.25;
override hexaplay3D_zlift: f32 = 0.25;

fn variation(p: vec3f, w: f32) -> vec3f {
    // The walker remembers how many corners it has visited, and how many its figure has.
    var tour = remembered.xy;
    if tour.x >= tour.y {
        tour = vec2f(0.0, select(3.0, 6.0, random() < select(2.0 / 3.0, 0.5, FRACTORIUM)));
    }
    remembered.x = tour.x + 1.0;
    remembered.y = tour.y;

    let placed = 0.5 * hexaplay3D_scale * (so_far(p).xy + p.xy) + w * cis(TAU * tour.x / tour.y);
    let layer = negate_if(0.5 * max(abs(hexaplay3D_majp) - 1.0, 0.0), random() < 0.5);
    return vec3f(overwrite(p, vec3f(placed, 0.0)).xy, 0.5 * hexaplay3D_zlift * p.z + layer);
}
