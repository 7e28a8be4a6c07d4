# shellcheck shell=bash
# Enough of a Windows system for MinGW to compile the game, though not to link it. Debian's
# headers are the same on every system, but for SDL's configuration, which describes Linux.
# The one for Windows comes from SDL's source package.

# fetch_sdl_headers FOLDER: downloads Debian's source of the installed SDL, and keeps include/.
fetch_sdl_headers() {
    local scratch
    scratch=$(mktemp -d "$1.XXXXXX")
    mkdir -p "$scratch/lists/partial" "$scratch/cache" "$scratch/include"
    # A private list of sources, so that the system's own stays as it is.
    local private=(-o "Dir::Etc::SourceList=$scratch/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$scratch/lists" -o "Dir::Cache=$scratch/cache"
        -o APT::Sandbox::User="$(id -un)" -qq)
    # shellcheck disable=SC2016 # apt fills these in
    apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) main' |
        grep " $(. /etc/os-release && echo "$VERSION_CODENAME") main$" |
        sort -u >"$scratch/sources.list"
    apt-get "${private[@]}" update
    (cd "$scratch" && apt-get "${private[@]}" source --download-only --tar-only libsdl2)
    tar -xf "$scratch"/libsdl2_*.orig.tar.* -C "$scratch/include" --strip-components=2 \
        --wildcards --no-wildcards-match-slash '*/include'
    # Moved last, so that a download that breaks off leaves no half-filled cache.
    mv "$scratch/include" "$1"
    rm -r "$scratch"
}

# make_windows_system FOLDER: writes headers, .pc files and Meson's cross.ini there.
make_windows_system() {
    local system=$1 probe package library
    local cache=${XDG_CACHE_HOME:-$HOME/.cache}/warren
    local sdl_headers
    sdl_headers=$cache/sdl-$(pkg-config --modversion sdl2)-headers
    mkdir -p "$cache" "$system/include" "$system/pkgconfig"
    [[ -d $sdl_headers ]] || fetch_sdl_headers "$sdl_headers"

    table_rows apt play test | while read -r probe package; do
        [[ $probe == library:* ]] || continue
        library=${probe#*:}
        dpkg-query -L "$package" | grep '\.h$' | xargs -n 1 cp -t "$system/include"
        printf '%s\n' "Name: $library" "Description: headers only" \
            "Version: $(pkg-config --modversion "$library")" "Cflags: -I$system/include" \
            >"$system/pkgconfig/$library.pc"
    done
    cp "$sdl_headers"/*.h "$system/include"

    cat >"$system/cross.ini" <<END
[binaries]
c = 'x86_64-w64-mingw32-gcc'
ar = 'x86_64-w64-mingw32-ar'
strip = 'x86_64-w64-mingw32-strip'
windres = 'x86_64-w64-mingw32-windres'
pkgconfig = 'pkg-config'

[properties]
pkg_config_libdir = '$system/pkgconfig'

[host_machine]
system = 'windows'
cpu_family = 'x86_64'
cpu = 'x86_64'
endian = 'little'
END
}
