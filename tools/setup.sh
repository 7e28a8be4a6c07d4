# shellcheck shell=bash
# What the scripts share: installing the rows of packages.txt that are missing, configuring
# build/ and running tests. Written for bash 3.2, which macOS ships. It never changes directory
# or reads standard input, because both belong to the game that tools/play starts.

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck disable=SC2034 # for the scripts that source this one
build=$root/build

say() {
    printf '%s\n' "$*" >&2
}

fail() {
    say "${0##*/}: $*"
    exit 2
}

has_command() {
    command -v "$1" >/dev/null
}

has_compiler() {
    local compiler
    for compiler in "${CC:-cc}" gcc clang; do
        # Unquoted, as CC may be several words, such as "ccache gcc".
        $compiler -E - <<<'#include <stdio.h>' >/dev/null 2>&1 && return
    done
    return 1
}

is_present() {
    local name=${1#*:}
    case $1 in
    compiler:*) has_compiler ;;
    command:*) has_command "$name" ;;
    library:*) pkg-config --exists "$name" 2>/dev/null ;;
    debian:*) ! has_command dpkg || [[ $(dpkg -s "$name" 2>&1) == *'ok installed'* ]] ;;
    *) fail "tools/packages.txt has a probe of an unknown kind: $1" ;;
    esac
}

# Prints the name of this system's column in packages.txt, or nothing.
package_manager() {
    if [[ -n ${MSYSTEM:-} ]]; then
        # Git for Windows sets MSYSTEM too, but has no pacman.
        if has_command pacman; then echo msys2; fi
    elif has_command apt-get; then
        echo apt
    elif has_command dnf; then
        echo dnf
    elif has_command pacman; then
        echo pacman
    elif has_command brew; then
        echo brew
    fi
}

# table_rows MANAGER GROUP...: prints "PROBE PACKAGES" for each row of those groups.
table_rows() {
    local manager=$1 group probe apt dnf pacman brew msys2 packages
    shift
    while read -r group probe apt dnf pacman brew msys2; do
        [[ -n $group && " $* " == *" $group "* ]] || continue
        case $manager in
        apt) packages=$apt ;;
        dnf) packages=$dnf ;;
        pacman) packages=$pacman ;;
        brew) packages=$brew ;;
        msys2) packages=${msys2:+${MINGW_PACKAGE_PREFIX:-}-$msys2} ;;
        *) packages=- ;;
        esac
        echo "$probe ${packages:--}"
    done <"$root/tools/packages.txt"
}

# missing_rows MANAGER GROUP...: as table_rows, for what is not there.
missing_rows() {
    local probe packages
    table_rows "$@" | while read -r probe packages; do
        is_present "$probe" || echo "$probe $packages"
    done
}

# fail_with_list REASON GROUP...: names what is missing, with Debian's packages as a guide.
fail_with_list() {
    local reason=$1 probe packages
    shift
    say "Missing:"
    missing_rows apt "$@" | while read -r probe packages; do
        say "  ${probe#*:} ${probe%%:*} (on Debian: ${packages//,/ })"
    done
    fail "$reason"
}

# install_packages MANAGER PACKAGE...
install_packages() {
    local manager=$1 sudo='' install
    shift
    case $manager in
    apt) install='env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends' ;;
    dnf) install='dnf install -y' ;;
    pacman | msys2) install='pacman -S --needed --noconfirm' ;;
    brew) install='brew install' ;;
    esac
    # Homebrew refuses to run as root, and MSYS2 has no root.
    if [[ $manager != brew && $manager != msys2 && $(id -u) != 0 ]]; then
        has_command sudo || fail "there is no sudo here; as root, install with $manager: $*"
        sudo=sudo
    fi
    say "Installing with $manager${sudo:+, through sudo}: $*"
    if [[ $manager == apt ]]; then
        # One unreachable source fails the update, though the others may have all that we need.
        $sudo apt-get update || say "apt-get update failed; trying with the lists at hand."
    fi
    # shellcheck disable=SC2086 # $install is a command with its options
    $sudo $install "$@" || fail "$manager could not install: $*"
}

# install_missing GROUP...: afterwards, all that those groups of packages.txt need is there.
install_missing() {
    local manager missing probe packages wanted=''
    if [[ ${MSYSTEM:-} == MSYS ]]; then
        fail "this shell cannot build Windows programs; open \"MSYS2 UCRT64\" instead"
    fi
    manager=$(package_manager)
    missing=$(missing_rows "$manager" "$@") || exit
    [[ -n $missing ]] || return 0

    while read -r probe packages; do
        [[ $packages == - ]] || wanted="$wanted ${packages//,/ }"
    done <<<"$missing"
    if [[ -n $wanted ]]; then
        # shellcheck disable=SC2086 # one word a package
        install_packages "$manager" $wanted </dev/null >&2
    fi
    if [[ -n $(missing_rows "$manager" "$@") ]]; then
        fail_with_list "please install the above yourself, then try again" "$@"
    fi
}

# configure FOLDER [OPTION...]: makes a build folder, or changes the options of one.
configure() {
    local folder=$1
    shift
    if [[ ! -f $folder/build.ninja ]]; then
        meson setup "$@" "$folder" "$root"
    elif (($# > 0)); then
        meson configure "$@" "$folder"
    fi
}

# configure_quietly FOLDER [OPTION...]: shows only what went wrong.
configure_quietly() {
    local output
    output=$(configure "$@" 2>&1) || fail "$output"
}

# run_tests FOLDER [ARGUMENT...]: meson test, which by itself is content to run nothing.
run_tests() {
    local folder=$1 log=$1/meson-logs/testlog.json
    shift
    rm -f "$log"
    meson test -C "$folder" --print-errorlogs "$@" || return
    # With arguments the user may have asked for a list, or for a log of another name.
    if [[ $# == 0 || -n ${CI:-} ]]; then
        [[ -s $log ]] || fail "no test ran"
    fi
    if [[ -n ${CI:-} ]] && grep -q '"result": "SKIP"' "$log"; then
        fail "a test was skipped, though CI has all that the tests need"
    fi
}
