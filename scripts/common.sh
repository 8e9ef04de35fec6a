# shellcheck shell=sh
# What the scripts share. They run from the repository's root.

# Installs those of some Debian packages that are missing.
install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "Without apt, install these yourself; checks that lack them show as ignored: $*" >&2
    elif [ "$(dpkg-query -W -f '${Status}\n' "$@" 2>&1 | sort -u)" != "install ok installed" ]; then
        sudo=$([ "$(id -u)" = 0 ] || echo sudo)
        if [ -n "$sudo" ] && ! command -v sudo >/dev/null; then
            echo "There is no sudo, so run this as root first: apt-get install --no-install-recommends $*" >&2
            exit 1
        fi
        $sudo apt-get update
        $sudo env DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends "$@"
    fi
}

install_pip() {
    python3 -m pip --version >/dev/null 2>&1 || install_packages python3-pip
}

# Mesa's drivers stand in for a GPU, and Xvfb and weston for a screen.
install_desktops() {
    install_packages mesa-vulkan-drivers libvulkan1 libegl-mesa0 libgl1-mesa-dri \
        xvfb libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 weston
}
