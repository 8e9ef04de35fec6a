//! The window's colours and spacing. They are dark and neutral, so that they do not compete with the flame.

use eframe::egui::{Color32, Context, Stroke, Theme, vec2};

/// The colour behind pictures and plots.
pub const BACKDROP: Color32 = Color32::from_gray(13);
pub const PANEL: Color32 = Color32::from_gray(26);
pub const ACCENT: Color32 = Color32::from_rgb(240, 168, 84);
pub const GOOD: Color32 = Color32::from_rgb(130, 205, 150);
pub const BAD: Color32 = Color32::from_rgb(255, 125, 110);
pub const COOL: Color32 = Color32::from_rgb(110, 180, 245);

pub fn apply(context: &Context) {
    context.set_theme(Theme::Dark);
    context.all_styles_mut(|style| {
        style.spacing.item_spacing = vec2(6.0, 5.0);
        style.spacing.button_padding = vec2(7.0, 2.0);
        style.spacing.interact_size.y = 20.0;
        style.interaction.selectable_labels = false;
        let visuals = &mut style.visuals;
        (
            visuals.panel_fill,
            visuals.window_fill,
            visuals.extreme_bg_color,
        ) = (PANEL, Color32::from_gray(31), BACKDROP);
        visuals.selection.bg_fill = Color32::from_rgb(98, 68, 34);
        visuals.selection.stroke = Stroke::new(1.0, Color32::from_rgb(255, 222, 180));
        visuals.slider_trailing_fill = true;
        visuals.error_fg_color = BAD;
        visuals.widgets.noninteractive.fg_stroke.color = Color32::from_gray(178);
        visuals.widgets.noninteractive.bg_stroke.color = Color32::from_gray(44);
        visuals.widgets.inactive.fg_stroke.color = Color32::from_gray(205);
        visuals.widgets.inactive.weak_bg_fill = Color32::from_gray(48);
        visuals.widgets.inactive.bg_fill = Color32::from_gray(52);
    });
}
