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

# .ci/release sets FULL. Without it, a check takes the start of each list, and stops at `the_rest`.
full() { [ -n "${FULL:-}" ]; }
# rows COUNT: the first lines of standard input, or all for a release.
rows() { if full; then cat; else sed -n "1,$1p"; fi; }
# items WORD...: the first, or all for a release.
items() { printf '%s\n' "$@" | rows 1; }
# the_rest WHAT: names all that the check leaves out.
the_rest() { full || { printf '\nLeft to .ci/release: %s.\n' "$*" && exit; }; }

# Debug assertions, std's above all, are slow to compile and to run, so they wait for a release.
# Overflow checks stay, and build scripts and macros stay as in the dev profile.
full || export CARGO_PROFILE_TEST_DEBUG_ASSERTIONS=false CARGO_PROFILE_TEST_OVERFLOW_CHECKS=true \
    CARGO_PROFILE_TEST_BUILD_OVERRIDE_DEBUG_ASSERTIONS=true

# Checks run at the same time, and neither apt nor rustup waits for another copy of itself.
rustup_alone() { flock "$cache/rustup.lock" timeout 300 rustup "$@" >/dev/null 2>&1; }

# apt_get ARGUMENT...: it updates the package lists first, at most once an hour. Old lists name old
# browsers, which Puppeteer cannot drive.
apt_get() {
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq --no-install-recommends) stamp=$cache/apt-updated
    has apt-get || fail "there is no apt-get to $*"
    [ "$(id -u)" = 0 ] || apt=(sudo "${apt[@]}")
    {
        flock 9
        [ -n "$(find "$stamp" -mmin -60 2>/dev/null)" ] || { "${apt[@]}" update >&2 && touch "$stamp"; }
        "${apt[@]}" "$@"
    } 9<"$cache"
}

# need COMMAND[:PACKAGE,...]...: installs those that are missing, all at once. A package has its
# command's name, unless others are given.
need() {
    local tool packages=
    for tool; do has "${tool%%:*}" || packages+=" ${tool#*:}"; done
    [ -z "$packages" ] || apt_get install -y ${packages//,/ } >/dev/null
    for tool; do has "${tool%%:*}" || fail "${tool%%:*} is still missing"; done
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
        has micromamba || fail "$1 is missing, and there is no micromamba to fetch it"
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
    source=$(rustc --print sysroot)/lib/rustlib/src/rust/library
    # rustup is asked once for a target.
    if [ ! -d "$(rustc --print target-libdir --target "$target")" ] && mkdir "$scratch/$target" 2>/dev/null; then
        rustup_alone target add "$target" || rustup_alone component add rust-src || true
    fi
    if [ -d "$(rustc --print target-libdir --target "$target")" ]; then
        cargo "$command" --target "$target" "$@"
        return
    fi
    if [ ! -d "$source" ]; then
        source=$(conda_package "rust-src=$(rustc -V | cut -d' ' -f2)")/lib/rustlib/src/rust/library || return
    fi
    RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT=$source \
        cargo "$command" -Zbuild-std="${BUILD_STD:-core}" --target "$target" "$@"
}

# The library's features.
features() { sed -n '/^\[features\]/,/^$/s/^\([a-z]*\) = .*/\1/p' Cargo.toml; }

# Copies the project's files to $scratch, and enters it.
copy_tree() {
    git ls-files -z --cached --others --exclude-standard |
        tar -c --ignore-failed-read --null -T - | tar -x -C "$scratch"
    cd "$scratch"
}

# Puts the binary first on the PATH. It is the one that the tests run, so it is built once for both.
need_frogtable() {
    cargo test -q --locked --all-features --no-run --test cli
    install -D "$CARGO_TARGET_DIR/debug/frogtable" "$scratch/bin/frogtable"
    PATH=$scratch/bin:$PATH
}

# A folder that is removed when the check ends.
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# What every check needs.
has cargo || fail "Rust is not installed"
need cc:gcc,libc6-dev git
for component in rustfmt clippy; do
    cargo "${component#rust}" --version >/dev/null 2>&1 || rustup_alone component add $component ||
        fail "rustup cannot add $component"
done

# A crate with no lockfile of its own starts from the library's, and not from the newest releases.
for manifest in $(git ls-files '*/Cargo.toml'); do
    [ -e "${manifest%.toml}.lock" ] || cp Cargo.lock "${manifest%.toml}.lock"
done
