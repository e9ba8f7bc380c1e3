# Sourced by each check. It finds the tools that a check names, and fetches those that are missing.
# Fetching uses apt (Debian or Ubuntu), rustup, and micromamba where rustup has no answer.

set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/frogtable
cd "$root"
mkdir -p "$cache"

# One folder for the output of every crate, so that they share their dependencies.
export CARGO_TARGET_DIR=$root/target
# Nothing here is debugged, or built twice.
export CARGO_INCREMENTAL=0 CARGO_PROFILE_DEV_DEBUG=false
# As in the test profile, so that the two share their build scripts and macros.
export CARGO_PROFILE_DEV_LTO=off
# Huge pages save rustc many page faults.
export MALLOC_CONF=thp:always,metadata_thp:always

step() { printf '\n=== %s\n' "$*"; }
fail() { echo "FAILED: $*" >&2; exit 1; }
# quietly COMMAND...: it must succeed with no warning.
quietly() { "$@" 2>"$scratch/warnings" && [ ! -s "$scratch/warnings" ] || fail "$*: $(cat "$scratch/warnings")"; }
has() { command -v "$1" >/dev/null; }

# Checks run at the same time, and neither apt nor rustup waits for another copy of itself.
exclusively() { flock "$cache" "$@"; }

# apt_get ARGUMENT...: it updates the package lists first, at most once an hour. Old lists name old
# browsers, which Puppeteer cannot drive.
apt_get() {
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq --no-install-recommends) stamp=$cache/apt-updated
    [ "$(id -u)" = 0 ] || apt=(sudo "${apt[@]}")
    {
        flock 9
        [ -n "$(find "$stamp" -mmin -60 2>/dev/null)" ] || { "${apt[@]}" update >&2 && touch "$stamp"; }
        "${apt[@]}" "$@"
    } 9<"$cache"
}

# need COMMAND PACKAGE...
need() {
    has "$1" && return
    apt_get install -y "${@:2}" >/dev/null
    has "$1" || fail "$1 is still missing"
}

# Installing qemu-system-arm can remove a newer qemu-utils, so it is unpacked into the cache.
need_qemu_system_arm() {
    has qemu-system-arm && return
    local dir=$cache/qemu packages
    if [ ! -x "$dir/bin/qemu-system-arm" ]; then
        packages=$(apt_get install -s qemu-system-arm | awk '$1 == "Inst" { print $2 }')
        rm -rf "$dir" && mkdir -p "$dir/bin"
        (cd "$dir" && apt_get download $packages && for deb in *.deb; do dpkg -x "$deb" .; done)
        local libraries=("$dir"/usr/lib/*-linux-gnu "$dir"/lib/*-linux-gnu)
        printf '#!/bin/sh\nLD_LIBRARY_PATH=%q exec %q "$@"\n' \
            "${libraries[0]}:${libraries[1]}" "$dir/usr/bin/qemu-system-arm" >"$dir/bin/qemu-system-arm"
        chmod +x "$dir/bin/qemu-system-arm"
    fi
    PATH=$dir/bin:$PATH
}

# conda_package NAME=VERSION: prints the folder that it is installed in.
conda_package() {
    local dir=$cache/${1/=/-}
    if [ ! -e "$dir/.whole" ]; then
        has micromamba || fail "rustup cannot supply $1, and there is no micromamba to fetch it"
        rm -rf "$dir"
        micromamba create -q -y -p "$dir" -c conda-forge "$1" >&2 || fail "cannot fetch $1"
        touch "$dir/.whole"
    fi
    echo "$dir"
}

# cargo_for TARGET COMMAND [ARGUMENT...]: where the target cannot be installed, its `core` is built
# too, or the crate that BUILD_STD names.
cargo_for() {
    local target=$1 command=$2 source
    shift 2
    # rustup is asked once for a target.
    if [ -d "$(rustc --print target-libdir --target "$target")" ] || { mkdir "$scratch/$target" 2>/dev/null &&
        exclusively timeout 120 rustup target add "$target" >/dev/null 2>&1; }; then
        cargo "$command" --target "$target" "$@"
        return
    fi
    source=$(rustc --print sysroot)/lib/rustlib/src/rust/library
    if [ ! -d "$source" ]; then
        source=$(conda_package "rust-src=$(rustc -V | cut -d' ' -f2)")/lib/rustlib/src/rust/library || return
    fi
    RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT=$source \
        cargo "$command" -Zbuild-std="${BUILD_STD:-core}" --target "$target" "$@"
}

# with_clippy CARGO_BUILD...: lints the crate as it builds it, so its dependencies are compiled only once.
with_clippy() { RUSTC_WORKSPACE_WRAPPER=clippy-driver quietly "$@"; }

# Puts the binary first on the PATH. It is the one that the tests run, so it is built once for both.
need_frogtable() {
    cargo test -q --locked --all-features --no-run --test cli
    install -D "$CARGO_TARGET_DIR/debug/frogtable" "$scratch/bin/frogtable"
    PATH=$scratch/bin:$PATH
}

# A folder that is removed when the check ends.
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
