// What every variation may use. Points are also complex numbers, x + iy.

const PI = 3.141592653589793;
const TAU = 2.0 * PI;
// flam3's guard against division by zero. It belongs only where flam3 has it: other poles make bad points.
const EPSILON = 1e-10;
// Keeps an algebraic shortcut finite at a point where the formula it replaces is finite.
const TINY = 1e-30;

// The xform's own affine: (x, y) becomes (a x + c y + e, b x + d y + f).
override coef_a: f32;
override coef_b: f32;
override coef_c: f32;
override coef_d: f32;
override coef_e: f32;
override coef_f: f32;

// Which program wrote the flame. These and the next are known when the code is compiled, so testing them is free.
override APOPHYSIS: bool;
override FRACTORIUM: bool;
override JWILDFIRE: bool;
// A flame of Fractorium's that was made without its flam3 compatibility, and so with some formulas of Chaotica's.
override CHAOTICA: bool;
// The flame asks every flat variation to pass on z.
override PRESERVE_Z: bool;
// The variation's stage, and whether its value takes the point's place there and is not added to anything.
override PRE: bool;
override POST: bool;
override REPLACES: bool;

// The point's colour coordinate, already blended with the xform's. A direct-colour variation sets it.
var<private> color: f32;
// Set to leave this step's point unplotted. In JWildfire's flames it stays so until a variation clears it.
var<private> hidden: bool;
// What the xform's earlier ordinary variations have added up to.
var<private> sum: vec3f;
// The point that the ordinary variations were given. Only after them does it differ from a variation's own.
var<private> given: vec3f;

// The red, green and blue that the point came with, or that `set_rgb` has given it in this xform.
var<private> point_rgb: vec3f;
var<private> has_rgb: bool;
// Four numbers that this use of the variation keeps from one of a walker's steps to the next. They start at 0.
var<private> remembered: vec4f;

// The compiler sets this when a loop with a run-time count has used up its rounds, which ends the render with an error.
var<private> out_of_rounds: bool;

// What a palette's white is on the scale of `set_rgb`. It is below 1 in JWildfire, whose variations can outshine it.
override PALETTE_LEVEL: f32;
// A colour coordinate times the span, plus the shift, is the number of its palette entry.
override PALETTE_SPAN: f32;
override PALETTE_SHIFT: f32;

// Plots the point with this red, green and blue, from 0 to 1, in place of the palette's.
fn set_rgb(rgb: vec3f) {
    point_rgb = rgb;
    has_rgb = true;
}

// The palette's colour for a colour coordinate, on the scale of `set_rgb`.
fn palette_rgb(coordinate: f32) -> vec3f {
    return PALETTE_LEVEL * palette_entry(i32(coordinate * PALETTE_SPAN + PALETTE_SHIFT));
}

// Uniform in [0, 1). The compiler replaces each call with a draw from the walker's generator.
fn random() -> f32 {
    return 0.0;
}

// Bell-shaped on [-2, 2], with variance 1/3.
fn random_bell() -> f32 {
    return random() + random() + random() + random() - 2.0;
}

fn random_direction() -> vec2f {
    return cis(TAU * random());
}

// The angle of one of `count` equally likely branches of a root of the given power.
fn random_branch(count: f32, power: f32) -> f32 {
    return floor(count * random()) * (TAU / power);
}

// The angle from the x axis.
fn angle(p: vec2f) -> f32 {
    return atan2(p.y, p.x);
}

// The angle from the y axis, which the oldest variations use. normalize(p) is its sine and cosine.
fn bearing(p: vec2f) -> f32 {
    return atan2(p.x, p.y);
}

fn cis(a: f32) -> vec2f {
    return vec2f(cos(a), sin(a));
}

fn negate_if(x: f32, condition: bool) -> f32 {
    return select(x, -x, condition);
}

fn conj(z: vec2f) -> vec2f {
    return vec2f(z.x, -z.y);
}

fn cmul(a: vec2f, b: vec2f) -> vec2f {
    return vec2f(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}

fn crecip(z: vec2f) -> vec2f {
    return conj(z) / dot(z, z);
}

fn cdiv(a: vec2f, b: vec2f) -> vec2f {
    return cmul(a, crecip(b));
}

// The root whose real part is not negative.
fn csqrt(z: vec2f) -> vec2f {
    let square = 0.5 * (length(z) + abs(z.x)) + TINY;
    let large = square * inverseSqrt(square);
    let small = 0.5 * z.y * inverseSqrt(square);
    return select(vec2f(large, small), vec2f(abs(small), negate_if(large, z.y < 0.0)), z.x < 0.0);
}

fn cexp(z: vec2f) -> vec2f {
    return exp(z.x) * cis(z.y);
}

fn clog(z: vec2f) -> vec2f {
    return vec2f(0.5 * log(dot(z, z)), angle(z));
}

fn csin(z: vec2f) -> vec2f {
    return vec2f(sin(z.x) * cosh(z.y), cos(z.x) * sinh(z.y));
}

fn ccos(z: vec2f) -> vec2f {
    return vec2f(cos(z.x) * cosh(z.y), -sin(z.x) * sinh(z.y));
}

fn csinh(z: vec2f) -> vec2f {
    return csin(z.yx).yx;
}

fn ccosh(z: vec2f) -> vec2f {
    return conj(ccos(z.yx));
}

// Prepares the argument of a quotient of hyperbolic functions. By 20 the quotient has reached its limit, and clamping
// keeps f32 from overflowing. Past `overflow` flam3's doubles overflow too, and the point is left to go bad.
fn saturate_exponent(x: f32, overflow: f32) -> f32 {
    return select(clamp(x, -20.0, 20.0), x, abs(x) > overflow);
}

// For the ellipse through p with foci (±1, 0) and semi-major axis X: (X - 1, sqrt(X² - x²)). Each vanishes on a part
// of the x axis, so both are built from sums of positive terms and not from differences.
fn confocal_ellipse(p: vec2f) -> vec2f {
    let past = abs(p.x) - 1.0;
    let far = abs(p.x) + 1.0;
    let lift = p.y * p.y;
    let excess = 0.5 * lift * (1.0 / (sqrt(far * far + lift) + far) + 1.0 / (sqrt(past * past + lift) + abs(past) + TINY));
    let over_x = excess + max(-past, 0.0);
    return vec2f(excess + max(past, 0.0), sqrt(over_x * (over_x + 2.0 * abs(p.x))));
}

// Cuts the circle of angles into `count` sectors and opens a gap between them.
fn open_wedges(a: f32, count: f32, gap: f32) -> f32 {
    let sector = floor(a * (count / TAU) + 0.5);
    return a * (1.0 - gap * count / TAU) + sector * gap;
}

// Cuts the bearings into blades of the given width and swaps the two halves of each.
fn swap_blades(p: vec2f, width: f32, offset: f32) -> vec2f {
    let half = 0.5 * width;
    let in_second_half = (bearing(p) + offset) % width > half;
    return cmul(p, vec2f(cos(half), negate_if(-sin(half), in_second_half)));
}
