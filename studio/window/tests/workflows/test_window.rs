//! The window on a machine that has only a CPU, with the actions of a user.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use eframe::egui::{DroppedFile, Event, Key, Modifiers, PointerButton, Pos2, Role};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use flamewright_auto::{BackendKind, DeviceId};
use flamewright_editor::document::OpenDocument;
use flamewright_editor::layer::EditedLayer;
use flamewright_editor::preview::PreviewStatus;
use flamewright_editor::settings::Folders;
use flamewright_engine::{Backend, DeviceInfo, Error};
use flamewright_flame::{Document, Flame, Layer};
use flamewright_output::devices::Machine;
use flamewright_window::{Studio, StudioOptions};

pub const GASKET: &str = r#"<flame name="gasket" size="120 80" scale="25" quality="2" brightness="4.123456" mood="calm">
<xform weight="1" color="0" linear="1" coefs="0.5 0 0 0.5 -0.5 0.5" chaos="1 2 3"/>
<xform weight="1" color="0.5" linear="1" coefs="0.5 0 0 0.5 0.5 0.5"/>
<xform weight="1" color="1" linear="1" coefs="0.5 0 0 0.5 0 -0.5"/>
<color index="0" rgb="255 128 0"/><color index="255" rgb="0 128 255"/>
</flame>"#;

/// The first flame of a file.
pub fn flame_in(path: &Path) -> Flame {
    Document::open(path).unwrap().entry(0).unwrap().flame
}

struct OnlyCpu;

impl Machine for OnlyCpu {
    fn list(&self) -> Vec<(DeviceId, DeviceInfo)> {
        vec![(DeviceId::CPU, BackendKind::Cpu.devices().unwrap().remove(0))]
    }

    fn open(&self, device: DeviceId) -> Result<Box<dyn Backend>, Error> {
        device.backend.open(device.index)
    }
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

pub struct TestWindow(pub Harness<'static, Studio>);

impl TestWindow {
    pub fn start(home: &Path, file: Option<PathBuf>) -> Self {
        let variations = home.join("variations");
        std::fs::create_dir_all(&variations).unwrap();
        let options = StudioOptions {
            file,
            piped: None,
            variations: Some(variations),
            device: None,
            folders: Folders::within(home),
            machine: Arc::new(OnlyCpu),
            system_dialogs: false,
        };
        let builder = Harness::builder()
            .with_size([1280.0, 720.0])
            .with_step_dt(0.05);
        let mut window =
            Self(builder.build_eframe(|creation| Studio::new(&creation.egui_ctx, options)));
        window.until(|window| !window.shows("Opening…"));
        window
    }

    /// Starts with the file `in.flame` open, which holds `text`.
    pub fn with(home: &Path, text: &str) -> Self {
        std::fs::write(home.join("in.flame"), text).unwrap();
        Self::start(home, Some(home.join("in.flame")))
    }

    pub fn document(&self) -> &OpenDocument {
        self.0.state().document()
    }

    pub fn status(&self) -> PreviewStatus {
        self.0.state().status()
    }

    pub fn flame(&self) -> Flame {
        Flame::clone(self.document().flame().unwrap())
    }

    /// The layer of the current flame that is being edited.
    pub fn layer(&self) -> Layer {
        EditedLayer::default().of(&self.flame()).clone()
    }

    pub fn names(&self) -> Vec<String> {
        let entries = self.document().snapshot().entries.iter();
        entries.map(|entry| entry.name().into()).collect()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.0.query_all_by_label_contains(text).next().is_some()
    }

    /// Runs long enough for a click to take effect and be laid out, and for the next click not to make a double click.
    pub fn pause(&mut self) {
        self.0.run_steps(8);
    }

    /// Runs until `done` holds. The time limit only keeps a broken test from hanging.
    #[track_caller]
    pub fn until(&mut self, done: impl Fn(&Self) -> bool) {
        let started = Instant::now();
        self.0.step();
        while !done(self) {
            assert!(
                started.elapsed() < Duration::from_secs(120),
                "the awaited state never came"
            );
            std::thread::sleep(Duration::from_millis(5));
            self.0.step();
        }
        self.pause();
    }

    pub fn until_rendered(&mut self) {
        self.until(|window| window.status().settled);
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) {
        self.0
            .get_all_by_label(label)
            .rfind(|node| node.accesskit_node().role() != Role::Label)
            .unwrap()
            .click();
        self.pause();
    }

    #[track_caller]
    pub fn shift_click(&mut self, label: &str) {
        self.0.get_by_label(label).click_modifiers(Modifiers::SHIFT);
        self.pause();
    }

    /// Opens a submenu, whose label ends in an arrow.
    #[track_caller]
    pub fn open_submenu(&mut self, label: &str) {
        self.0.get_by_label_contains(label).click();
        self.pause();
    }

    /// Right-clicks a number, and chooses to reset it.
    #[track_caller]
    pub fn reset(&mut self, label: &str) {
        let place = self.middle_of(Role::SpinButton, label);
        self.drag(PointerButton::Secondary, place, place);
        self.click("Reset");
    }

    #[track_caller]
    pub fn click_all(&mut self, labels: &[&str]) {
        for label in labels {
            self.click(label);
        }
    }

    pub fn keys(&mut self, modifiers: Modifiers, key: Key) {
        self.0.key_press_modifiers(modifiers, key);
        self.pause();
    }

    pub fn control(&mut self, key: Key) {
        self.keys(Modifiers::COMMAND, key);
    }

    pub fn event(&mut self, event: Event) {
        self.0.event(event);
        self.pause();
    }

    pub fn drop_file(&mut self, path: &Path) {
        self.0
            .input_mut()
            .dropped_files
            .push(Arc::new(Dropped(path.into())));
        self.pause();
    }

    /// Types over what the focused field holds.
    pub fn retype(&mut self, text: &str) {
        self.control(Key::A);
        self.event(Event::Text(text.into()));
    }

    /// Types into the last field of that name, and presses Enter.
    #[track_caller]
    pub fn enter(&mut self, label: &str, text: &str) {
        self.click(label);
        self.retype(text);
        self.keys(Modifiers::NONE, Key::Enter);
    }

    #[track_caller]
    pub fn middle_of(&self, role: Role, label: &str) -> Pos2 {
        self.0.get_by_role_and_label(role, label).rect().center()
    }

    pub fn drag(&mut self, button: PointerButton, from: Pos2, to: Pos2) {
        self.drag_with(Modifiers::NONE, button, from, to);
    }

    pub fn drag_with(&mut self, modifiers: Modifiers, button: PointerButton, from: Pos2, to: Pos2) {
        let press = |pos, pressed| Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers,
        };
        let way = [0.3, 0.6, 1.0].map(|share| Event::PointerMoved(from.lerp(to, share)));
        for event in [Event::PointerMoved(from), press(from, true)]
            .into_iter()
            .chain(way)
            .chain([press(to, false)])
        {
            self.0.event_modifiers(event, modifiers);
            self.0.step();
        }
        self.pause();
    }
}
