# shellcheck shell=bash disable=SC2154 # the variables of setup.sh and common.sh
# A zip of the two programs and the DLLs that they share, cross-compiled on Debian.

make_package() {
    local folder=$1 stage=$2 name=warren-$version-windows libraries
    has_command apt-get || fail "the zip is cross-compiled on Debian; in MSYS2, use tools/play"
    install_missing cross sources windows
    libraries=$(provide_libraries windows)
    cross_configure "$folder" "$libraries" "$root/packaging/windows/mingw.ini" \
        --prefix=/ -Dauto_features=enabled -Db_staticpic=false -Doptimization=2
    build_programs "$folder" "$stage" .exe

    mkdir "$stage/$name"
    mv "$stage"/bin/*.exe "$stage/$name/"
    cp "$libraries"/lib/*.dll "$stage/$name/"
    mv "$stage/share/warren" "$stage/$name/assets"
    copy_licences "$stage/$name/licences"
    cp "$libraries"/licences/* "$root/packaging/windows/notices.txt" "$stage/$name/licences/"
    (cd "$stage" && zip -9 -q -r -X "$name.zip" "$name")
    deliver "$stage/$name.zip"
}
