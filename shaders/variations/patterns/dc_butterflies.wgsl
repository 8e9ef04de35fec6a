// Draws a fractal of butterfly wings, in place of what the earlier variations have added.
//! uses: pattern dc_pattern discard_sum
//! ignores fields

override dc_butterflies_seed: f32 = 1000.0;
override dc_butterflies_time: f32 = 0.0;
override dc_butterflies_zoom: f32 = 1.0;
override dc_butterflies_red: f32 = 1.0;
override dc_butterflies_green: f32 = 1.0;
override dc_butterflies_blue: f32 = 1.0;
override dc_butterflies_ColorOnly: i32 = 0;
override dc_butterflies_Gradient: i32 = 0;
override dc_butterflies_scale_z: f32 = 0.0;
override dc_butterflies_offset_z: f32 = 0.0;
override dc_butterflies_reset_z: i32 = 1;

fn wing_color(start: vec2f) -> vec3f {
    let pull = 0.9 + 1.8 * sin(0.1 * dc_butterflies_time);
    var z = start;
    var closest = 1e10;
    var overflows = false;
    for (var i = 0; i < 100; i++) {
        let base = z + start;
        let power = cis(-4.0 * diamond_angle(base)) / (dot(base, base) * dot(base, base));
        // By ±30 the orbit has escaped for good. Where JWildfire's doubles overflow, its picture is black.
        overflows = abs(power.y) > 709.78;
        let next = csin(vec2f(power.x, clamp(power.y, -30.0, 30.0))) - pull * z + start;
        closest = min(closest, dot(next - 1.0, next - 1.0));
        let stride = dot(next - z, next - z);
        if stride < 1e-5 || stride > 1e4 {
            z += (next - z) * min(stride / 1e-5, 1e4 / stride);
            break;
        }
        z = next;
    }
    let tint = clamp(vec3f(dc_butterflies_red, dc_butterflies_green, dc_butterflies_blue), vec3f(-1.0), vec3f(1.0));
    return select(0.5 + 0.5 * sin(tint + 2.3 + log(closest * abs(z.x * z.y))), vec3f(0.0), overflows);
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = pattern_point(p, dc_butterflies_ColorOnly, 0.5);
    let grey = paint(wing_color(at * dc_butterflies_zoom), dc_butterflies_Gradient);
    let flat = discarding_sum(true, p.xy, w * at);
    return with_relief(p, flat, grey * dc_butterflies_scale_z + dc_butterflies_offset_z, dc_butterflies_reset_z);
}
