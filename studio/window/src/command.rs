//! The commands that menus, buttons and keys give, with their labels and shortcuts.

use eframe::egui::{Context, Key, KeyboardShortcut, Modifiers};
use flamewright_flame::Dialect;

/// What fills the middle of the window.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::VariantArray)]
pub enum MainView {
    Picture,
    Explore,
    Library,
    SideBySide,
    Lab,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    NewFile,
    Open,
    /// Opens the file at this index of the list of recent files.
    OpenRecent(usize),
    OpenBuiltIn,
    OpenPalettes,
    Save,
    SaveAs,
    SaveCopyFor(Dialect),
    ExportPicture,
    ExportFilm,
    ExportDive,
    ExportAll,
    ExportPalette,
    Screenshot,
    Quit,
    Undo,
    Redo,
    Copy,
    Paste,
    NewFlame,
    Duplicate,
    Rename,
    Delete,
    MoveUp,
    MoveDown,
    Previous,
    Next,
    Fit,
    ZoomToBox,
    ZoomBack,
    RandomColors,
    FullScreen,
    Timeline,
    Play,
    Show(MainView),
    Help,
}

use Command::*;

/// The commands whose shortcuts are looked for. egui also matches a shortcut when more modifiers are held, so of two
/// commands with the same key, the one with more modifiers comes first.
const WITH_SHORTCUTS: &[Command] = &[
    NewFlame,
    SaveAs,
    ExportFilm,
    Redo,
    MoveUp,
    MoveDown,
    Open,
    Save,
    ExportPicture,
    Screenshot,
    Quit,
    Undo,
    NewFile,
    Duplicate,
    Rename,
    Delete,
    Previous,
    Next,
    Fit,
    ZoomToBox,
    ZoomBack,
    FullScreen,
    Timeline,
    Play,
    Help,
    Show(MainView::Picture),
    Show(MainView::Explore),
    Show(MainView::Library),
    RandomColors,
    Show(MainView::SideBySide),
    Show(MainView::Lab),
];

impl Command {
    pub fn label(self) -> &'static str {
        self.label_and_shortcut().0
    }

    /// The shortcut as this platform writes it, or nothing if the command has none.
    pub fn shortcut_text(self, context: &Context) -> String {
        let (_, shortcut) = self.label_and_shortcut();
        shortcut
            .map(|keys| context.format_shortcut(&keys))
            .unwrap_or_default()
    }

    fn label_and_shortcut(self) -> (&'static str, Option<KeyboardShortcut>) {
        let [plain, control, shifted] = [
            Modifiers::NONE,
            Modifiers::COMMAND,
            Modifiers::COMMAND | Modifiers::SHIFT,
        ]
        .map(|modifiers| move |key| Some(KeyboardShortcut::new(modifiers, key)));
        match self {
            NewFile => ("New", control(Key::N)),
            Open => ("Open…", control(Key::O)),
            OpenRecent(_) => ("Open recent", None),
            OpenBuiltIn => ("Open the built-in flames", None),
            OpenPalettes => ("Open palettes", None),
            Save => ("Save", control(Key::S)),
            SaveAs => ("Save as…", shifted(Key::S)),
            SaveCopyFor(Dialect::Flam3) => ("flam3…", None),
            SaveCopyFor(Dialect::Apophysis) => ("Apophysis…", None),
            SaveCopyFor(Dialect::Fractorium) => ("Fractorium…", None),
            SaveCopyFor(Dialect::JWildfire) => ("JWildfire…", None),
            ExportPicture => ("Export picture…", control(Key::E)),
            ExportFilm => ("Export film…", shifted(Key::E)),
            ExportDive => ("Export a dive into this view…", None),
            ExportAll => ("Export all flames…", None),
            ExportPalette => ("Export palette…", None),
            RandomColors => ("Random xform colours", plain(Key::C)),
            Screenshot => ("Screenshot", plain(Key::F12)),
            Quit => ("Quit", control(Key::Q)),
            Undo => ("Undo", control(Key::Z)),
            Redo => ("Redo", shifted(Key::Z)),
            Copy => ("Copy as XML", control(Key::C)),
            Paste => ("Paste flames", control(Key::V)),
            NewFlame => ("New flame", shifted(Key::N)),
            Duplicate => ("Duplicate flame", control(Key::D)),
            Rename => ("Rename flame", plain(Key::F2)),
            Delete => ("Delete flame", control(Key::Delete)),
            MoveUp => ("Move flame up", control(Key::PageUp)),
            MoveDown => ("Move flame down", control(Key::PageDown)),
            Previous => ("Previous flame", plain(Key::PageUp)),
            Next => ("Next flame", plain(Key::PageDown)),
            Fit => ("Fit to view", plain(Key::F)),
            ZoomToBox => ("Zoom to a box", plain(Key::Z)),
            ZoomBack => ("Back to the last view", plain(Key::B)),
            FullScreen => ("Full screen", plain(Key::F11)),
            Timeline => ("Timeline", control(Key::T)),
            Play => ("Play or pause", plain(Key::Space)),
            Show(MainView::Picture) => ("Picture", control(Key::Num1)),
            Show(MainView::Explore) => ("Explore", control(Key::Num2)),
            Show(MainView::Library) => ("Library", control(Key::Num5)),
            Show(MainView::SideBySide) => ("Side by side", control(Key::Num3)),
            Show(MainView::Lab) => ("Lab", control(Key::Num4)),
            Help => ("Mouse and keys", plain(Key::F1)),
        }
    }

    /// Whether the shortcut works while a text field has the focus. The field needs the other commands' keys itself.
    fn works_while_typing(self) -> bool {
        matches!(
            self,
            Open | Save | SaveAs | ExportPicture | ExportFilm | Screenshot | Quit | FullScreen
        )
    }
}

/// Consumes the shortcuts that have been pressed, and returns their commands.
pub fn from_keys(context: &Context, full_screen: bool) -> Vec<Command> {
    let listed = WITH_SHORTCUTS
        .iter()
        .filter_map(|&command| Some((command, command.label_and_shortcut().1?)));
    let redo = (Redo, KeyboardShortcut::new(Modifiers::COMMAND, Key::Y));
    let escape = (
        FullScreen,
        KeyboardShortcut::new(Modifiers::NONE, Key::Escape),
    );
    let typing = context.text_edit_focused();
    listed
        .chain([redo])
        .chain(full_screen.then_some(escape))
        .filter(|(command, _)| !typing || command.works_while_typing())
        .filter(|(_, shortcut)| context.input_mut(|input| input.consume_shortcut(shortcut)))
        .map(|(command, _)| command)
        .collect()
}
