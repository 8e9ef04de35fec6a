// Soft blue and green discs that rise and flicker with time.

fn bubbles(at: vec2f, moment: f32, size: f32, count: i32) -> vec3f {
    let time = clamp(moment, 1.0, 1000.0);
    // The discs depend on parameters alone, so a loop of their own leaves them to the host.
    var discs: array<vec4f, 100>;
    var glows: array<vec3f, 100>;
    for (var i = 0; i < clamp(count, 1, 100); i++) {
        let n = f32(i);
        let head_start = 0.5 + 0.5 * tan(6.0 * n + 1.0);
        let lift = pow(0.5 + 0.5 * cos(2.4 * n + 5.0), 4.0);
        let lane = cos(3.55 * n + 4.1);
        let radius = saturate(size) + 0.08 + 0.12 * sin(n);
        let risen = fract(head_start + time * (0.004 + 0.016 * lift));
        let centre = vec2f(lane + sin(time / 15.0 + head_start + lift), (1.0 + radius) * (2.0 * risen - 1.0));
        discs[i] = vec4f(centre, radius * (0.65 + 0.2 * sin(lane * time)), radius);
        let greenness = 0.5 + 0.5 * sin(n * sin(0.03 * lane * time) + 1.9);
        glows[i] = 0.3 * (1.0 - cos(lane * time)) * mix(vec3f(0.1, 0.2, 0.8), vec3f(0.2, 0.8, 0.6), greenness);
    }
    var rgb = vec3f(0.0);
    for (var i = 0; i < clamp(count, 1, 100); i++) {
        rgb += glows[i] * smoothstep(discs[i].w, discs[i].z, distance(at, discs[i].xy));
    }
    return rgb;
}
