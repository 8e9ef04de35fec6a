//! What the menus and the keys do.

use eframe::egui::{Context, Event, Key, KeyboardShortcut, Modifiers, ViewportCommand};
use flamewright_editor::album::Page;
use flamewright_editor::{camera, gradient, xforms};
use flamewright_flame::{Document, Flame};

use crate::export;
use crate::files::Intent;
use crate::studio::{Studio, View};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Open,
    BuiltIn,
    Save,
    SaveAs,
    Export,
    ExportFilm,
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
    FullScreen,
    Timeline,
    Play,
    Show(View),
    Help,
}

use Command::*;

/// A shortcut also matches with Shift or Alt added, so those that have them come first.
const KEYED: [Command; 25] = [
    SaveAs,
    ExportFilm,
    Redo,
    MoveUp,
    MoveDown,
    Open,
    Save,
    Export,
    Screenshot,
    Quit,
    Undo,
    NewFlame,
    Duplicate,
    Rename,
    Delete,
    Previous,
    Next,
    Fit,
    FullScreen,
    Timeline,
    Play,
    Show(View::Picture),
    Show(View::Explore),
    Show(View::Compare),
    Show(View::Lab),
];

impl Command {
    pub fn describe(self) -> (&'static str, Option<KeyboardShortcut>) {
        let [plain, control, shifted] = [
            Modifiers::NONE,
            Modifiers::COMMAND,
            Modifiers::COMMAND | Modifiers::SHIFT,
        ]
        .map(|modifiers| move |key| Some(KeyboardShortcut::new(modifiers, key)));
        match self {
            Open => ("Open…", control(Key::O)),
            BuiltIn => ("Built-in flames", None),
            Save => ("Save", control(Key::S)),
            SaveAs => ("Save as…", shifted(Key::S)),
            Export => ("Export picture…", control(Key::E)),
            ExportFilm => ("Export film…", shifted(Key::E)),
            Screenshot => ("Screenshot", plain(Key::F12)),
            Quit => ("Quit", control(Key::Q)),
            Undo => ("Undo", control(Key::Z)),
            Redo => ("Redo", shifted(Key::Z)),
            Copy => ("Copy as XML", control(Key::C)),
            Paste => ("Paste flames", control(Key::V)),
            NewFlame => ("New flame", control(Key::N)),
            Duplicate => ("Duplicate flame", control(Key::D)),
            Rename => ("Rename flame", plain(Key::F2)),
            Delete => ("Delete flame", control(Key::Delete)),
            MoveUp => ("Move flame up", control(Key::PageUp)),
            MoveDown => ("Move flame down", control(Key::PageDown)),
            Previous => ("Previous flame", plain(Key::PageUp)),
            Next => ("Next flame", plain(Key::PageDown)),
            Fit => ("Fit to view", plain(Key::F)),
            FullScreen => ("Full screen", plain(Key::F11)),
            Timeline => ("Timeline", control(Key::T)),
            Play => ("Play or pause", plain(Key::Space)),
            Show(View::Picture) => ("Picture", control(Key::Num1)),
            Show(View::Explore) => ("Explore", control(Key::Num2)),
            Show(View::Compare) => ("Side by side", control(Key::Num3)),
            Show(View::Lab) => ("Lab", control(Key::Num4)),
            Help => ("Mouse and keys", None),
        }
    }

    /// A text field has its own use for the keys of the others.
    fn works_while_typing(self) -> bool {
        matches!(
            self,
            Open | Save | SaveAs | Export | ExportFilm | Screenshot | Quit | FullScreen
        )
    }
}

impl Studio {
    pub(crate) fn can(&self, command: Command) -> bool {
        let now = self.album.now();
        match command {
            Undo => self.album.can_undo(),
            Redo => self.album.can_redo(),
            Delete => now.pages.len() > 1,
            MoveUp | Previous => now.current > 0,
            MoveDown | Next => now.current + 1 < now.pages.len(),
            Export | Rename | Fit => self.album.flame().is_some(),
            Screenshot => self.canvas.frame().is_some(),
            _ => true,
        }
    }

    pub(crate) fn run(&mut self, context: &Context, command: Command) {
        let current = self.album.now().current;
        match command {
            _ if !self.can(command) => (),
            Open => self.intend(context, Intent::Choose),
            BuiltIn => self.intend(context, Intent::BuiltIn),
            Quit => self.intend(context, Intent::Quit),
            Save => self.save(context, false),
            SaveAs => self.save(context, true),
            Export => self.export = export::Dialog::new(&self.album, &self.folders),
            ExportFilm => self.export_film(),
            Screenshot => self.screenshot(),
            Undo => self.album.undo(),
            Redo => self.album.redo(),
            Copy => {
                context.copy_text(self.album.page().to_xml());
                self.notices.news("The flame's XML is on the clipboard.");
            }
            Paste => context.send_viewport_cmd(ViewportCommand::RequestPaste),
            NewFlame => self.album.insert(vec![Page::new(blank())]),
            Duplicate => self.album.duplicate(),
            Rename => self.strip.rename(&self.album),
            Delete => self.album.delete(),
            MoveUp => self.album.reorder(current, current - 1),
            MoveDown => self.album.reorder(current, current + 1),
            Previous => self.album.select(current - 1),
            Next => self.album.select(current + 1),
            Fit => self.album.edit(|flame| match camera::fit(flame) {
                Ok(true) => (),
                Ok(false) => self
                    .notices
                    .news("There is nothing to fit: the flame is invisible, or a single point."),
                Err(error) => self.notices.problem(error),
            }),
            FullScreen => {
                (self.full_screen, self.view) = (!self.full_screen, View::Picture);
                context.send_viewport_cmd(ViewportCommand::Fullscreen(self.full_screen));
            }
            Timeline => self.toggle_timeline(),
            // Space presses the control that has the focus.
            Play if context.memory(|memory| memory.focused().is_some()) => (),
            Play => self.open_timeline().toggle(),
            Show(view) => self.view = view,
            Help => self.help = true,
        }
        context.request_repaint();
    }

    /// Takes the keys, the clipboard and dropped files. It comes after the panels, so that Save has what was just typed.
    pub(crate) fn listen(&mut self, context: &Context) {
        if context.memory(|memory| memory.top_modal_layer().is_some()) {
            return;
        }
        let typing = context.text_edit_focused();
        let others = [
            (Redo, Modifiers::COMMAND, Key::Y),
            (Help, Modifiers::NONE, Key::F1),
            (FullScreen, Modifiers::NONE, Key::Escape),
        ];
        let others = others.into_iter().take(2 + usize::from(self.full_screen));
        let keys = KEYED
            .map(|command| (command, command.describe().1))
            .into_iter();
        for (command, shortcut) in keys.chain(
            others.map(|(command, with, key)| (command, Some(KeyboardShortcut::new(with, key)))),
        ) {
            let open_to_it = !typing || command.works_while_typing();
            if open_to_it
                && shortcut.is_some_and(|shortcut| {
                    context.input_mut(|input| input.consume_shortcut(&shortcut))
                })
            {
                self.run(context, command);
            }
        }
        let (events, dropped) =
            context.input(|input| (input.events.clone(), input.raw.dropped_files.clone()));
        for event in events.into_iter().filter(|_| !typing) {
            match event {
                Event::Copy => self.run(context, Copy),
                Event::Paste(text) => match text.parse::<Document>() {
                    Ok(document) => {
                        self.album
                            .insert(Page::all_of(&document, self.workshop.catalog()));
                        self.view = View::Picture;
                    }
                    Err(_) => self.notices.news("There is no flame on the clipboard."),
                },
                _ => (),
            }
        }
        if self.view == View::Lab {
            dropped
                .iter()
                .for_each(|file| self.lab.open(file.path(), &mut self.notices));
        } else if !dropped.is_empty() {
            self.intend(
                context,
                Intent::Open(dropped.iter().map(|file| file.path().into()).collect()),
            );
        }
    }
}

/// A gasket, which shows at once what moving a triangle does.
fn blank() -> Flame {
    let mut flame = Flame::default();
    (flame.name, flame.size, flame.scale) = ("new flame".into(), [1920, 1080], 360.0);
    (flame.quality, flame.supersample, flame.tone.gamma) = (500.0, 2, 3.0);
    flame.layers[0].palette = gradient::ours()
        .next()
        .map(|(_, gradient)| gradient.palette())
        .unwrap_or_default();
    for (color, x, y) in [(0.0, -0.6, 0.5), (0.5, 0.0, -0.5), (1.0, 0.6, 0.5)] {
        let mut xform = xforms::linear(1.0, color, 0.5);
        xform.coefs = [0.5, 0.0, 0.0, 0.5, x, y];
        flame.layers[0].xforms.push(xform);
    }
    flame
}
