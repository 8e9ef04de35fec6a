// Scales the radius, or a random one, by Gielis's superformula.

override super_shape_rnd: f32 = 0.0;
override super_shape_m: f32 = 0.0;
override super_shape_n1: f32 = 1.0;
override super_shape_n2: f32 = 1.0;
override super_shape_n3: f32 = 1.0;
override super_shape_holes: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let lobe = abs(cis(0.25 * super_shape_m * angle(p) + 0.25 * PI));
    let outline = pow(pow(lobe.x, super_shape_n2) + pow(lobe.y, super_shape_n3), -1.0 / super_shape_n1);
    let r = super_shape_rnd * random() + (1.0 - super_shape_rnd) * length(p) - super_shape_holes;
    return w * r * outline * normalize(p);
}
