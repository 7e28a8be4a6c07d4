# shellcheck shell=bash disable=SC2154 # the variables of .ci/run and of what it sources
# The Linux packages, and the game on sdl2-compat.

linux_prefix='any prefix/兔子'

# Both installations come from one clone, which is gone before either is played.
background_linux() {
    local clone=$scratch/linux-clone
    clone_snapshot "$clone"
    "$clone/tools/package" linux
    mv "$clone/dist" "$scratch/linux-dist"
    meson configure --prefix "$scratch/$linux_prefix" "$clone/build-linux" >/dev/null
    meson install -C "$clone/build-linux" --quiet >/dev/null

    diff <(git -C "$clone" -c core.quotePath=false ls-files | sort) \
        <(tar -tzf "$scratch"/linux-dist/*.tar.gz | sed '/\/$/d; s|^[^/]*/||' | sort)
    rm -rf "$clone"
}

# check_desktop_files SHARE
check_desktop_files() {
    local share=$1 file complaints
    complaints=$(desktop-file-validate "$share/applications/warren.desktop") || fail "$complaints"
    appstreamcli validate --no-net "$share"/metainfo/local.warren.Warren.metainfo.xml
    grep -q "<release version=\"$version\"" "$share"/metainfo/local.warren.Warren.metainfo.xml ||
        fail "the AppStream metadata lacks release $version"
    XDG_DATA_HOME=$share update-mime-database "$share/mime"
    grep -q 'application/x-warren-replay:\*\.warren$' "$share/mime/globs2"
    for file in icons/hicolor/{scalable/apps/warren.svg,64x64/apps/warren.png} \
        man/man6/warren{,-cli}.6 doc/warren/LICENSE warren/fonts/LICENSE.txt; do
        [[ -s $share/$file ]] || fail "$file was not installed"
    done
}

check_deb() (
    local deb=$1 kibibytes
    sudo=$([[ $(id -u) == 0 ]] || echo sudo)
    dpkg-deb --field "$deb" Depends | grep libsdl2-2.0-0
    kibibytes=$(dpkg-deb --field "$deb" Installed-Size)
    echo "Installed size: $kibibytes KiB"
    ((kibibytes <= 10 * 1024)) || fail "that is over the budget of 10 MiB"
    ! is_present debian:warren || fail "this check would replace the warren that is installed"
    trap '$sudo dpkg --purge warren >/dev/null' EXIT
    $sudo dpkg --install "$deb" >/dev/null
    test_package installed /usr/bin
)

step_linux() {
    check_desktop_files "$scratch/$linux_prefix/share"
    test_package installed "$scratch/$linux_prefix/bin"
    check_deb "$scratch"/linux-dist/*.deb
}

# SDL hands its calls to the library that this variable names, so nothing is built again.
# Of the game suite only the pads are tried: sdl2-compat crashes on made-up text events.
step_compat() {
    local library
    library=$(conda_tools)/lib/libSDL2-2.0.so.0
    export SDL_DYNAMIC_API=$library
    strict_setup "$build"
    run_tests "$build" --suite e2e
    run_tests "$build" game_pads
}
