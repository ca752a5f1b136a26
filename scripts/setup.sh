# shellcheck shell=bash
# What ./play and ./check share. Everything here talks on standard error, so that a command's own
# results can be piped.

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")

# shellcheck disable=SC2034 # used by the scripts that source this one
build_packages=(gcc libc6-dev make cmake pkg-config
    libsdl2-dev libsdl2-ttf-dev libpng-dev libinih-dev libjansson-dev libsqlite3-dev)

# Installs whichever of these Debian packages are missing, saying so first.
need_packages() {
    if ! command -v apt-get >/dev/null; then
        return # elsewhere CMake names whatever is missing
    fi
    local package missing=() as_root=()
    local -A present=()
    while read -r package; do
        present[$package]=yes
    done < <(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null |
        sed -n 's/^installed //p')
    for package in "$@"; do
        [[ -v present[$package] ]] || missing+=("$package")
    done
    if ((${#missing[@]} == 0)); then
        return
    fi
    echo "Installing missing packages: ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "That needs root. Ask for: apt-get install ${missing[*]}" >&2
            exit 1
        fi
        as_root=(sudo)
    fi
    # One unreachable source is no reason to stop: the install says if it mattered.
    "${as_root[@]}" apt-get update -qq >&2 </dev/null || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# Runs a command, and shows what it printed only if it fails.
quietly() {
    local said
    said=$("$@" 2>&1 </dev/null) || {
        echo "$said" >&2
        return 1
    }
}

# configure NAME [CMAKE OPTIONS] sets up build/NAME.
configure() {
    local folder=$root/build/$1
    shift
    # A checkout that has been moved or copied still has the old place in its cache.
    if ! grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$folder/CMakeCache.txt"; then
        rm -rf "$folder"
        echo "Building in $folder" >&2
    elif (($# == 0)) && [[ -f $folder/Makefile ]]; then
        return
    fi
    quietly cmake -S "$root" -B "$folder" "$@"
}

cores() {
    getconf _NPROCESSORS_ONLN
}

# build NAME [CMAKE OPTIONS] brings build/NAME up to date.
build() {
    configure "$@"
    quietly cmake --build "$root/build/$1" --parallel "$(cores)"
}
