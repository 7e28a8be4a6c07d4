# shellcheck shell=bash disable=SC2154 # the variables of setup.sh and common.sh
# A folder of static files that plays in a browser. docs/web.md describes it.

# pack_game FOLDER SCRATCH GAME: the program and what its first frame may need go in one archive,
# compressed here as many servers would not. The music is empty there, and lies beside it.
pack_game() {
    local folder=$1 pack=$2 game=$3 music
    mkdir "$pack"
    cp -R "$root/assets" "$folder/warren.wasm" "$pack/"
    rm "$pack"/assets/sprites/{*@3x.png,*.def} "$pack/assets/fonts/LICENSE.txt"
    mv "$pack/assets/icon/warren.svg" "$game/"
    for music in "$pack"/assets/sounds/music-*; do
        mv "$music" "$game/"
        touch "$music"
    done
    (cd "$pack" && find assets warren.wasm -type f | LC_ALL=C sort |
        tar --create --format ustar --mtime @0 --owner 0 --group 0 --numeric-owner --files-from -) |
        gzip -9 --no-name >"$game/game.pack"
}

make_package() {
    local folder=$1 site=$2/web game=$2/game page=$root/packaging/web libraries name
    has_command apt-get || fail "the page is built on Debian, with its Emscripten"
    install_missing cross sources web
    libraries=$(provide_libraries web)
    # Where Debian keeps the modules of Emscripten's own tools.
    export NODE_PATH=/usr/share/nodejs
    cross_configure "$folder" "$libraries" "$page/emscripten.ini" \
        -Dlivesplit=disabled -Db_staticpic=false -Doptimization=2
    ninja --quiet -C "$folder" warren.js

    mkdir "$site" "$game"
    pack_game "$folder" "$2/pack" "$game"
    cp "$folder/warren.js" "$page"/*.{css,js} "$game/"
    rm "$game/bridge.js" # it is part of warren.js
    # Named after its contents, so that a browser's cache never mixes two versions.
    name=game-$(cat "$game"/* | sha256sum | cut -c 1-10)
    sed "/<!--/d; s/@FOLDER@/$name/; s/@PACK_BYTES@/$(wc -c <"$game/game.pack")/" \
        "$page/index.html" >"$site/index.html"
    mv "$game" "$site/$name"
    copy_licences "$site/licences"
    cp "$libraries"/licences/* "$site/licences/"
    # Of this long file, the paragraphs on what is linked in: the runtime and its C library.
    awk -v RS= -v ORS='\n\n' '/^(Files:\n (\*|system\/lib\/libc\/musl\/\*)|License: Expat)\n/' \
        /usr/share/doc/emscripten/copyright >"$site/licences/emscripten.txt"
    rm "$site"/licences/SDL2_net-*
    deliver "$site"
}
