// Curls each quadrant into a shell, which can be folded, turned, inverted in a sphere and mirrored. `colorMode` 1
// colours it by radius, and 2 by angle.
//! ignores fields

override polySurf_c: f32 = 0.3;
override polySurf_mirrorX: i32 = 1;
override polySurf_mirrorY: i32 = 1;
override polySurf_mirrorZ: i32 = 0;
override polySurf_julia: i32 = 0;
override polySurf_juliaX: f32 = 0.0;
override polySurf_juliaY: f32 = 0.0;
override polySurf_juliaZ: f32 = 0.0;
override polySurf_enableFold: i32 = 0;
override polySurf_foldX: f32 = 1.0;
override polySurf_foldY: f32 = 1.0;
override polySurf_rotX: f32 = 0.0;
override polySurf_rotY: f32 = 0.0;
override polySurf_rotZ: f32 = 0.0;
override polySurf_enableOffset: i32 = 1;
override polySurf_offsetX: f32 = 1.0;
override polySurf_offsetY: f32 = 1.0;
override polySurf_offsetZ: f32 = 0.0;
override polySurf_enableInvert: i32 = 0;
override polySurf_invertRadius: f32 = 1.0;
override polySurf_colorMode: i32 = 0;
override polySurf_colorSpeed: f32 = 1.0;

fn folded(p: vec3f) -> vec3f {
    var q = p;
    if polySurf_julia > 0 {
        q += vec3f(polySurf_juliaX, polySurf_juliaY, polySurf_juliaZ);
    }
    if polySurf_enableFold > 0 {
        let crease = vec2f(polySurf_foldX, polySurf_foldY);
        q = vec3f(abs(q.xy + crease) - abs(q.xy - crease) - q.xy, q.z);
    }
    if polySurf_enableOffset > 0 {
        q += vec3f(polySurf_offsetX, polySurf_offsetY, polySurf_offsetZ);
    }
    return vec3f(abs(q.xy), q.z);
}

fn turned(p: vec3f) -> vec3f {
    let yz = cmul(p.yz, cis(radians(polySurf_rotX)));
    let zx = cmul(vec2f(yz.y, p.x), cis(radians(polySurf_rotY)));
    return vec3f(cmul(vec2f(zx.y, yz.x), cis(radians(polySurf_rotZ))), zx.x);
}

fn random_side(mirrored: i32) -> f32 {
    return negate_if(1.0, mirrored > 0 && random() < 0.5);
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let q = folded(p);
    let lift = polySurf_c * dot(q, q);
    var shell = turned(vec3f(q.xy, q.z + lift)) * (w / (1.0 + polySurf_c * (lift + 2.0 * q.z)));
    if polySurf_enableInvert > 0 && dot(shell, shell) > 1e-9 {
        shell *= polySurf_invertRadius * polySurf_invertRadius / dot(shell, shell);
    }
    if polySurf_colorMode > 0 {
        let measure = select(angle(shell.xy) / TAU + 0.5, length(shell), polySurf_colorMode == 1);
        color = mix(color, fract(polySurf_colorSpeed * measure), w);
    }
    let sides = vec3f(random_side(polySurf_mirrorX), random_side(polySurf_mirrorY), random_side(polySurf_mirrorZ));
    return sides * vec3f(select(shell.xy, -shell.xy, p.xy < vec2f(0.0)), shell.z);
}
