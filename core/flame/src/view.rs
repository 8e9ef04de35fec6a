//! The 3D camera.

/// How a point in space is projected before the flat camera sees it. The default view just drops z.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct View {
    /// The turn about the picture's x axis, in radians.
    pub pitch: f64,
    /// The turn about the flame's z axis, in radians.
    pub yaw: f64,
    /// The turn about the picture's y axis, in radians.
    pub roll: f64,
    /// One over the camera's distance.
    pub perspective: f64,
    /// The z that the camera looks at.
    pub height: f64,
    /// The strength of the blur away from the focus.
    pub depth_of_field: f64,
    /// The shift that is added to the turned point.
    pub position: [f64; 3],
    /// The share of blurred points that land on the rim of their disc.
    pub rim: f64,
    /// The point in focus, unless `focus_power` is 0.
    pub focus: [f64; 3],
    /// The size of the sharp region round `focus`.
    pub focus_radius: f64,
    /// Blur grows with this power of the squared distance from `focus`. At 0, a plane is in focus.
    pub focus_power: f64,
    /// Unless both are 0, blur is multiplied by these times the squares of x and y.
    pub blur_growth: [f64; 2],
}

impl View {
    /// Whether the view moves any point. The height and the blur's shape alone move none.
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
