# shellcheck shell=bash
# Runs the checks of tools/lint and .ci/run. A step is a function named step_NAME. It stops at
# its first failing command, and the other steps still run, so that one run shows every fault.

# run_steps NAME...: ends with a count, and fails if any step did.
run_steps() {
    local name status started passed=0 failures=()
    for name in "$@"; do
        has_command "step_$name" || fail "there is no step called \"$name\""
    done
    for name in "$@"; do
        echo "==== $name"
        started=$SECONDS
        # Not `if step`, as bash ignores `set -e` in whatever a condition calls.
        set +e
        (
            set -e
            "step_$name"
        )
        status=$?
        set -e
        if ((status == 0)); then
            passed=$((passed + 1))
            echo "==== $name: ok in $((SECONDS - started)) s"
        else
            failures+=("$name")
            echo "==== $name: FAILED"
        fi
    done
    ((${#failures[@]} == 0)) || echo "Failed: ${failures[*]}"
    echo "$passed passed, ${#failures[@]} failed"
    ((${#failures[@]} == 0))
}

# find_files PATTERN [INTERPRETER]: fills `files` with the project's files whose path matches
# the pattern or whose #! line names the interpreter. Finding none is a failure.
find_files() {
    local file line
    files=()
    while IFS= read -r -d '' file; do
        [[ -f $file ]] || continue
        if [[ $file =~ $1 ]]; then
            files+=("$file")
        elif [[ -n ${2:-} && ${file##*/} != *.* ]] && read -r line <"$file"; then
            [[ $line != '#!'*$2* ]] || files+=("$file")
        fi
    done < <(git ls-files -z --cached --others --exclude-standard)
    ((${#files[@]} > 0)) || fail "found no file that matches $1"
    echo "${#files[@]} files"
}

# require_compiled FOLDER SYSTEM: takes the files of that other system (*_SYSTEM.c) out of
# `files`. The rest must be part of the build in the folder, or they would go unchecked.
require_compiled() {
    local file kept=()
    for file in "${files[@]}"; do
        [[ $file != *_$2.c ]] || continue
        grep -qF "/$file\"" "$1/compile_commands.json" || fail "no meson.build compiles $file"
        kept+=("$file")
    done
    files=("${kept[@]}")
}

# tidy_files FOLDER [OPTION...]: clang-tidy on `files`, as that build compiles them, on all cores.
tidy_files() {
    # The count of warnings that it prints is of those hidden in system headers.
    printf '%s\0' "${files[@]}" |
        xargs -0 -n 1 -P "$(getconf _NPROCESSORS_ONLN)" clang-tidy --quiet -p "$@" 2>&1 |
        sed '/^[0-9]* warnings* generated\.$/d'
}
