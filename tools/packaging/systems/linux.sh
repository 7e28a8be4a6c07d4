# shellcheck shell=bash disable=SC2154 # the variables of setup.sh and common.sh
# A .deb for the release of Debian or Ubuntu that builds it, and the source archive.

# library_dependencies STAGE PROGRAM...: the packages, with versions, that the programs link.
library_dependencies() (
    cd "$1" || exit
    shift
    # dpkg-shlibdeps insists on a source package around it. It goes by the functions that are
    # called, so it is told where meson.build asks for more than those need.
    mkdir debian
    printf '%s\n' 'Source: warren' \
        'Build-Depends: libsdl2-dev (>= 2.26), libsqlite3-dev (>= 3.24)' >debian/control
    dpkg-shlibdeps -O "$@" | sed 's/^shlibs:Depends=//'
)

make_deb() {
    local folder=$1 stage=$2 tree=$2/tree architecture depends
    build_programs "$folder" "$tree"
    gzip -9 -n "$tree"/usr/share/man/man6/*
    cat "$root/LICENSE" <(echo) "$root/assets/fonts/LICENSE.txt" \
        >"$tree/usr/share/doc/warren/copyright"
    rm "$tree/usr/share/doc/warren/LICENSE"

    architecture=$(dpkg --print-architecture)
    mkdir "$tree/DEBIAN"
    depends=$(library_dependencies "$stage" "$tree"/usr/bin/*)
    sed -e "s/@VERSION@/$version/; s/@ARCHITECTURE@/$architecture/; s/@DEPENDS@/$depends/" \
        -e "s/@KIBIBYTES@/$(du -sk --apparent-size "$tree" | cut -f 1)/" \
        "$root/packaging/linux/control.in" >"$tree/DEBIAN/control"
    (cd "$tree" && find usr -type f -exec md5sum {} + >DEBIAN/md5sums)
    dpkg-deb --root-owner-group --build "$tree" "$stage" >/dev/null
    deliver "$stage/warren_${version}_$architecture.deb"
}

make_package() {
    [[ $(uname -s) == Linux ]] || fail "the Linux packages are made on Linux"
    install_missing play linux
    configure_quietly "$1" --prefix=/usr -Dauto_features=enabled -Dtests=disabled
    if has_command dpkg; then
        make_deb "$1" "$2"
    else
        say "No .deb, as this system has no dpkg. \`meson install\` works everywhere."
    fi
    if [[ -e $root/.git ]]; then
        meson dist -C "$1" --no-tests --allow-dirty --formats gztar >/dev/null
        deliver "$1/meson-dist/warren-$version.tar.gz"
    fi
}
