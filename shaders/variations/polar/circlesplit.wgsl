// Opens a ring `cs_split` wide inside the circle of radius `cs_radius`, by pushing the rest of the plane outwards.
//! ignores fields

override circlesplit_cs_radius: f32 = 1.0; //! also: circlesplit_radius cs_radius
override circlesplit_cs_split: f32 = 0.5; //! also: circlesplit_split cs_split

fn variation(p: vec2f, w: f32) -> vec2f {
    let kept = length(p) < circlesplit_cs_radius - circlesplit_cs_split;
    return w * select(p + circlesplit_cs_split * cis(angle(p)), p, kept);
}
