// A Kleinian dragon: space is divided by `re` + i `im` and inverted, `iterations` times. The result is repeated along
// each axis at steps of its spread, and half of it is turned round. A share `line_weight` of the points draws a line
// instead. It replaces what earlier variations have added. `line_color_shift` has no effect.
//! uses: rework
//! ignores fields

override mobius_dragon_3D_re: f32 = 1.0;
override mobius_dragon_3D_im: f32 = 0.0;
override mobius_dragon_3D_x_spread: f32 = 1.0;
override mobius_dragon_3D_y_spread: f32 = 0.0;
override mobius_dragon_3D_z_spread: f32 = 0.0;
override mobius_dragon_3D_x_add: f32 = 0.0;
override mobius_dragon_3D_y_add: f32 = 0.0;
override mobius_dragon_3D_log_spread: f32 = 2.71828;
override mobius_dragon_3D_line_enable: i32 = 1;
override mobius_dragon_3D_line_weight: f32 = 0.125;
override mobius_dragon_3D_line_color_shift: f32 = 0.1;
override mobius_dragon_3D_mag_color: i32 = 1;
override mobius_dragon_3D_mag_color_scale: f32 = 0.5;
override mobius_dragon_3D_iterations: i32 = 1;

// A whole number of steps to either side along each axis. Each further step is `log_spread` times as rare.
fn random_steps() -> vec3f {
    let steps = round(log(1.0 - vec3f(random(), random(), random())) / log(mobius_dragon_3D_log_spread));
    return select(steps, -steps, vec3f(random(), random(), random()) < vec3f(0.5));
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let divisor = vec2f(mobius_dragon_3D_re, mobius_dragon_3D_im);
    let factor = select(crecip(divisor), vec2f(0.0), all(divisor == vec2f(0.0)));
    let rounds = clamp(mobius_dragon_3D_iterations, 0, 24);
    var q = vec3f(p.x, p.y + 1.0, so_far(p).z);
    for (var i = 0; i < rounds; i++) {
        // Every round starts from the height that came in.
        let divided = vec3f(cmul(q.xy + vec2f(0.0, select(2.0, 0.0, i == 0)), factor), p.z);
        q = vec3f(w, -w, -1.0) * divided * (w / dot(divided, divided));
    }

    // One draw decides both on the line and on the turn.
    let draw = random();
    if mobius_dragon_3D_line_enable > 0 && rounds > 0 && draw < mobius_dragon_3D_line_weight {
        q = vec3f(-mobius_dragon_3D_x_spread * random(), 0.0, 0.0);
    }
    let steps = vec3f(mobius_dragon_3D_x_spread, mobius_dragon_3D_y_spread, mobius_dragon_3D_z_spread) * random_steps();
    let upright = vec3f(1.0, w, w) * (q + steps) + w * vec3f(mobius_dragon_3D_x_add, mobius_dragon_3D_y_add, 0.0);
    let placed = select(w * (steps - q - vec3f(0.0, 2.0, 0.0)), upright, draw < 0.5) + vec3f(0.0, 1.0, 0.0);
    if mobius_dragon_3D_mag_color > 0 {
        color += tanh(mobius_dragon_3D_mag_color_scale / 6.0 * length(vec3f(placed.xy, p.z)));
    }
    return overwrite(p, placed + vec3f(0.0, 0.0, select(0.0, w * p.z, PRESERVE_Z)));
}
