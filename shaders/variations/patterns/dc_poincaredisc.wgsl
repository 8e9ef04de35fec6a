// Draws a shaded, chequered tiling of the Poincaré disc by N-gons that meet P at a corner.
//! uses: pattern dc_pattern
//! ignores fields

override dc_poincaredisc_zoom: f32 = 2.0;
override dc_poincaredisc_MaxIter: i32 = 10;
override dc_poincaredisc_N: f32 = 4.0;
override dc_poincaredisc_P: f32 = 5.0;
override dc_poincaredisc_checkers0: i32 = 1;
override dc_poincaredisc_checkers1: i32 = 1;
override dc_poincaredisc_checkers2: i32 = 1;
override dc_poincaredisc_ColorOnly: i32 = 0;
override dc_poincaredisc_Gradient: i32 = 0;
override dc_poincaredisc_scale_z: f32 = 0.0;
override dc_poincaredisc_offset_z: f32 = 0.0;
override dc_poincaredisc_reset_z: i32 = 1;

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = pattern_point(p, dc_poincaredisc_ColorOnly, 0.5);
    // The tiling is made by three mirrors: the x axis, a line at the angle `wedge`, and a circle.
    let sides = floor(clamp(dc_poincaredisc_N, 3.0, 20.0));
    let meeting = floor(clamp(dc_poincaredisc_P, 3.0, 20.0));
    let wedge = PI / sides;
    let corner = select(PI / meeting, 0.5 * PI - wedge - 0.01, (sides - 2.0) * (meeting - 2.0) <= 4.0);
    let radius = sin(wedge) / sqrt(cos(wedge + corner) * cos(wedge - corner));
    let centre = vec2f(sqrt(1.0 + radius * radius), 0.0);
    let normal = vec2f(sin(wedge), -cos(wedge));
    // Reflections in the x axis never change the shade, whatever `checkers0` says.
    let counted = vec2i(dc_poincaredisc_checkers1, dc_poincaredisc_checkers2) >= vec2i(1);
    let start = at * dc_poincaredisc_zoom;
    var z = start;
    var odd = false;
    for (var i = 0; i < min(dc_poincaredisc_MaxIter, 20); i++) {
        z.y = abs(z.y);
        let side = dot(z, normal);
        odd = odd != (counted.x && side < 0.0);
        let offset = z - 2.0 * min(side, 0.0) * normal - centre;
        let factor = radius * radius / dot(offset, offset);
        odd = odd != (counted.y && factor > 1.0);
        z = centre + offset * max(factor, 1.0);
    }
    let level = pow(abs(distance(z, centre) - radius), 0.25) * select(0.5, 1.0, odd);
    let grey = paint(vec3f(select(level, 0.0, dot(start, start) > 1.0)), dc_poincaredisc_Gradient);
    return with_relief(p, w * at, grey * dc_poincaredisc_scale_z + dc_poincaredisc_offset_z, dc_poincaredisc_reset_z);
}
