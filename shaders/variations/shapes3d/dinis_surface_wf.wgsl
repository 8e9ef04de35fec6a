// Wraps the plane onto Dini's surface: a horn of radius `a` that `b` twists into a screw.

override dinis_surface_wf_a: f32 = 0.8;
override dinis_surface_wf_b: f32 = 0.2;

fn variation(p: vec3f, w: f32) -> vec3f {
    // The x axis would go to the horn's tip, which is infinitely far away.
    hidden = abs(p.y) <= 1e-8;
    let tractrix = cos(p.y) + log(tan(0.5 * abs(p.y)));
    let height = select(-dinis_surface_wf_a * tractrix - dinis_surface_wf_b * p.x, 0.0, hidden);
    return w * vec3f(dinis_surface_wf_a * sin(p.y) * cis(p.x), height);
}
