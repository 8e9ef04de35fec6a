// Puts the point, by its angle, on or within the outline of one of 25 leaves and flowers, which `shapeMod` varies.
//! ignores fields

override flora_leafType: i32 = 0;
override flora_filled: f32 = 1.0;
override flora_scale: f32 = 1.0;
override flora_distort: f32 = 0.1;
override flora_shapeMod: f32 = 0.5;

// A radius of 1 with `count` waves around it.
fn lobes(t: f32, count: f32, depth: f32) -> f32 {
    return 1.0 + depth * cos(count * t);
}

// The point of the outline for the angle a. Most outlines measure their angle t from a quarter turn earlier.
fn outline(a: f32) -> vec2f {
    let m = flora_shapeMod;
    let t = a + 0.5 * PI;
    let upright = cis(t);
    let sideways = cis(a);
    let heart = 1.0 - 0.9 * sin(t);
    let upper = max(sin(t), 0.0);
    switch max(flora_leafType, 0) {
        // Ginkgo, cannabis, clover, rose and daisy.
        case 0: { return f32(upper > 0.0) * (1.0 - 0.8 * m * pow(abs(cos(t)), 50.0)) * lobes(t, 8.0, 0.05) * upright; }
        case 1: {
            let teeth = lobes(t, 24.0, 0.1) * (0.9 + 0.05 * cos(200.0 * t));
            return lobes(t, 8.0, 0.5 + 0.8 * m) * teeth * (1.0 + sin(t)) * sideways;
        }
        case 2: {
            let wave = cis(4.0 * a + PI);
            return (1.0 + 0.8 * wave.x) * (1.0 - (0.75 - 3.0 * m) * wave.y * wave.y) * cis(a + 0.25 * PI);
        }
        case 3: { return upper * lobes(t, 40.0, 0.1 * m) * vec2f(0.7, 1.0) * upright; }
        case 4: { return (0.72 + 0.6 * cos((8.0 + 16.0 * m) * t)) * upright; }
        // Fay's butterfly, oak, teardrop, lotus and sycamore.
        case 5: { return (exp(cos(t)) - 2.0 * cos(4.0 * t) + pow(sin(t / 12.0), 5.0)) * (0.7 + 0.6 * m) * sideways; }
        case 6: { return (1.0 + 0.8 * sin(t)) * lobes(t, 14.0, 0.1 + 0.2 * m) * sideways; }
        case 7: { return heart * lobes(t, 60.0, 0.02) * vec2f(0.6 + 0.4 * m, 1.0) * upright; }
        case 8: { return sideways + 0.05 * cos(12.0 * a) * (sideways - vec2f(0.0, 0.1 + 0.4 * m)); }
        case 9: { return (1.0 - 0.5 * sin(t)) * lobes(t, 5.0, 0.1 + 0.4 * m) * lobes(t, 25.0, 0.05) * sideways; }
        // Ash, monstera, star anise, holly and sweetgum.
        case 10: { return upper * lobes(t, 30.0, 0.05 + 0.3 * m) * vec2f(0.6, 1.0) * upright; }
        case 11: {
            let slits = 1.0 - m * vec2f(0.8, 0.7) * pow(abs(vec2f(sin(2.5 * t), cos(3.5 * t))), vec2f(10.0));
            return heart * slits.x * slits.y * upright;
        }
        case 12: { return lobes(t, 8.0, 0.2 + 0.4 * m) * upright; }
        case 13: { return (1.0 - (0.15 + 0.2 * m) * abs(sin(5.0 * t))) * vec2f(0.7, 1.0) * upright; }
        case 14: { return (1.0 - (0.3 + 0.4 * m) * abs(sin(2.5 * t))) * lobes(t, 40.0, 0.04) * upright; }
        // Grape, castor, hosta, alocasia and dandelion.
        case 15: {
            let blade = 1.0 + (0.1 + 0.2 * m) * (cos(3.0 * t) - 0.5 * cos(5.0 * t));
            return blade * (lobes(t, 20.0, 0.03) + 0.02 * cos(35.0 * t)) * upright;
        }
        case 16: { return lobes(t, 7.0, 0.3 + 0.5 * m) * lobes(t, 42.0, 0.05) * upright; }
        case 17: { return heart * (1.0 + (0.02 + 0.05 * m) * sin(10.0 * t)) * vec2f(1.2, 1.0) * upright; }
        case 18: {
            let blade = (1.0 - sin(a)) * (1.0 - (0.1 + 0.4 * m) * cos(a) * cos(a));
            return blade * (1.0 + 0.03 * sin(15.0 * a)) * vec2f(0.7, 1.0) * sideways;
        }
        case 19: { return (0.88 + 0.24 * cos((20.0 + 40.0 * m) * t)) * upright; }
        // Columbine, birch, tulip, linden and fiddlehead.
        case 20: { return (lobes(t, 5.0, -0.2 - 0.6 * m) + sin(t)) * upright; }
        case 21: {
            let teeth = lobes(a, 20.0, 0.05) * lobes(a, 40.0, 0.02 + 0.03 * m);
            return (1.0 - 0.9 * sin(a)) * teeth * vec2f(0.8, 1.0) * sideways;
        }
        case 22: { return (pow(abs(cos(t)), 0.3) + pow(abs(sin(t)), 2.0 + 2.0 * m)) * vec2f(1.0, 0.6) * sideways; }
        case 23: { return (1.0 - 0.9 * sin(t + 0.2 * m - 0.1)) * vec2f(1.1, 1.0) * sideways; }
        default: {
            let wound = PI * (2.0 + 4.0 * m) * a;
            return 0.05 * wound * cis(wound);
        }
    }
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let ripple = flora_distort * vec2f(sin(5.0 * p.y), cos(5.0 * p.x));
    return w * flora_scale * select(1.0, random(), random() < flora_filled) * (outline(angle(p)) + ripple);
}
