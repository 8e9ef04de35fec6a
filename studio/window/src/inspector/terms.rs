//! An xform's variations, in the order in which they act.

use eframe::egui::{RichText, Role, Sense, Shape, Stroke, Ui, WidgetInfo, vec2};
use flamewright_editor::terms::{in_order, short_name};
use flamewright_flame::{Catalog, Stage, Term, Variation, Xform};

use crate::widgets::{ANY, close_button, heading, number, row, slider};
use crate::{control_menu, parameters};

enum TermAction {
    Remove,
    /// Swaps the term with the one at this index.
    Swap(usize),
}

/// Shows the xform's terms. Returns a variation of the user's folder, if the user wants it to replace the flame's own
/// version.
pub fn show(ui: &mut Ui, xform: &mut Xform, catalog: &Catalog) -> Option<&'static Variation> {
    heading(ui, "Variations");
    let (mut action, mut replacement) = (None, None);
    for stage in [Stage::Pre, Stage::Sum, Stage::Post] {
        let positions = in_order(xform, stage);
        for (place, &position) in positions.iter().enumerate() {
            let last = |position: usize| xform.terms[position].variation().last;
            let earlier = positions[..place]
                .last()
                .filter(|&&other| stage != Stage::Sum && last(other) == last(position));
            let (earlier, term) = (earlier.copied(), &mut xform.terms[position]);
            ui.push_id((position, term.name()), |ui| {
                action = show_weight(ui, term, earlier)
                    .map(|chosen| (position, chosen))
                    .or(action.take());
                show_parameters(ui, term);
                replacement = other_version(ui, term.variation(), catalog).or(replacement);
            });
        }
    }
    match action {
        Some((position, TermAction::Remove)) => drop(xform.terms.remove(position)),
        Some((position, TermAction::Swap(other))) => xform.terms.swap(position, other),
        None => (),
    }
    // None of flam3's variations sets the colour, so an xform with only those needs no direct colour.
    if xform.direct_color != 1.0
        || xform
            .terms
            .iter()
            .any(|term| term.variation().number().is_none())
    {
        parameters::show(ui, xform, &["var_color"]);
    }
    replacement
}

/// Shows a term's weight and its buttons. `earlier` is the index of the term that it can be swapped with.
fn show_weight(ui: &mut Ui, term: &mut Term, earlier: Option<usize>) -> Option<TermAction> {
    let (name, tooltip) = (term.name(), &term.variation().summary);
    let when = match term.stage() {
        Stage::Pre => ", before the sum",
        Stage::Sum => "",
        Stage::Post => ", after the sum",
    };
    let controls = |ui: &mut Ui| {
        ui.scope(|ui| {
            ui.set_max_width(ui.available_width() - 36.0);
            let weight = slider(ui, name, &mut term.weight, -1.0..=2.0, ANY)
                .on_hover_text(format!("The weight of {name}{when}\n{tooltip}"));
            control_menu::show_for_term(&weight, term, name, 1.0);
        });
        let moved = up_button(ui, &format!("Move {name} earlier"), earlier.is_some());
        let removed = close_button(ui, &format!("Remove {name}"));
        earlier
            .filter(|_| moved)
            .map(TermAction::Swap)
            .or(removed.then_some(TermAction::Remove))
    };
    ui.horizontal(controls).inner
}

/// Shows a button that points up, or a gap if it is not `enabled`. It is painted, because the font has no arrows.
fn up_button(ui: &mut Ui, name: &str, enabled: bool) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(14.0, 20.0), Sense::click());
    enabled && {
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
        let corners =
            [(0.0, -4.0), (5.0, 3.0), (-5.0, 3.0)].map(|(x, y)| rect.center() + vec2(x, y));
        ui.painter().add(Shape::convex_polygon(
            corners.into(),
            ui.style().interact(&response).text_color(),
            Stroke::NONE,
        ));
        response.on_hover_text(name).clicked()
    }
}

fn show_parameters(ui: &mut Ui, term: &mut Term) {
    let (name, declared) = (term.name(), &term.variation().parameters);
    let mut fields = Vec::new();
    for ((parameter, value), declared) in term.parameters_mut().zip(declared) {
        let short = short_name(name, parameter);
        row(ui, &format!("    {short}"), |ui| {
            let mut new = *value;
            let field = number(
                ui,
                parameter,
                &mut new,
                ANY,
                if declared.whole { 0.05 } else { 0.01 },
            )
            .on_hover_text(format!("{parameter}: {} by default", declared.default));
            fields.push((field, parameter, declared.default));
            if new != *value {
                *value = if declared.whole { new.round() } else { new };
            }
            if declared.whole {
                ui.label(RichText::new("whole number").weak().small());
            }
        });
    }
    for (field, parameter, default) in fields {
        control_menu::show_for_term(&field, term, parameter, default);
    }
}

/// Offers the version of a variation that the user's folder has, if it differs. Returns it if the user accepts.
fn other_version(ui: &mut Ui, used: &Variation, catalog: &Catalog) -> Option<&'static Variation> {
    let own = *catalog
        .own()
        .iter()
        .find(|&&own| own.name.eq_ignore_ascii_case(used.name) && own != used)?;
    let tooltip = "This flame's version of the variation differs from the one in your folder";
    row(ui, "", |ui| {
        ui.button(format!("Use your {}.wgsl", own.name))
            .on_hover_text(tooltip)
            .clicked()
    })
    .then_some(own)
}
