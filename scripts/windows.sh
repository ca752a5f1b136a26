# shellcheck shell=bash
# Checks of Windows, from Debian. It runs in the project's root, after ports.sh.
# shellcheck disable=SC2154 # ports.sh sets mingw and prefix

mingw_folder=$PWD/build/mingw
# MinGW's isnan() trips the warning about floats on every double.
mingw_warnings=(-Wall -Wextra -Wpedantic -Wconversion -Wno-float-conversion -Werror)

# Without the preloader, about one start in 2,000 fails, when Linux puts the heap at an address that
# Wine needs.
wine_packages=(wine wine64 wine64-preloader)

# cross_build SOURCE NAME [CMAKE OPTIONS]
cross_build() {
    quietly cmake -S "$1" -B "$mingw_folder/$2" "-DCMAKE_TOOLCHAIN_FILE=$PWD/cmake/mingw.cmake" \
        "-DCMAKE_C_FLAGS=${mingw_warnings[*]}" "${@:3}"
    quietly cmake --build "$mingw_folder/$2" --parallel "$(cores)"
}

check_library_builds() {
    rm -rf "$mingw_folder"
    cross_build src/difficulty library
    quietly cmake --install "$mingw_folder/library" --prefix "$mingw_folder/prefix"
    cross_build examples/sums sums "-DCMAKE_PREFIX_PATH=$mingw_folder/prefix"
    # The DLL exports what the header declares, and no more.
    diff <("$mingw-objdump" -p "$mingw_folder"/prefix/bin/*.dll |
        sed -n '/Name Pointer\] Table/,/^$/s/^\t\[.*\] //p' | sort) \
        <(grep -oP '\bfs_\w+(?=\(\w)' src/difficulty/include/flowstate/difficulty.h | sort -u)
}

# Both builds get the same answers, of which 4 in 5 are right.
check_library_runs() {
    local native=$mingw_folder/native
    gcc -O2 -ffp-contract=off -Isrc/difficulty/include examples/sums/sums.c \
        src/difficulty/*.c src/difficulty/*/*.c -lm -o "$native"
    local turn question
    : >"$native.answers"
    for turn in {1..60}; do
        question=$("$native" <"$native.answers" | sed -n 's/.*what is \(.*\) x \(.*\)?/\1 * \2/p' |
            tail -n 1)
        echo $((question + (turn % 5 == 0))) >>"$native.answers"
    done
    "$native" <"$native.answers" >"$native.said"
    WINEPATH=$mingw_folder/prefix/bin wine "$mingw_folder/sums/sums.exe" <"$native.answers" | tr -d '\r' | diff "$native.said" -
    echo "Under Wine the example says the same as here: $(tail -n 1 "$native.said")"
}

# start_wine NAME makes a new Windows, kept running so that each program starts quickly. Wine reads
# names by the locale.
start_wine() {
    need_debian_packages "${wine_packages[@]}"
    export WINEPREFIX=$PWD/build/wine-$1 WINEDEBUG=-all LC_ALL=C.UTF-8
    export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="
    wineserver -k || true
    rm -rf "$WINEPREFIX"
    mkdir -p "$WINEPREFIX"
    trap 'wineserver -k || true' EXIT
    wineserver -p
    env -u DISPLAY wine wineboot >/dev/null 2>&1 </dev/null
}

lint_for_windows() {
    build_libraries windows
    clang-tidy --quiet src/platform/win32/*.c src/ui/system/dragging.c tests/windows/*.c -- \
        "--target=$mingw" -Isrc -isystem "$prefix/include/SDL2" 2>&1 | sed '/warnings\? generated/d'
}
