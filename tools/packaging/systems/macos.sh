# shellcheck shell=bash disable=SC2154 # the variables of setup.sh and common.sh
# Warren.app in a disk image, made on a Mac, with copies of Homebrew's libraries inside.

# make_disk_image FOLDER STAGE: from a configured build folder.
make_disk_image() {
    local folder=$1 stage=$2 image
    image=$stage/warren-$version-macos-$(uname -m).dmg
    local app=$stage/image/Warren.app
    local contents=$app/Contents
    build_programs "$folder" "$stage"
    mkdir -p "$contents/MacOS" "$contents/Resources"
    mv "$stage"/bin/* "$contents/MacOS/"
    # In a bundle, SDL_GetBasePath() is Resources.
    mv "$stage/share/warren" "$contents/Resources/assets"
    cp "$folder/packaging/Info.plist" "$contents/"
    cp "$root/packaging/macos/warren.icns" "$contents/Resources/"
    copy_licences "$contents/Resources/licences"
    python3 -B "$root/tools/packaging/bundle_libraries.py" "$contents" "$(brew --prefix)"

    # From the inside out, as a signature seals those within it. "-" is the ad-hoc identity.
    codesign --force --sign - "$contents"/Frameworks/* "$contents/MacOS/warren-cli"
    codesign --force --sign - "$app"
    codesign --verify --deep --strict "$app"
    ln -s /Applications "$stage/image/Applications"
    hdiutil create -volname Warren -srcfolder "$stage/image" -fs HFS+ -format UDZO "$image"
    deliver "$image"
}

make_package() {
    [[ $(uname -s) == Darwin ]] || fail "Warren.app can only be made on a Mac"
    has_command brew || fail "Warren.app takes its libraries from Homebrew, which is not installed"
    install_missing play macos
    # The padding leaves room for the libraries' new paths.
    configure_quietly "$1" --prefix=/ -Dauto_features=enabled -Dtests=disabled \
        -Dc_link_args=-Wl,-headerpad_max_install_names
    make_disk_image "$@"
}
