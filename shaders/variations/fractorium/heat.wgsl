// Makes space shimmer: waves that run outwards change each point's radius, longitude (`theta`) and latitude (`phi`).
// The weight scales only the waves.

override heat_theta_period: f32 = 1.0;
override heat_theta_phase: f32 = 0.0;
override heat_theta_amp: f32 = 1.0;
override heat_phi_period: f32 = 1.0;
override heat_phi_phase: f32 = 0.0;
override heat_phi_amp: f32 = 0.0;
override heat_r_period: f32 = 1.0;
override heat_r_phase: f32 = 0.0;
override heat_r_amp: f32 = 0.0;

fn wave(radius: f32, period: f32, phase: f32) -> f32 {
    return sin((TAU * radius + phase) * select(1.0 / period, 0.0, period == 0.0));
}

fn variation(p: vec3f, w: f32) -> vec3f {
    // Fractorium does not square z.
    let reach = select(length(p), sqrt(abs(dot(p.xy, p.xy) + p.z)), FRACTORIUM);
    let radius = reach + w * heat_r_amp * wave(reach, heat_r_period, heat_r_phase);
    let longitude = angle(p.xy) + w * heat_theta_amp * wave(radius, heat_theta_period, heat_theta_phase);
    // In JWildfire a radius that has become less than the height makes a bad point.
    let height = select(p.z / radius, 0.0, radius == 0.0);
    let from_pole = acos(select(clamp(height, -1.0, 1.0), height, JWILDFIRE));
    let tilt = from_pole + w * heat_phi_amp * wave(radius, heat_phi_period, heat_phi_phase);
    return radius * vec3f(sin(tilt) * cis(longitude), cos(tilt));
}
