# shellcheck shell=bash
# What the files in systems/ share. Each of those defines `make_package FOLDER STAGE`, which
# builds in FOLDER, puts the package together in the empty folder STAGE and calls `deliver`.

: "${root:?source tools/setup.sh first}"
cache=${XDG_CACHE_HOME:-$HOME/.cache}/warren
version=$(sed -n "s/^  version: '\(.*\)',$/\1/p" "$root/meson.build")
: "${version:?meson.build names no version}"

# provide_libraries TARGET: prints the folder of libraries.ini, built for that target.
provide_libraries() {
    has_command apt-get || fail "this needs Debian, whose source packages it builds"
    install_missing sources
    python3 -B "$root/tools/packaging/libraries.py" "$cache" "$1"
}

# cross_configure FOLDER LIBRARIES CROSS_FILE [OPTION...]: a build folder for another system.
cross_configure() {
    local folder=$1 libraries=$2 machine=$3 wanted
    shift 3
    # Meson's sanity check would start an emulator, which making a package does not need.
    wanted=$(printf '%s\n' "$(<"$machine")" '[properties]' 'skip_sanity_check = true' \
        "pkg_config_libdir = '$libraries/pkgconfig'")
    # Meson reads a cross file only when it makes the folder.
    if [[ $wanted != "$(cat "$folder/cross.ini" 2>/dev/null)" || ! -f $folder/build.ninja ]]; then
        rm -rf "$folder"
        mkdir -p "$folder"
        echo "$wanted" >"$folder/cross.ini"
        set -- --cross-file "$folder/cross.ini" "$@"
    fi
    PKG_CONFIG_PATH='' configure_quietly "$folder" ${CI:+-Dwerror=true} "$@"
}

# build_programs FOLDER STAGE [ENDING]: builds the two programs, and installs all under STAGE.
build_programs() {
    ninja --quiet -C "$1" "warren${3:-}" "warren-cli${3:-}"
    meson install -C "$1" --quiet --no-rebuild --strip --destdir "$2"
}

# copy_licences FOLDER: the game's own and those of its fonts.
copy_licences() {
    mkdir -p "$1"
    cp "$root/LICENSE" "$1/warren.txt"
    cp "$root/assets/fonts/LICENSE.txt" "$1/fonts.txt"
}

# deliver PATH: moves a finished package to dist/.
deliver() {
    mkdir -p "$root/dist"
    rm -rf "$root/dist/${1##*/}"
    mv "$1" "$root/dist/"
    echo "Wrote dist/${1##*/}"
}
