//! An xform's pages Colour rule and Field. Each shows only the controls that its choices make count.

use eframe::egui::{ComboBox, Ui};
use flamewright_editor::terms::short_name;
use flamewright_flame::parameter::{COLORING, FIELD};
use flamewright_flame::{ColorRule, FieldKind, Xform};

use super::{image_row, rows};
use crate::state::AppState;
use crate::widgets::{heading, row};

/// What a field's target calls a variation's weight.
const WEIGHT: &str = "amount";

pub fn show_color_rule(ui: &mut Ui, xform: &mut Xform) {
    rows::show(ui, xform, &["color_type"]);
    ui.weak(match xform.color_rule {
        ColorRule::Unset | ColorRule::Diffusion => {
            "A point's place in the palette moves towards this xform's."
        }
        ColorRule::None => "A point keeps its colour.",
        ColorRule::Target => "A point's colour moves towards the target colour.",
        ColorRule::TargetInPalette => {
            "A point's colour moves straight towards this xform's colour in the palette."
        }
        ColorRule::Distance => {
            "The palette gives the colour by how far this xform moves the point."
        }
        ColorRule::Cyclic => {
            "A point's place in the palette moves on by a step that the colour speed sets."
        }
    });
    if xform.color_rule == ColorRule::Target {
        rows::show(ui, xform, &["targetcolor"]);
    }
    heading(ui, "Modulation");
    rows::show_where(ui, xform, COLORING, |name| name.starts_with("mod_"));
    heading(ui, "In a solid");
    rows::show_where(ui, xform, COLORING, |name| name.starts_with("material"));
}

pub fn show_field(ui: &mut Ui, xform: &mut Xform, state: &mut AppState) {
    let had_none = xform.field.kind == FieldKind::None;
    rows::show(ui, xform, &["wfield_type"]);
    let kind = xform.field.kind;
    if kind == FieldKind::None {
        ui.weak(
            "A weighting field is noise or an image that varies the xform from place to place.",
        );
        return;
    }
    // A field whose intensities are all 0 would seem broken.
    if had_none && !xform.field.is_active() {
        xform.field.weight_intensity = 0.2;
    }
    if kind == FieldKind::ImageMap {
        let tooltip = "The image whose red channel is the field. It is saved with the flame";
        image_row::show(ui, "Image", tooltip, &mut xform.field.image, state);
    }
    let is_fractal = kind.to_string().contains("FRACTAL");
    rows::show_where(ui, xform, FIELD, |name| match name.split('_').nth(1) {
        Some("input") => true,
        Some("noise") => kind != FieldKind::ImageMap,
        Some("fract") => is_fractal,
        Some("cell") => kind == FieldKind::CellularNoise,
        Some("cmap") => kind == FieldKind::ImageMap,
        _ => false,
    });
    heading(ui, "What it varies");
    rows::show(
        ui,
        xform,
        &[
            "wfield_var_amount_intensity",
            "wfield_color_intensity",
            "wfield_jitter_intensity",
        ],
    );
    for index in 0..xform.field.targets.len() {
        show_target(ui, xform, index);
        if xform.field.targets[index].variation.is_empty() {
            continue;
        }
        rows::show(
            ui,
            xform,
            &[&format!("wfield_var_param{}_intensity", index + 1)],
        );
    }
}

/// Chooses the one weight or parameter that a target of the field varies.
fn show_target(ui: &mut Ui, xform: &mut Xform, index: usize) {
    let label = format!("Parameter {}", index + 1);
    let title = |(variation, parameter): (&str, &str)| match (variation, parameter) {
        ("", _) => "None".into(),
        (_, WEIGHT) => format!("{variation} weight"),
        _ => format!("{variation} {parameter}"),
    };
    let mut choices = vec![("", "")];
    for term in xform
        .terms
        .iter()
        .filter(|term| term.variation().takes_fields)
    {
        let parameters = term
            .parameters()
            .map(|(name, _)| short_name(term.name(), name));
        choices.extend(
            [WEIGHT]
                .into_iter()
                .chain(parameters)
                .map(|name| (term.name(), name)),
        );
    }
    let target = &mut xform.field.targets[index];
    let shown = title((&target.variation, &target.parameter));
    row(ui, &label, |ui| {
        let list = ComboBox::from_id_salt(&label)
            .selected_text(&shown)
            .truncate();
        let list = list.width(ui.available_width()).show_ui(ui, |ui| {
            for choice in choices {
                if ui
                    .selectable_label(title(choice) == shown, title(choice))
                    .clicked()
                {
                    (target.variation, target.parameter) = (choice.0.into(), choice.1.into());
                }
            }
        });
        let tooltip = "One weight or parameter of this xform's variations, for the field to vary";
        list.response.accessible_name(&label).on_hover_text(tooltip);
    });
}
