// A simulated Glynn fractal that grows from an arc, and can be scaled, sheared, turned and coloured in space.
//! uses: glynn axis_turns
//! ignores fields

override glynnSim2B_radius: f32 = 1.0;
override glynnSim2B_thickness: f32 = 0.1;
override glynnSim2B_contrast: f32 = 0.5;
override glynnSim2B_pow: f32 = 1.5;
override glynnSim2B_phi1: f32 = 110.0;
override glynnSim2B_phi2: f32 = 150.0;
override glynnSim2B_rotX: f32 = 0.0;
override glynnSim2B_rotY: f32 = 0.0;
override glynnSim2B_rotZ: f32 = 0.0;
override glynnSim2B_offsetZ: f32 = 0.0;
override glynnSim2B_scaleX: f32 = 1.0;
override glynnSim2B_scaleY: f32 = 1.0;
override glynnSim2B_scaleZ: f32 = 1.0;
override glynnSim2B_shearXY: f32 = 0.0;
override glynnSim2B_shearXZ: f32 = 0.0;
override glynnSim2B_shearYX: f32 = 0.0;
override glynnSim2B_shearYZ: f32 = 0.0;
override glynnSim2B_shearZX: f32 = 0.0;
override glynnSim2B_shearZY: f32 = 0.0;
override glynnSim2B_circleRotX: f32 = 0.0;
override glynnSim2B_circleRotY: f32 = 0.0;
override glynnSim2B_circleThicknessZ: f32 = 0.0;
override glynnSim2B_colorMode: i32 = 0;
override glynnSim2B_fixedHue: f32 = 0.0;
override glynnSim2B_zHueScale: f32 = 1.0;
override glynnSim2B_randomHueAmount: f32 = 0.0;

fn random_on_arc() -> vec3f {
    let thickness = clamp(glynnSim2B_thickness, 0.0, 1.0);
    let outer = glynnSim2B_radius + thickness;
    let reach = outer - random() * thickness * (outer + glynnSim2B_radius) / outer;
    let level = reach * cis(radians(mix(glynnSim2B_phi1, glynnSim2B_phi2, random())));
    let tilt = radians(vec3f(glynnSim2B_circleRotX, glynnSim2B_circleRotY, 0.0));
    return turned_about_axes(vec3f(level, glynnSim2B_circleThicknessZ * (2.0 * random() - 1.0)), tilt);
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let outer = sometimes_invert(p.xy, glynnSim2B_radius, clamp(glynnSim2B_contrast, 0.0, 1.0), abs(glynnSim2B_pow));
    let grown = select(vec3f(outer, p.z), random_on_arc(), length(p.xy) < glynnSim2B_radius);
    let shear = mat3x3f(
        1.0, glynnSim2B_shearXY, glynnSim2B_shearXZ,
        glynnSim2B_shearYX, 1.0, glynnSim2B_shearYZ,
        glynnSim2B_shearZX, glynnSim2B_shearZY, 1.0,
    );
    let shaped = shear * (grown * vec3f(glynnSim2B_scaleX, glynnSim2B_scaleY, glynnSim2B_scaleZ));
    var q = turned_about_axes(shaped, radians(vec3f(glynnSim2B_rotX, glynnSim2B_rotY, glynnSim2B_rotZ)));
    q.z += glynnSim2B_offsetZ;

    let by_height = q.z * glynnSim2B_zHueScale;
    let by_chance = clamp(glynnSim2B_randomHueAmount, 0.0, 1.0) * (2.0 * random() - 1.0);
    switch glynnSim2B_colorMode {
        case 0: {}
        case 1: { color = fract(by_height); }
        case 2: { color = fract(by_chance); }
        case 3: { color = fract(by_height + by_chance); }
        case 4: { color = clamp(glynnSim2B_fixedHue, 0.0, 1.0); }
        default: { color = 0.0; }
    }
    return w * q;
}
