// Scales the radius, or a random one, by Gielis's superformula.
//! revision: 2 if super_shape_rnd above 1 or super_shape_rnd below 0

override super_shape_rnd: f32 = 0.0;
override super_shape_m: f32 = 0.0;
override super_shape_n1: f32 = 1.0;
override super_shape_n2: f32 = 1.0;
override super_shape_n3: f32 = 1.0;
override super_shape_holes: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let lobe = abs(cis(0.25 * super_shape_m * angle(p) + 0.25 * PI));
    let outline = pow(pow(lobe.x, super_shape_n2) + pow(lobe.y, super_shape_n3), -1.0 / super_shape_n1);
    // Only flam3 keeps the random share from 0 to 1.
    let share = select(saturate(super_shape_rnd), super_shape_rnd, APOPHYSIS || FRACTORIUM || JWILDFIRE);
    let r = share * random() + (1.0 - share) * length(p) - super_shape_holes;
    return w * r * outline * normalize(p);
}
