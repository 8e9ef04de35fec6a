//! The histogram of the colour coordinate, which is drawn over the palette.

use std::sync::Arc;

use eframe::egui::{Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};
use flamewright_editor::palettes::ColorSurvey;
use flamewright_editor::task::{Task, Wake};
use flamewright_flame::Palette;

use crate::theme;
use crate::widgets::color_at;

const HEIGHT: f32 = 30.0;

#[derive(Default)]
pub struct ColorHistogram {
    /// What `bins` has been or is being counted for.
    survey: Option<Arc<ColorSurvey>>,
    counting: Option<Task<Vec<f64>>>,
    bins: Vec<f64>,
}

impl ColorHistogram {
    /// Shows the last histogram, `inset` from the panel's sides. Starts on a new one if the flame has changed.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        inset: f32,
        survey: ColorSurvey,
        palette: &Palette,
        wake: &Wake,
    ) {
        if let Some(bins) = Task::poll(&mut self.counting) {
            self.bins = bins;
        }
        if self.counting.is_none() && self.survey.as_deref() != Some(&survey) {
            let survey = self.survey.insert(Arc::new(survey)).clone();
            self.counting = Some(Task::spawn(wake, move || {
                survey.histogram().unwrap_or_default()
            }));
        }
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::hover());
        let rect = rect.shrink2(vec2(inset, 0.0));
        ui.painter().rect_filled(rect, 0.0, theme::BACKDROP);
        let tallest = self.bins.iter().copied().fold(0.0, f64::max);
        let width = rect.width() / self.bins.len() as f32;
        for (index, &share) in self.bins.iter().enumerate() {
            // The square root keeps rare colours visible, as tone mapping does in the picture.
            let height = HEIGHT * (share / tallest).sqrt() as f32;
            let left = rect.min.x + width * index as f32;
            let bar = Rect::from_min_max(
                pos2(left, rect.max.y - height),
                pos2(left + width, rect.max.y),
            );
            let color = color_at(palette, (index as f64 + 0.5) / self.bins.len() as f64);
            ui.painter().rect_filled(
                bar,
                0.0,
                color.lerp_to_gamma(ui.visuals().text_color(), 0.25),
            );
        }
        let description = self.description();
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &description));
        response.on_hover_text(description);
    }

    fn description(&self) -> String {
        let tallest = self
            .bins
            .iter()
            .enumerate()
            .max_by(|a, b| a.1.total_cmp(b.1));
        match tallest {
            Some((index, _)) => format!(
                "Histogram of the colour coordinate: how much of the picture takes each colour. The most used is at {:.2}",
                (index as f64 + 0.5) / self.bins.len() as f64
            ),
            None => "There is no histogram, because no point in view takes its colour from the palette alone".into(),
        }
    }
}
