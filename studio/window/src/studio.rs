//! The window's state, and the order of one frame.

use std::sync::Arc;

use eframe::egui::{
    self, Align2, CentralPanel, Context, Frame, Id, Panel, Ui, ViewportCommand, vec2,
};
use flamewright_auto::DeviceId;
use flamewright_editor::album::Album;
use flamewright_editor::export::Exports;
use flamewright_editor::preview::Status;
use flamewright_editor::settings::{Folders, Settings};
use flamewright_editor::task::{Task, Wake};
use flamewright_editor::workshop::Workshop;
use flamewright_engine::DeviceInfo;
use flamewright_flame::Flame;

use crate::banner::Banner;
use crate::canvas::Canvas;
use crate::compare::Compare;
use crate::explore::Explore;
use crate::files::{Files, Intent};
use crate::inspector::Inspector;
use crate::lab::Lab;
use crate::notices::Notices;
use crate::strip::Strip;
use crate::textures::Miniatures;
use crate::{Setup, export, status, theme, timeline};

/// What fills the middle of the window.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum View {
    Picture,
    Explore,
    Compare,
    Lab,
}

pub struct Studio {
    pub(crate) album: Album,
    pub(crate) view: View,
    pub(crate) full_screen: bool,
    pub(crate) help: bool,
    pub(crate) canvas: Canvas,
    banner: Banner,
    pub(crate) workshop: Workshop,
    pub(crate) inspector: Inspector,
    pub(crate) strip: Strip,
    pub(crate) explore: Explore,
    compare: Compare,
    pub(crate) lab: Lab,
    pub(crate) files: Files,
    pub(crate) export: Option<export::Dialog>,
    pub(crate) timeline: Option<timeline::Panel>,
    pub(crate) film_export: Option<timeline::Dialog>,
    pub(crate) exports: Exports,
    pub(crate) notices: Notices,
    pub(crate) miniatures: Miniatures,
    pub(crate) settings: Settings,
    pub(crate) folders: Folders,
    pub(crate) devices: Vec<(DeviceId, DeviceInfo)>,
    listing: Option<Task<Vec<(DeviceId, DeviceInfo)>>>,
    pub(crate) wake: Wake,
    focus: Option<Id>,
    title: String,
}

impl Studio {
    pub fn new(
        context: &Context,
        Setup {
            file,
            variations,
            folders,
            machine,
            system_dialogs,
        }: Setup,
    ) -> Self {
        theme::apply(context);
        let repaint = context.clone();
        let wake: Wake = Arc::new(move || repaint.request_repaint());
        let mut notices = Notices::default();
        let settings = Settings::load(&folders).unwrap_or_else(|error| {
            notices.problem(format!(
                "Settings are not kept, because {} cannot be read: {error}",
                Settings::path(&folders).display()
            ));
            Settings::default()
        });
        let lister = machine.clone();
        let mut studio = Self {
            album: Album::built_in(),
            view: View::Picture,
            full_screen: false,
            help: false,
            canvas: Canvas::new(machine.clone(), &wake),
            banner: Banner::default(),
            workshop: Workshop::new(variations, &wake),
            inspector: Inspector::new(&settings, &wake),
            strip: Strip::default(),
            explore: Explore::new(&wake),
            compare: Compare::new(&machine, &wake),
            lab: Lab::new(&wake, &folders.pictures),
            files: Files::new(&folders, system_dialogs, &wake),
            export: None,
            timeline: None,
            film_export: None,
            exports: Exports::new(machine, &wake),
            notices,
            miniatures: Miniatures::new(&wake),
            settings,
            folders,
            devices: Vec::new(),
            listing: Some(Task::spawn(&wake, move || lister.list())),
            wake,
            focus: None,
            title: String::new(),
        };
        file.into_iter()
            .for_each(|file| studio.intend(context, Intent::Open(vec![file])));
        studio
    }

    pub(crate) fn open_piped(&mut self, document: &flamewright_flame::Document) {
        self.album = Album::new(document, None);
    }

    pub fn album(&self) -> &Album {
        &self.album
    }

    pub fn status(&self) -> Status {
        self.canvas.preview.status()
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let context = &ui.ctx().clone();
        if let Some(devices) = Task::poll(&mut self.listing) {
            self.devices = devices;
        }
        self.canvas
            .preview
            .take_notices()
            .into_iter()
            .for_each(|notice| self.notices.problem(notice));
        // A file that is being read still names the variations as they were.
        if !self.files.is_loading() {
            for variation in self.workshop.update(&mut self.album) {
                self.notices.news(format!("Loaded {}.wgsl", variation.name));
            }
        }
        if !self.full_screen {
            Panel::top("menu").show(ui, |ui| self.menu_bar(ui));
            Panel::bottom("status").show(ui, |ui| status::show(ui, &self.status(), self.view));
        }
        if !self.full_screen && self.view != View::Lab {
            Panel::left("strip")
                .resizable(false)
                .exact_size(156.0)
                .show(ui, |ui| self.show_strip(ui));
        }
        if !self.full_screen && self.view == View::Picture && self.timeline.is_some() {
            Panel::bottom("timeline")
                .resizable(false)
                .show(ui, |ui| self.show_timeline(ui));
        }
        self.play_timeline(ui);

        // The panels edit a copy. Whatever they have done to it is then one change of the album.
        let mut draft = self.album.flame().map(|flame| Flame::clone(flame));
        if !self.full_screen && self.view == View::Picture {
            let page = self.album.page();
            Panel::right("inspector")
                .default_size(330.0)
                .size_range(330.0..=720.0)
                .show(ui, |ui| match &mut draft {
                    Some(flame) => self.inspector.show(ui, flame, page, &self.workshop),
                    None => {
                        drop(ui.weak("This flame cannot be edited. It is saved as it was found."))
                    }
                });
        }
        let stage = CentralPanel::default()
            .frame(Frame::NONE.fill(theme::STAGE))
            .show(ui, |ui| {
                if let Some(blended) = self.blended() {
                    self.show_blended(ui, &blended, draft.as_mut());
                } else if self.view == View::Picture {
                    let selection = self.inspector.selection().filter(|_| !self.full_screen);
                    self.canvas.show(
                        ui,
                        draft.as_mut(),
                        self.album.page(),
                        selection,
                        self.full_screen,
                    );
                }
                draft.into_iter().for_each(|flame| self.album.change(flame));
                match self.view {
                    View::Picture => (),
                    View::Explore => self.show_explore(ui),
                    View::Lab => self.lab.show(ui, &self.devices, &mut self.notices),
                    View::Compare => self.compare.show(ui, self.album.flame(), &self.devices),
                }
            });
        if self.view == View::Picture && !self.full_screen {
            self.banner.show(
                context,
                stage.response.rect,
                self.album.page(),
                self.workshop.problems(),
            );
        }
        self.show_corner(context, stage.response.rect);
        self.listen(context);
        self.show_files(context);
        self.show_export(context);
        self.show_film_export(context);
        self.show_help(context);
        self.end_frame(context);
    }

    fn show_corner(&mut self, context: &Context, stage: egui::Rect) {
        let entries = self.exports.entries();
        if !self.notices.is_empty() || !entries.is_empty() {
            let area = egui::Area::new(Id::unique("corner"))
                .pivot(Align2::RIGHT_BOTTOM)
                .fixed_pos(stage.max - vec2(10.0, 10.0));
            area.show(context, |ui| {
                self.notices.show(ui);
                export::show_queue(ui, &self.exports, &entries);
            });
        }
    }

    /// Tells the threads what the frame has left to be done.
    fn end_frame(&mut self, context: &Context) {
        // A gesture lasts while a button is held, the wheel turns or one field is typed in.
        let moving =
            context.input(|input| input.pointer.any_down()) || self.canvas.is_wheeling(context);
        let focus = context.memory(|memory| memory.focused());
        let same_field =
            std::mem::replace(&mut self.focus, focus) == focus && context.text_edit_focused();
        let pressed = context.input(|input| input.pointer.any_pressed());
        if !moving && (!same_field || pressed) {
            self.album.end_gesture();
        }
        let moving = moving && self.album.in_gesture();
        let blended = self.blended();
        let shown = blended
            .as_ref()
            .or(self.album.flame())
            .filter(|_| self.view == View::Picture && !self.files.is_loading());
        self.canvas
            .request(shown, self.settings.device, moving || self.is_playing());
        if self.view != View::Compare {
            self.compare.stop();
        }
        self.miniatures.exchange(context, moving);
        if !moving {
            self.keep_copy();
        }

        let name = self
            .album
            .file()
            .and_then(|path| path.file_name())
            .map_or("untitled".into(), |name| name.to_string_lossy());
        let title = format!(
            "{}{name} — flamewright",
            if self.album.is_modified() { "• " } else { "" }
        );
        if title != self.title {
            self.title.clone_from(&title);
            context.send_viewport_cmd(ViewportCommand::Title(title));
        }
    }

    /// A failure has been told at the start, or costs only the list of recent files.
    pub(crate) fn save_settings(&self) {
        let _ = self.settings.save(&self.folders);
    }
}

impl eframe::App for Studio {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    /// This also runs while the window is hidden, when a request to close it must not get past.
    fn logic(&mut self, context: &Context, _: &mut eframe::Frame) {
        self.guard_closing(context);
    }
}
