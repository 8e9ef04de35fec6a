// Bends the plane into a saddle, after Enneper's surface.

override ennepers2_a: f32 = 1.0;
override ennepers2_b: f32 = 0.3333;
override ennepers2_c: f32 = 0.075;

fn variation(p: vec3f, w: f32) -> vec3f {
    let gains = vec2f(ennepers2_a * ennepers2_a, ennepers2_b * ennepers2_b);
    let saddle = dot(conj(gains), p.xy * p.xy);
    let scale = gains - saddle / dot(p.xy, p.xy) - ennepers2_c * sqrt(abs(p.xy));
    return w * vec3f(scale * p.xy, 0.5 * saddle / length(p.xy));
}
