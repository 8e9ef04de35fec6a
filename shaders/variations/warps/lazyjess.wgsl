// Lazysusan with a polygon of `n` sides: turns its inside by `spin`, and mirrors what would leave it into the corner
// numbered `corner`. `space` opens a gap around it.
//! uses: parameter_limits

override lazyjess_n: f32 = 4.0; //! rounded
override lazyjess_spin: f32 = 3.141592653589793;
override lazyjess_space: f32 = 0.0;
override lazyjess_corner: f32 = 1.0; //! rounded

// The polygon's radius at an angle, for a weight of 1.
fn polygon_radius(a: f32, sector: f32) -> f32 {
    return sqrt(2.0) * cos(0.5 * sector) / cos((a + TAU + 0.5 * sector) % sector - 0.5 * sector);
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let sides = max(whole_in_jwildfire(lazyjess_n), 2.0);
    let sector = TAU / sides;
    let radius = length(p);
    let turned = cmul(p, cis(lazyjess_spin));
    // Two sides make an upright band.
    let band = sides == 2.0;
    if select(radius >= w * polygon_radius(angle(p), sector), abs(p.x) >= w, band) {
        return w * (1.0 + lazyjess_space / radius) * p;
    }
    if select(radius < polygon_radius(angle(p) + lazyjess_spin, sector), abs(turned.x) < 1.0, band) {
        return w * turned;
    }
    return w * select(w, 1.0, band) * conj(cmul(p, cis(sector * (whole_in_jwildfire(lazyjess_corner) - 1.0))));
}
