# shellcheck shell=bash disable=SC2154 # the variables of .ci/run and of what it sources
# The Windows package and the tests in C, under Wine, in folders with awkward names.

windows_clone='源 代码'
windows_games='我的 游戏'

background_windows() {
    local clone=$scratch/$windows_clone
    clone_snapshot "$clone"
    cd "$clone" || exit
    tools/package windows
    ninja --quiet -k 0 -C build-windows
    find_files '^src/.*\.c$'
    require_compiled build-windows posix
    # tools/lint cannot read these without the headers of Windows.
    find_files '_windows\.c$'
    require_compiled build-windows posix
    tidy_files build-windows --extra-arg=--target=x86_64-w64-mingw32
}

# with_wine COMMAND...: Wine's services outlive the program that starts them, and would hold a
# test's output open. So they are started first, and end with the command.
with_wine() (
    mkdir -p "$WINEPREFIX"
    wineserver --persistent
    trap 'wineserver --kill; wineserver --wait' EXIT
    # A desktop started here would have no display, and lingers long enough for a test to get it.
    WINEDLLOVERRIDES="$WINEDLLOVERRIDES;explorer.exe=" wine winecfg -v win10 >/dev/null 2>&1
    "$@"
)

step_windows() {
    local clone=$scratch/$windows_clone game=$scratch/$windows_games/warren-$version-windows
    unzip -q "$clone"/dist/*.zip -d "$scratch/$windows_games"
    test_package windows "$game"

    # No add-ons to download, no entries in the user's menus, and file names in UTF-8.
    export WINEPREFIX=$scratch/wine WINEDEBUG=-all LC_ALL=C.UTF-8
    # Wine 8's XInput can crash when it is unloaded soon after it starts, as quick tests do.
    export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,xinput1_3,xinput1_4,xinput9_1_0='
    unset DISPLAY
    # The tests load the DLLs of the zip.
    WINEPATH=$game with_wine run_tests "$clone/build-windows" --no-rebuild --timeout-multiplier 4 \
        --no-suite cli --no-suite e2e --no-suite tools # scripts, which start Linux programs
    with_wine test_package installed "$game"
}
