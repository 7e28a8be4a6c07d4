# shellcheck shell=bash disable=SC2154 # the variables of .ci/run and of what it sources
# The page in Chromium, and the catalogue of seeds and the golden replays in WebAssembly.

background_web() {
    local clone=$scratch/web-clone eslint
    eslint=$(npm_package eslint 8.57.1)
    find_files '\.js$'
    node "$eslint/bin/eslint.js" "${files[@]}"
    clone_snapshot "$clone"
    "$clone/tools/package" web
    run_tests "$clone/build-web" catalogue golden --timeout-multiplier 30 | sed '/^\[/d'
}

step_web() {
    PLAYWRIGHT_CORE=$(npm_package playwright-core 1.64.1)
    CHROMIUM=$(command -v chromium)
    export PLAYWRIGHT_CORE CHROMIUM
    export WARREN_SITE=$scratch/web-clone/dist/web WARREN_CLI=$build/warren-cli
    strict_setup "$build"
    ninja --quiet -C "$build" warren-cli
    node --test --test-concurrency=1 --test-reporter=spec tests/web/test_*.js
}
