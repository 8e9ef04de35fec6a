//! Gives the Windows program its icon, its version and its manifest.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=windows");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    winresource::WindowsResource::new()
        .set_icon("windows/flamewright.ico")
        .set_manifest_file("windows/flamewright.manifest")
        .set("FileDescription", "flamewright")
        .set("OriginalFilename", "flamewright.exe")
        .compile()
}
