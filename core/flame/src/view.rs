//! The 3D camera.

/// How a point in space is projected before the flat camera sees it. All zero, it just drops z.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct View {
    /// Radians about the picture's x axis, the flame's z axis and the picture's y axis.
    pub pitch: f64,
    pub yaw: f64,
    pub roll: f64,
    /// One over the camera's distance.
    pub perspective: f64,
    /// The z that the camera looks at.
    pub height: f64,
    pub depth_of_field: f64,
    /// Added to the turned point.
    pub position: [f64; 3],
    /// The share of blurred points that land on the rim of their disc.
    pub rim: f64,
    /// Unless `focus_power` is 0, blur grows with that power of the squared distance from `focus`, outside a radius.
    pub focus: [f64; 3],
    pub focus_radius: f64,
    pub focus_power: f64,
    /// Unless both are 0, blur is multiplied by these times the squares of x and y.
    pub blur_growth: [f64; 2],
}

impl View {
    /// Each number with its attribute, in the order of the parameters of shaders/view.wgsl.
    pub fn reals(&mut self) -> [(&'static str, &mut f64); 17] {
        let ([x, y, z], [focus_x, focus_y, focus_z]) = (&mut self.position, &mut self.focus);
        let [growth_x, growth_y] = &mut self.blur_growth;
        [
            ("cam_pitch", &mut self.pitch),
            ("cam_yaw", &mut self.yaw),
            ("cam_roll", &mut self.roll),
            ("cam_perspective", &mut self.perspective),
            ("cam_zpos", &mut self.height),
            ("cam_dof", &mut self.depth_of_field),
            ("cam_pos_x", x),
            ("cam_pos_y", y),
            ("cam_pos_z", z),
            ("cam_dof_rim", &mut self.rim),
            ("cam_xfocus", focus_x),
            ("cam_yfocus", focus_y),
            ("cam_zfocus", focus_z),
            ("cam_focus_radius", &mut self.focus_radius),
            ("cam_focus_power", &mut self.focus_power),
            ("cam_dof_growth_x", growth_x),
            ("cam_dof_growth_y", growth_y),
        ]
    }

    /// Whether it moves any point. The height and the blur's shape alone move none.
    pub fn is_active(&self) -> bool {
        [
            self.pitch,
            self.yaw,
            self.roll,
            self.perspective,
            self.depth_of_field,
        ] != [0.0; 5]
            || self.position != [0.0; 3]
    }
}
