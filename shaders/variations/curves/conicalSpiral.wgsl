// A spiral on a cone. The point's x, or by `mode` its y or z, gives the place along it.
//! ignores fields

override conicalSpiral_turns: f32 = 8.0;
override conicalSpiral_radius: f32 = 1.2;
override conicalSpiral_height: f32 = 1.0;
override conicalSpiral_mode: i32 = 0;
override conicalSpiral_z_wave_freq: f32 = 0.0;
override conicalSpiral_z_wave_amp: f32 = 0.0;
override conicalSpiral_twist: f32 = 0.0;
override conicalSpiral_thickness: f32 = 0.0;
override conicalSpiral_solid: i32 = 0;
override conicalSpiral_colorize: i32 = 0;
override conicalSpiral_colorMode: i32 = 0;
override conicalSpiral_colorSpeed: f32 = 1.0;
override conicalSpiral_colorOffset: f32 = 0.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let t = fract(abs(select(select(p.x, p.y, conicalSpiral_mode == 1), p.z, conicalSpiral_mode == 2)));
    let turns = t * conicalSpiral_turns;
    let radius = t * conicalSpiral_radius;
    let z = t * conicalSpiral_height + conicalSpiral_z_wave_amp * sin(TAU * t * conicalSpiral_z_wave_freq);
    let spine = vec3f(radius * cis(TAU * turns + z * conicalSpiral_twist), z);
    let body = select(p, vec3f(random(), random(), random()), conicalSpiral_solid > 0);
    let q = spine + max(conicalSpiral_thickness, 0.0) * body;
    if conicalSpiral_colorize > 0 {
        let measure = array(t, radius, turns % 1.0, q.z)[clamp(conicalSpiral_colorMode, 0, 3)];
        color = fract(abs(measure * conicalSpiral_colorSpeed + conicalSpiral_colorOffset));
    }
    return w * q;
}
