//! The Look tab: all that turns the flame's points into a picture.

use eframe::egui::Ui;
use flamewright_flame::Flame;
use flamewright_flame::parameter::{GRADE, KERNEL, SMOOTHING, TONE};

use super::background::BackgroundPage;
use super::curves::CurveEditor;
use super::solid::SolidPage;
use super::{rows, scrolling};
use crate::parameters;
use crate::state::AppState;
use crate::widgets::{heading, pages};

#[derive(Clone, Copy, Default, PartialEq, Eq, Debug, Hash)]
enum Page {
    #[default]
    Tone,
    Grade,
    Background,
    Solid,
}

const PAGES: [(Page, &str, &str); 4] = [
    (
        Page::Tone,
        "Tone",
        "Brightness, gamma, smoothing and curves",
    ),
    (
        Page::Grade,
        "Grade",
        "Contrast, colour balance and JWildfire's filters",
    ),
    (
        Page::Background,
        "Background",
        "A colour, a gradient or an image behind the flame",
    ),
    (
        Page::Solid,
        "Solid",
        "Draw a 3D flame as a surface, with lights and materials",
    ),
];

#[derive(Default)]
pub struct LookTab {
    page: Page,
    curves: CurveEditor,
    background: BackgroundPage,
    solid: SolidPage,
}

impl LookTab {
    pub fn show(&mut self, ui: &mut Ui, flame: &mut Flame, state: &mut AppState) {
        pages(ui, &mut self.page, &PAGES);
        ui.push_id(self.page, |ui| {
            scrolling(ui, |ui| match self.page {
                Page::Tone => {
                    parameters::show_group(ui, flame, TONE);
                    parameters::show(ui, flame, &["early_clip"]);
                    heading(ui, "Smoothing");
                    parameters::show_group(ui, flame, SMOOTHING);
                    self.curves.show(ui, &mut flame.tone.curves);
                }
                Page::Grade => {
                    parameters::show_group(ui, flame, GRADE);
                    heading(ui, "JWildfire's filters");
                    rows::show_where(ui, flame, KERNEL, |_| true);
                }
                Page::Background => self.background.show(ui, flame, state),
                Page::Solid => self.solid.show(ui, flame),
            })
        });
    }
}
