// Puts the point on a rose of `k` petals of length `l`, at a height that waves with its radius. `opt` and `opt3` blend
// three profiles for the petals. If either is negative there is a reflection below, as strong as `transp`.

override pRose3D_l: f32 = 1.0;
override pRose3D_k: f32 = 3.0;
override pRose3D_c: f32 = 0.0;
override pRose3D_z1: f32 = 1.0;
override pRose3D_z2: f32 = 1.0;
override pRose3D_refSc: f32 = 1.0;
override pRose3D_opt: f32 = 1.0;
override pRose3D_optSc: f32 = 1.0;
override pRose3D_opt3: f32 = 0.0;
override pRose3D_transp: f32 = 0.5;
override pRose3D_dist: f32 = 1.0;
override pRose3D_wagsc: f32 = 0.0;
override pRose3D_srvsc: f32 = 0.0; //! also: pRose3D_crvsc
override pRose3D_f: f32 = 3.0;
override pRose3D_wigsc: f32 = 0.0;
override pRose3D_offset: f32 = 0.0;

fn profile(radius: f32, reflected: bool) -> f32 {
    let share = radius / pRose3D_l;
    let square = share * share;
    let waves = sin(PI * abs(pRose3D_optSc) * vec3f(share, square, square * square));
    let slopes = 0.4 * pRose3D_wagsc * vec3f(radius, radius, radius * radius);
    let arches = sin(PI * vec2f(share, square));
    let curls = 0.5 * pRose3D_srvsc * select(arches.xxy, arches.yxx, reflected);
    let profiles = waves + slopes + curls;
    let blend = mix(profiles.x, profiles.y, clamp(abs(pRose3D_opt) - 1.0, 0.0, 1.0));
    return mix(blend, profiles.z, min(abs(pRose3D_opt3), 1.0));
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let a = angle(p.xy);
    let radius = length(p.xy);
    let petals = select(pRose3D_k, 1e-6, pRose3D_k == 0.0);
    let rose = pRose3D_l * cos(petals * a + pRose3D_c) * cis(a);
    let wiggle = sin(0.5 * pRose3D_f * petals * a + TAU * fract(pRose3D_offset / petals));
    let base = pRose3D_dist + 0.125 * pRose3D_wigsc * radius * radius * wiggle;

    let reflected = pRose3D_opt < 0.0 || pRose3D_opt3 < 0.0;
    let height = profile(radius, reflected);
    let below = reflected && random() < 0.5 * min(pRose3D_transp * pRose3D_transp, 1.0);
    let flower = vec3f(rose, pRose3D_z1 * height + base);
    return 0.5 * w * select(flower, vec3f(pRose3D_refSc * rose, -pRose3D_z2 * height - base), below);
}
