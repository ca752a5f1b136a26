# shellcheck shell=bash
# The tools and libraries for the browser and for Windows. They are kept outside the checkout, so
# that only the first build waits for them. It runs in the project's root.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/flowstate
sources=$cache/sources
# shellcheck disable=SC2034 # used by the scripts that source this one
mingw=x86_64-w64-mingw32
windows_packages=(gcc-mingw-w64-x86-64-win32 g++-mingw-w64-x86-64-win32 icoutils nsis)
# shellcheck disable=SC2034 # used by the scripts that source this one
packaging_packages=("${windows_packages[@]}" zip dpkg-dev tcl)

# shellcheck disable=SC2034 # used by the scripts that source this one
library_notices=(
    "SDL2" "$sources/libsdl2/LICENSE.txt"
    "SDL2_ttf" "$sources/libsdl2-ttf/LICENSE.txt"
    "FreeType. Portions of this software are copyright The FreeType Project"
    "$sources/freetype/docs/FTL.TXT"
    "libpng" "$sources/libpng1.6/LICENSE"
    "zlib" "$sources/zlib/README"
    "inih" "$sources/libinih/LICENSE.txt"
    "Jansson" "$sources/jansson/LICENSE"
    "Lua" "$sources/lua5.4/debian/copyright"
    "SQLite" "$sources/sqlite3/LICENSE.md")

# need_conda_package FOLDER PACKAGE installs it from conda-forge, in that folder of the cache.
need_conda_package() {
    [[ -e $cache/$1/.complete ]] && return
    if ! command -v micromamba >/dev/null; then
        echo "This needs micromamba, to install $2 from conda-forge." >&2
        exit 1
    fi
    echo "Installing $2 in $cache/$1" >&2
    rm -rf "${cache:?}/$1"
    quietly micromamba create -y -q -p "$cache/$1" -c conda-forge "$2"
    touch "$cache/$1/.complete"
}

# This also brings Node.js, and a linker that must not be used for this machine.
use_emscripten() {
    need_conda_package emscripten emscripten=4.0.9
    # That package brings binaryen 117, with which an optimised link fails.
    need_conda_package binaryen binaryen=121
    export PATH=$cache/emscripten/bin:$PATH EM_BINARYEN_ROOT=$cache/binaryen
    emscripten_root=$cache/emscripten/lib/emscripten-4.0.9
}

need_node_packages() {
    if ! cmp -s package-lock.json node_modules/.installed; then
        quietly npm ci --no-audit --no-fund
        cp package-lock.json node_modules/.installed
    fi
}

# Debian's source packages, from the mirror that this machine uses. The lists are private, so the
# machine's own are not changed. inih is Debian 13's, as its source for Debian 12 is not on every mirror.
fetch_sources() {
    [[ -e $sources/.complete && -d $sources/lua5.4 ]] && return
    echo "Fetching the libraries' sources into $sources" >&2
    need_debian_packages dpkg-dev tcl
    local state=$sources/.apt mirror package
    rm -rf "$sources"
    mkdir -p "$state"/{lists,cache/archives}/partial
    # shellcheck disable=SC2016 # apt expands it
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | head -n 1)
    printf 'deb-src %s %s main\n' "$mirror" bookworm "$mirror" trixie \
        "${mirror%/}-security" bookworm-security >"$state/sources.list"
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=$state/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$state/lists" -o "Dir::Cache=$state/cache" -o APT::Sandbox::User=root)
    quietly "${apt[@]}" update
    for package in libsdl2 libsdl2-ttf freetype libpng1.6 zlib jansson sqlite3 libcsv libinih lua5.4; do
        local suite=bookworm
        [[ $package == libinih ]] && suite=trixie
        (cd "$state" && quietly "${apt[@]}" -t "$suite" source --only-source --download-only "$package")
        quietly dpkg-source --no-check -x "$state/${package}_"*.dsc "$sources/$package"
    done
    (cd "$sources/sqlite3" && quietly ./configure --disable-tcl && quietly make sqlite3.c)
    rm -rf "$state" "$sources"/*.tar.*
    touch "$sources/.complete"
}

toolchain_of() {
    if [[ $1 == web ]]; then
        echo "$emscripten_root/cmake/Modules/Platform/Emscripten.cmake"
    else
        echo "$PWD/cmake/mingw.cmake"
    fi
}

# build_library PORT SOURCE [CMAKE OPTIONS]
build_library() {
    local folder
    folder=$(mktemp -d)
    quietly cmake -S "$2" -B "$folder" "-DCMAKE_TOOLCHAIN_FILE=$(toolchain_of "$1")" \
        -DCMAKE_BUILD_TYPE=Release "-DCMAKE_C_FLAGS_RELEASE=-O2 -DNDEBUG -ffunction-sections" \
        "-DCMAKE_INSTALL_PREFIX=$prefix" -DCMAKE_INSTALL_LIBDIR=lib "${@:3}"
    quietly cmake --build "$folder" --parallel "$(cores)" --target install
    rm -rf "$folder"
}

# build_libraries web|windows sets `prefix` to where they are. A changed recipe gets a new one.
build_libraries() {
    fetch_sources
    prefix=$cache/$1-$({ declare -f build_library build_libraries && cat packaging/libraries/*; } |
        cksum | cut -d ' ' -f 1)
    [[ -e $prefix/.complete ]] && return
    echo "Building the libraries in $prefix" >&2
    rm -rf "${cache:?}/$1"-*
    if [[ $1 == windows ]]; then
        build_library windows "$sources/libsdl2" -DSDL_SHARED=OFF -DSDL_TEST=OFF -DSDL_LIBC=ON
    fi
    build_library "$1" "$sources/jansson" -DJANSSON_{BUILD_DOCS,EXAMPLES}=OFF -DJANSSON_WITHOUT_TESTS=ON
    build_library "$1" packaging/libraries "-DSOURCES=$sources"
    touch "$prefix/.complete"
}

# build_port web|windows [CMAKE OPTIONS] builds the program in build/web or build/windows.
build_port() {
    grep -qsF "$prefix" "build/$1/CMakeCache.txt" || rm -rf "build/$1"
    PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig PKG_CONFIG_PATH=$prefix/lib/pkgconfig \
        configure "$1" "-DCMAKE_TOOLCHAIN_FILE=$(toolchain_of "$1")" \
        "-DCMAKE_FIND_ROOT_PATH=$prefix" -DCMAKE_PREFIX_PATH=/ -DPKG_CONFIG_ARGN=--static "${@:2}"
    quietly cmake --build "build/$1" --parallel "$(cores)" --target flowstate
}
