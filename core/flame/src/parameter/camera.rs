//! The rows of a flame's two cameras.

use super::row::{Blend, POSITIVE, Parameter, row};
use crate::limits;
use crate::model::Flame;

/// The flat camera, which frames the picture.
pub const CAMERA: &[Parameter<Flame>] = &[
    row!("size", "Size", Samples, Flame.size)
        .help("The picture's width and height in pixels.")
        .within(|_| 1.0..=limits::SIDE.into())
        .resets_to(|_, axis| [1920.0, 1080.0][axis])
        .blend(Blend::First),
    row!("center", "Centre", Samples, Flame.center).help("The point in the middle of the picture."),
    row!("scale", "Scale", Samples, Flame.scale)
        .help("Pixels per unit of length, before the zoom.")
        .within(|_| POSITIVE)
        .usual(20.0..=5000.0)
        .resets_to(|flame, _| f64::from(flame.size[0].min(flame.size[1])) / 4.0)
        .blend(Blend::Positive),
    row!("zoom", "Zoom", Samples, Flame.zoom)
        .help("Each step of 1 doubles the scale and takes four times the samples.")
        .within(|_| -64.0..=64.0)
        .usual(-3.0..=3.0),
    row!("rotate", "Rotation", Samples, Flame.rotate)
        .help("Turns the picture clockwise, in degrees.")
        .usual(-180.0..=180.0),
];

/// The 3D camera.
pub const CAMERA_3D: &[Parameter<Flame>] = &[
    row!("cam_pitch", "Pitch", Samples, Flame.view.pitch)
        .help("Tips the flame away from you.")
        .radians()
        .optional(),
    row!("cam_yaw", "Yaw", Samples, Flame.view.yaw)
        .help("Turns the flame about its z axis.")
        .radians()
        .optional(),
    row!("cam_roll", "Roll", Samples, Flame.view.roll)
        .help("Tips the flame to one side.")
        .radians()
        .optional(),
    row!("cam_perspective", "Perspective", Samples, Flame.view.perspective)
        .aliases(&["cam_persp"])
        .help("1 over the camera's distance. At 0, near and far parts have the same size.")
        .usual(0.0..=1.0)
        .optional(),
    row!("cam_zpos", "Camera height", Samples, Flame.view.height)
        .help("The z that the camera looks at.")
        .usual(-2.0..=2.0)
        .optional(),
    row!("cam_dof", "Depth of field", Samples, Flame.view.depth_of_field)
        .help("Blurs what is nearer or farther than the point that the camera looks at.")
        .usual(0.0..=1.0)
        .optional(),
    row!("cam_pos_x", "Shift x", Samples, Flame.view.position[0])
        .help("Moves the turned flame sideways.")
        .optional(),
    row!("cam_pos_y", "Shift y", Samples, Flame.view.position[1])
        .help("Moves the turned flame down.")
        .optional(),
    row!("cam_pos_z", "Shift z", Samples, Flame.view.position[2])
        .help("Moves the turned flame along the line of sight.")
        .optional(),
    row!("cam_dof_rim", "Blur rim", Samples, Flame.view.rim)
        .help("The share of blurred points that land on the rim of their disc.")
        .usual(0.0..=1.0)
        .optional(),
    row!("cam_xfocus", "Focus x", Samples, Flame.view.focus[0])
        .help("The x of the point in focus, where there is a focus power.")
        .optional(),
    row!("cam_yfocus", "Focus y", Samples, Flame.view.focus[1])
        .help("The y of the point in focus, where there is a focus power.")
        .optional(),
    row!("cam_zfocus", "Focus z", Samples, Flame.view.focus[2])
        .help("The z of the point in focus, where there is a focus power.")
        .optional(),
    row!("cam_focus_radius", "Focus radius", Samples, Flame.view.focus_radius)
        .help("The size of the sharp region round the point in focus.")
        .optional(),
    row!("cam_focus_power", "Focus power", Samples, Flame.view.focus_power)
        .help("Blur grows with this power of the squared distance from the focus. At 0, a plane is in focus.")
        .blend(Blend::UnlessZero)
        .optional(),
    row!("cam_dof_growth_x", "Blur growth x", Samples, Flame.view.blur_growth[0])
        .help("Makes the blur grow towards the left and right edges.")
        .optional(),
    row!("cam_dof_growth_y", "Blur growth y", Samples, Flame.view.blur_growth[1])
        .help("Makes the blur grow towards the top and bottom edges.")
        .optional(),
];
