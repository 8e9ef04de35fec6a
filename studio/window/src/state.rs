//! The state that all panels share.

use std::path::Path;

use flamewright_auto::DeviceId;
use flamewright_editor::document::OpenDocument;
use flamewright_editor::export::ExportQueue;
use flamewright_editor::layer::EditedLayer;
use flamewright_editor::settings::{Folders, Settings};
use flamewright_editor::task::Wake;
use flamewright_editor::variation_watcher::VariationWatcher;
use flamewright_engine::DeviceInfo;
use flamewright_output::devices::SharedMachine;
use flamewright_output::overwrite::Overwrite;

use crate::canvas::Canvas;
use crate::command::{Command, MainView};
use crate::inspector::ImageDialog;
use crate::notices::Notices;
use crate::scripts::Scripts;
use crate::textures::ThumbnailCache;

pub struct AppState {
    pub document: OpenDocument,
    pub edited_layer: EditedLayer,
    pub view: MainView,
    /// The commands that panels have given since the last redraw. They run after all panels have been drawn.
    pub commands: Vec<Command>,
    pub canvas: Canvas,
    pub thumbnails: ThumbnailCache,
    pub variations: VariationWatcher,
    pub exports: ExportQueue,
    pub notices: Notices,
    pub image_dialog: ImageDialog,
    pub scripts: Scripts,
    pub settings: Settings,
    pub folders: Folders,
    /// The machine's devices, best first. The list is empty until a background thread has found them.
    pub devices: Vec<(DeviceId, DeviceInfo)>,
    /// The device that the command line or the user has chosen. `None` means the best one.
    pub chosen_device: Option<DeviceId>,
    pub wake: Wake,
}

impl AppState {
    pub fn new(
        folders: Folders,
        variations: VariationWatcher,
        machine: &SharedMachine,
        wake: &Wake,
    ) -> Self {
        let mut notices = Notices::default();
        let settings = Settings::load(&folders).unwrap_or_else(|error| {
            notices.error(format!(
                "Settings will not be saved, because {} cannot be read: {error}",
                Settings::path(&folders).display()
            ));
            Settings::default()
        });
        Self {
            document: OpenDocument::built_in(),
            edited_layer: EditedLayer::default(),
            view: MainView::Picture,
            commands: Vec::new(),
            canvas: Canvas::new(machine.clone(), wake),
            thumbnails: ThumbnailCache::new(wake),
            variations,
            exports: ExportQueue::new(machine.clone(), wake),
            notices,
            image_dialog: ImageDialog::default(),
            chosen_device: settings.device,
            scripts: Scripts::default(),
            settings,
            folders,
            devices: Vec::new(),
            wake: wake.clone(),
        }
    }

    /// Whether the command makes sense now.
    pub fn can(&self, command: Command) -> bool {
        let snapshot = self.document.snapshot();
        match command {
            Command::Undo => self.document.can_undo(),
            Command::Redo => self.document.can_redo(),
            Command::Delete => snapshot.entries.len() > 1,
            Command::MoveUp | Command::Previous => snapshot.current > 0,
            Command::MoveDown | Command::Next => snapshot.current + 1 < snapshot.entries.len(),
            Command::ExportPicture
            | Command::ExportDive
            | Command::Rename
            | Command::Fit
            | Command::ZoomToBox => self.document.flame().is_some(),
            Command::ZoomBack => self.canvas.zooming.can_go_back(),
            Command::SaveCopyFor(_) => snapshot.flames().next().is_some(),
            Command::ExportAll => snapshot.flames().next().is_some(),
            Command::ExportPalette | Command::RandomColors => self.document.flame().is_some(),
            Command::Screenshot => self.canvas.image().is_some(),
            _ => true,
        }
    }

    /// A failure is only logged, because an unreadable file was reported at the start, and no work is lost.
    pub fn save_settings(&self) {
        if let Err(error) = self.settings.save(&self.folders) {
            log::warn!("the settings were not saved: {error}");
        }
    }

    /// Puts a file at the top of the list of recent files.
    pub fn remember_file(&mut self, path: &Path) {
        self.settings.remember(path);
        self.save_settings();
    }

    /// The folder that file dialogs start in: the open file's, or the most recent file's, or the user's pictures.
    pub fn last_folder(&self) -> &Path {
        let recent = self.settings.recent.first().map(|path| path.as_path());
        let folder = self.document.file().or(recent).and_then(Path::parent);
        folder.unwrap_or(&self.folders.pictures)
    }

    /// The folder that exports are suggested in: the open file's, or else the user's pictures.
    pub fn export_folder(&self) -> &Path {
        let beside_file = self.document.file().and_then(Path::parent);
        beside_file.unwrap_or(&self.folders.pictures)
    }

    /// The rule for replacing files. Its inputs are the open file and the files on the list of palettes.
    pub fn overwrite_rule(&self) -> Overwrite {
        let mut inputs = self.settings.palettes.clone();
        inputs.extend(self.document.path.clone());
        inputs.extend(
            self.document
                .protected
                .as_ref()
                .map(|file| file.path.clone()),
        );
        Overwrite {
            inputs,
            force: false,
        }
    }

    /// The device that the preview uses, and its name. Exports render on it too.
    pub fn device_in_use(&self) -> (DeviceId, String) {
        let device = self.canvas.preview.status().device;
        device.unwrap_or((DeviceId::CPU, String::new()))
    }
}
