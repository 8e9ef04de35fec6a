//! The parts that the window is made of.

use std::path::PathBuf;
use std::sync::Arc;

use eframe::egui::{Context, Id};
use flamewright_auto::DeviceId;
use flamewright_editor::document::OpenDocument;
use flamewright_editor::preview::PreviewStatus;
use flamewright_editor::settings::Folders;
use flamewright_editor::task::{Task, Wake};
use flamewright_editor::variation_watcher::VariationWatcher;
use flamewright_engine::DeviceInfo;
use flamewright_flame::Document;
use flamewright_output::devices::SharedMachine;

use crate::banner::Banner;
use crate::explore::ExploreView;
use crate::export::{AllFlamesDialog, FilmDialog, PaletteDialog, PictureDialog};
use crate::files::{FileAction, Files};
use crate::flame_list::FlameList;
use crate::inspector::Inspector;
use crate::lab::LabView;
use crate::library::LibraryView;
use crate::side_by_side::SideBySideView;
use crate::state::AppState;
use crate::theme;
use crate::timeline::TimelinePanel;

/// What the window starts with.
pub struct StudioOptions {
    /// The file to open.
    pub file: Option<PathBuf>,
    /// Flames that came from standard input, and so have no file.
    pub piped: Option<Document>,
    /// A folder of variations, besides the user's own.
    pub variations: Option<PathBuf>,
    /// The device to start with, in place of the one that the settings name.
    pub device: Option<DeviceId>,
    pub folders: Folders,
    pub machine: SharedMachine,
    /// Whether to use the desktop's file dialogs. Without them, paths are typed.
    pub system_dialogs: bool,
}

/// The window, as an eframe application.
pub struct Studio {
    pub(super) state: AppState,
    pub(super) files: Files,
    pub(super) flame_list: FlameList,
    pub(super) inspector: Inspector,
    pub(super) banner: Banner,
    pub(super) explore: ExploreView,
    pub(super) library: LibraryView,
    pub(super) side_by_side: SideBySideView,
    pub(super) lab: LabView,
    pub(super) timeline: Option<TimelinePanel>,
    pub(super) picture_dialog: Option<PictureDialog>,
    pub(super) film_dialog: Option<FilmDialog>,
    pub(super) all_flames_dialog: Option<AllFlamesDialog>,
    pub(super) palette_dialog: Option<PaletteDialog>,
    pub(super) help_open: bool,
    pub(super) full_screen: bool,
    pub(super) finding_devices: Option<Task<Vec<(DeviceId, DeviceInfo)>>>,
    /// The control that had the keyboard's focus at the last redraw.
    pub(super) last_focus: Option<Id>,
    pub(super) title: String,
}

impl Studio {
    pub fn new(context: &Context, options: StudioOptions) -> Self {
        theme::apply(context);
        let repaint = context.clone();
        let wake: Wake = Arc::new(move || repaint.request_repaint());
        let machine = options.machine;
        let variations = VariationWatcher::new(options.variations, &wake);
        let mut state = AppState::new(options.folders, variations, &machine, &wake);
        state.chosen_device = options.device.or(state.chosen_device);
        if let Some(piped) = &options.piped {
            state.document = OpenDocument::new(piped, state.variations.catalog());
        }
        let mut files = Files::new(&state, options.system_dialogs);
        if let Some(file) = options.file {
            files.request(context, &mut state, FileAction::Open(vec![file]));
        }
        Self {
            files,
            flame_list: FlameList::default(),
            inspector: Inspector::new(&wake),
            banner: Banner::default(),
            explore: ExploreView::new(&wake),
            library: LibraryView::default(),
            side_by_side: SideBySideView::new(&machine, &wake),
            lab: LabView::new(&wake, &state.folders.pictures),
            timeline: None,
            picture_dialog: None,
            film_dialog: None,
            all_flames_dialog: None,
            palette_dialog: None,
            help_open: false,
            full_screen: false,
            finding_devices: Some(Task::spawn(&wake, move || machine.list())),
            last_focus: None,
            title: String::new(),
            state,
        }
    }

    pub fn document(&self) -> &OpenDocument {
        &self.state.document
    }

    pub fn status(&self) -> PreviewStatus {
        self.state.canvas.preview.status()
    }
}
