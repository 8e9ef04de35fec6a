// Juliascope with a swirl, offsets and a choice of branch and of which branches are mirrored. From 0.5, `mixPowerSign`
// gives half of the points the opposite power, scaled and turned by the `altPower` parameters.
//! ignores fields

override juliascopePlus_power: f32 = 3.0;
override juliascopePlus_dist: f32 = 1.0;
override juliascopePlus_cx: f32 = 0.0;
override juliascopePlus_cy: f32 = 0.0;
override juliascopePlus_mixPowerSign: f32 = 0.0;
override juliascopePlus_colorMode: i32 = 0;
override juliascopePlus_colorSpeed: f32 = 1.0;
override juliascopePlus_thetaSignMode: i32 = 0;
override juliascopePlus_angularOffset: f32 = 0.0;
override juliascopePlus_swirlFactor: f32 = 0.0;
override juliascopePlus_fixedBranch: f32 = -1.0;
override juliascopePlus_radialOffset: f32 = 0.0;
override juliascopePlus_altPowerScale: f32 = 1.0;
override juliascopePlus_altPowerRotate: f32 = 0.0;
override juliascopePlus_rndTermMode: i32 = 0;
override juliascopePlus_mandelbrotLike: i32 = 0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let shift = select(vec2f(juliascopePlus_cx, juliascopePlus_cy), p, juliascopePlus_mandelbrotLike > 0);
    let whole = floor(juliascopePlus_power + 0.5);
    if whole == 0.0 {
        return w * (p + shift);
    }
    let opposite = juliascopePlus_mixPowerSign >= 0.5 && random() < 0.5;
    let power = negate_if(whole, opposite);
    let fixed = floor(juliascopePlus_fixedBranch + 0.5);
    let branch = select(floor(abs(whole) * random()), fixed, fixed >= 0.0 && fixed < abs(whole));
    let is_odd = fract(0.5 * branch) > 0.25;

    let mirrored = array(is_odd, false, true, random() < 0.5)[clamp(juliascopePlus_thetaSignMode, 0, 3)];
    let backwards = array(false, true, is_odd, random() < 0.5)[clamp(juliascopePlus_rndTermMode, 0, 3)];
    let root = (negate_if(TAU * branch, backwards) + negate_if(angle(p), mirrored)) / power;
    let turn = root + juliascopePlus_swirlFactor * log(1.0 + length(p)) + juliascopePlus_angularOffset;
    let radius = pow(dot(p, p), 0.5 * juliascopePlus_dist / power) + juliascopePlus_radialOffset;

    if juliascopePlus_colorMode > 0 {
        var shade: f32;
        switch juliascopePlus_colorMode {
            case 1: { shade = turn / TAU; }
            case 2: { shade = log(1.00001 + max(radius, 0.0)); }
            case 3: { shade = angle(p) / TAU + 0.5; }
            case 4: { shade = branch / abs(whole); }
            default: { shade = select(0.25, 0.75, power < 0.0); }
        }
        color = (juliascopePlus_colorSpeed * shade) % 1.0;
    }
    let size = select(1.0, juliascopePlus_altPowerScale, opposite) * radius;
    return w * (size * cis(turn + select(0.0, juliascopePlus_altPowerRotate, opposite)) + shift);
}
