// Gives each quarter of the plane one of 49 variations, with a weight and two parameters, `1a` and `1b`. Where shifted
// quarters overlap their values are averaged, and `mode` 1 takes reciprocals. The seeds only record how JWildfire's
// editor filled in the parameters.
//! uses: banded_waves bipolar_coordinates collide elliptic_coordinates exact flip_stripes inverse_functions sine_hash
//! uses: space
//! ignores fields

override quad_mode: i32 = 0;
override quad_ul_quad: i32 = 0;
override quad_ul_amount: f32 = 1.0;
override quad_ul_shiftx: f32 = 0.0;
override quad_ul_shifty: f32 = 0.0;
override quad_ul_seed: f32 = 0.0;
override quad_ul_1a: f32 = 1.0;
override quad_ul_1b: f32 = 1.0;
override quad_ur_quad: i32 = 0;
override quad_ur_amount: f32 = 1.0;
override quad_ur_shiftx: f32 = 0.0;
override quad_ur_shifty: f32 = 0.0;
override quad_ur_seed: f32 = 0.0;
override quad_ur_1a: f32 = 1.0;
override quad_ur_1b: f32 = 1.0;
override quad_ll_quad: i32 = 1;
override quad_ll_amount: f32 = 1.0;
override quad_ll_shiftx: f32 = 0.0;
override quad_ll_shifty: f32 = 0.0;
override quad_ll_seed: f32 = 0.0;
override quad_ll_1a: f32 = 1.0;
override quad_ll_1b: f32 = 1.0;
override quad_lr_quad: i32 = 1;
override quad_lr_amount: f32 = 1.0;
override quad_lr_shiftx: f32 = 0.0;
override quad_lr_shifty: f32 = 0.0;
override quad_lr_seed: f32 = 0.0;
override quad_lr_1a: f32 = 1.0;
override quad_lr_1b: f32 = 1.0;

// One of the three maps of the Apollonian gasket. The first is twice as likely as the others.
fn gasket(p: vec2f) -> vec2f {
    let root = sqrt(3.0);
    let q = 3.0 * crecip(vec2f(1.0 + root, 0.0) - p) - vec2f((1.0 + root) / (2.0 + root), 0.0);
    let turned = cmul(crecip(q), vec2f(-0.5, negate_if(0.5 * root, random() < 0.5)));
    return select(q, turned, random() < 0.5);
}

// Moves a point of the unit disc along an arc that meets its rim at right angles.
fn roll_along_arc(p: vec2f, shift: f32) -> vec2f {
    let centre = (dot(p, p) + 1.0) / (2.0 * abs(p.x) + EPSILON);
    let spoke = vec2f(centre - abs(p.x), p.y);
    let radius = length(spoke);
    let half_arc = atan2(1.0, radius);
    let a = (angle(spoke) + half_arc * (shift + 1.0)) % (2.0 * half_arc) - half_arc;
    let x = 1.0 / (centre + radius) + 2.0 * radius * sin(0.5 * a) * sin(0.5 * a);
    return vec2f(negate_if(x, p.x < 0.0), radius * sin(a));
}

// The variation of the given number. `size` is its own weight, `w` that of the whole, and `reach` is eMod's radius.
fn numbered(number: i32, p: vec2f, a: f32, b: f32, size: f32, w: f32, reach: f32) -> vec2f {
    let ab = vec2f(a, b);
    let square = dot(p, p);
    let r = length(p);
    let bipolar = to_bipolar(p);
    let elliptic = to_elliptic(p);
    let ellipse = confocal_ellipse(p);
    switch max(number, 0) {
        case 0: { // linear
            return p;
        }
        case 1: { // spherical
            return p / (dot(ab, p * p) + TINY);
        }
        case 2: { // acosech
            return 2.0 / PI * either_sign(casech(p)).yx;
        }
        case 3: { // acosh
            return 2.0 / PI * either_sign(cacosh(p));
        }
        case 4: { // acoth
            return 2.0 / PI * cacoth(p).yx;
        }
        case 5: { // apollony
            return gasket(p);
        }
        case 6: { // arcsinh
            return 2.0 / PI * casinh(p);
        }
        case 7: { // arctanh
            return 4.0 / PI * catanh(p);
        }
        case 8: { // atan
            return 2.0 / PI * atan(ab * p);
        }
        case 9: { // bCollide
            return from_bipolar(vec2f(bipolar.x, collide(bipolar.y, a, b)));
        }
        case 10: { // bMod
            let rolled = (bipolar.x + a * (1.0 + b)) % (2.0 * a) - a;
            return from_bipolar(vec2f(select(bipolar.x, rolled, abs(bipolar.x) < a), bipolar.y));
        }
        case 11: { // bSwirl
            return from_bipolar(bipolar + vec2f(0.0, b * bipolar.x + a / bipolar.x));
        }
        case 12: { // bTransform
            return from_bipolar(bipolar / a + vec2f(negate_if(b, p.x < 0.0), random_branch(a, a)));
        }
        case 13: { // bent2
            return select(p, ab * p, p < vec2f(0.0));
        }
        case 14: { // bipolar
            let around = atan2(2.0 * p.y, square - 1.0) / PI - a;
            let wrapped = select(around, negate_if((abs(around) + 1.0) % 2.0 - 1.0, around < 0.0), abs(around) > 1.0);
            return vec2f(log((square + b + 2.0 * p.x) / (square + b - 2.0 * p.x)) / TAU, wrapped);
        }
        case 15: { // blob
            return p * mix(a, b, 0.5 + 0.5 * sin(6.0 * bearing(p)));
        }
        case 16: { // butterfly
            let q = vec2f(p.x, b * p.y);
            return a * q * sqrt(abs(p.x * p.y) / (dot(q, q) + TINY));
        }
        case 17: { // collideoscope
            return r * cis(negate_if(collide(abs(angle(p)), b, a), p.y < 0.0));
        }
        case 18: { // cpow
            return either_sign(cexp(cmul(0.5 * ab, clog(p))));
        }
        case 19: { // curl
            return cdiv(p, ONE + a * p + b * cmul(p, p));
        }
        case 20: { // devil_warp, which the weight of the whole does not scale here
            let squares = p * p;
            let warp = pow(squares.x + squares.y / square, b) - pow(squares.y + 2.0 * squares.x / square, b);
            return p * (1.0 + a * clamp(warp, -0.24, 100.0)) / w;
        }
        case 21: { // disc
            return bearing(p) / PI * cis(PI * a * r).yx;
        }
        case 22: { // eCollide
            return ccosh(vec2f(elliptic.x, negate_if(collide(abs(elliptic.y), a, b), p.y <= 0.0)));
        }
        case 23: { // edisc
            let outward = log(1.0 + ellipse.x + sqrt(ellipse.x));
            return ccosh(vec2f(abs(elliptic.y), negate_if(outward, p.y <= 0.0))) / 11.57034632;
        }
        case 24: { // eJulia
            return ccosh(to_elliptic(select(p, p / square, a < 0.0)) / a + vec2f(0.0, random_branch(a, a)));
        }
        case 25: { // eMod
            let edge = negate_if(a, elliptic.y <= 0.0);
            let rolled = (elliptic.x + edge * (1.0 + b)) % (2.0 * a) - edge;
            return ccosh(vec2f(select(elliptic.x, rolled, elliptic.x < reach), elliptic.y));
        }
        case 26: { // eclipse
            let moved = vec2f(p.x + a * size, p.y);
            return select(p, select(-conj(p), moved, length(moved) < w), r <= w);
        }
        case 27: { // elliptic
            let major = 0.5 * (sqrt(square + a + 2.0 * p.x) + sqrt(square + a - 2.0 * p.x));
            let along = p.x / major;
            let outward = log(major + sqrt(max(major - 1.0, 0.0)));
            let around = atan2(along, sqrt(max(b - along * along, 0.0)));
            return 2.0 / PI * vec2f(around, negate_if(outward, random() < 0.5));
        }
        case 28: { // fan2
            return swap_blades(p, PI * a * a + TINY, b);
        }
        case 29: { // foci
            let x = clamp(p.x, -40.0, 40.0);
            let half = vec2f(sinh(0.5 * x), sin(0.5 * p.y));
            return vec2f(sinh(x), sin(p.y)) / (2.0 * dot(half, half) + TINY);
        }
        case 30: { // glynnia
            let q = select(conj(csqrt(p)), csqrt(p) / r, random() < 0.5);
            return vec2f(negate_if(q.x, r < 1.0), q.y);
        }
        case 31: { // hole
            let gap = pow(angle(p) / PI + 1.0, a);
            return select(gap / (square + gap), sqrt(square + gap), b == 0.0) * cis(angle(p));
        }
        case 32: { // idisc
            return angle(p) / PI * cis(PI / (r + 1.0));
        }
        case 33: { // julian
            return pow(r, b / a) * cis(angle(p) / a + random_branch(floor(abs(a) + 0.5), a));
        }
        case 34: { // lazysensen
            return vec2f(flip_stripes(p.x, a), flip_stripes(p.y, b));
        }
        case 35: { // lazysusan
            return select(p, cmul(p, cis(b + a * (size - r))), r < w);
        }
        case 36: { // murl2
            let raised = ONE + a * pow(r, b) * cis(b * angle(p));
            return select(pow(1.0 + a, 2.0 / b), 0.0, a == -1.0) * cmul(p, cexp(-2.0 / b * clog(raised)));
        }
        case 37: { // ortho
            let q = roll_along_arc(select(p / square, p, r < 1.0), select(b, a, r < 1.0));
            return select(q / dot(q, q), q, r < 1.0);
        }
        case 38: { // rectangles
            return select((2.0 * floor(p / ab) + 1.0) * ab - p, p, abs(ab) < vec2f(1e-8));
        }
        case 39: { // sinusoidal
            return sin(p);
        }
        case 40: { // sphericalN
            return pow(r, -b) * cis(angle(p) + random_branch(a, floor(a)));
        }
        case 41: { // waves2
            return p + a * sin(b * p.yx);
        }
        case 42: { // waves22
            return p + a * sin(b * p.yx) * sin(b * p.yx);
        }
        case 43: { // waves23
            let phase = fract(b / TAU * p.yx);
            return p + a * select(phase, 0.5 - phase, phase > vec2f(0.5));
        }
        case 44: { // waves3
            return p + 0.5 * a * vec2f(1.0, 1.0 + sin(2.0 * p.x)) * sin(b * p.yx);
        }
        case 45, 46: { // waves4 and waves42
            let band = floor(p.y * select(b, b / TAU, number == 45));
            return p + a * vec2f(band_strength(band, 0.1 * p.y, false), 1.0) * sin(b * p.yx);
        }
        case 47: { // wdisc
            let q = cis(PI / (r + a));
            return angle(p) / PI * vec2f(negate_if(q.x, angle(p) > 0.0), q.y);
        }
        case 48: { // whorl
            return cmul(p, cis(select(b, a, r < w) / (w - r)));
        }
        default: {
            return vec2f(0.0);
        }
    }
}

// The point as the next quarter sees it, the sum and the number of values so far, and whether one is undefined.
struct Tally {
    point: vec2f,
    total: vec2f,
    count: f32,
    undefined: bool,
}

// Adds a quarter that lies to one `side` of its `corner`. `settings` are `1a`, `1b`, its weight and eMod's radius.
fn with_quarter(tally: Tally, side: vec2f, corner: vec2f, number: i32, settings: vec4f, w: f32) -> Tally {
    let p = tally.point;
    if !all(side * (p - corner) > vec2f(0.0)) {
        return tally;
    }
    let size = w * settings.z;
    let value = numbered(number, p, settings.x, settings.y, size, w, settings.w);
    let undefined = number == 14 && abs(dot(p, p) + settings.y) <= 2.0 * abs(p.x);
    // Lazysensen's flips last, and may take the point into a later quarter.
    let next = select(p, value, number == 34);
    return Tally(next, tally.total + size * value, tally.count + 1.0, tally.undefined || undefined);
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let lr = vec4f(quad_lr_1a, quad_lr_1b, quad_lr_amount, quad_lr_1a);
    let ur = vec4f(quad_ur_1a, quad_ur_1b, quad_ur_amount, quad_ur_1a);
    let ll = vec4f(quad_ll_1a, quad_ll_1b, quad_ll_amount, quad_ll_1a);
    // In JWildfire the upper left eMod has the radius of the lower left.
    let ul = vec4f(quad_ul_1a, quad_ul_1b, quad_ul_amount, quad_ll_1a);
    var tally = Tally(p.xy, vec2f(0.0), 0.0, false);
    tally = with_quarter(tally, vec2f(1.0, 1.0), vec2f(quad_lr_shiftx, quad_lr_shifty), quad_lr_quad, lr, w);
    tally = with_quarter(tally, vec2f(1.0, -1.0), vec2f(quad_ur_shiftx, quad_ur_shifty), quad_ur_quad, ur, w);
    tally = with_quarter(tally, vec2f(-1.0, 1.0), vec2f(quad_ll_shiftx, quad_ll_shifty), quad_ll_quad, ll, w);
    tally = with_quarter(tally, vec2f(-1.0, -1.0), vec2f(quad_ul_shiftx, quad_ul_shifty), quad_ul_quad, ul, w);
    let total = select(tally.total, p.xy, tally.count == 0.0);
    let value = w / max(tally.count, 1.0) * select(total, 1.0 / total.yx, quad_mode > 0);
    return select(vec3f(value, flat_z(p.z, w, false)), vec3f(0.0), tally.undefined);
}
