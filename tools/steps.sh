# shellcheck shell=bash
# Runs the checks of tools/lint and .ci/run. A step is a function named step_NAME. It stops at
# its first failing command, and the other steps still run, so that one run shows every fault.
#
# Work that only needs the processor goes in background_NAME, before or in place of step_NAME.
# All such work starts at once at a low priority, and fills the time that tests spend waiting.

# run_part FUNCTION TIMES: runs it if there is one, and adds its CPU time to that file.
run_part() (
    set -e
    # shellcheck disable=SC2064 # the arguments are gone by then
    trap "times >>$(printf %q "$2")" EXIT
    if has_command "$1"; then
        "$1"
    fi
)

cpu_seconds() {
    awk -F '[ms ]+' '{ sum += ($1 + $3) * 60 + $2 + $4 } END { printf "%.0f", sum }' "$1"
}

# start_in_background NOTES NAME...: the earlier a step's turn, the higher its priority.
start_in_background() {
    local notes=$1 name niceness=10
    shift
    for name in "$@"; do
        has_command "background_$name" || continue
        # In a process group of its own, so that an interrupt can end all of it.
        set -m
        (
            renice -n "$(($(nice) + niceness))" -p "$BASHPID" >/dev/null
            run_part "background_$name" "$notes/$name.times"
        ) </dev/null >"$notes/$name.log" 2>&1 &
        set +m
        echo $! >"$notes/$name.pid"
        niceness=$((niceness + 2))
    done
}

stop_background() {
    local job
    for job in $(jobs -pr); do
        kill -- "-$job"
    done
}

# run_step NOTES NAME
run_step() {
    local status=0
    if [[ -f $1/$2.pid ]]; then
        wait "$(<"$1/$2.pid")" || status=$?
        cat "$1/$2.log"
    fi
    ((status == 0)) || return "$status"
    run_part "step_$2" "$1/$2.times"
}

# run_steps NAME...: ends with a count, and fails if any step did.
run_steps() (
    local name status started passed=0 failures=()
    for name in "$@"; do
        has_command "step_$name" || has_command "background_$name" ||
            fail "there is no step called \"$name\""
    done
    notes=$(mktemp -d)
    trap 'stop_background; rm -rf "$notes"' EXIT
    start_in_background "$notes" "$@"
    # Not `if run_step`, as bash ignores `set -e` in whatever a condition calls.
    set +e
    for name in "$@"; do
        echo "==== $name"
        started=$SECONDS
        run_step "$notes" "$name"
        status=$?
        if ((status == 0)); then
            passed=$((passed + 1))
            echo "==== $name: ok in $((SECONDS - started)) s," \
                "with $(cpu_seconds "$notes/$name.times") s of CPU"
        else
            failures+=("$name")
            echo "==== $name: FAILED"
        fi
    done
    ((${#failures[@]} == 0)) || echo "Failed: ${failures[*]}"
    echo "$passed passed, ${#failures[@]} failed"
    ((${#failures[@]} == 0))
)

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
