// horseshoe with a choice of how the distance from the origin scales the result. `eps` softens the pole at the origin.

override excinis_lengthscalar: f32 = 1.0;
override excinis_radiusFunc: i32 = 0;
override excinis_eps: f32 = 0.1;

fn variation(p: vec2f, w: f32) -> vec2f {
    let reach = excinis_lengthscalar * length(p);
    let cushion = select(negate_if(excinis_eps, reach < 0.0), 0.0, abs(reach) > excinis_eps);
    let nearness = w / (reach + cushion + TINY);
    var scale = 1.0 / (nearness + cushion);
    switch max(excinis_radiusFunc, 0) {
        case 0: { scale = nearness; }
        case 1: { scale = cos(nearness); }
        case 2: { scale = exp(nearness); }
        case 3: { scale = log(abs(nearness) + abs(cushion)); }
        default: {}
    }
    return scale * cmul(p, p);
}
