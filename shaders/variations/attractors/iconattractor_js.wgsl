// Field and Golubitsky's symmetric icons, with `degree` arms, coloured by the distance from a centre. It takes the
// place of the earlier variations. `presetId` only tells which of JWildfire's presets the other parameters began as.
//! uses: discard_sum
//! ignores fields

override iconattractor_js_presetId: f32 = 11.0;
override iconattractor_js_degree: i32 = 5;
override iconattractor_js_a: f32 = 2.0;
override iconattractor_js_b: f32 = 0.2;
override iconattractor_js_g: f32 = 0.1;
override iconattractor_js_o: f32 = 0.0;
override iconattractor_js_l: f32 = -2.34;
override iconattractor_js_centerx: f32 = 0.0;
override iconattractor_js_centery: f32 = 0.0;
override iconattractor_js_scale: f32 = 5.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let z = p.xy;
    var raised = z;
    for (var i = 2; i < clamp(iconattractor_js_degree, 3, 50); i++) {
        raised = cmul(raised, z);
    }
    let gain = iconattractor_js_l + iconattractor_js_a * dot(z, z) + iconattractor_js_b * cmul(raised, z).x;
    let value = w * (cmul(vec2f(gain, iconattractor_js_o), z) + iconattractor_js_g * conj(raised));

    let away = value + vec2f(iconattractor_js_centerx, iconattractor_js_centery);
    color = fract(dot(away, away) / abs(select(iconattractor_js_scale, 1e-5, iconattractor_js_scale == 0.0)));
    return vec3f(discarding_sum(true, z, value), select(0.0, p.z, REPLACES));
}
