# shellcheck shell=bash disable=SC2154 # the variables of .ci/run and of what it sources
# What several steps share.

# What Debian 12 lacks. Its Meson is too old to know zig's linker, and this sdl2 is sdl2-compat.
CONDA_PACKAGES=(actionlint meson sdl2=2.32.56 zig=0.14.1)

# Prints the folder that has those packages, after installing them there if need be.
conda_tools() (
    folder=$cache/conda-$(cksum <<<"${CONDA_PACKAGES[*]}" | cut -d ' ' -f 1)
    mkdir -p "$cache"
    exec 9>"$folder.lock"
    flock 9
    if [[ ! -f $folder/complete ]]; then
        has_command micromamba ||
            fail "please install micromamba, to get from conda-forge: ${CONDA_PACKAGES[*]}"
        rm -rf "$folder"
        micromamba create --yes --quiet --prefix "$folder" --override-channels \
            --channel conda-forge "${CONDA_PACKAGES[@]}" >&2 || exit
        touch "$folder/complete"
    fi
    echo "$folder"
)

# npm_package NAME VERSION: prints its folder, after installing it in the cache if need be.
npm_package() {
    local prefix=$cache/$1-$2
    [[ -f $prefix/node_modules/$1/package.json ]] ||
        npm install --prefix "$prefix" --ignore-scripts --no-audit --no-fund "$1@$2" >&2 || return
    echo "$prefix/node_modules/$1"
}

# strict_setup FOLDER [OPTION...]: a build folder with every feature, in which a warning is an error.
strict_setup() {
    configure_quietly "$@" -Dauto_features=enabled -Dwerror=true
}

# Commits the working tree, as it is now, to a scratch repository for clone_snapshot.
take_snapshot() {
    local git=(git --git-dir "$scratch/snapshot.git" --work-tree "$root")
    git init --quiet --bare --initial-branch main "$scratch/snapshot.git"
    "${git[@]}" add --all
    "${git[@]}" -c user.name=CI -c user.email= -c commit.gpgSign=false commit --quiet -m Snapshot
}

clone_snapshot() {
    git clone --quiet "file://$scratch/snapshot.git" "$1"
}

# test_package NAME FOLDER: runs that test of tests/package on what is installed in the folder.
test_package() {
    echo "test_$1.py on $2"
    WARREN=$2/warren WARREN_VERSION=$version PYTHONPATH=$root/tests/e2e \
        python3 -B "$root/tests/package/test_$1.py"
}
