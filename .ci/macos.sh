# shellcheck shell=bash disable=SC2154 # the variables of .ci/run and of what it sources
# As much of macOS as Linux can check. zig compiles and links the programs for both processors,
# against the libraries' real headers and a pretend Homebrew whose dylibs hold empty functions.
# Warren.app is then put together with LLVM's tools. Nothing is run, signed or made into an image.

# make_keg BREW FORMULA NAME [ARGUMENT...]: links the arguments into lib/libNAME.dylib.
make_keg() {
    local brew=$1 keg=$1/Cellar/$2/1.0 file=lib$3.dylib
    shift 3
    mkdir -p "$keg/lib"
    echo terms >"$keg/LICENSE"
    "$brew/bin/cc" -w -fno-builtin -shared -Wl,-headerpad_max_install_names \
        -Wl,-install_name,"$brew/lib/$file" -o "$keg/lib/$file" "$@"
    ln -s "$keg/lib/$file" "$brew/lib/"
}

# Prints, as empty C functions, what Linux's build of a library exports.
empty_functions() {
    local name
    read -r name _ < <(pkg-config --libs-only-l "$1")
    nm -D --defined-only "$(cc -print-file-name="lib${name#-l}.so")" |
        awk '$2 ~ /[TDBR]/ { sub(/@.*/, "", $3); if (!seen[$3]++) print "void " $3 "(void) {}" }'
}

# make_homebrew BREW HEADERS PROCESSOR
make_homebrew() {
    local brew=$1 headers=$2 processor=$3 file name formula
    mkdir -p "$brew"/{bin,lib,pkgconfig}
    # zig would add its sanitizer to a build without optimisation.
    printf '#!/bin/sh\nexec zig cc -target %s-macos.11.0 -fno-sanitize=undefined "$@"\n' \
        "$processor" >"$brew/bin/cc"
    chmod +x "$brew/bin/cc"
    for file in "$headers"/pkgconfig/*.pc; do
        name=$(basename "$file" .pc)
        formula=${name/#sdl2/sdl2-compat}
        empty_functions "$name" >"$brew/$name.c"
        make_keg "$brew" "$formula" "$name" "$brew/$name.c"
        sed -e "/^Requires/d; s|\${pcfiledir}/..|$headers|" \
            -e "s|^Libs:.*|Libs: $brew/lib/lib$name.dylib|" "$file" >"$brew/pkgconfig/$name.pc"
    done
    # The game links neither this nor the zlib that it loads, yet both belong in the bundle.
    make_keg "$brew" sdl3 SDL3 "$brew/inih.c" "$brew/lib/libzlib.dylib"

    printf '%s\n' '[binaries]' "c = '$brew/bin/cc'" "ar = 'llvm-ar'" "strip = 'llvm-strip'" \
        "pkg-config = 'pkg-config'" '[host_machine]' "system = 'darwin'" "endian = 'little'" \
        "cpu_family = '$processor'" "cpu = '$processor'" >"$brew/machine.ini"
}

# check_app FOLDER BREW: tools/package's own code, with stand-ins for Apple's programs.
# shellcheck disable=SC2317 # make_disk_image calls the stand-ins
check_app() {
    local folder=$1 homebrew=$2 stage=$scratch/macos-stage
    # shellcheck source=tools/packaging/systems/macos.sh
    source "$root/tools/packaging/systems/macos.sh"
    ln -s "$(llvm-config --bindir)/llvm-otool" "$homebrew/bin/otool"
    ln -s "$(llvm-config --bindir)/llvm-install-name-tool" "$homebrew/bin/install_name_tool"
    PATH=$homebrew/bin:$PATH
    brew() { echo "$homebrew"; }
    codesign() { :; }
    hdiutil() { :; }
    deliver() { :; }
    make_disk_image "$folder" "$stage"
    test_package macos "$stage/image/Warren.app/Contents/MacOS"
}

background_macos() {
    local tools headers processor folder
    tools=$(conda_tools)
    headers=$(provide_libraries headers)
    mkdir "$scratch/macos-tools"
    ln -s "$tools"/bin/{meson,zig} "$scratch/macos-tools"
    PATH=$scratch/macos-tools:$PATH
    export ZIG_GLOBAL_CACHE_DIR=$scratch/zig ZIG_LOCAL_CACHE_DIR=$scratch/zig
    for processor in x86_64 aarch64; do
        folder=$scratch/macos-$processor
        make_homebrew "$folder-brew" "$headers" "$processor"
        # Meson's werror would also pass an option that zig's linker lacks.
        cross_configure "$folder" "$folder-brew" "$folder-brew/machine.ini" --prefix=/ \
            -Dauto_features=enabled -Dbuildtype=plain -Dwerror=false -Dc_args=-Werror \
            -Dc_link_args=-Wl,-headerpad_max_install_names
        ninja --quiet -k 0 -C "$folder" warren warren-cli
        file -b "$folder/warren" | grep "^Mach-O 64-bit ${processor/aarch64/arm64} executable"
    done
    ninja --quiet -k 0 -C "$folder" # the tests too, for one processor
    find_files '^src/.*\.c$'
    require_compiled "$folder" windows
    check_app "$folder" "$folder-brew"
}
