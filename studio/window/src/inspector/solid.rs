//! The Solid page: lights, materials, shadows and ambient occlusion.

use eframe::egui::Ui;
use flamewright_flame::parameter::{LIGHT, MATERIAL, SOLID};
use flamewright_flame::{Flame, MAX_LIGHTS, Solid};

use super::rows;
use crate::widgets::{heading, numbered_list, section};

/// The indices of the light and the material that are being edited.
#[derive(Default)]
pub struct SolidPage {
    light: usize,
    material: usize,
}

impl SolidPage {
    pub fn show(&mut self, ui: &mut Ui, flame: &mut Flame) {
        rows::show(ui, flame, &["sld_render_enabled"]);
        if !flame.solid.enabled {
            ui.weak("A solid needs a flame with depth. Try a variation of the family 3D shapes, and tip the camera.");
            return;
        }
        let usual = Solid::default();
        heading(ui, "Lights");
        let deleted = numbered_list(
            ui,
            "light",
            &mut flame.solid.lights,
            &mut self.light,
            usual.lights[0],
            0..=MAX_LIGHTS,
        );
        if let Some(index) = deleted {
            flame.tracks.remove_item(LIGHT, index);
        }
        if !flame.solid.lights.is_empty() {
            ui.push_id(("light", self.light), |ui| {
                rows::show_item(
                    ui,
                    flame,
                    |flame| &mut flame.solid.lights,
                    self.light,
                    LIGHT,
                )
            });
        }
        let tooltip =
            "How surfaces reflect light. An xform chooses its material on its page Colour rule";
        section(ui, "Materials", tooltip, |ui| {
            let (materials, new) = (&mut flame.solid.materials, usual.materials[0]);
            let deleted = numbered_list(
                ui,
                "material",
                materials,
                &mut self.material,
                new,
                1..=MAX_LIGHTS,
            );
            if let Some(index) = deleted {
                flame.tracks.remove_item(MATERIAL, index);
            }
            if !flame.solid.materials.is_empty() {
                ui.push_id(self.material, |ui| {
                    rows::show_item(
                        ui,
                        flame,
                        |flame| &mut flame.solid.materials,
                        self.material,
                        MATERIAL,
                    )
                });
            }
        });
        section(
            ui,
            "Cast shadows",
            "The shadows that the solid throws on itself",
            |ui| {
                rows::show_where(ui, flame, SOLID, |name| {
                    name.starts_with("sld_render_shadow")
                })
            },
        );
        section(ui, "Occlusion", "The darkening of hollows", |ui| {
            rows::show_where(ui, flame, SOLID, |name| name.starts_with("sld_render_ao"))
        });
    }
}
