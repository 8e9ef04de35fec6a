//! Why the window does not open, and what would help.

const LINUX: bool = cfg!(target_os = "linux");

fn lacks(what: &str, packages: &str) -> String {
    let advice = if LINUX {
        format!(" (on Debian: apt install {packages})")
    } else {
        String::new()
    };
    format!("the window needs {what}{advice}")
}

fn lacks_x11() -> String {
    lacks(
        "X11's client libraries",
        "libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0",
    )
}

/// Looks for the one library whose absence the windowing library answers with a panic.
pub fn check() -> Result<(), String> {
    #[cfg(target_os = "linux")]
    {
        let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        if is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET") {
            xkbcommon_dl::xkbcommon_option()
                .ok_or_else(|| lacks("libxkbcommon", "libxkbcommon0"))?;
        } else if is_set("DISPLAY") {
            xkbcommon_dl::x11::xkbcommon_x11_option().ok_or_else(lacks_x11)?;
        }
    }
    Ok(())
}

pub fn explain(error: eframe::Error) -> String {
    if let eframe::Error::Wgpu(_) = error {
        return lacks(
            "a graphics driver that wgpu can draw with",
            "mesa-vulkan-drivers",
        );
    }
    // The windowing library starts its messages with a place in its own source.
    match error
        .to_string()
        .rsplit(": ")
        .next()
        .unwrap_or_default()
        .trim_end_matches('.')
    {
        cause if cause.contains("xlib's shared libraries") => lacks_x11(),
        cause => format!("there is no display to open a window on ({cause})"),
    }
}
