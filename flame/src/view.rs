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
}

impl View {
    /// Each number with its attribute, in the order of the parameters of shaders/view.wgsl.
    pub fn reals(&mut self) -> [(&'static str, &mut f64); 6] {
        [
            ("cam_pitch", &mut self.pitch),
            ("cam_yaw", &mut self.yaw),
            ("cam_roll", &mut self.roll),
            ("cam_perspective", &mut self.perspective),
            ("cam_zpos", &mut self.height),
            ("cam_dof", &mut self.depth_of_field),
        ]
    }

    /// Whether it moves any point. The height alone moves none.
    pub fn is_active(&self) -> bool {
        *self != Self { height: self.height, ..Self::default() }
    }
}
