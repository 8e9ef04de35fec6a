// Elliptic integrals of the first kind with the complex modulus k: of the point as an angle (type 0), or the inverses
// of Jacobi's sn, cn and sc (1 to 3). Types 4 to 7 exchange the angle and the modulus after the first step.
//! uses: inverse_functions
//! ignores fields

override jac_asn_kr: f32 = 0.5;
override jac_asn_ki: f32 = 0.0;
override jac_asn_type: i32 = 1;

// The angle after one ascending Landen transformation.
fn next_angle(amplitude: vec2f, sine: vec2f, modulus: vec2f) -> vec2f {
    return 0.5 * (amplitude + casin(cmul(modulus, sine)));
}

fn first_angle(p: vec2f, modulus: vec2f, kind: i32) -> vec2f {
    if kind == 1 {
        return next_angle(casin(p), p, modulus);
    } else if kind == 2 {
        return next_angle(conj(cacosh(p).yx), csqrt(ONE - cmul(p, p)), modulus);
    } else if kind == 3 {
        return next_angle(conj(casinh(p)).yx, conj(p).yx, modulus);
    }
    return next_angle(p, csin(p), modulus);
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let kind = clamp(jac_asn_type, 0, 7);
    let k = vec2f(jac_asn_kr, jac_asn_ki);
    let first = first_angle(p, k, kind % 4);
    var amplitude = select(first, k, kind > 3);
    var modulus = select(k, first, kind > 3);
    var factor = w * ONE;
    // 1 − modulus is followed apart, because the steps end when it is lost in a double.
    var gap = ONE - modulus;
    for (var i = 0; i < 10; i++) {
        if dot(gap, gap) < 1e-32 {
            break;
        }
        if i > 0 {
            amplitude = next_angle(amplitude, csin(amplitude), modulus);
        }
        let gain = 2.0 * crecip(ONE + modulus);
        let root = csqrt(modulus);
        let root_gap = cdiv(gap, ONE + root);
        factor = cmul(factor, gain);
        modulus = cmul(gain, root);
        gap = 0.5 * cmul(gain, cmul(root_gap, root_gap));
    }
    let half = 0.5 * amplitude + 0.25 * PI * ONE;
    return cmul(factor, clog(cdiv(csin(half), ccos(half))));
}
