//! `flamewright desktop`

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use flamewright_output::AtomicFile;

use crate::report;

/// Wayland finds a window's icon by the entry that is named after its application id.
const ENTRY: &str = "applications/flamewright.desktop";
const ICON: &str = "icons/hicolor/256x256/apps/flamewright.png";

#[derive(clap::Args)]
#[command(after_help = "Examples:
  flamewright desktop
  flamewright desktop --into /usr/local/share
  flamewright desktop --remove")]
pub struct Arguments {
    /// The folder that holds applications/ and icons/ [default: $XDG_DATA_HOME, or ~/.local/share]
    #[arg(long, value_name = "FOLDER")]
    into: Option<PathBuf>,
    /// Take the entry and the icon away again
    #[arg(long)]
    remove: bool,
}

pub fn run(Arguments { into, remove }: &Arguments) -> Result<()> {
    let has_such_a_menu = cfg!(all(unix, not(target_os = "macos")));
    ensure!(
        into.is_some() || has_such_a_menu,
        "this system's menu does not read desktop entries"
    );
    let own = || Some(directories::BaseDirs::new()?.data_dir().to_owned());
    let folder = into
        .clone()
        .or_else(own)
        .context("there is no home folder; name another with --into")?;
    let program = std::env::current_exe().context("cannot find this program's own file")?;
    let entry = entry(&program)
        .with_context(|| format!("a desktop entry cannot name {}", program.display()))?;

    for (name, content) in [(ICON, flamewright_window::ICON), (ENTRY, entry.as_bytes())] {
        let path = folder.join(name);
        match if *remove {
            std::fs::remove_file(&path)
        } else {
            write(&path, content)
        } {
            Ok(()) => report::line(format_args!(
                "{} {}",
                if *remove { "Removed" } else { "Wrote" },
                path.display()
            ))?,
            Err(error) if *remove && error.kind() == ErrorKind::NotFound => (),
            Err(error) => {
                return Err(error).with_context(|| format!("cannot change {}", path.display()));
            }
        }
    }
    Ok(())
}

fn write(path: &Path, content: &[u8]) -> io::Result<()> {
    path.parent().map(std::fs::create_dir_all).transpose()?;
    AtomicFile::new(path)?.write(|out| out.write_all(content))
}

/// The desktop entry. It has the program's whole path, because a desktop's PATH seldom includes cargo's folder.
fn entry(program: &Path) -> Option<String> {
    let program = program
        .to_str()
        .filter(|text| !text.contains(char::is_control))?;
    // A backslash is unescaped twice: as in any value of the file, and then as in a quoted argument.
    let escaped = |letter| match letter {
        '\\' => r"\\\\".into(),
        '"' | '`' | '$' => format!(r"\\{letter}"),
        '%' => "%%".into(),
        _ => letter.to_string(),
    };
    let program: String = program.chars().map(escaped).collect();
    Some(format!(
        "[Desktop Entry]
Type=Application
Name=flamewright
GenericName=Fractal flame studio
Comment=Design, explore and render fractal flames
Exec=\"{program}\" %f
Icon=flamewright
Categories=Graphics;2DGraphics;
Keywords=fractal;flame;flam3;
StartupWMClass=flamewright
"
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_programs_path_stays_one_argument() {
        let entry = |path| entry(Path::new(path));
        assert!(
            entry(r#"/a b/"$1"\5%/f"#)
                .unwrap()
                .contains(r#"Exec="/a b/\\"\\$1\\"\\\\5%%/f" %f"#)
        );
        assert_eq!(entry("/a\nExec=b"), None);
    }
}
