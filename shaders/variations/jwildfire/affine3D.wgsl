// Scales, shears, turns about x, y and z in that order (in degrees), and moves.
//! ignores fields

override affine3D_translateX: f32 = 0.0;
override affine3D_translateY: f32 = 0.0;
override affine3D_translateZ: f32 = 0.0;
override affine3D_scaleX: f32 = 1.0;
override affine3D_scaleY: f32 = 1.0;
override affine3D_scaleZ: f32 = 1.0;
override affine3D_rotateX: f32 = 0.0;
override affine3D_rotateY: f32 = 0.0;
override affine3D_rotateZ: f32 = 0.0;
override affine3D_shearXY: f32 = 0.0;
override affine3D_shearXZ: f32 = 0.0;
override affine3D_shearYX: f32 = 0.0;
override affine3D_shearYZ: f32 = 0.0;
override affine3D_shearZX: f32 = 0.0;
override affine3D_shearZY: f32 = 0.0;

fn turned(v: vec3f) -> vec3f {
    let by = vec3f(affine3D_rotateX, affine3D_rotateY, affine3D_rotateZ) * (PI / 180.0);
    let yz = cmul(v.yz, cis(by.x));
    let zx = cmul(vec2f(yz.y, v.x), cis(by.y));
    return vec3f(cmul(vec2f(zx.y, yz.x), cis(by.z)), zx.x);
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let x_axis = w * affine3D_scaleX * turned(vec3f(1.0, affine3D_shearYX, affine3D_shearZX));
    let y_axis = w * affine3D_scaleY * turned(vec3f(affine3D_shearXY, 1.0, affine3D_shearZY));
    let z_axis = w * affine3D_scaleZ * turned(vec3f(affine3D_shearXZ, affine3D_shearYZ, 1.0));
    let origin = w * vec3f(affine3D_translateX, affine3D_translateY, affine3D_translateZ);
    return origin + p.x * x_axis + p.y * y_axis + p.z * z_axis;
}
