// Wraps the plane round an onion dome: a ball that goes over into a tip at the latitude `meeting_pt`.
//! uses: revolve

override onion2_meeting_pt: f32 = 0.5;
override onion2_circle_a: f32 = 1.0;
override onion2_circle_b: f32 = 1.0;
override onion2_shift_x: f32 = 0.0;
override onion2_shift_y: f32 = 0.0;
override onion2_shift_z: f32 = 0.0;
override onion2_top_crop: f32 = 0.0;
override onion2_stretch: f32 = 1.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let shift = vec3f(onion2_shift_x, onion2_shift_y, onion2_shift_z);
    let q = p - shift;
    let latitude = length(q.xy) / select(1.0, onion2_stretch, onion2_stretch > 0.0) - 0.5 * PI;
    var profile = cis(latitude);
    if latitude > onion2_meeting_pt {
        let join = cis(onion2_meeting_pt);
        let tip = join.y + (exp(join.x - profile.x) - 1.0) * (join.x / join.y);
        let cropped = join.y != 0.0 && onion2_top_crop > 0.0 && tip > onion2_top_crop;
        profile = vec2f(select(profile.x, 0.0, cropped), select(tip, onion2_top_crop, cropped || join.y == 0.0));
    }
    return revolve(q, w * vec2f(onion2_circle_a, onion2_circle_b) * profile) + shift;
}
