//! Every control says what it does when the pointer rests on it.

use std::collections::BTreeSet;

use eframe::egui::{Order, Pos2, Rect, Role};
use egui_kittest::kittest::NodeT;
use tempfile::tempdir;

use crate::test_window::{GASKET, TestWindow};

const CONTROLS: [Role; 7] = [
    Role::Button,
    Role::CheckBox,
    Role::ColorWell,
    Role::ComboBox,
    Role::Slider,
    Role::SpinButton,
    Role::TextInput,
];
/// The titles of the menu bar need no explanation.
const MENUS: [&str; 4] = ["File", "Edit", "View", "Scripts"];

/// The label and the middle of each control that is enabled and in view.
fn controls(window: &TestWindow) -> Vec<(String, Pos2)> {
    let above_status_bar = Rect::from_min_max(Pos2::ZERO, Pos2::new(1280.0, 670.0));
    let nodes = window.0.root().children_recursive().filter(|node| {
        let node = node.accesskit_node();
        CONTROLS.contains(&node.role()) && !node.is_disabled()
    });
    nodes
        .map(|node| {
            (
                node.accesskit_node().label().unwrap_or_default(),
                node.rect().center(),
            )
        })
        .filter(|(label, middle)| above_status_bar.contains(*middle) && !MENUS.contains(&&**label))
        .collect()
}

fn has_tooltip(window: &mut TestWindow, position: Pos2) -> bool {
    window.0.remove_cursor();
    window.0.run_steps(2);
    window.0.hover_at(position);
    (0..8).any(|_| {
        window.0.step();
        let layers = window
            .0
            .ctx
            .memory(|memory| memory.areas().visible_layer_ids());
        layers.iter().any(|layer| layer.order == Order::Tooltip)
    })
}

#[test]
fn every_control_has_a_tooltip() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::with(home.path(), GASKET);
    window
        .0
        .ctx
        .all_styles_mut(|style| style.interaction.tooltip_delay = 0.0);
    let (mut tried, mut lacking) = (BTreeSet::new(), Vec::new());
    let ways: [&[&str]; 17] = [
        &["Look"],
        &["Grade page"],
        &["Background page"],
        &["Solid page", "Solid"],
        &["Camera"],
        &["Xforms"],
        &["Triangle page", "Point"],
        &["Colour rule page"],
        &["Field page", "Field", "Value fractal noise"],
        &["Xaos"],
        &["Layers", "Add layer"],
        &["Palette"],
        &["Timeline"],
        &["Explore"],
        &["Library"],
        &["Side by side"],
        &["Lab"],
    ];
    for clicks in ways {
        window.click_all(clicks);
        for (label, middle) in controls(&window) {
            if tried.insert(label.clone()) && !has_tooltip(&mut window, middle) {
                lacking.push(label);
            }
        }
    }
    assert!(
        tried.len() > 150 && lacking.is_empty(),
        "{lacking:?} of {}",
        tried.len()
    );
}
