# shellcheck shell=bash
# Installs what a script needs, unless it is there. The packages are Debian's, and need root.

# need_command COMMAND PACKAGE…
need_command() {
    command -v "$1" >/dev/null || install_packages "${@:2}"
}

# need_file FILE PACKAGE…
need_file() {
    [ -e "$1" ] || install_packages "${@:2}"
}

# need_target TARGET
need_target() {
    [ -d "$(rustc --print target-libdir --target "$1")" ] || rustup target add "$1"
}

install_packages() {
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "$@"
}
