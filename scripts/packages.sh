# shellcheck shell=bash
# Installs missing packages with the system's own manager. macOS has bash 3.2, so there are no
# associative arrays here, and an empty array is never expanded.

if command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; then
    manager=apt
elif command -v dnf >/dev/null; then
    manager=dnf
elif command -v pacman >/dev/null; then
    manager=pacman
elif command -v brew >/dev/null && [[ $(uname -s) == Darwin ]]; then
    manager=brew
else
    manager=none
fi

# shellcheck disable=SC2034 # used by the scripts that source this one
case $manager in
apt)
    install_command=(apt-get install -y -qq --no-install-recommends)
    build_packages=(gcc libc6-dev make cmake pkg-config
        libsdl2-dev libsdl2-ttf-dev libpng-dev libinih-dev libjansson-dev libsqlite3-dev
        libcsv-dev liblua5.4-dev)
    ;;
dnf)
    install_command=(dnf install -y)
    build_packages=(gcc make cmake pkgconf-pkg-config
        SDL2-devel SDL2_ttf-devel libpng-devel inih-devel jansson-devel sqlite-devel
        libcsv-devel lua-devel lua-static)
    ;;
pacman)
    # No -y: to renew the lists without upgrading everything can break an Arch system.
    # Here and in Homebrew, sdl2_ttf brings SDL2 under whichever name it has at present.
    install_command=(pacman -S --needed --noconfirm)
    build_packages=(gcc make cmake pkgconf sdl2_ttf libpng libinih jansson sqlite lua54)
    ;;
brew)
    # Homebrew itself needs Apple's compiler and make, and macOS has SQLite.
    install_command=(brew install)
    build_packages=(cmake pkgconf sdl2_ttf libpng inih jansson libcsv lua@5.4)
    ;;
none) build_packages=(cmake) ;;
esac

# Prints those of the packages that are installed, one on a line, and maybe others.
installed_among() {
    local package
    case $manager in
    apt) dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" | sed -n 's/^installed //p' ;;
    brew) brew list --formula -1 ;;
    # These two also know a package that stands in for the one named.
    dnf) for package; do rpm -q --quiet --whatprovides "$package" && echo "$package"; done ;;
    pacman) for package; do pacman -T "$package" >/dev/null && echo "$package"; done ;;
    esac
}

run_as_installer() {
    if ((EUID == 0)) || [[ $manager == brew ]]; then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "That needs root, and there is no sudo." >&2
        return 1
    fi
}

install_packages() {
    if [[ $manager != apt ]]; then
        run_as_installer "${install_command[@]}" "$@"
        return
    fi
    # One unreachable source is no reason to stop: the install says if it mattered.
    run_as_installer sh -c 'apt-get update -qq; DEBIAN_FRONTEND=noninteractive "$@"' sh \
        "${install_command[@]}" "$@"
}

# Installs whichever of these packages are missing, saying so first.
need_packages() {
    if [[ $manager == none || ${FLOWSTATE_INSTALL:-} == no ]]; then
        return # CMake names whatever is missing
    fi
    local package present missing=()
    present=$(installed_among "$@" 2>/dev/null) || true
    for package; do
        [[ $'\n'$present$'\n' == *$'\n'$package$'\n'* ]] || missing+=("$package")
    done
    if ((${#missing[@]} == 0)); then
        return
    fi
    echo "Installing missing packages: ${missing[*]}" >&2
    install_packages "${missing[@]}" >&2 </dev/null || {
        echo "They were not installed. Run this, or ask whoever keeps the computer to:"
        echo "    ${install_command[*]} ${missing[*]}"
        echo "If you have them by other means, set FLOWSTATE_INSTALL=no."
        exit 1
    } >&2
}

need_ffmpeg() {
    if command -v ffmpeg >/dev/null; then
        return
    elif [[ $manager == dnf ]]; then
        echo "Video needs an ffmpeg with libx264, which Fedora leaves to RPM Fusion." >&2
    else
        need_packages ffmpeg
    fi
}

# The tools of ./check are listed by their Debian names only.
need_debian_packages() {
    if [[ $manager == apt ]]; then
        need_packages "${build_packages[@]}" "$@"
    else
        need_packages "${build_packages[@]}"
        echo "Install these yourself, by whatever names they have here: $*" >&2
    fi
}
